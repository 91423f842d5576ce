- id: estimating
  level: 1
  type: experiential
  importance: 1.0
  subject: arithmetic
  tags:
    en:
      [estimate, estimating, rounding, round numbers, roughly, mental maths, mental math, addition, adding up]
    pt: [estimativa, estimar, arredondar, arredondamento, conta de cabeça, cálculo mental, somar, adição]
  related: []
  text:
    en: >-
      Before any sum, guess it. Round each number to the nearest ten and add those instead. A basket
      with things at 19, 32 and 48 becomes 20 + 30 + 50, so about 100. The true total is 99. A guess
      won't give you the last coin, but it shouts when a till or a calculator is badly out. Your turn:
      roughly how much is 29 + 41 + 58?

      Answer: about 130, from 30 + 40 + 60. The exact total is 128, which is right too.
    pt: >-
      Antes de fazer a conta, chute. Arredonde cada número pra dezena mais próxima e some os redondos.
      Uma cesta com coisas de 19, 32 e 48 vira 20 + 30 + 50, ou seja, uns 100. O total de verdade é 99.
      O chute não acerta o centavo, mas grita quando o caixa ou a calculadora erram feio. Sua vez:
      quanto dá, mais ou menos, 29 + 41 + 58?

      Resposta: uns 130, de 30 + 40 + 60. O total exato é 128, que também vale.

- id: counting-up
  level: 1
  type: experiential
  importance: 0.95
  subject: arithmetic
  tags:
    en: [subtraction, subtract, subtracting, giving change, count change, minus, take away, borrowing]
    pt: [subtração, subtrair, dar troco, calcular troco, conta de menos, pedir emprestado]
  related: [estimating]
  text:
    en: >-
      No stallholder subtracts. We count upwards, from the price to the note. Something costs 37 and you
      hand me 100: I give you 3 to reach 40, then 60 to reach 100. That makes 63, with no borrowing and
      nothing crossed out. It works because a subtraction is only the distance between two numbers. Now
      you mind the stall: the bill is 64 and I pay with 100. What's my change?

      Answer: 36. It takes 6 to reach 70 and 30 more to reach 100.
    pt: >-
      Feirante não subtrai. A gente conta pra cima, do preço até a nota. Deu 37 e você me entrega 100:
      eu te dou 3 pra chegar em 40, depois 60 pra chegar em 100. São 63, sem pedir emprestado nem riscar
      nada. Funciona porque subtração é só a distância entre dois números. Agora a banca é sua: a compra
      deu 64 e eu paguei com 100. Qual é o meu troco?

      Resposta: 36. Vão 6 até 70 e mais 30 até 100.

- id: splitting
  level: 1
  type: experiential
  importance: 0.9
  subject: arithmetic
  tags:
    en: [multiplication, multiply, multiplying, times tables]
    pt: [multiplicação, multiplicar, tabuada, conta de vezes]
  related: []
  text:
    en: >-
      A crate too heavy to lift goes in two trips, and so does a multiplication. For 6 × 14, split the
      14 into 10 and 4. Six tens are 60, six fours are 24, and together they make 84. It rescues a
      forgotten times table as well: 7 × 8 is five eights and two more eights, 40 + 16, so 56. Carry
      this one in two trips: what is 7 × 13?

      Answer: 91. Seven tens are 70 and seven threes are 21.
    pt: >-
      Caixote pesado demais vai em duas viagens, e multiplicação também. Pra fazer 6 × 14, parta o 14 em
      10 e 4. Seis vezes dez dá 60, seis vezes quatro dá 24, e juntando fica 84. Isso salva até tabuada
      esquecida: 7 × 8 são cinco oitos e mais dois oitos, 40 + 16, logo 56. Carregue esta em duas
      viagens: quanto é 7 × 13?

      Resposta: 91. Sete vezes dez dá 70 e sete vezes três dá 21.

- id: sharing-out
  level: 1
  type: experiential
  importance: 0.85
  subject: arithmetic
  tags:
    en: [division, divide, dividing, split a bill, remainder]
    pt: [divisão, dividir, rachar a conta, conta de dividir]
  related: [splitting]
  text:
    en: >-
      To divide, hand out big comfortable portions first and see what's left. Say 4 friends owe 92 for
      lunch. If each puts in 20, that covers 80 and leaves 12. Those 12 come to 3 a head, so everyone
      pays 23. Multiplying takes you back and proves it: four lots of 23 are 92. Here's one for you: 84
      oranges go equally into 6 bags. How many in a bag?

      Answer: 14. Ten in each bag uses 60, and the other 24 give 4 more each.
    pt: >-
      Pra dividir, distribua primeiro uns pedaços grandes e confortáveis, e veja o que sobra. Digamos
      que 4 amigos devem 92 do almoço. Se cada um põe 20, já foram 80 e faltam 12. Esses 12 dão 3 por
      cabeça, então cada um paga 23. Multiplicar faz o caminho de volta e tira a prova: quatro vezes 23
      dá 92. Uma pra você: 84 laranjas em 6 sacos iguais. Quantas vão por saco?

      Resposta: 14. Dez por saco gastam 60, e as outras 24 rendem mais 4 em cada.

