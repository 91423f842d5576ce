- id: discounts
  level: 2
  type: experiential
  importance: 1.0
  subject: percentages
  tags:
    en: [discount, discounts, sale price, percent off, percentage discount]
    pt: [desconto, descontos, promoção, liquidação, porcentagem de desconto]
  related: [ten-per-cent]
  text:
    en: >-
      A sign says 30% off. You could find the discount and then subtract it, but there's a shorter road:
      think about what you still pay. With 30% gone, 70% remains. For a shirt marked 50, a tenth is 5,
      and seven tenths are 35. On a calculator that's 50 × 0.7, in one go. Go shopping: shoes marked 120
      are 25% off. What do you pay?

      Answer: 90. You pay 75%, which is three quarters of 120. The discount itself is 30.
    pt: >-
      A placa diz 30% de desconto. Dá pra achar o desconto e depois subtrair, mas tem um atalho: pense
      no que você ainda paga. Se saíram 30%, ficaram 70%. Numa camisa de 50, um décimo é 5, e sete
      décimos são 35. Na calculadora é 50 × 0,7, de uma vez só. Vá às compras: um sapato de 120 está com
      25% de desconto. Quanto você paga?

      Resposta: 90. Você paga 75%, que são três quartos de 120. O desconto em si é 30.

- id: unit-price
  level: 2
  type: experiential
  importance: 0.95
  subject: fractions
  tags:
    en: [unit price, price per kilo, compare prices, better value, decimals]
    pt: [preço unitário, preço por quilo, comparar preços, mais em conta, decimais]
  related: [sharing-out]
  text:
    en: >-
      The big packet isn't always the bargain, and I say that as a man who sold big packets. To compare,
      bring both to the same amount. Coffee at 12 for 300 grams costs 4 for each 100 grams. At 21 for
      500 grams, it costs 4.20 for each 100, so the small one wins. Be the awkward customer: rice is 14
      for 2 kilos, or 32 for 5 kilos. Which is cheaper by the kilo?

      Answer: the 5-kilo bag, at 6.40 a kilo against 7.
    pt: >-
      Pacote grande nem sempre é vantagem, e quem diz isso já vendeu muito pacote grande. Pra comparar,
      traga os dois pra mesma quantidade. Café a 12 por 300 gramas sai a 4 cada 100 gramas. A 21 por 500
      gramas, sai a 4,20 cada 100, então o pequeno ganha. Seja o freguês exigente: o arroz custa 14 o
      saco de 2 quilos, ou 32 o de 5. Qual tem o quilo mais barato?

      Resposta: o saco de 5 quilos, a 6,40 o quilo contra 7.

- id: rule-of-three
  level: 2
  type: experiential
  importance: 0.9
  subject: fractions
  tags:
    en: [proportion, proportions, rule of three, scale a recipe, cross multiply]
    pt: [proporção, regra de três, aumentar receita, multiplicar cruzado]
  related: [unit-price]
  text:
    en: >-
      When two things grow in step, go through one. If 4 coconuts cost 20, one costs 5, so 7 cost 35.
      That's the whole of the famous rule of three. But first ask whether they really grow in step:
      twice the coconuts cost twice as much, while twice the painters don't take twice as long. Into the
      kitchen: a recipe for 4 people takes 6 eggs. How many for 10 people?

      Answer: 15 eggs. One person takes an egg and a half, and there are ten people.
    pt: >-
      Quando duas coisas crescem juntas, passe pelo um. Se 4 cocos custam 20, um custa 5, então 7 custam
      35. A famosa regra de três é só isso. Mas antes pergunte se elas crescem juntas mesmo: o dobro de
      coco custa o dobro, só que o dobro de pintor não demora o dobro. Pra cozinha: uma receita pra 4
      pessoas leva 6 ovos. Quantos vão pra 10 pessoas?

      Resposta: 15 ovos. Vai um ovo e meio por pessoa, e são dez pessoas.

- id: ratios
  level: 2
  type: experiential
  importance: 0.85
  subject: fractions
  tags:
    en: [ratio, ratios, share in a ratio]
    pt: [razão entre, razões, divisão proporcional]
  related: [fraction-of]
  text:
    en: >-
      A ratio counts parts. Juice mixed 1 to 4 has one part pulp and four parts water, which is five
      parts in all. That's the trap: the pulp is a fifth of the jug, and not a quarter. So add up the
      parts, find the size of one, and deal them out. In 10 litres, a part is 2 litres. Settle a
      quarrel: two partners split 200 in the ratio 3 to 5. What does each get?

      Answer: 75 and 125. There are 8 parts, worth 25 apiece.
    pt: >-
      Razão conta partes. Suco feito na base de 1 pra 4 tem uma parte de polpa e quatro de água, cinco
      partes ao todo. A pegadinha é essa: a polpa é um quinto da jarra, e não um quarto. Então some as
      partes, ache o tamanho de uma e distribua. Em 10 litros, cada parte tem 2 litros. Aparte esta
      briga: dois sócios repartem 200 na razão de 3 pra 5. Quanto fica pra cada um?

      Resposta: 75 e 125. São 8 partes, valendo 25 cada.

- id: adding-fractions
  level: 2
  type: experiential
  importance: 0.8
  subject: fractions
  tags:
    en: [add fractions, adding fractions, common denominator, equivalent fractions]
    pt: [somar frações, soma de frações, denominador comum, mmc, frações equivalentes]
  related: [fraction-of]
  text:
    en: >-
      You can only add slices of the same size. Half a cake and a third of a cake won't add until you
      cut both into sixths: the half becomes 3/6, the third becomes 2/6, and together they are 5/6. To
      recut a fraction, multiply its top and bottom by the same number. Then add only the tops, since
      the bottom just names the slice. Take the knife: what is 1/4 + 2/3?

      Answer: 11/12. In twelfths, they are 3/12 and 8/12.
    pt: >-
      Só dá pra somar fatia do mesmo tamanho. Meio bolo e um terço de bolo não se somam enquanto você
      não corta os dois em sextos: a metade vira 3/6, o terço vira 2/6, e juntos dão 5/6. Pra recortar
      uma fração, multiplique em cima e embaixo pelo mesmo número. Depois some só os de cima, porque o
      de baixo é o nome da fatia. Pegue a faca: quanto é 1/4 + 2/3?

      Resposta: 11/12. Em doze avos, elas são 3/12 e 8/12.

- id: the-mean
  level: 2
  type: experiential
  importance: 0.75
  subject: statistics
  tags:
    en: [average, averages, arithmetic mean, statistics]
    pt: [média, média aritmética, estatística]
  related: [sharing-out]
  text:
    en: >-
      The average, or mean, is what everyone would have if you pooled the lot and shared it evenly. I
      sell 10 melons one day, 14 the next and 18 the day after. That's 42 in three days, as if I'd sold
      14 daily. It always lands between the smallest and the largest, which is a handy check. Do my
      books: on four days I sold 6, 9, 10 and 15. What's the mean?

      Answer: 10. They total 40, shared over four days.
    pt: >-
      Média é o que cada um teria se a gente juntasse tudo e repartisse por igual. Vendo 10 melões num
      dia, 14 no outro e 18 no seguinte. São 42 em três dias, como se eu vendesse 14 todo dia. Ela cai
      sempre entre o menor e o maior, o que ajuda a conferir. Feche meu caderno: em quatro dias vendi 6,
      9, 10 e 15. Qual foi a média?

      Resposta: 10. O total é 40, repartido por quatro dias.
