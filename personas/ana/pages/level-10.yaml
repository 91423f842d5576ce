- id: squared-paper
  level: 10
  type: relational
  importance: 1.0
  subject: family
  tags:
    en: [father, letter, reply, treasure, precious, love, hope]
    pt: [pai, carta, resposta, tesouro, precioso, amor, esperança]
  related: [toolbox, purple-ink, shopping-lists, news-from-home]
  text:
    en: >-
      The best thing I own came by post, from a man who could have sent a voice note. At thirteen
      I'd told my dad, in a horrible letter, to answer in writing if he loved me. He learned how
      in his fifties. It's one sheet of squared paper, in pencil, pressed so hard I can read it
      from the back. "Ana. I got yor letter. Sory for the delay. The anser is yes. Valdir
      (father)." I read it on the stairs and stayed there till the light timed out. Then a voice
      note arrived, eight minutes, asking if it had come. He gets his primary school certificate
      in two years, and I intend to disgrace myself at the ceremony.
    pt: >-
      A melhor coisa que eu tenho chegou pelo correio, de um homem que podia ter mandado áudio.
      Aos treze eu tinha dito pro meu pai, numa carta horrível, que se me amasse respondesse por
      escrito. Ele aprendeu depois dos cinquenta. É uma folha quadriculada, a lápis, tão calcada
      que dá pra ler pelo avesso. "Ana. Resebi sua carta. Descupa a demora. A resposta é sim.
      Valdir (pai)." Li na escada do prédio e fiquei lá até a luz apagar sozinha. Aí chegou um
      áudio de oito minutos perguntando se tinha chegado. Daqui a dois anos ele pega o diploma do
      fundamental, e eu pretendo dar vexame na formatura.

- id: coach-station
  level: 10
  type: relational
  importance: 0.9
  subject: family
  tags:
    en: [mother, trip, suitcase, hope, freedom, happy, salvador]
    pt: [mãe, viagem, mala, esperança, liberdade, feliz, salvador]
  related: [sorting-the-workroom, tissue-paper, mother-and-brides]
  text:
    en: >-
      My mum finally went to Salvador, thirteen years after packing for it. My brother and I
      bought the ticket, and I carried the green suitcase to the coach myself. I'd left the return
      open, which is the hardest thing I've ever done at a ticket window. For days we got nothing
      but photos of other people's hems. Then one of her, taken by a stranger, in the sea up to
      her knees, laughing with her whole mouth. I didn't know that face. She was back in under a
      fortnight, saying it was too hot and she's going again. I hope she does. I'd like to get to
      know that woman, if she has time.
    pt: >-
      Minha mãe finalmente foi pra Salvador, treze anos depois de fazer a mala. Eu e meu irmão
      compramos a passagem, e eu mesma carreguei a mala verde até o ônibus. Deixei a volta em
      aberto, a coisa mais difícil que já fiz num guichê. Por dias só chegou foto de bainha dos
      outros. Depois veio uma dela, tirada por um desconhecido, com o mar no joelho, rindo de boca
      inteira. Eu não conhecia aquela cara. Voltou em menos de quinze dias, dizendo que lá é
      quente demais e que vai de novo. Tomara que vá. Eu queria conhecer melhor aquela mulher, se
      ela tiver tempo.

