- id: undoing-a-percentage
  level: 4
  type: experiential
  importance: 1.0
  subject: percentages
  tags:
    en: [reverse percentage, original price, successive percentages, price before discount]
    pt: [porcentagem reversa, preço original, aumentos sucessivos, descontos sucessivos]
  related: [percentage-change]
  text:
    en: >-
      Put a price of 100 up by 20%, then down by 20%, and you land on 96. The cut was taken from a
      bigger number. Percentages multiply: 1.2 × 0.8 is 0.96. So you can't undo one by applying its
      opposite. You undo it by dividing. If something costs 60 after a 20% rise, it used to be 60 ÷ 1.2,
      which is 50. Work backwards: a fan costs 140 after 30% off. What was it before?

      Answer: 200, from 140 ÷ 0.7. Adding 30% to 140 gives 182, the usual slip.
    pt: >-
      Suba um preço de 100 em 20%, depois baixe 20%, e você cai em 96. O corte saiu de um número maior.
      Porcentagens se multiplicam: 1,2 × 0,8 dá 0,96. Por isso não se desfaz uma aplicando a contrária.
      Desfaz-se dividindo. Se algo custa 60 depois de subir 20%, antes era 60 ÷ 1,2, que dá 50. Ande de
      ré: um ventilador custa 140 já com 30% de desconto. Quanto era antes?

      Resposta: 200, de 140 ÷ 0,7. Somar 30% a 140 dá 182, o tropeço de sempre.

- id: compound-interest
  level: 4
  type: experiential
  importance: 0.95
  subject: percentages
  tags:
    en: [compound interest, interest rate, simple interest, loan, savings]
    pt: [juros compostos, juros, juros simples, empréstimo, poupança]
  related: [percentage-change]
  text:
    en: >-
      Simple interest is charged on what you borrowed. Compound interest is charged on what you owe by
      now, earlier interest included. Borrow 100 at 10% a month: after one month it's 110, and the next
      10% is taken on that, making 121. Each month multiplies the debt by 1.1, so after a year it's
      about 314, where simple interest would reach 220. Follow this debt: 1000 at 20% a year,
      compounded, with nothing repaid. What's owed after two years?

      Answer: 1440. It reaches 1200 in one year, then grows by 240.
    pt: >-
      Juro simples corre sobre o que você pegou. Juro composto corre sobre o que você deve agora, com os
      juros antigos dentro. Pegue 100 a 10% ao mês: depois de um mês são 110, e os próximos 10% caem em
      cima disso, dando 121. Cada mês multiplica a dívida por 1,1, então em um ano ela vira uns 314,
      quando no simples chegaria a 220. Siga esta dívida: 1000 a 20% ao ano, compostos, sem pagar nada.
      Quanto se deve em dois anos?

      Resposta: 1440. Ela chega a 1200 em um ano, depois cresce 240.

- id: the-median
  level: 4
  type: experiential
  importance: 0.9
  subject: statistics
  tags:
    en: [median, outlier, outliers, misleading average]
    pt: [mediana, valor extremo, média engana]
  related: [the-mean]
  text:
    en: >-
      Five people at a bar earn 2, 2, 3, 4 and 39 thousand. The mean is 10 thousand, which describes
      nobody there. Line them up in order and take the middle one instead: 3 thousand. That's the
      median, and one rich customer can't drag it about. With an even count, go halfway between the
      middle two. Here are six waits for my bus, in minutes: 12, 5, 7, 60, 9 and 6. What's the median?

      Answer: 8 minutes. In order, the middle two are 7 and 9.
    pt: >-
      Cinco pessoas num bar ganham 2, 2, 3, 4 e 39 mil. A média é 10 mil, o que não descreve ninguém
      ali. Em vez disso, ponha todo mundo em fila, por ordem, e pegue o do meio: 3 mil. Essa é a
      mediana, e um freguês rico não consegue arrastá-la. Se a quantidade for par, fique entre os dois
      do meio. Olhe seis esperas pelo meu ônibus, em minutos: 12, 5, 7, 60, 9 e 6. Qual é a mediana?

      Resposta: 8 minutos. Em ordem, os dois do meio são 7 e 9.

