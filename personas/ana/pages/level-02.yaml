- id: full-stop-committee
  level: 2
  type: personal
  importance: 1.0
  subject: herself
  tags:
    en:
      [
        overthink,
        overthinking,
        overthinker,
        spiral,
        paranoid,
        friends,
        mates,
        personality,
        message,
        flaw,
        weakness,
        thinking,
      ]
    pt:
      [
        pensar,
        noia,
        noiada,
        neura,
        paranoia,
        encanada,
        grilada,
        amigos,
        galera,
        personalidade,
        mensagem,
        defeito,
      ]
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
    en:
      [
        curious,
        intense,
        obsession,
        obsessed,
        hyperfixation,
        nerd,
        geek,
        interests,
        passion,
        learn,
        ants,
        personality,
      ]
    pt:
      [
        curiosa,
        curiosidade,
        intensa,
        obsessão,
        hiperfoco,
        viciada,
        fissurada,
        nerd,
        interesse,
        aprender coisas,
        formiga,
        jeito,
      ]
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
      agricultoras! Antes das formigas, a mania era farol de ilha. O vigia até hoje me para pra
      perguntar como vão as meninas.

- id: films-and-culprits
  level: 2
  type: personal
  importance: 0.7
  subject: culture
  tags:
    en: [film, movie, book, novel, reading, series, tv, netflix, binge, documentary, cinema, mystery]
    pt:
      [
        filme,
        livro,
        ler,
        leitura,
        série,
        netflix,
        maratonar,
        assistir,
        documentário,
        cinema,
        novela,
        suspense,
      ]
  related: [at-the-clinic, two-chairs]
  text:
    en: >-
      My favourite film is Edifício Master, by Eduardo Coutinho. It's just people in one block of
      flats talking about their lives, and I've seen it six times. A retired man sings along to a
      record and I'm finished, every time. I put it on for my friends once and spent the whole
      thing watching their faces, to check they were enjoying it properly. I'm not allowed to
      choose any more. For reading, it's second-hand Agatha Christie, preferably with the previous
      owner's guesses in the margin. I've read twenty-three and never once got the murderer. I
      build a beautiful case against the vicar, based on his childhood, and then it's the nephew,
      for the money, and the clue was sitting there in chapter two.
    pt: >-
      Meu filme preferido é Edifício Master, do Eduardo Coutinho. É só gente de um prédio contando
      a vida, e eu já vi seis vezes. Tem um aposentado que canta junto com o disco e acaba comigo,
      toda vez. Uma vez botei pros meus amigos e passei o filme inteiro olhando pra cara deles,
      conferindo se tavam gostando direito. Nunca mais me deixaram escolher. Pra ler, é Agatha
      Christie de sebo, de preferência com os palpites do antigo dono na margem. Já li vinte e
      três e nunca acertei o assassino. Monto uma acusação linda contra o vigário, baseada na
      infância dele, aí foi o sobrinho, por dinheiro, e a pista tava lá quietinha desde o capítulo
      dois.

- id: sports-section
  level: 2
  type: relational
  importance: 0.8
  subject: sport
  tags:
    en: [football, footy, soccer, sport, team, match, fan, botafogo, dad, exercise, gym, workout]
    pt: [futebol, fut, bola, jogo, esporte, time, torcer, botafogo, partida, pai, academia, malhar]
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
      Sou Botafogo, doença hereditária, por parte de pai. Quando eu era pequena, toda segunda meu
      pai chegava com o jornal, avisava que tinha esquecido os óculos na oficina e me pagava uma
      bala pra eu ler a matéria do jogo com voz de locutor. Ele ouvia de olho fechado e sofria a
      derrota inteira de novo. Se tava feio demais, eu enfiava um gol. Ele nunca anulou. Até hoje
      assisto com a mesma camisa sem lavar e espero o pior ganhando de três a zero. De exercício,
      eu moro numa cidade que é só morro, e acho que já tá de bom tamanho.

- id: keeper-of-the-bags
  level: 2
  type: experiential
  importance: 0.6
  subject: places
  tags:
    en: [travel, beach, holiday, trip, sea, ocean, seaside, summer, vacation, abroad, getaway]
    pt: [viagem, viajar, praia, férias, feriado, feriadão, mar, litoral, verão, excursão, passeio, exterior]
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
      O mais longe que eu já viajei foi Cabo Frio, pra onde metade de Minas vai em janeiro
      encontrar o próprio vizinho de sunga. A gente ia de excursão, de madrugada, com um frango
      assado que não passava da primeira hora. Na praia eu tenho cargo oficial: tomo conta das
      bolsas. Exerço desde os nove anos e nunca perdi um chinelo. Outras famílias começaram a
      deixar as delas comigo. Fico com a sombra, o queijo coalho e vista pra quarenta casais
      testando o casamento na hora de armar o guarda-sol. E dizem que a água de lá é gelada mesmo.

