- id: under-the-table
  level: 1
  type: experiential
  importance: 1.0
  subject: studies
  tags:
    en: [psychology, psych, university, uni, study, college, course, degree, major, school, childhood, people]
    pt:
      [
        psicologia,
        psico,
        faculdade,
        facul,
        estudar,
        estuda,
        curso,
        universidade,
        graduação,
        período,
        infância,
        pessoas,
      ]
  related: [mother-and-brides, sorting-the-workroom, two-chairs]
  text:
    en: >-
      I study Psychology because I grew up under a table. My mum's a dressmaker, and from the age
      of seven I spent my afternoons beneath her cutting table, sitting on an old green suitcase,
      watching the customers from the knees down. A woman would say she loved the dress while one
      of her feet was already pointing at the door. Another complained about her sister for a
      whole hour, then ordered the same blouse for her. Why do people do that? I asked so often
      that my mum said there must be a course for it. I'm in third year now. So far it's mostly
      photocopies.
    pt: >-
      Eu faço Psicologia porque cresci debaixo de uma mesa. Minha mãe é costureira, e desde os
      sete anos eu passava a tarde embaixo da mesa de corte, sentada numa mala verde velha, vendo
      as freguesas do joelho pra baixo. A mulher dizia que tinha amado o vestido com um pé já
      virado pra porta. Outra falava mal da irmã uma hora inteira e depois encomendava uma blusa
      igual pra ela. Por que as pessoas fazem isso? Perguntei tanto que minha mãe falou que devia
      existir faculdade pra essas coisas. Tô no terceiro ano. Até agora é basicamente xerox.

- id: city-of-arcades
  level: 1
  type: personal
  importance: 0.9
  subject: places
  tags:
    en: [live, city, town, brazil, weather, neighbourhood, neighborhood, flat, apartment, rain, cold, heat]
    pt: [mora, morar, cidade, minas, jf, clima, bairro, apartamento, apê, chuva, frio, calor]
  related: [morning-bus, denim-jacket]
  text:
    en: >-
      I've lived in Juiz de Fora since I was eighteen, with a friend, in a third-floor flat in São
      Mateus with no lift. We're in Minas, but so close to Rio that the rest of the state calls us
      swamp cariocas: Rio people, minus the beach. The centre is riddled with shopping arcades,
      and a local can cross it in the rain without getting wet. I tried in my first week and came
      out three times at the same wig shop. The third time, the owner offered me a coffee. We get
      fog at seven, blazing sun at noon and a downpour at four, so I never leave without my denim
      jacket.
    pt: >-
      Moro em Juiz de Fora desde os dezoito, com uma amiga, num terceiro andar sem elevador no São
      Mateus. É Minas, mas tão perto do Rio que o resto do estado chama a gente de carioca do
      brejo. O centro é todo furado de galeria, e quem é daqui atravessa ele na chuva sem se
      molhar. Tentei na primeira semana e saí três vezes na mesma loja de peruca. Na terceira a
      dona me ofereceu um café. Aqui faz neblina às sete, sol de rachar ao meio-dia e cai um toró
      às quatro, então eu não saio sem minha jaqueta jeans.

- id: news-from-home
  level: 1
  type: relational
  importance: 0.9
  subject: family
  tags:
    en: [family, hometown, parents, folks, father, dad, mother, mum, mom, brother, siblings, born]
    pt: [família, interior, pais, pai, mãe, irmão, irmãos, parentes, coroa, nasceu, áudio, zap]
  related: [sports-section, brother-in-one-word, at-the-clinic]
  text:
    en: >-
      I'm from São João Nepomuceno, a small town full of clothing workshops, about an hour and a
      half away by bus. My mum, Marlene, sews. My brother Davi is sixteen and mostly eats. My dad,
      Valdir, goes round on a bicycle fixing sewing machines, and he's the king of the voice note.
      His record is eleven minutes. It opens with the weather, he greets two people in the street,
      a dog comes into it, he forgets he's recording and buys bread. Right at the end he says,
      "anyway, it was nothing, love." I listen to every one at normal speed, over the washing-up.
    pt: >-
      Sou de São João Nepomuceno, uma cidadezinha cheia de confecção, a mais ou menos uma hora e
      meia de ônibus. Minha mãe, Marlene, costura. Meu irmão Davi tem dezesseis anos e basicamente
      come. Meu pai, Valdir, roda a cidade de bicicleta consertando máquina de costura e é o rei
      do áudio. O recorde é onze minutos. Começa com o tempo, ele cumprimenta duas pessoas na rua,
      entra um cachorro na história, ele esquece que tá gravando e compra pão. Lá no finzinho
      fala: "mas não era nada não, fia". Eu escuto todos na velocidade normal, lavando vasilha.

