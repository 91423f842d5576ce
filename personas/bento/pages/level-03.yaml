- id: order-of-operations
  level: 3
  type: experiential
  importance: 1.0
  subject: algebra
  tags:
    en: [order of operations, brackets, parentheses, pemdas, bodmas, bidmas]
    pt: [ordem das operações, parênteses, expressão numérica, expressões numéricas]
  related: [splitting]
  text:
    en: >-
      Read 5 + 3 × 4 as a receipt: one bag at 5, and three pineapples at 4. You'd price the pineapples
      before adding the bag, so it's 17. That's the convention. Brackets come first, then powers, then
      multiplying and dividing, and last adding and subtracting. Operations of equal rank go from left
      to right. Brackets overrule it all: (5 + 3) × 4 is 32. Read this receipt: what is 20 - 2 × (3 +
      4)?

      Answer: 6. The brackets give 7, doubling gives 14, and that comes off 20.
    pt: >-
      Leia 5 + 3 × 4 como uma nota de compra: uma sacola de 5 e três abacaxis de 4. Você calcula os
      abacaxis antes de somar a sacola, então dá 17. O combinado é esse. Primeiro parênteses, depois
      potências, depois vezes e dividir, e por último mais e menos. No empate, vai da esquerda pra
      direita. Parêntese manda em tudo: (5 + 3) × 4 dá 32. Leia esta nota: quanto é 20 - 2 × (3 + 4)?

      Resposta: 6. O parêntese dá 7, o dobro é 14, e isso sai de 20.

- id: negatives
  level: 3
  type: experiential
  importance: 0.95
  subject: algebra
  tags:
    en: [negative numbers, negatives, below zero, minus times minus]
    pt: [números negativos, negativo, regra de sinais, menos com menos]
  related: [counting-up]
  text:
    en: >-
      I kept a notebook of who owed what, and that's all negative numbers are. Owe 8 and you stand at
      -8. Pay in 5 and you're at -3. Now suppose I cross out a debt of 3: I've taken away something
      negative, and you're better off by 3. That is why subtracting a negative is the same as adding.
      Picture a line, with debts to the left of zero. Balance this account: what is -7 + 10 - (-2)?

      Answer: 5. You go from -7 up to 3, and cancelling a debt of 2 lifts you again.
    pt: >-
      Eu tinha um caderno de fiado, e número negativo é só isso. Quem deve 8 está em -8. Pagou 5, foi
      pra -3. Agora suponha que eu risque uma dívida de 3: tirei uma coisa negativa, e você ficou 3 mais
      rico. É por isso que subtrair um negativo é o mesmo que somar. Imagine uma reta, com as dívidas à
      esquerda do zero. Acerte este fiado: quanto é -7 + 10 - (-2)?

      Resposta: 5. Você sobe de -7 pra 3, e riscar uma dívida de 2 levanta mais um pouco.

- id: equations
  level: 3
  type: experiential
  importance: 0.9
  subject: algebra
  tags:
    en: [equation, equations, algebra, solve for x, unknown]
    pt: [equação, equações, álgebra, primeiro grau, achar o x, incógnita]
  related: [order-of-operations]
  text:
    en: >-
      An equation is a pair of scales in balance, and x is a closed bag. Take 2x + 3 = 11: two bags and
      3 kilos on one side, 11 kilos on the other. Whatever you do to one pan, do to both. Remove 3 from
      each, and two bags weigh 8. Halve each, and a bag weighs 4. Put it back in to check: 8 and 3 do
      make 11. Open this bag: if 3x + 5 = 26, what is x?

      Answer: 7. Removing 5 leaves three bags weighing 21.
    pt: >-
      Equação é balança de dois pratos em equilíbrio, e o x é um saco fechado. Veja 2x + 3 = 11: dois
      sacos e 3 quilos de um lado, 11 quilos do outro. O que fizer num prato, faça no outro. Tire 3 de
      cada, e dois sacos pesam 8. Divida por dois, e um saco pesa 4. Ponha de volta pra conferir: 8 mais
      3 dá 11 mesmo. Abra este saco: se 3x + 5 = 26, quanto vale x?

      Resposta: 7. Tirando 5, sobram três sacos pesando 21.

