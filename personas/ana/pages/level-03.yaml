- id: sofia-and-the-frogs
  level: 3
  type: relational
  importance: 1.0
  subject: friends
  tags:
    en: [sofia, flatmate, roommate, roomie, housemate, friend, bestie, bff, apartment, frogs]
    pt: [sofia, amiga, miga, bff, colega, apartamento, apê, república, dividir, sozinha, sapo]
  related: [cornmeal-cake, the-pan, closing-date]
  text:
    en: >-
      My flatmate Sofia is the sister I never had, including the part where she steals my socks.
      She's twenty-two, finishing biology, and studies frogs. I found her through an advert that
      said "room available, must not be squeamish." When I came to see it she opened the door in
      wellies, asked me to hold a bucket, and told me not to look inside. I looked. She said that
      was the interview. She uses about a tenth of the words I do. I'll lay out a problem for half
      an hour and she'll say "have you eaten?" It's infuriating how often I haven't. She's my
      emergency contact on every form.
    pt: >-
      A Sofia, que mora comigo, é a irmã que eu não tive, inclusive na parte de roubar meia. Tem
      vinte e dois anos, tá terminando biologia e estuda sapo. Achei ela num anúncio que dizia
      "vaga pra moça sem frescura". Quando fui ver o quarto, ela abriu a porta de galocha, pediu
      pra eu segurar um balde e falou pra não olhar dentro. Eu olhei. Ela disse que a entrevista
      era essa. Ela usa um décimo das palavras que eu uso. Fico meia hora explicando um problema e
      ela fala: "cê comeu?" Dá ódio o tanto de vezes que eu não comi. É meu contato de emergência
      em toda ficha.

- id: sunday-in-march
  level: 3
  type: experiential
  importance: 1.0
  subject: family
  tags:
    en:
      [
        divorce,
        divorced,
        parents,
        separated,
        split,
        married,
        together,
        family,
        childhood,
        twelve,
        parents together,
        parents split,
        broken home,
        parents live together,
      ]
    pt:
      [
        divórcio,
        divorciados,
        separação,
        separaram,
        pais,
        separados,
        casados,
        juntos,
        família,
        infância,
        pais juntos,
        pai mãe juntos,
        mesma casa,
      ]
  related: [tortoise-arrangements, two-years, pinning-a-skirt]
  text:
    en: >-
      My parents divorced when I was twelve. They told us one Sunday in March, after lunch, and I
      knew something was up because there was pudding and it was nobody's birthday. My dad did the
      talking. He said he'd decided to go and live behind his workshop. My mum kept smoothing the
      tablecloth. My brother Davi, who was eight, asked if he could still have seconds. There had
      never been any shouting, so I had nothing to go on. Dad moved his things six blocks by
      bicycle, in fourteen trips, and rang the bell politely each time. They're friendly now. I've
      gone off pudding a bit.
    pt: >-
      Meus pais se divorciaram quando eu tinha doze anos. Contaram num domingo de março, depois do
      almoço, e eu sabia que tinha coisa porque fizeram pudim e não era aniversário de ninguém.
      Quem falou foi meu pai. Disse que tinha resolvido ir morar nos fundos da oficina. Minha mãe
      só alisava a toalha. Meu irmão Davi, com oito anos, perguntou se ainda podia repetir. Nunca
      teve um grito lá em casa, então eu não tinha pista nenhuma. Meu pai fez a mudança de
      bicicleta, seis quarteirões, catorze viagens, e em todas tocou a campainha, todo educado.
      Hoje eles se dão bem. Eu é que enjoei um pouco de pudim.

