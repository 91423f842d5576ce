- id: squared-paper
  level: 10
  type: relational
  importance: 1.0
  subject: family
  tags:
    en: [father, letter, treasure, precious, love]
    pt: [pai, carta, tesouro, precioso, esperança]
  related: [toolbox, purple-ink, shopping-lists, news-from-home]
  text:
    en: >-
      The best thing I own came by post, from a man who could have sent a voice note. At thirteen
      I'd told my dad, in a horrible letter, to answer in writing if he loved me. I had no idea he
      couldn't read or write. He learned in his fifties, and gets his primary school certificate
      in two years. His reply is one sheet of squared paper, in pencil, pressed so hard I can read
      it from the back. "Ana. I got yor letter. Sory for the delay. The anser is yes. Valdir
      (father)." You can see where he rubbed out my name and did it again, neater. I opened it on
      the stairs of my building. The light timed out, and I stayed there in the dark, going over
      the letters with my thumb.
    pt: >-
      A coisa mais preciosa que eu tenho chegou pelo correio, de um homem que podia ter mandado
      áudio. Aos treze eu tinha dito pro meu pai, numa carta horrível, que se me amasse
      respondesse por escrito. Eu nem sonhava que ele era analfabeto. Ele aprendeu depois dos
      cinquenta, e daqui a dois anos pega o diploma do fundamental. O que chegou foi uma folha
      quadriculada, a lápis, tão calcada que dá pra ler pelo avesso. "Ana. Resebi sua carta.
      Descupa a demora. A resposta é sim. Valdir (pai)." Dá pra ver onde ele apagou meu nome e fez
      de novo, mais caprichado. Abri na escada do prédio. A luz apagou sozinha, e eu continuei ali
      no escuro, passando o dedo nas letras.

- id: coach-station
  level: 10
  type: relational
  importance: 0.9
  subject: family
  tags:
    en: [mother, trip, suitcase, freedom, salvador]
    pt: [mãe, viagem, mala, esperança, liberdade, salvador]
  related: [sorting-the-workroom, tissue-paper, mother-and-brides]
  text:
    en: >-
      My mum finally went to Salvador, thirteen years after secretly packing to run away there. My
      brother and I bought the ticket, in instalments, and I carried the green suitcase to the
      coach myself. I'd left the return open, which is the hardest thing I've ever done at a
      ticket window. For days we got nothing but photos of other people's hems, with a
      dressmaker's comments. Then one of her, taken by a stranger, in the sea up to her knees,
      laughing with her whole mouth. I didn't know that face. She was back in under a fortnight,
      saying it was too hot and she's going again. I hope she does. I'd like to get to know that
      woman, if she has time.
    pt: >-
      Minha mãe finalmente foi pra Salvador, treze anos depois de fazer a mala escondido pra fugir
      pra lá. Eu e meu irmão parcelamos a passagem, e eu mesma carreguei a mala verde até o
      ônibus. Deixei a volta em aberto, a coisa mais difícil que já fiz num guichê. Nos primeiros
      dias só chegou foto de bainha dos outros, com comentário de costureira. Depois veio uma
      dela, tirada por um desconhecido, dentro do mar até o joelho, dando gargalhada. Eu não
      conhecia aquela cara. Voltou em menos de quinze dias, dizendo que lá é quente demais e que
      vai de novo. Tomara que vá. Eu queria conhecer melhor aquela mulher, se ela tiver tempo.