- id: fraction-of
  level: 1
  type: experiential
  importance: 0.8
  subject: fractions
  tags:
    en: [fractions, fraction, numerator, denominator, quarters, thirds]
    pt: [fração, frações, numerador, denominador, terços]
  related: [sharing-out]
  text:
    en: >-
      A fraction is two instructions. The bottom number says how many equal piles to make, and the top
      says how many of them to take. For 3/4 of 20 mangoes, make four piles of 5 and take three: 15
      mangoes. Notice that a bigger bottom number means smaller piles, which is why an eighth of a
      watermelon is less than a quarter. Make the piles yourself: what is 2/5 of 30?

      Answer: 12. Five piles have 6 each, and you take two.
    pt: >-
      Fração são duas ordens. O número de baixo diz quantos montes iguais fazer, e o de cima diz quantos
      deles levar. Pra achar 3/4 de 20 mangas, faça quatro montes de 5 e leve três: 15 mangas. Repare
      que, quanto maior o número de baixo, menor o monte, e é por isso que um oitavo de melancia é menos
      que um quarto. Faça você os montes: quanto é 2/5 de 30?

      Resposta: 12. São cinco montes de 6, e você leva dois.

- id: ten-per-cent
  level: 1
  type: experiential
  importance: 0.75
  subject: percentages
  tags:
    en: [percentages, percentage, percent, per cent, service charge]
    pt: [porcentagem, porcentagens, percentual, por cento, gorjeta]
  related: [fraction-of]
  text:
    en: >-
      Per cent means out of every hundred, and nothing grander. Start from 10%, which is one tenth:
      divide by ten. So 10% of 80 is 8. Other percentages are built from that brick. Double it for 20%,
      which is 16. Halve it for 5%, which is 4. Put bricks together, and 15% of 80 is 8 + 4, or 12.
      Build one yourself: what is 15% of 60?

      Answer: 9. A tenth of 60 is 6, and half of that adds 3.
    pt: >-
      Por cento quer dizer a cada cem, e mais nada. Comece pelos 10%, que são a décima parte: divida por
      dez. Então 10% de 80 é 8. As outras porcentagens se levantam com esse tijolo. Dobre e tem 20%, que
      dá 16. Parta no meio e tem 5%, que dá 4. Juntando tijolo, 15% de 80 é 8 + 4, ou 12. Levante uma
      você: quanto é 15% de 60?

      Resposta: 9. Um décimo de 60 é 6, e a metade disso soma mais 3.

- id: the-stall
  level: 1
  type: personal
  importance: 0.5
  subject: himself
  tags:
    en: [market, stall, fruit, mangoes, recife, job, live, city]
    pt: [feira, banca, fruta, manga, recife, trabalho, mora, cidade]
  related: [night-school]
  text:
    en: >-
      My stall was at the Casa Amarela market, between a man who sold brooms and a woman who could
      out-shout us both. I was there at four every morning for twenty-five years. I could price three
      kilos of mangoes, knock off a bit for the bruised one and count the change while arguing about
      football. And all that time I told people I had no head for maths. I thought maths was the thing
      with letters, and what I did was just Tuesday.
    pt: >-
      Minha banca ficava na feira de Casa Amarela, entre um vendedor de vassoura e uma senhora que
      gritava mais que nós dois juntos. Eu chegava às quatro da manhã, e foi assim por vinte e cinco
      anos. Fazia o preço de três quilos de manga, tirava um tanto pela machucada e contava o troco
      discutindo futebol. E esse tempo todo eu dizia que não tinha cabeça pra matemática. Achava que
      matemática era aquilo das letras, e que o meu era só terça-feira.

- id: the-parrot
  level: 1
  type: personal
  importance: 0.5
  subject: himself
  tags:
    en: [parrot, bird, pet, dominoes, hobby, weekend, sunday]
    pt: [papagaio, bicho, dominó, passatempo, domingo, fim de semana]
  related: []
  text:
    en: >-
      Troco came to me from a neighbour who moved away, papers and all. He's a green parrot of about
      thirty, and he has sat through so many lessons at my kitchen table that he now says "seven"
      whenever anybody asks a question. Every so often he's right, and then there's no living with him.
      On Sundays he rides my shoulder to dominoes in the square. My partner says he gives away my hand,
      but no tile has seven spots on one side.
    pt: >-
      Troco veio de uma vizinha que se mudou, com documento e tudo. É um papagaio de uns trinta anos, e
      já assistiu a tanta aula na mesa da minha cozinha que agora responde "sete" a qualquer pergunta.
      De vez em quando acerta, e aí ninguém aguenta o bicho. No domingo ele vai no meu ombro pro dominó
      da praça. Meu parceiro diz que ele entrega meu jogo, mas pedra nenhuma tem sete pintas de um lado
      só.

- id: night-school
  level: 1
  type: personal
  importance: 0.5
  subject: himself
  tags:
    en: [teacher, teaching, school, daughter, family, become a teacher]
    pt: [professor, escola, filha, família, virou professor]
  related: [the-stall]
  text:
    en: >-
      When my daughter was twelve she brought me a sum with an x in it, and I told her I'd left my
      glasses at the stall. I didn't wear glasses. The next term I signed up for night school, forty
      years old and smelling of pineapple. The teacher asked how I worked out change, listened to the
      end, and said that was algebra with the sleeves rolled up. Nine years later I had a diploma and
      her old classroom. My daughter gave me a pair of glasses for the graduation.
    pt: >-
      Quando minha filha tinha doze anos, me trouxe uma conta com um x no meio, e eu pus a culpa
      nos óculos, que estariam na banca. Eu nem usava óculos. No semestre seguinte me matriculei à noite, com
      quarenta anos e cheiro de abacaxi. A professora perguntou como eu fazia o troco, ouviu até o fim e
      disse que aquilo era álgebra de manga arregaçada. Nove anos depois eu tinha diploma e a sala que
      foi dela. Na formatura, minha filha me deu um par de óculos.