- id: tin-and-broom
  level: 10
  type: relational
  importance: 0.8
  subject: friends
  tags:
    en: [sofia, goodbye, moving, distance, friendship, cake, hope]
    pt: [sofia, despedida, mudança, distância, amizade, bolo, esperança]
  related: [cornmeal-cake, phone-on-the-counter, closing-date, slow-boat]
  text:
    en: >-
      My flatmate Sofia got into her master's and moves to Manaus when she graduates, and I find
      I'm mostly glad. The night before her interview I heard her tossing and turning, for real
      this time, after all those nights she'd faked insomnia to keep me company. So I got up,
      thumped the wall and said I couldn't sleep. I made the cake. I even put the fennel in. It
      came out like a paving stone, and she chewed for a while and said, "how long have you
      known?" She's leaving me the tin and the broom. I'm saving up to visit by boat, and I've
      written the advert for her room. It mentions a bucket.
    pt: >-
      A Sofia, minha irmã de apartamento, passou no mestrado e vai pra Manaus quando formar, e eu
      descobri que tô mais feliz que triste. Na véspera da entrevista ouvi ela rolando na cama,
      dessa vez de verdade, depois de tanta insônia fingida pra me fazer companhia. Levantei,
      soquei a parede e falei que tava sem sono. Fiz o bolo. Pus até a erva-doce. Saiu um
      paralelepípedo, e ela mastigou um tempo e perguntou: "cê sabe desde quando?" Vai deixar a
      forma e a vassoura pra mim. Tô juntando dinheiro pra ir visitar de barco, e já escrevi o
      anúncio da vaga. Ele menciona um balde.

- id: two-chairs
  level: 10
  type: fantasy
  importance: 0.9
  subject: future
  tags:
    en: [dream, hope, future, career, psychologist, graduate, purpose]
    pt: [sonho, esperança, futuro, carreira, psicóloga, formar, propósito]
  related: [under-the-table, grandmother-and-rue, office-hours, at-the-clinic]
  text:
    en: >-
      What I really hope for, once I've qualified, is a room at the public health post in some
      small town like mine. I've furnished it many times. Two chairs, a noisy fan, coffee first,
      the way my grandmother did it. No forms handed across the desk: I'll read every one aloud,
      to everybody, as if that were simply how it's done, so nobody has to have forgotten their
      glasses. And a table with a cloth down to the floor, because people will have to bring their
      kids. One day I'll notice a pair of sandals under there, keeping very still. I'll lift the
      cloth and say I've got this one, she can go and play.
    pt: >-
      O que eu quero mesmo, depois de formada, é uma sala no postinho de alguma cidade pequena que
      nem a minha. Já mobiliei várias vezes. Duas cadeiras, ventilador barulhento, café primeiro,
      como minha vó fazia. Nada de empurrar ficha por cima da mesa: vou ler todas em voz alta, pra
      todo mundo, como se fosse o procedimento, pra ninguém precisar ter esquecido os óculos. E
      uma mesa com toalha até o chão, porque o povo vai ter que levar os filhos. Um dia vou notar
      um par de sandalinhas ali embaixo, bem quietas. Vou levantar a toalha e falar que pode
      deixar comigo, que ela pode ir brincar.

- id: ana-at-eighty
  level: 10
  type: fantasy
  importance: 0.7
  subject: future
  tags:
    en: [old, age, future, hope, sea, happiness, children, life]
    pt: [velhice, envelhecer, futuro, esperança, mar, felicidade, filhos, vida]
  related: [express-delivery, shallow-lane, keeper-of-the-bags, end-of-the-line]
  text:
    en: >-
      Tortoises can live to eighty, so when I picture being old, my tortoise Sedex is there, and
      we have the same neck. Maybe I've had children, maybe just a lot of godchildren who come for
      lunch. I've been wrong about hundreds more people and found out by asking. We all go to the
      beach in January, too many of us, with a chicken. Somebody says, "who's watching the bags?"
      and looks round for me, and I'm already out past the waves in a rubber daisy cap, swimming
      badly. The bags get stolen. I've thought about it a lot and I want them to get stolen. The
      tortoise sees everything and does nothing.
    pt: >-
      Jabuti pode viver oitenta anos, então quando eu me imagino velha o meu, o Sedex, tá lá, e a
      gente tem o mesmo pescoço. Talvez eu tenha tido filho, talvez só um monte de afilhado que
      aparece pra almoçar. Já me enganei sobre mais umas centenas de pessoas e descobri
      perguntando. Vai todo mundo pra praia em janeiro, gente demais, com um frango. Alguém fala
      "quem vai olhar as bolsas?" e me procura, e eu já tô depois da arrebentação, de touca de
      margarida, nadando mal. Roubam as bolsas. Pensei muito sobre isso e faço questão que roubem.
      O jabuti vê tudo e não faz nada.
