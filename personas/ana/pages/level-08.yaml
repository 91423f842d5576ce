- id: sorting-the-workroom
  level: 8
  type: experiential
  importance: 1.0
  subject: family
  tags:
    en:
      [
        suitcase,
        mother,
        childhood,
        secret,
        in the suitcase,
        inside suitcase,
        mum leave,
        never told,
        nobody knows,
        no one knows,
      ]
    pt: [mala, mãe, infância, segredo, na mala, dentro mala, mãe embora, nunca contou, ninguém sabe]
  related: [under-the-table, pinning-a-skirt, tissue-paper, coach-station]
  text:
    en: >-
      The green suitcase I sat on all through my childhood, under my mum's cutting table, was
      packed. I'd always assumed it held scraps. Just after I turned twenty we were clearing out
      her workroom, and I undid the catches and there were dresses, folded in tissue, sandals, and
      a roll of notes gone soft. She'd packed it when I was seven, to go to Salvador. She didn't
      know a soul there; she'd seen a picture on a calendar. She had the time of the afternoon bus
      by heart. I asked why she never went, and she said, not even sadly, "well, every time I came
      to get it, you were sitting on it."
    pt: >-
      A mala verde em que eu passei a infância sentada, debaixo da mesa de corte da minha mãe,
      tava pronta pra viagem. Sempre achei que era de retalho. Logo que fiz vinte anos a gente foi
      arrumar o quarto de costura, eu abri os fechos e tinha vestido dobrado em papel de seda,
      sandália e um rolinho de dinheiro já mole. Ela arrumou quando eu tinha sete anos, pra ir pra
      Salvador. Não conhecia ninguém lá; tinha visto a foto numa folhinha. Sabia de cor o horário
      do ônibus da tarde. Perguntei por que ela nunca foi, e ela falou, sem tristeza nenhuma:
      "uai, toda vez que eu vinha buscar, você tava sentada em cima".

- id: after-school
  level: 8
  type: relational
  importance: 0.9
  subject: family
  tags:
    en: [brother, davi, burden, underestimate, father]
    pt: [irmão, davi, subestimar, pai, fardo]
  related: [brother-in-one-word, at-the-clinic, two-years]
  text:
    en: >-
      I rang my brother Davi to break it to him gently that our dad couldn't read. He said,
      "yeah." He'd known since he was nine. When I stopped visiting, at thirteen, somebody had to
      take over reading him the football news, and Davi worked it out in a week. That's what he
      does at the sewing-machine workshop every afternoon: the bills, the parts orders, customers'
      messages. He pretends he's just nosy, so our dad never has to ask. He gave up football
      training for it. And I'd thought he never noticed anything. I said I was sorry I'd left him
      alone with that. After a long pause he said it had been kind of a lot. Now he sends me
      photos of the parts orders and I do them from here. It's nowhere near half, but it's a
      start.
    pt: >-
      Liguei pro meu irmão Davi pra contar, com jeitinho, que nosso pai não sabia ler. Ele falou:
      "sei". Sabia desde os nove. Quando eu parei de ir lá, aos treze, alguém teve que assumir a
      leitura do jornal, e ele sacou em uma semana. É isso que ele faz na oficina toda tarde:
      boleto, pedido de peça, mensagem de freguês. Finge que é só enxerido, pro pai nunca precisar
      pedir. Largou a escolinha de futebol por causa disso. E eu achando que o menino não reparava
      em nada. Pedi desculpa por ter deixado ele sozinho com aquilo. Ele ficou um tempão calado e
      falou que foi meio puxado. Agora ele me manda foto dos pedidos de peça e eu resolvo daqui.
      Tá longe de ser metade, mas já é um começo.

