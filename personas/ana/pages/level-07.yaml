- id: at-the-clinic
  level: 7
  type: experiential
  importance: 1.0
  subject: family
  tags:
    en: [father, dad, read, illiterate, glasses, secret, letter, dad can read, can your dad read, dad hiding]
    pt: [pai, ler, analfabeto, óculos, segredo, carta, alfabetização, pai sabe ler, pai esconde]
  related: [sports-section, purple-ink, after-school, toolbox]
  text:
    en: >-
      I was nineteen when I found out my dad had gone through life unable to read. I'd taken him
      for an eye test, since he was forever forgetting his glasses and I'd never actually seen
      them. The doctor put up the chart and he named the letters one at a time, slowly, proudly,
      as if introducing new friends. His eyes are perfect. Outside, unlocking his bicycle, he told
      me: he'd left school at eight to pick coffee, and had only just begun evening classes. All
      those voice notes, never a text. The newspapers he had me read aloud. Me, the great
      observer. Then I remembered the furious letter I'd sent him at thirteen, demanding a written
      answer, and I sat down on the kerb.
    pt: >-
      Eu tinha dezenove anos quando descobri que meu pai passou a vida sem saber ler. Levei ele no
      oculista, porque ele vivia esquecendo uns óculos que eu nunca tinha visto. O médico acendeu
      o quadro e ele foi dizendo as letras uma por uma, devagar, orgulhoso, como quem apresenta
      uns amigos novos. A vista dele é ótima. Lá fora, destrancando a bicicleta, ele contou: saiu
      da escola com oito anos pra apanhar café e fazia pouco tempo que estudava à noite. Por isso
      só mandava áudio. Por isso me pedia pra ler o jornal. Eu, a grande observadora. Aí lembrei
      da carta furiosa que mandei aos treze, exigindo resposta por escrito, e sentei no meio-fio.

- id: plastic-chairs
  level: 7
  type: relational
  importance: 0.9
  subject: friends
  tags:
    en: [bia, friend, regret, fault, fight, arrogant, guilt, why bia, bia happened, fell out]
    pt: [bia, amiga, arrependimento, culpa, briga, arrogante, erro, porque bia, aconteceu bia]
  related: [stationery-shop, denim-jacket, over-the-counter]
  text:
    en: >-
      I wrecked things with my best friend Bia at a barbecue, on my first holiday home from
      university. She'd got a place too and hadn't taken it, and she was telling everyone about
      the new photocopier at her family's shop. I'd had one semester of psychology and two beers.
      In front of the whole table I explained that she was using her father's bad back as an
      excuse because she was scared of finding out she was average. I used the word "mechanism."
      She put down her plate and said, "it's not his back, it's his kidneys, and you'd know if
      you'd asked me one thing since March." I could have said sorry right then. I sat there in
      the jacket she'd lent me, working out how I might still be partly right, and let her walk
      home alone.
    pt: >-
      Estraguei tudo com a Bia, minha melhor amiga, num churrasco, nas minhas primeiras férias da
      faculdade. Ela também tinha passado no vestibular, mas não foi, e tava contando da copiadora
      nova da papelaria da família. Eu tava com um período de psicologia e duas cervejas na
      cabeça. Na frente da mesa inteira, expliquei que ela usava a coluna do pai como desculpa
      porque tinha medo de descobrir que era mediana. Usei a palavra "mecanismo". Ela largou o
      prato e disse: "não é coluna, é rim, e você ia saber se tivesse me perguntado alguma coisa
      de março pra cá". Dava pra ter pedido desculpa ali. Fiquei sentada, com a jaqueta que ela me
      emprestou, procurando um jeito de ainda ter um pouco de razão, e deixei ela ir embora
      sozinha.

