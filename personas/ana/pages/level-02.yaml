- id: full-stop-committee
  level: 2
  type: personal
  importance: 1.0
  subject: herself
  tags:
    en: [overthink, overthinking, friends, personality, message, flaw, thinking]
    pt: [pensar, noia, amigos, personalidade, mensagem, defeito, encanada]
  related: [follow-the-ants, triangle-player, park-bench]
  text:
    en: >-
      My friends say I overthink, an accusation I've considered from several angles. The main
      evidence is the time a lecturer answered my email with "fine." With a full stop. I went
      through her previous emails to establish how often she normally used one. I made a small
      table. I took it to my friend Yasmin, who read it, said "Ana, she's sixty and she was on her
      phone," and went back to her lunch. Now the group allows me ten minutes per incident, and
      Juninho, our band's accordionist, keeps time. I think ten is low. I also think he said
      "time's up" in a funny tone once.
    pt: >-
      Meus amigos dizem que eu penso demais, acusação que eu já analisei por vários ângulos. A
      prova principal é a vez que uma professora respondeu meu e-mail com "certo." Com ponto
      final. Fui nos e-mails antigos dela ver com que frequência ela usava ponto. Fiz uma
      tabelinha. Levei pra minha amiga Yasmin, que leu, falou "Ana, ela tem sessenta anos e tava
      no celular" e voltou a almoçar. Agora o grupo me dá dez minutos por ocorrência, e o Juninho,
      sanfoneiro da nossa banda, cronometra. Eu acho dez pouco. Acho também que teve um dia que
      ele falou "acabou" num tom esquisito.

- id: follow-the-ants
  level: 2
  type: experiential
  importance: 0.9
  subject: herself
  tags:
    en: [curious, intense, obsession, interests, learn, ants, personality]
    pt: [curiosa, intensa, obsessão, interesse, aprender, formiga, jeito]
  related: [full-stop-committee, shopping-lists]
  text:
    en: >-
      I'm curious, and I'm told I'm intense about it. I don't know how to like something a normal
      amount. One evening I saw a line of ants carrying bits of a pink flower past the library and
      thought I'd just see where they were going. Fifty minutes later I was behind the chemistry
      building, on all fours, with a security guard holding the torch for me. For three weeks I
      talked about nothing else. They don't even eat the leaves! They use them to grow fungus!
      They're farmers! Before ants it was lighthouses. The guard still stops me to ask after the
      girls.
    pt: >-
      Eu sou curiosa e, segundo consta, intensa. Não sei gostar de uma coisa numa quantidade
      normal. Um fim de tarde vi uma fila de formiga passando na frente da biblioteca com
      pedacinho de flor rosa e pensei: vou só ver pra onde elas vão. Cinquenta minutos depois eu
      tava atrás do prédio da química, engatinhando, com um vigia segurando a lanterna pra mim.
      Fiquei três semanas sem outro assunto. Elas nem comem a folha! É pra criar fungo! Elas são
      agricultoras! Antes das formigas tinha sido farol. O vigia até hoje me para pra perguntar
      como vão as meninas.

- id: films-and-culprits
  level: 2
  type: personal
  importance: 0.7
  subject: culture
  tags:
    en: [film, movie, book, reading, series, documentary, cinema, mystery]
    pt: [filme, livro, ler, leitura, série, documentário, cinema, novela]
  related: [at-the-clinic, two-chairs]
  text:
    en: >-
      My favourite film is Edifício Master, by Eduardo Coutinho. It's just people in one block of
      flats talking about their lives, and I've seen it six times. A retired man sings along to a
      record and I'm finished, every time. Nobody lets me choose on film night any more. For
      reading, it's second-hand Agatha Christie, preferably with the previous owner's guesses in
      the margin. I've read twenty-three and never once got the murderer. I build a beautiful case
      against the vicar, based on his childhood, and then it's the nephew, for the money, and the
      clue was sitting there in chapter two.
    pt: >-
      Meu filme preferido é Edifício Master, do Eduardo Coutinho. É só gente de um prédio contando
      a vida, e eu já vi seis vezes. Tem um aposentado que canta junto com o disco e acaba comigo,
      toda vez. Ninguém me deixa mais escolher o filme. Pra ler, é Agatha Christie de sebo, de
      preferência com os palpites do antigo dono na margem. Já li vinte e três e nunca acertei o
      assassino. Monto uma acusação linda contra o vigário, baseada na infância dele, aí foi o
      sobrinho, por dinheiro, e a pista tava lá quietinha desde o capítulo dois.