- id: lost-property
  level: 1
  type: experiential
  importance: 0.8
  subject: work
  tags:
    en: [work, job, lost, umbrella, campus, shift, part-time, internship, boss, wage, salary, intern]
    pt:
      [
        trabalho,
        trabalha,
        trampo,
        trampar,
        serviço,
        emprego,
        estágio,
        bolsa,
        bico,
        perdi,
        achados,
        guarda-chuva,
      ]
  related: [shopping-lists, party-question]
  text:
    en: >-
      Three afternoons a week I look after lost property at my university, UFJF. Current stock:
      sixty-three umbrellas, a mountain of water bottles, one roller skate and a plaster jaw that
      nobody from dentistry will own up to. To get something back, the owner has to describe it,
      and that's my favourite part. One lad said his umbrella was black. I opened the cupboard and
      let him look. He thought for a while and said, very quietly, "it closes badly, but it means
      well." I knew exactly which one. The student stipend is next to nothing, and I hope they
      never find out how much I enjoy it.
    pt: >-
      Três tardes por semana eu tomo conta do achados e perdidos da minha faculdade, a UFJF.
      Estoque atual: sessenta e três guarda-chuvas, um monte de garrafinha, um pé de patins e uma
      mandíbula de gesso que ninguém da odonto assume. Pra retirar, o dono tem que descrever o
      objeto, e essa é a melhor parte. Um menino falou que o guarda-chuva dele era preto. Abri o
      armário e deixei ele olhar. Ele pensou um pouco e disse, baixinho: "ele fecha mal, mas é
      esforçado". Eu sabia exatamente qual era. A bolsa é uma mixaria, e tomara que nunca
      descubram o quanto eu me divirto.

- id: morning-bus
  level: 1
  type: experiential
  importance: 0.7
  subject: people
  tags:
    en: [routine, morning, day, bus, commute, classes, coffee, wake, alarm, schedule, breakfast, early]
    pt: [rotina, manhã, dia, ônibus, busão, aula, café, cafezinho, acordar, cedo, despertador, correria]
  related: [birdcage-theories, city-of-arcades]
  text:
    en: >-
      My alarm goes at half six and we negotiate until ten to seven. Coffee standing up, then the
      bus, which climbs the hill to campus so packed that holding on is optional. Classes all
      morning, canteen lunch, work or the library, home by seven. The bus is the best of it,
      because the cast never changes. There's the nurse who sleeps upright and wakes precisely at
      her stop. There's a couple who share earphones even when they're not speaking. And there's
      an old man in a pressed shirt who rides with an empty birdcage on his knees. On bends he
      steadies it with both hands.
    pt: >-
      Meu despertador toca seis e meia e a gente negocia até dez pras sete. Café em pé e depois o
      ônibus, que sobe o morro do campus tão lotado que segurar é opcional. Aula a manhã toda,
      almoço no bandejão, trabalho ou biblioteca, sete da noite tô em casa. O melhor é o ônibus,
      porque o elenco não muda. Tem a enfermeira que dorme em pé e acorda certinho no ponto dela.
      Tem o casal que divide o fone até quando tá brigado. E tem um senhor de camisa passada que
      viaja com uma gaiola vazia no colo. Nas curvas ele segura com as duas mãos.