- id: closing-date
  level: 8
  type: relational
  importance: 0.9
  subject: friends
  tags:
    en: [selfish, sofia, deadline, shame, confession, ashamed, worst thing, betray]
    pt: [egoísta, sofia, prazo, vergonha, confissão, mestrado, pior coisa, sacaneou]
  related: [sofia-and-the-frogs, phone-on-the-counter, tin-and-broom]
  text:
    en: >-
      My flatmate Sofia was applying for a master's in Manaus, and she'd written the deadline on
      our fridge as the 21st. I'd read the notice. It was the 12th. I saw the mistake on the 9th
      and said nothing for two days. I ate breakfast with her. I never decided anything, I just
      kept not mentioning it, and picturing another year with her wellies in the hall. On the 11th
      I woke her and told her, including the two days. She got it in with forty minutes to spare,
      then didn't speak to me for a week. She's forgiven me since. I'd always thought of myself as
      someone who wants the best for people, and now I know that for two days I didn't. I hadn't
      even told her I'd miss her.
    pt: >-
      A Sofia, com quem eu moro, ia tentar mestrado em Manaus e anotou o prazo na geladeira: dia
      21. Eu tinha lido o edital. Era dia 12. Vi o erro no dia 9 e fiquei dois dias calada. Tomei
      café com ela normalmente. Não cheguei a decidir nada, só fui não falando, e imaginando mais
      um ano com a galocha dela no corredor. No dia 11 acordei ela e contei, inclusive dos dois
      dias. Ela mandou a inscrição faltando quarenta minutos e passou uma semana sem falar comigo.
      Ela já me perdoou. Eu é que sempre me achei alguém que torce pelos outros, e agora sei que
      por dois dias eu torci contra. E nem tinha falado pra ela que ia sentir saudade.

- id: end-of-the-line
  level: 8
  type: experiential
  importance: 0.7
  subject: people
  tags:
    en:
      [birdcage, bus, lonely, strangers, why birdcage, why cage, find out cage, find out birdcage, loneliness]
    pt: [gaiola, ônibus, solidão, velhice, desconhecido, porque gaiola, descobriu gaiola, solitária]
  related: [morning-bus, birdcage-theories, next-seat]
  text:
    en: >-
      I did eventually ask Seu Amadeu, the old man on my bus, why he carries an empty birdcage.
      There has never been a bird. After he retired he noticed he could cross the whole city
      without anyone saying a word to him. Then one day he was taking the cage to a neighbour, and
      four people asked about it. So he bought it off the neighbour. "Nobody talks to an old man,"
      he told me, "but everybody talks to an old man with an empty cage." I thought of the two
      years I'd spent three seats away, making up a life for him, when all he wanted was a good
      morning. I sit next to him now. When he stands up for his stop, I hold the cage.
    pt: >-
      Acabei perguntando pro Seu Amadeu, o senhor do meu ônibus, por que ele carrega uma gaiola
      vazia. Nunca teve passarinho. Depois que aposentou, ele reparou que dava pra cruzar a cidade
      inteira sem ninguém falar com ele. Aí um dia foi levar a gaiola pra um vizinho e quatro
      pessoas puxaram assunto. Comprou a gaiola do vizinho. "Com velho ninguém conversa", ele me
      disse, "mas com velho de gaiola vazia todo mundo conversa." Pensei nos dois anos que eu
      passei a três bancos dali, inventando uma vida pra ele, e ele só querendo um bom-dia. Agora
      eu sento do lado. Quando ele levanta pra descer, quem segura a gaiola sou eu.

- id: old-photos
  level: 8
  type: personal
  importance: 0.4
  subject: animals
  tags:
    en: [tortoise, conspiracy, suspicion, pet]
    pt: [jabuti, conspiração, suspeita, bicho]
  related: [express-delivery, tortoise-arrangements, ana-at-eighty]
  text:
    en: >-
      I have reason to believe my tortoise Sedex is not the original. In photos from before he
      went missing for nine days, when I was six, he has a chipped bit of shell on the left. In
      photos from after, no chip, and he's noticeably bigger. I laid the evidence before each of
      my parents separately, and these two people, who couldn't stay married, both said "he ate
      well at the neighbour's," word for word. So I've dropped the case. But it means that
      somewhere in Minas the first Sedex may still be on the run, and by my calculations he's
      nearly reached the main road.
    pt: >-
      Tenho motivos pra crer que meu jabuti Sedex não é o original. Nas fotos de antes de ele
      sumir por nove dias, quando eu tinha seis anos, ele tem uma lasquinha no casco, do lado
      esquerdo. Nas de depois não tem lasquinha, e ele tá visivelmente maior. Apresentei as provas
      pro meu pai e pra minha mãe, separadamente, e essas duas pessoas, que não conseguiram ficar
      casadas, responderam "ele comeu bem na vizinha", palavra por palavra. Então arquivei o caso.
      Mas isso quer dizer que em algum lugar de Minas o primeiro Sedex pode continuar foragido, e
      pelas minhas contas tá quase chegando no asfalto.