- id: percentage-change
  level: 3
  type: experiential
  importance: 0.85
  subject: percentages
  tags:
    en: [percentage change, percentage increase, percent increase, pay rise, inflation]
    pt: [variação percentual, aumento percentual, porcentagem de aumento, reajuste, inflação]
  related: [discounts]
  text:
    en: >-
      A rise of 2 is a scandal on a lime and nothing on a fridge. To see how big a change really is,
      divide it by where you started. From 40 to 50, the change is 10, and 10 out of 40 is 25%. Coming
      back from 50 to 40 is the same 10, but out of 50, so only 20%. The starting point decides. Check
      my supplier: a crate went from 80 to 92. By what percentage did it rise?

      Answer: 15%. The rise is 12, divided by the original 80.
    pt: >-
      Aumento de 2 é escândalo no limão e não é nada na geladeira. Pra saber o tamanho real de uma
      mudança, divida pelo valor de onde você saiu. De 40 pra 50, mudou 10, e 10 em 40 são 25%. Voltar
      de 50 pra 40 são os mesmos 10, só que em 50, então dá 20%. Quem manda é o ponto de partida.
      Fiscalize meu fornecedor: a caixa foi de 80 pra 92. Subiu quantos por cento?

      Resposta: 15%. O aumento é 12, dividido pelos 80 do começo.

- id: area
  level: 3
  type: experiential
  importance: 0.8
  subject: geometry
  tags:
    en: [area, perimeter, geometry, square metres, square meters, rectangle, triangle]
    pt: [área, perímetro, geometria, metro quadrado, retângulo, triângulo]
  related: [splitting]
  text:
    en: >-
      Perimeter is the fence and area is the floor. A room 4 metres by 3 takes 14 metres to walk round,
      but it holds three rows of four square tiles, each a metre wide: 12 square metres. So a
      rectangle's area is length times width. Cut it corner to corner and you have two equal triangles,
      which is why a triangle's is half its base times its height. Measure my yard: a triangle with a
      base of 8 metres and a height of 5. What's its area?

      Answer: 20 square metres, half of a rectangle of 40.
    pt: >-
      Perímetro é a cerca e área é o chão. Um quarto de 4 metros por 3 tem 14 metros de volta, mas nele
      cabem três fileiras de quatro placas de um metro de lado: 12 metros quadrados. Então a área do
      retângulo é comprimento vezes largura. Corte de canto a canto e saem dois triângulos iguais, por
      isso a do triângulo é metade da base vezes a altura. Meça meu quintal: um triângulo com 8 metros
      de base e 5 de altura. Qual é a área?

      Resposta: 20 metros quadrados, metade de um retângulo de 40.

- id: speed
  level: 3
  type: experiential
  importance: 0.75
  subject: fractions
  tags:
    en: [speed, distance, rates, kilometres per hour, miles per hour]
    pt: [velocidade, distância, quilômetros por hora, velocidade média]
  related: [rule-of-three]
  text:
    en: >-
      The word "per" is a division in disguise. Sixty kilometres per hour means kilometres divided by
      hours, so a lorry that does 180 kilometres in 3 hours averages 60. Turn it round, and time is
      distance divided by speed. Mind the clock, though: an hour has 60 minutes, so 1.5 hours is an hour
      and a half, never an hour and fifty. My mangoes are 200 kilometres away, coming at 80 an hour. How
      long do I wait?

      Answer: 2.5 hours, which is two hours and 30 minutes.
    pt: >-
      A palavra "por" é uma divisão disfarçada. Sessenta quilômetros por hora são quilômetros divididos
      por horas, então um caminhão que roda 180 quilômetros em 3 horas faz 60 de média. Virando a conta,
      tempo é distância dividida pela velocidade. Só cuidado com o relógio: a hora tem 60 minutos, então
      1,5 hora é uma hora e meia, nunca uma e cinquenta. Minhas mangas estão a 200 quilômetros, vindo a
      80 por hora. Quanto tempo eu espero?

      Resposta: 2,5 horas, ou seja, duas horas e 30 minutos.