- id: pinning-a-skirt
  level: 7
  type: relational
  importance: 0.9
  subject: family
  tags:
    en:
      [
        divorce,
        mother,
        truth,
        blame,
        parents,
        lie,
        why divorce,
        why split,
        why separate,
        reason divorce,
        fault divorce,
        wanted divorce,
        ended marriage,
        parents cheat,
        affair,
      ]
    pt:
      [
        divórcio,
        mãe,
        verdade,
        culpa,
        pais,
        mentira,
        porque divórcio,
        porque separação,
        porque separaram,
        motivo divórcio,
        motivo separação,
        culpa divórcio,
        quis divórcio,
        terminou casamento,
        acabou casamento,
        traiu,
      ]
  related: [sunday-in-march, skipped-stitch, sorting-the-workroom]
  text:
    en: >-
      It was my mum who wanted the divorce. She told me when I was nineteen, while pinning a skirt
      on me, so I couldn't move. There was nobody else and my dad had done nothing wrong. She'd
      just been unhappy for years next to a good man, and ashamed of it. It was his idea to say
      the decision was his: we'd be living with her, and he thought children shouldn't be angry
      with the person who wakes them for school. I said, "you watched me hate him for two years."
      She said yes. I waited for the rest and there wasn't any. I'm still angry with her, on and
      off. Some days I understand her completely, and it doesn't make the anger any smaller.
    pt: >-
      Quem quis o divórcio foi minha mãe. Ela me contou quando eu tinha dezenove, alfinetando uma
      saia em mim, pra eu não poder me mexer. Não tinha outra pessoa e meu pai não fez nada de
      errado. Ela só era infeliz fazia anos do lado de um homem bom, e tinha vergonha disso. Foi
      ele que teve a ideia de assumir a decisão: a gente ia morar com ela, e ele achava que
      criança não pode ter raiva de quem acorda ela pra escola. Eu falei: "a senhora me viu odiar
      ele por dois anos". Ela disse que viu. Esperei o resto e não tinha resto. A raiva ainda vai
      e volta. Tem dia que eu entendo ela direitinho, e nem por isso a raiva diminui.

- id: yawning
  level: 7
  type: relational
  importance: 0.7
  subject: growing-up
  tags:
    en:
      [
        grief,
        grandmother,
        death,
        loss,
        funeral,
        cry,
        lost someone,
        lose someone,
        grandma died,
        bereaved,
        mourn,
        someone died,
        anyone died,
      ]
    pt:
      [
        luto,
        avó,
        morte,
        perda,
        velório,
        chorar,
        perdeu alguém,
        avó morreu,
        enterro,
        chorou,
        alguém morreu,
        faleceu,
      ]
  related: [grandmother-and-rue, office-hours]
  text:
    en: >-
      I didn't cry at my grandma Zica's wake. I was seventeen, she was my favourite person, and I
      spent the night noting who arrived with whom and which aunt was overdoing it. I thought
      there was a part missing in me. She used to bless people, and yawn when the bad thing left
      them. Eight months later I was in a chemist's, nothing going on, and an old woman behind me
      in the queue yawned, with that same little creak at the end. I howled. They had to fetch me
      a chair. Until then, I think, some part of me had been assuming my grandma was at home with
      the coffee on. I still miss her most in the late afternoon, when she'd take the stool back
      indoors.
    pt: >-
      Eu não chorei no velório da minha vó Zica. Tinha dezessete anos, ela era quem eu mais amava
      no mundo, e passei a noite reparando quem chegava com quem e qual tia tava exagerando. Achei
      que faltava uma peça em mim. Ela benzia os outros e bocejava quando a coisa ruim ia embora.
      Oito meses depois eu tava numa farmácia, um dia qualquer, e uma velhinha atrás de mim na
      fila bocejou, com o mesmo rangidinho no final. Eu abri o berreiro. Tiveram que buscar
      cadeira. Acho que até ali um pedaço de mim jurava que minha vó tava em casa, passando café.
      Até hoje a saudade aperta mais no fim da tarde, que era a hora dela guardar o banquinho.

- id: shower-interview
  level: 7
  type: fantasy
  importance: 0.4
  subject: culture
  tags:
    en: [shower, famous, daydream, vain, interview, music]
    pt: [famosa, imaginar, vaidade, entrevista, música, banho]
  related: [triangle-player, bakery-regular]
  text:
    en: >-
      In the shower I give interviews as the greatest triangle player of my generation. I'm
      seventy, I wear a turban, and I'm difficult. The journalist asks about my notorious feud
      with the accordionist and I say, "next question," and then talk about it for ten minutes.
      I've had a period in Paris. I've had a silent period, when I'd walk on stage and just hold
      it. I really thought the water covered all this, until one morning my flatmate Sofia,
      brushing her teeth on the other side of the curtain, asked if I had any advice for young
      musicians. I did, actually.
    pt: >-
      No banho eu dou entrevista como a maior triangulista da minha geração. Tenho setenta anos,
      uso turbante e sou difícil. O jornalista pergunta da minha famosa rixa com o sanfoneiro, eu
      digo "próxima pergunta" e falo disso por dez minutos. Já tive minha fase em Paris. Já tive a
      fase do silêncio, em que eu subia no palco e só segurava o instrumento. Eu jurava que o
      chuveiro abafava tudo, até o dia que a Sofia, que mora comigo, escovando o dente do outro
      lado da cortina, perguntou se eu tinha algum conselho pros jovens músicos. E eu tinha.