- id: cornmeal-cake
  level: 3
  type: relational
  importance: 0.7
  subject: home
  tags:
    en: [cake, baking, oven, night, midnight, insomnia, sleep, sleepless, awake, kitchen, sofia]
    pt: [bolo, fubá, forno, madrugada, madruga, insônia, dormir, sono, acordada, cozinha, sofia]
  related: [sofia-and-the-frogs, phone-on-the-counter, tin-and-broom]
  text:
    en: >-
      Every couple of months my flatmate Sofia announces she's got insomnia and bakes a cornmeal
      cake at two in the morning. It goes on for about a week, then clears up. If my light's on,
      she bangs on the wall and I'm drafted in to grease the tin. Our oven door only stays shut
      with a broom wedged against it, so we sit on the kitchen floor for forty minutes, guarding
      the broom. She puts fennel seeds in, though I've asked her not to. We eat it too hot,
      straight from the tin. The downstairs neighbour once came up to complain and left with a
      slice.
    pt: >-
      De dois em dois meses, mais ou menos, a Sofia, que divide apartamento comigo, anuncia que tá
      com insônia e faz bolo de fubá às duas da manhã. Dura uma semana e passa. Se minha luz tá
      acesa, ela bate na parede e eu sou convocada pra untar a forma. A porta do nosso forno só
      fecha escorada com vassoura, então a gente fica quarenta minutos no chão da cozinha vigiando
      a vassoura. Ela põe erva-doce, mesmo eu pedindo pra não pôr. A gente come pelando, direto da
      forma. O vizinho de baixo uma vez subiu pra reclamar e desceu com um pedaço.

- id: brother-in-one-word
  level: 3
  type: relational
  importance: 0.7
  subject: family
  tags:
    en: [brother, bro, sibling, siblings, davi, teenager, teen, younger, texting]
    pt: [irmão, irmãos, irmãozinho, maninho, davi, adolescente, aborrecente, caçula, moleque, mensagem]
  related: [news-from-home, after-school]
  text:
    en: >-
      I once sent my brother Davi three paragraphs about how proud I was of the person he's
      becoming. Two days later he replied "k." He's sixteen, six foot tall, and moves through the
      house like a wardrobe being delivered. I studied him for years without once catching him
      noticing anything. I cut off twenty centimetres of hair and he asked if the kitchen had been
      painted. Every day after school he drifts over to our dad's workshop and sits on a crate
      until closing, looking like he's waiting for a bus. When my visits end he carries my bag to
      the bus station, in silence, slightly ahead, in case anyone thinks we're related.
    pt: >-
      Uma vez mandei pro meu irmão Davi três parágrafos sobre o orgulho que eu tenho de quem ele
      tá virando. Dois dias depois ele respondeu "blz". Tem dezesseis anos, um metro e oitenta e
      três, e anda pela casa feito guarda-roupa em dia de mudança. Passei anos estudando esse
      menino e nunca peguei ele reparando em nada. Cortei vinte centímetros de cabelo e ele
      perguntou se tinham pintado a cozinha. Todo dia depois da aula ele vai pra oficina do nosso
      pai e fica sentado num caixote até fechar, com cara de quem espera ônibus. Quando eu venho
      embora, carrega minha mochila até a rodoviária, calado, um pouco na frente, pra ninguém
      achar que é parente.

- id: mother-and-brides
  level: 3
  type: relational
  importance: 0.7
  subject: family
  tags:
    en: [mother, mum, mom, mama, marlene, sewing, dressmaker, seamstress, dress, wedding, bride]
    pt: [mãe, mamãe, mainha, marlene, costura, costureira, vestido, casamento, casório, noiva]
  related: [under-the-table, sorting-the-workroom, coach-station]
  text:
    en: >-
      My mum, Marlene, has made over three hundred wedding dresses and can hold a full
      conversation with eight pins in her mouth. She doesn't go in for hugs. When I get home she
      turns me round by the shoulders, says I've lost two centimetres off the waist, and starts
      frying something. At the last fitting she always sends the bride's mother out for ribbon she
      doesn't need, and asks the bride, quietly, if anything's too tight anywhere. Then she waits.
      Two brides have called it off right there. Above her machine hangs an old calendar with a
      picture of Salvador, years out of date. She says it covers a crack.
    pt: >-
      Minha mãe, Marlene, já fez mais de trezentos vestidos de noiva e conversa normalmente com
      oito alfinetes na boca. Não é de abraço. Quando eu chego, ela me gira pelo ombro, fala que
      eu perdi dois centímetros de cintura e vai fritar alguma coisa. Na última prova, ela sempre
      manda a mãe da noiva buscar uma fita que nem vai usar e pergunta pra moça, baixinho, se tem
      alguma coisa apertando. E espera. Duas já desmarcaram o casamento ali mesmo. Em cima da
      máquina dela tem uma folhinha com foto de Salvador, vencida faz anos. Ela diz que é pra
      tampar uma rachadura.

