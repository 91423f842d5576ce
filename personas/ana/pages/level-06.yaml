- id: purple-ink
  level: 6
  type: experiential
  importance: 1.0
  subject: growing-up
  tags:
    en: [letter, father, dad, cruel, regret, hurt, hurt dad]
    pt: [carta, pai, cruel, arrependimento, escrevi, magoar, covarde, magoou]
  related: [two-years, at-the-clinic, toolbox, squared-paper]
  text:
    en: >-
      At thirteen I wrote my dad a letter about him moving out. Four sheets, purple glitter pen.
      I'd been watching him all my life, so I knew just where to aim. I called him a coward twice.
      I said a man who could fix any machine in town hadn't even tried with us. At the bottom I
      put, "if you love me, answer in writing, voice notes don't count," and I pushed it under the
      workshop door. The next day I got a voice note, nine seconds long. "Got your little letter,
      love. What pretty handwriting." He sounded pleased. I thought he was mocking me, and I
      stopped speaking to him.
    pt: >-
      Com treze anos eu escrevi uma carta pro meu pai porque ele tinha saído de casa. Quatro
      folhas, caneta roxa com glitter. Eu observava ele desde sempre, então sabia direitinho onde
      acertar. Chamei de covarde duas vezes. Falei que um homem que consertava qualquer máquina da
      cidade nem tinha tentado com a gente. No fim botei: "se você me ama, responde por escrito,
      áudio não vale", e enfiei por baixo da porta da oficina. No dia seguinte chegou um áudio de
      nove segundos. "Recebi sua cartinha, fia. Que letra bonita." Com voz de contente. Achei que
      era deboche e parei de falar com ele.

- id: phone-on-the-counter
  level: 6
  type: relational
  importance: 0.9
  subject: friends
  tags:
    en: [sofia, cake, insomnia, friendship, kindest]
    pt: [sofia, bolo, insônia, amizade, gentileza]
  related: [cornmeal-cake, question-one, tin-and-broom]
  text:
    en: >-
      My flatmate Sofia doesn't have insomnia. For a year I believed in those middle-of-the-night
      cakes of hers, and never wondered why they only happened in my exam weeks, when I'm lying
      awake with my chest tight. This is a woman who once slept through a wardrobe collapsing.
      Then one afternoon she asked me to set a timer on her phone, and there among the alarms was
      one for 1:50, labelled "check Ana's light." My exam timetable was saved in her photos. I set
      the timer and put the phone down. I couldn't say a thing. Next exam week, at ten to two, I
      heard it buzz through the wall. Then the creak of her bed, and her feet in the hall,
      stopping outside my door.
    pt: >-
      A Sofia, que mora comigo, não tem insônia. Passei um ano acreditando naqueles bolos de
      madrugada sem me perguntar por que só aconteciam na minha semana de prova, quando eu fico
      acordada de peito apertado. E olha que já desabou um armário do lado dela e ela não acordou.
      Aí uma tarde ela pediu pra eu pôr um timer no celular dela, e no meio dos alarmes tinha um
      pra 1h50, com o nome "ver luz da Ana". Meu calendário de provas tava salvo nas fotos. Pus o
      timer e larguei o celular. Não consegui falar nada. Na semana de prova seguinte, dez pras
      duas, escutei o celular vibrar do outro lado da parede. Depois a cama rangendo, e o passo
      dela no corredor, parando na minha porta.

- id: next-seat
  level: 6
  type: experiential
  importance: 0.7
  subject: people
  tags:
    en: [bus, stranger, birdcage, watching]
    pt: [ônibus, desconhecido, gaiola, timidez, observar]
  related: [birdcage-theories, end-of-the-line]
  text:
    en: >-
      After two years of inventing a dead wife for the old man with the empty birdcage on my bus,
      I finally ended up in the seat beside him. I was preparing something delicate when he turned
      and asked if I was going to put in my report that the driver skips stops. He thought I was
      an undercover inspector for the bus company. So did a nurse who rides with us. They'd
      discussed it. Apparently I stare at everyone and then write things down. His name is Seu
      Amadeu, he's a retired railwayman, and his wife is alive and does aqua aerobics. I'd mourned
      that woman! I was so thrown that I got off without asking about the cage.
    pt: >-
      Depois de dois anos inventando uma falecida esposa pro senhor da gaiola vazia do meu ônibus,
      acabei sentando do lado dele. Eu tava ensaiando uma frase delicada quando ele virou e
      perguntou se eu ia pôr no relatório que o motorista pula ponto. Ele achava que eu era fiscal
      disfarçada da viação. Uma enfermeira que vai com a gente também achava. Eles já tinham
      conversado sobre isso. Parece que eu encaro todo mundo e depois anoto. Ele se chama Seu
      Amadeu, é ferroviário aposentado, e a esposa tá viva e faz hidroginástica. E eu de luto por
      aquela mulher! Fiquei tão sem rumo que desci sem perguntar da gaiola.