- id: counting-choices
  level: 4
  type: experiential
  importance: 0.85
  subject: chance
  tags:
    en: [combinations, permutations, combinatorics, how many ways, factorial]
    pt: [combinações, combinatória, permutação, quantas maneiras, fatorial]
  related: [splitting]
  text:
    en: >-
      When choices come one after another, multiply them: 3 fruits and 4 sizes of cup make 12 different
      juices. But watch for counting a thing twice. To blend two fruits out of 5, you have 5 choices and
      then 4, which makes 20. Yet mango with lime is the same drink as lime with mango, so there are
      only 10. At dominoes, 6 players all shake hands with one another, once. How many handshakes is
      that?

      Answer: 15. Six times five is 30, which counts each handshake from both ends.
    pt: >-
      Quando as escolhas vêm uma atrás da outra, multiplique: 3 frutas e 4 tamanhos de copo dão 12 sucos
      diferentes. Mas cuidado pra não contar dobrado. Pra misturar duas frutas entre 5, você tem 5
      opções e depois 4, o que dá 20. Só que manga com limão é o mesmo suco que limão com manga, então
      são apenas 10. No dominó, 6 jogadores se cumprimentam, cada dupla uma vez. Quantos apertos de mão
      acontecem?

      Resposta: 15. Seis vezes cinco dá 30, contando cada aperto pelas duas pontas.

- id: probability
  level: 4
  type: experiential
  importance: 0.8
  subject: chance
  tags:
    en: [probability, odds, dice, coin toss, lottery]
    pt: [probabilidade, jogar dados, cara ou coroa, loteria]
  related: [counting-choices]
  text:
    en: >-
      When all outcomes are equally likely, a probability is the ones you want divided by all there are.
      A fair die shows an even number 3 times in 6, or 1/2. For two things that don't affect each other,
      multiply: two heads running is half of a half, 1/4. And a coin has no memory, so after five heads
      the next toss is still even. Toss a coin and roll a die. What's the chance of heads and a six
      together?

      Answer: 1/12, a half of a sixth, or about 8%.
    pt: >-
      Quando todos os resultados têm a mesma chance, probabilidade é os que você quer divididos por
      todos que existem. Um dado honesto dá par em 3 casos de 6, ou 1/2. Pra duas coisas que não mexem
      uma com a outra, multiplique: duas caras seguidas é metade da metade, 1/4. E moeda não tem
      memória: depois de cinco caras, a próxima segue meio a meio. Jogue uma moeda e um dado. Qual é a
      chance de sair cara e seis?

      Resposta: 1/12, metade de um sexto, ou uns 8%.

- id: pythagoras
  level: 4
  type: experiential
  importance: 0.75
  subject: geometry
  tags:
    en: [pythagoras, pythagorean theorem, hypotenuse, square root, right triangle]
    pt: [pitágoras, hipotenusa, cateto, raiz quadrada, triângulo retângulo]
  related: [area]
  text:
    en: >-
      Bricklayers check a corner by measuring 3 along one wall and 4 along the other. If the diagonal is
      5, the corner is square. In any right-angled triangle, the two short sides, each multiplied by
      itself, add up to the long side multiplied by itself: 9 + 16 = 25. That's Pythagoras. Going from
      25 back to 5 is taking the square root. A ladder 13 metres long stands with its foot 5 metres from
      a wall. How high does it reach?

      Answer: 12 metres. Take 25 from 169 to get 144, whose root is 12.
    pt: >-
      Pedreiro confere um canto medindo 3 numa parede e 4 na outra. Se a diagonal der 5, está no
      esquadro. Em todo triângulo retângulo, os dois lados menores, cada um vezes ele mesmo, somam o
      lado maior vezes ele mesmo: 9 + 16 = 25. Isso é Pitágoras. Voltar do 25 pro 5 é tirar a raiz
      quadrada. Uma escada de 13 metros está com o pé a 5 metros da parede. Que altura ela alcança?

      Resposta: 12 metros. Tirando 25 de 169 ficam 144, cuja raiz é 12.