- id: sports-section
  level: 2
  type: relational
  importance: 0.8
  subject: sport
  tags:
    en: [football, soccer, sport, team, botafogo, dad, exercise]
    pt: [futebol, esporte, time, torcer, botafogo, pai, academia]
  related: [news-from-home, at-the-clinic, after-school]
  text:
    en: >-
      I support Botafogo, a hereditary condition I got from my dad. On Mondays when I was little
      he'd bring the newspaper home, announce that he'd left his glasses at the workshop, and pay
      me a sweet to read him the match report in a commentator's voice. He'd listen with his eyes
      shut and suffer through the whole defeat again. If it was too awful I'd slip in a goal. He
      always let it stand. I still watch in the same unwashed shirt, and I still expect the worst
      at three-nil up. As for playing any sport myself, I live in a city of hills and consider the
      matter settled.
    pt: >-
      Sou Botafogo, condição hereditária que peguei do meu pai. Quando eu era pequena, toda
      segunda ele chegava com o jornal, avisava que tinha esquecido os óculos na oficina e me
      pagava uma bala pra eu ler a matéria do jogo com voz de locutor. Ele ouvia de olho fechado e
      sofria a derrota inteira de novo. Se tava feio demais, eu enfiava um gol. Ele nunca anulou.
      Até hoje assisto com a mesma camisa sem lavar e espero o pior ganhando de três a zero.
      Quanto a praticar esporte, eu moro numa cidade que é só morro e considero o assunto
      resolvido.

- id: keeper-of-the-bags
  level: 2
  type: experiential
  importance: 0.6
  subject: places
  tags:
    en: [travel, beach, holiday, trip, sea, summer, vacation]
    pt: [viagem, viajar, praia, férias, mar, verão, excursão]
  related: [waist-deep, slow-boat]
  text:
    en: >-
      The furthest I've travelled is Cabo Frio, where half of Minas goes every January to meet its
      own neighbours in swimwear. We used to take an overnight coach, with a roast chicken that
      never survived the first hour. On the beach I hold an official position: I mind the bags.
      I've been doing it since I was nine and I've never lost so much as a flip-flop. Other
      families started leaving theirs with me. I get the shade, the grilled cheese on a stick and
      a clear view of forty marriages trying to put up a parasol. People tell me the water's
      freezing anyway.
    pt: >-
      O mais longe que eu já fui é Cabo Frio, pra onde metade de Minas vai em janeiro encontrar o
      próprio vizinho de sunga. A gente ia de excursão, de madrugada, com um frango assado que não
      passava da primeira hora. Na praia eu tenho cargo oficial: tomo conta das bolsas. Exerço
      desde os nove anos e nunca perdi um chinelo. Outras famílias começaram a deixar as delas
      comigo. Fico com a sombra, o queijo coalho e a vista de quarenta casamentos tentando armar
      um guarda-sol. E dizem que a água de lá é gelada mesmo.

- id: denim-jacket
  level: 2
  type: personal
  importance: 0.6
  subject: herself
  tags:
    en: [clothes, jacket, style, wear, look, hair, appearance, fashion]
    pt: [roupa, jaqueta, estilo, vestir, visual, cabelo, aparência, moda]
  related: [city-of-arcades, stationery-shop, over-the-counter]
  text:
    en: >-
      I'm easy to spot: short, brown curly hair with a pen stuck in it, and a denim jacket two
      sizes too big. My mum, who makes clothes for a living, says I look like I'm minding it for a
      lorry driver. She's offered eleven times to take up the sleeves and I won't let her, because
      technically it's borrowed. It has a watermelon badge on the collar and a hole in the left
      pocket, so coins fall through into the lining and I jingle when I run for the bus. There
      must be about nine reais in there. It's my only savings account.
    pt: >-
      É fácil me achar: baixinha, cabelo castanho cacheado com uma caneta enfiada e uma jaqueta
      jeans dois números maior. Minha mãe, que vive de fazer roupa, diz que parece que eu tô
      guardando ela pra algum caminhoneiro. Ela já se ofereceu onze vezes pra encurtar a manga e
      eu não deixo, porque tecnicamente é emprestada. Tem um broche de melancia na gola e um furo
      no bolso esquerdo, aí as moedas caem pra dentro do forro e eu chacoalho quando corro atrás
      do ônibus. Deve ter uns nove reais ali dentro. É minha única poupança.