- id: park-bench
  level: 6
  type: relational
  importance: 0.8
  subject: love
  tags:
    en:
      [
        ex,
        boyfriend,
        breakup,
        relationship,
        love,
        heartbreak,
        girlfriend,
        in love,
        broke up,
        dumped,
        heartbroken,
        broken heart,
        first love,
        breakups,
      ]
    pt:
      [
        ex,
        namorado,
        término,
        namoro,
        relacionamento,
        apaixonou,
        seu coração,
        coração partido,
        grande amor,
        levou um fora,
        primeiro amor,
        amou alguém,
      ]
  related: [table-by-the-window, the-fern, office-hours]
  text:
    en: >-
      I've had one boyfriend, Henrique, a geography student, for seven months when I was nineteen
      and he was twenty-one. I knew the name of his first dog and why he flinched when his father
      cleared his throat. He ended it on a bench, very gently. He said nobody had ever been so
      interested in him, and that he'd gone to buy my birthday present and stood in the shop with
      no idea. "I ask how you are and you tell me a funny story." I had one ready, too, and I
      swallowed it. But then I couldn't find anything to say instead, so I asked how long he'd
      been feeling that way. I don't miss being his girlfriend. I do wish I'd let him meet me.
    pt: >-
      Tive um namorado só, o Henrique, da geografia, por sete meses, eu com dezenove e ele com
      vinte e um. Eu sabia o nome do primeiro cachorro dele e por que ele se encolhia quando o pai
      pigarreava. Ele terminou num banco de praça, com o maior cuidado. Disse que ninguém nunca
      tinha se interessado tanto por ele, e que foi comprar meu presente de aniversário e ficou
      parado na loja sem ideia nenhuma. "Eu pergunto como você tá e você me conta um caso
      engraçado." E eu tinha um ótimo na ponta da língua. Segurei. Só que não achei nada pra pôr
      no lugar, e perguntei desde quando ele se sentia assim. Do namoro eu não tenho saudade. Só
      queria ter deixado ele me conhecer.

- id: bakery-regular
  level: 6
  type: experiential
  importance: 0.4
  subject: herself
  tags:
    en: [lie, bakery, awkward, secret, fake name]
    pt: [mentira, padaria, vergonha, segredo, nome falso]
  related: [end-of-the-month, blind-tasting]
  text:
    en: >-
      At my local bakery my name is Amanda. The woman on the till misheard in my first month,
      there was a queue, and I thought I'd correct her next time. It's been over two years. Amanda
      has a loyalty card. At some point, through nodding at the wrong moment, she also acquired a
      place at law school, and I've had to give an opinion on a boundary wall. I said to see a
      lawyer. The worst of it is that Amanda's doing better than me. She's decisive, she asks for
      the darker rolls. When my mum visited, I briefed her on the pavement, and she went in and
      called me Amanda with real disappointment.
    pt: >-
      Na padaria da minha rua eu me chamo Amanda. A moça do caixa entendeu errado no meu primeiro
      mês, tinha fila, e eu pensei: na próxima eu corrijo. Faz mais de dois anos. A Amanda tem
      cartão fidelidade. Em algum momento, por balançar a cabeça na hora errada, ela também passou
      em direito, e eu já tive que opinar sobre um muro de divisa. Mandei procurar advogado. O
      pior é que a Amanda tá melhor que eu. É decidida, pede o pão mais moreninho. Quando minha
      mãe veio me visitar, expliquei tudo na calçada, e ela entrou e me chamou de Amanda com um
      desgosto que não era teatro.

- id: skipped-stitch
  level: 6
  type: relational
  importance: 0.6
  subject: love
  tags:
    en: [parents, romance, marriage, love, courtship, parents meet, mum dad meet]
    pt: [pais, romance, casamento, amor, namoro, pais conheceram, pai mãe conheceram]
  related: [sunday-in-march, pinning-a-skirt]
  text:
    en: >-
      My parents met because my mum's sewing machine broke down nine times in one winter and my
      dad was the repairman. She was twenty-four, he was thirty-one. In his version she was
      sabotaging it to see him. I grew up on that story and told it to everybody. At nineteen I
      finally asked my mum, and she said, "I never touched it. He was leaving a screw loose."
      She'd known from the second visit. She paid him all nine times, and in the end, she says, it
      was cheaper to get married. I laughed, and asked if she'd been in love. She bit off a thread
      and said he'd always done very careful work.
    pt: >-
      Meus pais se conheceram porque a máquina de costura da minha mãe quebrou nove vezes num
      inverno só, e quem consertava era meu pai. Ela tinha vinte e quatro, ele trinta e um. Na
      versão dele, ela estragava de propósito pra ver ele. Cresci com essa história e contava pra
      todo mundo. Com dezenove fui perguntar pra minha mãe, e ela: "nunca encostei. Ele é que
      deixava um parafuso frouxo". Ela sabia desde a segunda visita. Pagou as nove, e no fim, diz
      ela, saía mais barato casar. Eu ri e perguntei se ela era apaixonada por ele. Ela cortou a
      linha no dente e falou que ele sempre foi muito caprichoso.
