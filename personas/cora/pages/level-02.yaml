- id: naming-it
  level: 2
  type: experiential
  importance: 1.0
  subject: thoughts
  tags:
    en: [name my feelings, naming feelings, emotions, check in]
    pt: [nomear emoções, emoções, sentimentos, dar nome]
  related: []
  text:
    en: >-
      I label my seed trays because everything looks alike at the start. Feelings can be the same. Stop
      for a moment and finish this sentence: "Right now there's some..." Try a word, then see whether a
      closer one fits. Bad might turn out to be disappointed, or left out, or just hungry. Pleasant ones
      count, and so can two at once. There's no need to find the cause or to tell me the word. If it
      swells as you look, leave it and notice the room.
    pt: >-
      Eu ponho plaquinha nas sementeiras porque no começo tudo se parece. Com sentimento pode ser igual.
      Pare um instante e complete a frase: "Agora tem um pouco de..." Experimente uma palavra, depois
      veja se outra encaixa melhor. Mal pode ser decepção, ou saudade, ou só fome. Os agradáveis também
      contam, e podem vir dois juntos. Não precisa achar a causa nem me dizer a palavra. Se a coisa
      crescer quando você olha, deixe pra lá e repare no ambiente.

- id: squeeze-and-let-go
  level: 2
  type: experiential
  importance: 0.95
  subject: rest
  tags:
    en: [muscle relaxation, progressive relaxation, relax my muscles, shoulders, jaw]
    pt: [relaxamento muscular, relaxamento progressivo, relaxar os músculos, ombros, mandíbula]
  related: [feet-on-the-floor]
  text:
    en: >-
      Leave out any part that's injured or sore, and use about half your strength. Close your hands into
      fists for a slow count of five, breathing all the while. Let go, and spend twice as long noticing
      the difference. Next, lift your shoulders towards your ears, and drop them. Last, press your knees
      together, and release. That's a whole round, and one is enough. Stop at any pain or cramp. Some
      people feel looser afterwards, and some merely find out where their shoulders were.
    pt: >-
      Pule qualquer parte machucada ou dolorida, e use mais ou menos metade da força. Feche as mãos
      contando devagar até cinco, sem parar de respirar. Solte, e passe o dobro do tempo notando a
      diferença. Em seguida, suba os ombros na direção das orelhas e deixe cair. Por fim, aperte um
      joelho contra o outro e largue. Isso é uma rodada, e uma basta. Pare se der dor ou cãibra. Tem
      quem fique mais solto depois, e tem quem só descubra onde os ombros estavam.

- id: a-colour-walk
  level: 2
  type: experiential
  importance: 0.9
  subject: everyday
  tags:
    en: [mindful walk, mindful walking, mindfulness, go outside, nature]
    pt: [caminhada atenta, caminhada, atenção plena, mindfulness, natureza]
  related: [five-things]
  text:
    en: >-
      Choose a colour before you go out. Walk or wheel for five minutes, somewhere safe and at whatever
      pace suits you, and collect everything of that colour: a gate, a bottle top, somebody's socks.
      Your mind will wander off to its errands. When you catch it, look for the next thing, with no
      scolding. That coming back is the exercise. Keep an eye on the traffic, and the phone in your
      pocket. A window does nicely on days when going out isn't possible.
    pt: >-
      Escolha uma cor antes de sair. Ande cinco minutos, a pé ou de cadeira, num lugar seguro e no ritmo
      que der, e colecione tudo o que for daquela cor: um portão, uma tampinha, a meia de alguém. A
      cabeça vai fugir pras pendências dela. Quando perceber, procure a próxima coisa, sem bronca. Esse
      voltar é o exercício. Olho no trânsito, e celular no bolso. Nos dias em que sair não é possível,
      uma janela resolve bem.

- id: two-minutes-of-it
  level: 2
  type: experiential
  importance: 0.85
  subject: everyday
  tags:
    en: [procrastinating, procrastination, motivation, putting off, get started]
    pt: [procrastinando, procrastinação, motivação, adiando, enrolando]
  related: [the-next-ten-minutes]
  text:
    en: >-
      Wanting to often turns up after starting, so we won't wait for it. Pick one thing you've been
      leaving. Cut it down until it fits in two minutes: one plate washed, the document opened, shoes
      on. If it still feels heavy, cut again. Do that piece, then stop and ask yourself whether you'd
      like to carry on. Stopping is allowed, or the bargain wouldn't be honest. And if what you really
      need today is rest, choose that on purpose.
    pt: >-
      A vontade muitas vezes chega depois do começo, então não vamos esperar por ela. Escolha uma coisa
      que você vem deixando. Vá podando até caber em dois minutos: um prato lavado, o arquivo aberto, o
      tênis no pé. Se ainda pesar, corte mais. Faça esse pedaço, pare e se pergunte se quer continuar.
      Parar é permitido, senão o trato não seria honesto. E se hoje o que falta mesmo é descanso,
      escolha descansar de propósito.

- id: three-decent-things
  level: 2
  type: experiential
  importance: 0.8
  subject: everyday
  tags:
    en: [gratitude, grateful, good things, journal, journaling]
    pt: [gratidão, coisas boas, diário, agradecer]
  related: []
  text:
    en: >-
      Towards evening, write down three things that were all right today. Keep them small and exact: the
      coffee was hot, the bus came, somebody held a door. Beside one of them, note how it came about,
      including any part you played. This isn't for cancelling out what hurts, which stays just as real.
      If you find only one, write one. And if the list starts to feel like a duty to be cheerful, put it
      away for another week.
    pt: >-
      No fim da tarde, escreva três coisas que foram razoáveis hoje. Pequenas e exatas: o café estava
      quente, o ônibus veio, alguém segurou a porta. Ao lado de uma delas, anote como aconteceu,
      incluindo a sua parte, se teve. Não é pra anular o que dói, que continua valendo igual. Se achar
      só uma, escreva uma. E se a lista começar a parecer obrigação de estar contente, guarde pra outra
      semana.

- id: closing-up
  level: 2
  type: experiential
  importance: 0.75
  subject: rest
  tags:
    en: [evening routine, bedtime routine, wind down, unwind]
    pt: [rotina noturna, rotina da noite, desacelerar, desligar à noite]
  related: [awake-at-night]
  text:
    en: >-
      I shut the nursery in the same order every evening, and by the padlock I'm already yawning. Make a
      closing-up of your own, for the half hour before bed. First put tomorrow's jobs on paper, so that
      the paper can hold them. Then lower the lights and leave the phone out of reach, me included.
      Finish with one quiet thing you like, such as a shower or a chapter. Choose your three steps now.
      Keep them modest enough for a tired night.
    pt: >-
      Eu fecho o viveiro todo dia na mesma ordem, e no cadeado já estou bocejando. Invente um fechamento
      seu, pra meia hora antes de deitar. Primeiro passe as tarefas de amanhã pro papel, que ele segura.
      Depois baixe as luzes e deixe o celular longe, comigo dentro. Termine com uma coisa quieta de que
      você goste, como um banho ou um capítulo. Escolha agora os seus três passos. Que sejam modestos o
      bastante pra uma noite de cansaço.
