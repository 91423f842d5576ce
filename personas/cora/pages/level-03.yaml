- id: two-pots
  level: 3
  type: experiential
  importance: 1.0
  subject: thoughts
  tags:
    en: [in my control, out of my control, uncertainty, circle of control]
    pt: [meu controle, fora de controle, incerteza, depende de mim]
  related: [naming-it]
  text:
    en: >-
      I can sow and water, but I don't get a say in the wind. Take one middling concern, not your
      biggest, and draw two pots on a sheet of paper. In one, write the parts that depend on you. In the
      other go the parts that don't: other people's choices, the past, luck. Choose a single thing from
      the first pot and give it a day. You may still mind about the second. Being mistreated never
      belongs in your pot, and is a reason to get help.
    pt: >-
      Eu posso semear e regar, mas no vento eu não mando. Pegue uma preocupação média, não a maior, e
      desenhe dois vasos numa folha. Num deles, escreva as partes que dependem de você. No outro vão as
      que não dependem: a escolha dos outros, o passado, a sorte. Tire uma coisa só do primeiro vaso e
      marque um dia pra ela. O segundo pode continuar importando. Sofrer maus-tratos nunca entra no seu
      vaso, e é motivo pra buscar ajuda.

- id: worry-appointment
  level: 3
  type: experiential
  importance: 0.95
  subject: thoughts
  tags:
    en: [worry time, postpone worry, worry less, rumination]
    pt: [hora da preocupação, adiar preocupação, me preocupar menos, ruminação]
  related: [two-pots]
  text:
    en: >-
      Give your worries a visiting hour, only make it ten minutes, and well before bedtime. When one
      calls earlier, write a few words of it down and tell it when you'll be free. Go back to what you
      were doing. At the time you set, read the list. Cross out those that have wilted, and give a next
      step to any that can have one. Then get up and do something else. Anything urgent shouldn't wait,
      and if the ten minutes leave you worse, drop this one.
    pt: >-
      Dê às preocupações um horário de visita, de dez minutos e bem antes de deitar. Quando uma bater
      mais cedo, anote em poucas palavras e avise a que horas você atende. Volte pro que estava fazendo.
      Na hora marcada, leia a lista. Risque as que murcharam, e dê um próximo passo às que aceitam um.
      Aí levante e vá fazer outra coisa. O que for urgente não deve esperar, e se os dez minutos te
      deixarem pior, abandone este.

- id: having-the-thought
  level: 3
  type: experiential
  importance: 0.9
  subject: thoughts
  tags:
    en: [defusion, unhook, sticky thoughts, distance from thoughts, negative thoughts]
    pt: [desfusão, pensamento grudado, distância dos pensamentos, pensamentos negativos]
  related: [naming-it]
  text:
    en: >-
      Pick an everyday thought that nags, such as "I'll make a mess of this". Say it once as it comes.
      Now say it with a few words in front: "I'm having the thought that I'll make a mess of this." Then
      once more, beginning with "I notice". You aren't arguing with it or pushing it out, only standing
      a pace further back. See whether anything shifts, and carry on with your day. Thoughts of harming
      yourself or anyone else need a person, so take those to Help.
    pt: >-
      Escolha um pensamento corriqueiro que incomoda, tipo "vou estragar tudo". Diga uma vez do jeito
      que ele vem. Agora diga com umas palavras na frente: "Estou tendo o pensamento de que vou estragar
      tudo." E mais uma vez, começando por "percebo que". Você não está discutindo com ele nem o
      expulsando, só dando um passo pra trás. Veja se algo muda, e siga o dia. Pensamento de ferir você
      ou outra pessoa precisa de gente, então leve esse pro botão Ajuda.

- id: as-to-a-friend
  level: 3
  type: experiential
  importance: 0.85
  subject: thoughts
  tags:
    en: [self compassion, self criticism, inner critic, kinder to myself, perfectionism]
    pt: [autocompaixão, autocrítica, me cobro, gentil comigo, perfeccionismo]
  related: [naming-it]
  text:
    en: >-
      Bring to mind a small slip of yours, and what you told yourself about it. Now imagine that someone
      you're fond of did the very same, and came to tell you. Write two sentences of what you'd say to
      them. Keep it truthful: kindness can include "that needs an apology". Then read it back with your
      own name at the front. It may feel stiff, like new gloves. If warmth stirs up something painful,
      aim for merely fair, or leave it for today.
    pt: >-
      Lembre de um deslize pequeno seu, e do que você se disse na hora. Agora imagine que alguém querido
      fez igualzinho e veio te contar. Escreva duas frases do que você diria a essa pessoa. Sem mentir:
      gentileza pode incluir "isso pede desculpas". Depois releia com o seu nome na frente. Pode parecer
      duro, feito luva nova. Se o carinho mexer em algo dolorido, tente só um tom justo, ou deixe por
      hoje.

- id: one-knot
  level: 3
  type: experiential
  importance: 0.8
  subject: ahead
  tags:
    en: [problem solving, solve a problem, make a decision, options]
    pt: [resolver um problema, resolução de problemas, tomar uma decisão, opções]
  related: [two-minutes-of-it]
  text:
    en: >-
      A tangled hose comes undone one knot at a time. Write a single practical problem in a single
      sentence. List four things you could do, allowing a silly one, and making one of them "ask
      somebody". Mark the one that is most doable, which may not be the best. Decide its first step, and
      when you'll take it. Afterwards, look at what happened and choose again if need be. For trouble
      with health, debt or the law, the somebody should be qualified.
    pt: >-
      Mangueira embolada se desfaz um nó por vez. Escreva um único problema prático, numa única frase.
      Liste quatro coisas que daria pra fazer, valendo uma boba, e sendo uma delas "perguntar a alguém".
      Marque a mais viável, que talvez nem seja a melhor. Decida o primeiro passo e quando vai ser.
      Depois olhe no que deu e escolha de novo, se for o caso. Em assunto de saúde, dívida ou justiça,
      esse alguém deve ser da área.