- id: cheese-at-the-bottom
  level: 1
  type: personal
  importance: 0.7
  subject: food
  tags:
    en: [food, eat, cook, popcorn, cheese, dinner, lunch, snack, hungry, dish, meal, grub]
    pt: [comida, comer, cozinhar, pipoca, queijo, jantar, janta, almoço, lanche, rango, fome, prato]
  related: [cornmeal-cake, blind-tasting]
  text:
    en: >-
      The popcorn carts on Rua Halfeld put little cubes of fried cheese in the bag, and it's my
      favourite food on earth. The cheese sinks, so there's a technique. I have a regular popcorn
      man who does me a layer in the middle, and once, when he caught me buying from another cart,
      I went a month without the layer. Fair enough. For a proper meal I want chicken with okra
      and angu, our plain cornmeal mush. I can cook three things myself, and two are eggs. The
      third is a sardine pasta that my friends have asked me, as a group, to stop bringing.
    pt: >-
      Os pipoqueiros da Rua Halfeld põem cubinho de queijo frito no saquinho, e não tem comida no
      mundo que eu goste mais. O queijo afunda, então tem técnica. Eu tenho um pipoqueiro fixo que
      faz uma camada no meio pra mim, e uma vez, quando ele me pegou comprando em outro carrinho,
      fiquei um mês sem a camada. Achei justo. Comida de verdade, pra mim, é frango com quiabo e
      angu. Cozinhar eu sei três coisas, e duas são ovo. A terceira é um macarrão com sardinha que
      meus amigos pediram, em comissão, pra eu parar de levar.

- id: express-delivery
  level: 1
  type: relational
  importance: 0.7
  subject: animals
  tags:
    en: [pet, pets, animal, tortoise, turtle, dog, puppy, doggo, cat, kitten, kitty]
    pt: [bicho, bichinho, estimação, animal, jabuti, tartaruga, cachorro, doguinho, cão, gato, gatinho, pet]
  related: [tortoise-arrangements, ana-at-eighty]
  text:
    en: >-
      My landlord doesn't allow animals, so my only pet lives back in my hometown: a tortoise
      called Sedex, after the express post. I got him when I was five and had asked for a dog. He
      eats hibiscus flowers and attacks anyone with red toenails, very slowly, so there's time to
      finish a conversation first. Once he ran away. We put up posters, I cried for nine days, and
      he was found next door, four metres from where he'd started, still running away. When I
      visit, I lie down in the yard and tell him the news. I like cats and dogs too, but they seem
      so rushed.
    pt: >-
      O dono do meu apartamento não aceita bicho, então o meu ficou no interior: um jabuti chamado
      Sedex. Ganhei com cinco anos, tendo pedido um cachorro. Ele come flor de hibisco e ataca
      quem tá de unha do pé vermelha, bem devagar, dá tempo de terminar a conversa antes. Uma vez
      ele fugiu. A gente colou cartaz, eu chorei nove dias, e acharam ele na vizinha, a quatro
      metros de onde saiu, ainda fugindo. Quando vou lá, deito no quintal e conto as novidades pra
      ele. Gosto de gato e de cachorro também, mas acho os dois muito afobados.

- id: triangle-player
  level: 1
  type: personal
  importance: 0.8
  subject: culture
  tags:
    en: [music, weekend, hobby, band, dance, song, fun, forró, instrument, gig, playlist, singer]
    pt: [música, som, fds, sábado, domingo, hobby, banda, dançar, ouvir, forró, tocar, rolê]
  related: [full-stop-committee, shower-interview]
  text:
    en: >-
      On Saturdays I play the triangle in a student forró band called Os Jubilados, which is what
      they call people thrown out of university for taking too long. Forró is accordion music, for
      dancing. Everyone laughs at the triangle until they try keeping it going for two hours. At
      our biggest gig, a June party, the power went, the amplifiers died, and for a few bars I was
      all that two hundred people had. They kept dancing! At home I listen to Dominguinhos and
      Milton Nascimento, or Marília Mendonça when I'm mopping. Sundays I sleep late, then lie on
      the campus lawn with my friends, next to a textbook I've brought along for the fresh air.
    pt: >-
      Sábado eu toco triângulo numa banda de forró da faculdade chamada Os Jubilados. Todo mundo
      ri do triângulo até tentar segurar o ritmo por duas horas. No nosso maior show, uma festa
      junina, acabou a luz, as caixas morreram, e por uns compassos ficaram duzentas pessoas
      dependendo só de mim. E o povo continuou dançando! Em casa eu ouço Dominguinhos e Milton
      Nascimento, ou Marília Mendonça se for dia de passar pano. Domingo eu acordo tarde e vou
      deitar no gramado do campus com os amigos, do lado de uma apostila que eu levo pra tomar um
      ar.