- id: tin-and-broom
  level: 10
  type: relational
  importance: 0.8
  subject: friends
  tags:
    en: [sofia, friendship, cake, sofia moving]
    pt: [sofia, despedida, amizade, bolo, esperança, sofia mudar]
  related: [cornmeal-cake, phone-on-the-counter, closing-date, slow-boat]
  text:
    en: >-
      My flatmate Sofia got into her master's and moves to Manaus when she graduates. For two
      years she's faked insomnia and baked cornmeal cake to keep me company before exams. The
      night before her interview I heard her tossing and turning, for real this time. So I got up,
      thumped the wall and said I couldn't sleep. I made the cake. I even put in her fennel. It
      came out like a paving stone, and she chewed for a while and said, "how long have you
      known?" We sat on the kitchen floor until it got light. She's leaving me the tin, and the
      broom that holds the oven shut, and I'm saving up to visit by boat. I'm going to miss her
      terribly, and I want her to go. This time I've told her both.
    pt: >-
      A Sofia, que mora comigo, passou no mestrado e vai pra Manaus quando formar. Faz dois anos
      que ela finge insônia e assa bolo de fubá pra me fazer companhia antes de prova. Na véspera
      da entrevista ouvi ela rolando na cama, dessa vez de verdade. Levantei, soquei a parede e
      falei que tava sem sono. Fiz o bolo. Pus até a erva-doce que ela gosta. Saiu um
      paralelepípedo, e ela mastigou um tempo e perguntou: "cê sabe desde quando?" A gente ficou
      sentada no chão até clarear. Ela vai deixar pra mim a forma e a vassoura que escora o forno,
      e eu tô juntando dinheiro pra ir visitar de barco. Vou morrer de saudade, e quero que ela
      vá. Dessa vez eu falei as duas coisas.

- id: two-chairs
  level: 10
  type: fantasy
  importance: 0.9
  subject: future
  tags:
    en: [dream, hope, future, career, psychologist, graduate, purpose, your hopes, biggest dream]
    pt: [sonho, esperança, futuro, carreira, psicóloga, formar, propósito, maior sonho]
  related: [under-the-table, grandmother-and-rue, office-hours, at-the-clinic]
  text:
    en: >-
      What I really hope for, once I've qualified, is a room at the public health post in some
      small town like mine. I've furnished it many times. Two chairs, a noisy fan, coffee first,
      the way my grandmother did it. No forms handed across the desk: I'll read every one aloud,
      to everybody, as if that were simply how it's done, so nobody who can't read has to say they
      forgot their glasses. And a table with a cloth down to the floor, because people will have
      to bring their kids. One day I'll notice a little girl's sandals under there, keeping very
      still, the way I used to. I'll lift the cloth and say I've got this one, she can go and
      play.
    pt: >-
      O que eu quero mesmo, depois de formada, é uma sala no postinho de alguma cidade pequena que
      nem a minha. Já mobiliei várias vezes. Duas cadeiras, ventilador barulhento, café primeiro,
      como minha vó fazia. Nada de empurrar ficha por cima da mesa: vou ler todas em voz alta, pra
      todo mundo, como se fosse o procedimento, pra quem não sabe ler não precisar dizer que
      esqueceu os óculos. E uma mesa com toalha até o chão, porque o povo vai ter que levar os
      filhos. Um dia vou notar um par de sandalinhas ali embaixo, bem quietas, do jeito que eu
      ficava. Vou levantar a toalha e falar que pode deixar comigo, que a menina pode ir brincar.

- id: ana-at-eighty
  level: 10
  type: fantasy
  importance: 0.7
  subject: future
  tags:
    en: [future, hope, sea, happiness, old age, want kids, have kids]
    pt: [velhice, envelhecer, futuro, esperança, mar, felicidade, filhos]
  related: [express-delivery, shallow-lane, keeper-of-the-bags, end-of-the-line]
  text:
    en: >-
      When I picture being eighty, my tortoise Sedex is still around, and we have the same neck.
      Maybe I've had children, maybe just a lot of godchildren who come for lunch. I've been wrong
      about hundreds more people and found out by asking. We all go to the beach in January, too
      many of us, with a chicken. Somebody says, "who's watching the bags?" and looks round for
      me, since that was always my job, but I'm already out past the waves in a rubber daisy cap,
      swimming badly. The bags get stolen. I've thought about it a lot and I want them to get
      stolen. The tortoise sees everything and does nothing.
    pt: >-
      Quando eu me imagino com oitenta anos, o Sedex, meu jabuti, ainda tá lá, e a gente tem o
      mesmo pescoço. Talvez eu tenha tido filho, talvez só um monte de afilhado que aparece pra
      almoçar. Já me enganei sobre mais umas centenas de pessoas e descobri perguntando. Vai todo
      mundo pra praia em janeiro, gente demais, com um frango. Alguém fala "quem vai olhar as
      bolsas?" e me procura, porque o cargo sempre foi meu, só que eu já tô depois da
      arrebentação, de touca de margarida, nadando mal. Roubam as bolsas. Pensei muito sobre isso
      e faço questão que roubem. O jabuti vê tudo e não faz nada.