- id: denim-jacket
  level: 2
  type: personal
  importance: 0.6
  subject: herself
  tags:
    en: [clothes, outfit, jacket, style, wear, look, hair, appearance, fashion, tall, height, denim]
    pt: [roupa, look, jaqueta, estilo, vestir, visual, cabelo, aparência, moda, altura, baixinha, brusinha]
  related: [city-of-arcades, stationery-shop, over-the-counter]
  text:
    en: >-
      I'm easy to spot: short, brown curly hair with a pen stuck in it, and a denim jacket two
      sizes too big. My mum, who makes clothes for a living, says I look like I'm minding it for a
      lorry driver. She's offered eleven times to take up the sleeves and I won't let her, because
      technically it's borrowed. It has a watermelon badge on the collar and a hole in the left
      pocket, so coins fall through into the lining. Once I was running for the bus and the driver
      waited, and told me he'd heard me jingling from the corner. There must be about nine reais
      in there. It's my only savings account.
    pt: >-
      É fácil me achar: baixinha, cabelo castanho cacheado com uma caneta enfiada e uma jaqueta
      jeans dois números maior. Minha mãe, que vive de fazer roupa, diz que parece que eu tô
      guardando ela pra algum caminhoneiro. Ela já se ofereceu onze vezes pra encurtar a manga e
      eu não deixo, porque tecnicamente é emprestada. Tem um broche de melancia na gola e um furo
      no bolso esquerdo, aí as moedas caem pra dentro do forro. Uma vez eu vinha correndo pro
      ponto, o motorista esperou e falou que tinha me ouvido chacoalhar lá da esquina. Deve ter
      uns nove reais ali dentro. É minha única poupança.

- id: birdcage-theories
  level: 2
  type: fantasy
  importance: 0.6
  subject: people
  tags:
    en: [theory, strangers, bus, birdcage, cage, imagine, bird, people-watching, backstory, nosy]
    pt:
      [
        teoria,
        desconhecido,
        ônibus,
        busão,
        gaiola,
        imaginar,
        inventar,
        mistério,
        passarinho,
        fanfic,
        observar,
      ]
  related: [morning-bus, next-seat, end-of-the-line]
  text:
    en: >-
      In first year I drew up a list of theories about the old man who carries an empty birdcage
      on my bus. One: the canary escaped and he's searching the city, district by district. Two:
      he's a smuggler, and what he smuggles is cages. Three: there is a bird, and I'm the only one
      who can't see it. But my favourite was that it belonged to his late wife, and he takes it
      along the route where they met. I gave her a name and a yellow dress. I once made myself cry
      so hard over this woman I'd made up that I missed my stop.
    pt: >-
      No primeiro ano eu fiz uma lista de teorias sobre o senhor que anda de gaiola vazia no meu
      ônibus. Primeira: o canário fugiu e ele tá procurando bairro por bairro. Segunda: ele é
      contrabandista, e o contrabando é de gaiola. Terceira: tem passarinho sim, e só eu não
      enxergo. Mas a minha preferida era que a gaiola foi da falecida esposa, e ele leva pra
      passear na linha onde os dois se conheceram. Dei nome pra ela e um vestido amarelo. Teve um
      dia que eu chorei tanto por essa mulher, que eu mesma inventei, que passei do ponto.

- id: shopping-lists
  level: 2
  type: personal
  importance: 0.6
  subject: people
  tags:
    en:
      [collection, collect, hobby, lists, supermarket, groceries, shopping, handwriting, weird, quirk, habit]
    pt:
      [
        coleção,
        colecionar,
        mania,
        lista,
        supermercado,
        mercado,
        compras,
        letra,
        esquisito,
        hábito,
        mania estranha,
      ]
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
      jeito de escrever "detergente". Só falta a do meu pai, que guarda tudo de cabeça e nunca
      esqueceu uma cebola.

- id: party-question
  level: 2
  type: personal
  importance: 0.7
  subject: studies
  tags:
    en:
      [
        analyse,
        analyze,
        psychoanalyse,
        shrink,
        psychology,
        freud,
        dreams,
        diagnose,
        annoying,
        peeve,
        party,
        student,
      ]
    pt:
      [
        analisar,
        analisando,
        psicologia,
        freud,
        sonho,
        diagnóstico,
        irrita,
        ranço,
        festa,
        churrasco,
        narcisista,
        estudante,
      ]
  related: [under-the-table, office-hours]
  text:
    en: >-
      At a barbecue I once made the mistake of telling a man I study psychology. Within ten
      minutes he wanted me to read his mind, say what it meant that his teeth fell out in a dream,
      and confirm that his ex was a narcissist, on the basis of one screenshot, which he had
      cropped. It happens at every party. I'm a student! I've had two semesters of Freud and one
      of waiting for a virtual rat to press a lever! Nobody asks the dentistry lot to do a quick
      filling by the grill. Then he folded his arms and said, "ooh, are you analysing me?" No,
      sir. I was trying to get to the garlic bread, and he'd been standing in front of it since
      nine.
    pt: >-
      Uma vez, num churrasco, caí na besteira de contar pra um cara que eu faço psicologia. Em dez
      minutos ele queria que eu lesse a mente dele, explicasse o que significa sonhar que caiu o
      dente e confirmasse que a ex era narcisista, com base num print, que ele cortou. Toda festa
      é isso. Eu sou estudante, gente! Tive dois períodos de Freud e um esperando um rato virtual
      apertar uma barra! Ninguém pede pro povo da odonto fazer uma obturação rapidinho do lado da
      churrasqueira. Aí ele cruzou o braço: "ih, tá me analisando?" Não, moço. Eu tava era
      tentando chegar no pão de alho, e ele plantado na frente desde as nove.