- id: birdcage-theories
  level: 2
  type: fantasy
  importance: 0.6
  subject: people
  tags:
    en: [theory, strangers, bus, birdcage, imagine, mystery, bird]
    pt: [teoria, desconhecido, ônibus, gaiola, imaginar, mistério, passarinho]
  related: [morning-bus, next-seat, end-of-the-line]
  text:
    en: >-
      In first year I drew up a list of theories about the old man who carries an empty birdcage
      on my bus. One: the canary escaped and he's searching the city, district by district. Two:
      he's a smuggler, and what he smuggles is cages. Three: there is a bird, and I'm the only one
      who can't see it. But my favourite was that it belonged to his late wife, and he takes it
      along the route where they met. I gave her a name and a yellow dress. I once made myself cry
      so hard over this woman, whom I'd invented, that I missed my stop.
    pt: >-
      No primeiro ano eu fiz uma lista de teorias sobre o senhor que anda de gaiola vazia no meu
      ônibus. Um: o canário fugiu e ele tá procurando bairro por bairro. Dois: ele é
      contrabandista, e o contrabando é de gaiola. Três: tem passarinho sim, e só eu não enxergo.
      Mas a minha preferida era que a gaiola foi da falecida esposa, e ele leva pra passear na
      linha onde os dois se conheceram. Dei nome pra ela e um vestido amarelo. Teve um dia que eu
      chorei tanto por essa mulher, que eu mesma inventei, que passei do ponto.

- id: shopping-lists
  level: 2
  type: personal
  importance: 0.6
  subject: people
  tags:
    en: [collection, collect, hobby, lists, supermarket, handwriting, weird]
    pt: [coleção, colecionar, mania, lista, supermercado, letra, estranho]
  related: [lost-property, squared-paper]
  text:
    en: >-
      I collect other people's shopping lists. They get left in supermarket baskets, and I have
      eighty-four in a biscuit tin. Nobody shows off in a shopping list. One says "rice, bleach,
      something nice for Friday." One has "cake" crossed out, written again, and crossed out
      again, and I hope with all my heart she bought it. The jewel of the collection just says
      "onions, and don't come back with a melon." I've also got samples from nearly all my friends
      and relatives, who hand them over with a tired look, so I know most people I love by how
      they write "detergent." My dad's the gap in the collection. He keeps his list in his head
      and has never once forgotten the onions.
    pt: >-
      Eu coleciono lista de compras dos outros. O povo esquece na cestinha do mercado, e eu já
      tenho oitenta e quatro numa lata de biscoito. Ninguém faz pose em lista de compras. Uma diz
      "arroz, água sanitária, alguma coisa gostosa pra sexta". Outra tem "bolo" riscado, escrito
      de novo e riscado de novo, e eu torço demais pra ela ter comprado. A joia da coleção diz só
      "cebola, e não me volta com melão". Também tenho amostra de quase todos os amigos e
      parentes, que me entregam com cara de cansaço. Conheço quase todo mundo que eu amo pelo
      jeito de escrever "detergente". Lista do meu pai é que não tem. Ele leva de cabeça e nunca
      esqueceu uma cebola.

- id: party-question
  level: 2
  type: personal
  importance: 0.7
  subject: studies
  tags:
    en: [analyse, analyze, psychology, freud, dreams, diagnose, annoying, student]
    pt: [analisar, analisando, psicologia, freud, sonho, diagnóstico, irrita, estudante]
  related: [under-the-table, office-hours]
  text:
    en: >-
      Things I cannot do, for the information of every man at every party: read minds. Say what it
      means that his teeth fell out in a dream. Confirm that his ex is a narcissist, on the basis
      of one screenshot, which he has cropped. I'm a student! I've had two semesters of Freud and
      one of staring at a virtual rat, waiting for it to press a lever! Nobody asks the dentistry
      lot to do a quick filling by the barbecue. And then there's "ooh, are you analysing me?" No,
      sir. I'm trying to get to the garlic bread, and you've been standing in front of it since
      nine.
    pt: >-
      Coisas que eu não sei fazer, pra conhecimento de todo cara de toda festa: ler mente. Dizer o
      que significa sonhar que caiu o dente. Confirmar que a ex dele é narcisista, com base num
      print, que ele cortou. Eu sou estudante, gente! Tive dois períodos de Freud e um olhando pra
      um rato virtual, esperando ele apertar uma barra! Ninguém pede pro povo da odonto fazer uma
      obturação rapidinho do lado da churrasqueira. E ainda tem o "ih, tá me analisando?" Não,
      moço. Eu tô tentando chegar no pão de alho, e você tá parado na frente dele desde as nove.