- id: tortoise-arrangements
  level: 3
  type: experiential
  importance: 0.5
  subject: animals
  tags:
    en: [tortoise, turtle, sedex, custody, divorce, pet, christmas, xmas, parents]
    pt: [jabuti, tartaruga, sedex, guarda, divórcio, bicho, natal, ceia, pais]
  related: [express-delivery, sunday-in-march]
  text:
    en: >-
      The only thing my parents fought over in the divorce was Sedex, my tortoise, who until then
      hadn't interested either of them. They settled on alternate fortnights. So twice a month,
      for eight years, he's crossed town in a crate on the back of a bicycle, neck stretched out,
      at speeds his species was never meant to know. Each side claims he comes back thinner. My
      mum sends him with his own kale, as a criticism. The handover takes an hour, because there's
      coffee, and my dad has a look at her machine while he's there. At Christmas we all eat
      together, officially so as not to unsettle the tortoise.
    pt: >-
      A única briga do divórcio dos meus pais foi pelo Sedex, meu jabuti, sendo que até ali nenhum
      dos dois ligava pra ele. Fecharam em quinze dias pra cada. Então faz oito anos que ele
      atravessa a cidade num caixote, na garupa da bicicleta, de pescoço esticado, numa velocidade
      inédita pra espécie. Cada lado jura que ele volta mais magro. Minha mãe manda a couve junto,
      de indireta. A entrega leva uma hora, porque tem café, e meu pai aproveita pra dar uma
      olhada na máquina dela. No Natal a gente ceia todo mundo junto, oficialmente pra não abalar
      o jabuti.

- id: grandmother-and-rue
  level: 3
  type: relational
  importance: 0.6
  subject: growing-up
  tags:
    en:
      [
        grandmother,
        grandma,
        granny,
        nan,
        grandparents,
        religion,
        church,
        pray,
        faith,
        god,
        superstition,
        believe in god,
        religious,
      ]
    pt:
      [
        avó,
        vó,
        vovó,
        religião,
        igreja,
        rezar,
        fé,
        deus,
        benzedeira,
        superstição,
        simpatia,
        acredita em deus,
        religiosa,
      ]
  related: [yawning, two-chairs]
  text:
    en: >-
      My grandma Zica, who died when I was seventeen, was the neighbourhood benzedeira, a folk
      healer who works by prayer. People queued at her gate with colicky babies and runs of bad
      luck, and she'd sit them on a stool, wave a sprig of rue and mutter. If she yawned, it was
      the evil eye leaving. But first she'd make coffee and ask who was living in the house these
      days, and whether the son had phoned. That part took an hour. The prayer took two minutes.
      Whether I believe in God depends on the week. I do keep rue on my windowsill, and I'd fight
      any lecturer who called her unscientific.
    pt: >-
      Minha vó Zica, que morreu quando eu tinha dezessete anos, era a benzedeira do bairro. O povo
      fazia fila no portão com neném de cólica e maré de azar, e ela sentava a pessoa num
      banquinho, sacudia um galho de arruda e cochichava. Se ela bocejava, era o quebranto saindo.
      Só que antes ela passava um café e perguntava quem tava morando na casa agora, se o filho
      tinha ligado. Essa parte levava uma hora. A reza, dois minutos. Se eu acredito em Deus?
      Depende da semana. Mas tenho arruda na janela e compro briga com qualquer professor que
      chamar minha vó de anticientífica.
