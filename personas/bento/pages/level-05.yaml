- id: two-unknowns
  level: 5
  type: experiential
  importance: 1.0
  subject: algebra
  tags:
    en: [simultaneous equations, system of equations, two unknowns, elimination]
    pt: [sistema de equações, sistemas lineares, duas incógnitas]
  related: [equations]
  text:
    en: >-
      Two unknown prices need two receipts. Two mangoes and a papaya cost 11. Two mangoes and three
      papayas cost 21. The only difference between the baskets is two papayas and 10 in money, so a
      papaya is 5, and then a mango is 3. That's elimination: make one unknown match in both lines,
      multiplying a whole line if you must, and subtract. Now with letters: x + 2y = 11 and 3x + y = 13.
      What are x and y?

      Answer: x is 3 and y is 4. Doubling the second line and subtracting the first leaves 5x = 15.
    pt: >-
      Dois preços desconhecidos pedem duas notas. Duas mangas e um mamão custam 11. Duas mangas e três
      mamões custam 21. A única diferença entre as cestas são dois mamões e 10 em dinheiro, então o
      mamão é 5, e aí a manga é 3. Isso é eliminação: iguale uma incógnita nas duas linhas,
      multiplicando uma linha inteira se precisar, e subtraia. Agora com letras: x + 2y = 11 e 3x + y =
      13. Quanto valem x e y?

      Resposta: x é 3 e y é 4. Dobrando a segunda linha e tirando a primeira, fica 5x = 15.

- id: quadratics
  level: 5
  type: experiential
  importance: 0.95
  subject: algebra
  tags:
    en: [quadratic, quadratics, quadratic equation, factorising, factoring, parabola]
    pt: [segundo grau, equação do segundo grau, bhaskara, fatoração, soma e produto, parábola]
  related: [equations]
  text:
    en: >-
      If two numbers multiply to zero, one of them must be zero. That small fact opens quadratic
      equations. For x² - 5x + 6 = 0, look for two numbers that add to 5 and multiply to 6. They are 2
      and 3, so the left side equals (x - 2)(x - 3), and it vanishes when x is 2 or 3. When no friendly
      pair exists, the general formula takes over. Hunt for the pair: which values solve x² - 9x + 20 =
      0?

      Answer: 4 and 5, whose sum is 9 and whose product is 20.
    pt: >-
      Se dois números multiplicados dão zero, um deles tem que ser zero. Esse fatinho abre a equação do
      segundo grau. Em x² - 5x + 6 = 0, procure dois números com soma 5 e produto 6. São 2 e 3, então o
      lado esquerdo é (x - 2)(x - 3), que zera quando x vale 2 ou 3. Quando não aparece um par camarada,
      entra a fórmula de Bhaskara. Cace o par: que valores resolvem x² - 9x + 20 = 0?

      Resposta: 4 e 5, que somados dão 9 e multiplicados dão 20.

- id: logarithms
  level: 5
  type: experiential
  importance: 0.9
  subject: algebra
  tags:
    en: [logarithm, logarithms, exponential, exponents, doubling time]
    pt: [logaritmo, logaritmos, exponencial, expoente, potenciação]
  related: [compound-interest]
  text:
    en: >-
      A power asks what you get by doubling 5 times from 1, and the answer is 32. A logarithm asks it
      backwards: how many doublings reach 32? So the logarithm of 32 in base 2 is 5. It counts
      multiplications, which makes huge numbers small: ten doublings pass a thousand, and twenty pass a
      million. A weed covers 3 square metres of a pond and doubles each week. After how many weeks does
      it cover 192?

      Answer: 6 weeks. It must grow 64 times over, and 64 is six doublings.
    pt: >-
      A potência pergunta quanto dá dobrar 5 vezes a partir do 1, e dá 32. O logaritmo pergunta ao
      contrário: quantas dobradas chegam em 32? Então o logaritmo de 32 na base 2 é 5. Ele conta
      multiplicações, e assim encolhe número enorme: dez dobradas passam de mil, e vinte passam de um
      milhão. Um aguapé cobre 3 metros quadrados do açude e dobra toda semana. Em quantas semanas cobre
      192?

      Resposta: 6 semanas. Ele precisa crescer 64 vezes, e 64 são seis dobradas.

- id: at-least-once
  level: 5
  type: experiential
  importance: 0.85
  subject: chance
  tags:
    en: [at least once, complement rule, complementary probability]
    pt: [pelo menos uma vez, evento complementar, probabilidade complementar]
  related: [probability]
  text:
    en: >-
      Two rolls of a die don't give you a 2/6 chance of a six. If chances added like that, six rolls
      would guarantee one. For "at least once", work out "never" and take it from 1. You miss with
      chance 5/6 each time, so you miss twice with chance 25/36. What remains, 11/36, is the chance of
      one six or more. Go in by the back door: with three tosses of a fair coin, what's the chance of at
      least one head?

      Answer: 7/8, or 87.5%. Only three tails fails, and that has chance 1/8.
    pt: >-
      Jogar o dado duas vezes não te dá 2/6 de chance de tirar seis. Se chance somasse assim, seis
      jogadas seriam garantia. Pra "pelo menos uma vez", calcule o "nunca" e tire de 1. Você erra com
      chance 5/6 em cada jogada, então erra as duas com chance 25/36. O resto, 11/36, é a chance de sair
      algum seis. Entre pelos fundos: em três lances de uma moeda honesta, qual é a chance de dar
      alguma cara?

      Resposta: 7/8, ou 87,5%. Só falha com três coroas, que têm chance 1/8.

- id: false-alarms
  level: 5
  type: experiential
  importance: 0.8
  subject: chance
  tags:
    en: [bayes, conditional probability, base rate, false positive]
    pt: [bayes, probabilidade condicional, taxa base, falso positivo]
  related: [probability]
  text:
    en: >-
      A machine spots every rotten mango, and wrongly rejects 10% of good ones. It beeps. Is that mango
      rotten? Count a whole crate. Of 110 mangoes, say 10 are rotten: those give 10 beeps, and the 100
      good ones give 10 more. So only half the beeps are true. The rarer the thing, the more of its
      alarms are false, and that's the heart of Bayes' rule. Same machine, better harvest: 5 rotten and
      200 good. What share of beeps are true?

      Answer: 1/5, or 20%. There are 5 true beeps and 20 false ones.
    pt: >-
      Uma máquina acusa toda manga podre, e rejeita por engano 10% das boas. Ela apitou. A manga está
      podre? Conte a caixa inteira. De 110 mangas, digamos que 10 são podres: elas dão 10 apitos, e as
      100 boas dão mais 10. Então só metade dos apitos é verdade. Quanto mais rara a coisa, mais alarme
      falso, e esse é o miolo da regra de Bayes. Mesma máquina, safra melhor: 5 podres e 200 boas. Que
      parte dos apitos é verdade?

      Resposta: 1/5, ou 20%. São 5 apitos certos e 20 falsos.

- id: a-proof
  level: 5
  type: experiential
  importance: 0.75
  subject: algebra
  tags:
    en: [proof, proofs, arithmetic series, arithmetic progression, gauss, sequences]
    pt: [demonstração, progressão aritmética, gauss, sequências]
  related: [area]
  text:
    en: >-
      Examples suggest, but a proof settles it for every number at once. Lay out oranges in rows of 1,
      2, 3 and so on up to n: a staircase. Fit a second staircase upside down against it, and every row
      has n + 1 oranges. That's a rectangle of n rows, and your staircase is half of it. So the total is
      n × (n + 1) ÷ 2, however tall. Ten rows hold 55. Without adding them one by one, what do the
      numbers from 1 to 40 come to?

      Answer: 820, half of 40 × 41.
    pt: >-
      Exemplo sugere, mas demonstração resolve pra todos os números de uma vez. Arrume laranjas em
      fileiras de 1, 2, 3 e assim até n: uma escada. Encaixe nela outra escada de cabeça pra baixo, e
      toda fileira fica com n + 1 laranjas. É um retângulo de n fileiras, e a sua escada é metade dele.
      Logo o total é n × (n + 1) ÷ 2, seja qual for a altura. Dez fileiras têm 55. Sem somar um por um,
      quanto dão os números de 1 a 40?

      Resposta: 820, metade de 40 × 41.
