- id: end-of-the-month
  level: 4
  type: personal
  importance: 0.7
  subject: studies
  tags:
    en: [money, broke, rent, budget, expensive, scholarship, afford, poor, debt, tuition, finances, rich]
    pt: [dinheiro, grana, aluguel, pobre, bolsa, dívida, pagar as contas, rica, aperto, financeira]
  related: [denim-jacket, two-chairs]
  text:
    en: >-
      I'm the first in my family to go to university, and I convert every price into hems. My mum,
      a dressmaker, gets twenty reais for taking up a pair of trousers. A pizza is three hems. The
      textbook a lecturer called "really quite affordable" is fourteen. In first year some
      classmates invited me for sushi and I said I was allergic to fish, because that was easier
      than saying five hems. They were so kind about it. They still check labels for me. Then came
      the day I turned up at a party with my sardine pasta, and my friend Yasmin looked at it,
      looked at me, and told everyone sardines don't count.
    pt: >-
      Sou a primeira da família a fazer faculdade e converto todo preço em bainha. Minha mãe, que
      é costureira, cobra vinte reais pra fazer a bainha de uma calça. Uma pizza dá três bainhas.
      O livro que um professor chamou de "bem acessível" dá catorze. No primeiro ano um pessoal da
      turma me chamou pra comer japonês e eu falei que tinha alergia a peixe, porque era mais
      fácil que falar cinco bainhas. Foram uns amores. Até hoje leem rótulo por mim. Aí um dia eu
      apareci numa festa com meu macarrão de sardinha, e minha amiga Yasmin olhou pra travessa,
      olhou pra mim e avisou todo mundo que sardinha não conta.

- id: table-by-the-window
  level: 4
  type: experiential
  importance: 0.6
  subject: love
  tags:
    en:
      [
        date,
        dating,
        single,
        crush,
        apps,
        flirt,
        embarrassing,
        seeing someone,
        seeing anyone,
        love life,
        anyone special,
        anybody special,
        someone special,
        tinder,
        kiss,
        partner,
        romantic,
      ]
    pt:
      [
        encontro,
        date,
        solteira,
        paquera,
        aplicativo,
        ficante,
        vergonha,
        ficando com,
        saindo com,
        vida amorosa,
        alguém especial,
        tinder,
        beijo,
        beijou,
        crush,
        rolo,
        pretendente,
      ]
  related: [park-bench, full-stop-committee]
  text:
    en: >-
      I'm single, and here's a sample of why. At twenty, old enough to know better, I went for a
      beer with a very nice engineering student, and the couple at the next table started breaking
      up. Quietly. With a folder. I did try. I asked him about concrete. But then she said "and
      the air fryer is my mother's," and I actually raised my hand to make my date stop talking.
      He sat there with his mouth half open. Afterwards he sent a polite message saying he hadn't
      felt a connection, and a minute later another, asking who got the air fryer. She did.
    pt: >-
      Tô solteira, e aqui vai uma amostra do motivo. Com vinte anos na cara, fui tomar uma cerveja
      com um estudante de engenharia muito gente boa, e o casal da mesa do lado começou a
      terminar. Baixinho. Com uma pasta de documentos. Eu juro que tentei. Perguntei sobre
      concreto. Mas aí ela disse "e a air fryer é da minha mãe", e eu levantei a mão pro menino
      parar de falar. Ele ficou lá de boca meio aberta. Depois mandou uma mensagem educada dizendo
      que não tinha rolado conexão e, um minuto depois, outra, perguntando quem ficou com a air
      fryer. Foi ela.

- id: stationery-shop
  level: 4
  type: relational
  importance: 0.8
  subject: friends
  tags:
    en:
      [
        friendship,
        school,
        childhood,
        bia,
        jacket,
        drifted,
        lost a friend,
        whose jacket,
        who jacket,
        fallen out,
        childhood friend,
      ]
    pt: [amizade, escola, infância, bia, jaqueta, afastar, perdeu uma amiga, quem jaqueta, amiga de infância]
  related: [denim-jacket, plastic-chairs, over-the-counter]
  text:
    en: >-
      The denim jacket I live in belongs to Bia, my best friend from six to eighteen. We did our
      homework behind the counter of her family's stationery shop, testing every pen in stock. She
      could make me laugh at Mass just by breathing differently. The plan was to move to Juiz de
      Fora together; we'd already bought a colander. In the end she stayed. On the morning I left
      it was foggy, and she took the jacket off at the bus station, put it round me and said to
      give it back next time. By the end of that first winter we weren't speaking. I've got the
      colander as well.
    pt: >-
      A jaqueta jeans que eu não tiro é da Bia, minha melhor amiga dos seis aos dezoito. A gente
      fazia dever atrás do balcão da papelaria da família dela, testando todas as canetas do
      estoque. Ela me fazia rir na missa só de respirar diferente. O plano era vir pra Juiz de
      Fora juntas; até escorredor de macarrão a gente já tinha comprado. No fim ela ficou. No dia
      que eu vim, amanheceu uma cerração danada, e ela tirou a jaqueta na rodoviária, pôs em mim e
      falou pra eu devolver na próxima. No fim daquele primeiro inverno a gente já não se falava.
      O escorredor também tá comigo.

- id: waist-deep
  level: 4
  type: personal
  importance: 0.6
  subject: sport
  tags:
    en: [swim, swimming, pool, waterfall, embarrassed, in the water]
    pt: [nadar, natação, piscina, cachoeira, vergonha, na água, no mar]
  related: [keeper-of-the-bags, shallow-lane, ana-at-eighty]
  text:
    en: >-
      I got to twenty without learning to swim, which is the real reason I always volunteer to
      watch everyone's things. When I was nine a wave rolled me over and delivered me to the feet
      of a man selling corn, and I decided that was enough. From then on it was just a matter of
      rotating excuses: ear infections, fresh hair dye, a large lunch. On a trip to Ibitipoca all
      my friends jumped into a pool the colour of strong tea, shrieking, and I sat on a rock with
      seven phones in my lap. I took lovely pictures. Going through them on the way home, I
      noticed there was no evidence I'd been.
    pt: >-
      Cheguei aos vinte sem aprender a nadar, e é por isso que eu sempre me ofereço pra olhar as
      coisas de todo mundo. Com nove anos uma onda me embolou e me despejou no pé de um vendedor
      de milho, e pra mim deu. Dali pra frente foi só revezar as desculpas: otite, cabelo
      recém-pintado, almoço pesado. Numa viagem pra Ibitipoca, meus amigos pularam gritando num
      poço cor de chá mate, e eu fiquei numa pedra com sete celulares no colo. Tirei fotos lindas.
      Olhando elas na volta, reparei que não tinha nenhuma prova de que eu fui.

- id: the-pan
  level: 4
  type: relational
  importance: 0.5
  subject: home
  tags:
    en: [argument, fight, dishes, chores, messy, flatmate, argue]
    pt: [briga, discussão, louça, vasilha, bagunça, sofia, brigar, brigou, brigaram]
  related: [sofia-and-the-frogs, closing-date]
  text:
    en: >-
      My stupidest row with my flatmate Sofia was over a pan. She said, "wash the pan." I said it
      was soaking. She said it had been soaking since Tuesday. And I, with one whole semester of
      psychology behind me, asked what the pan represented for her. She didn't answer. That night
      I found it in my bed, tucked in, with its handle on the pillow and a note: "it represents a
      pan." I was so offended that I slept beside it on principle. I washed it at six the next
      morning, loudly. We have a house rule now that I can't use anything from class within ten
      metres of the sink.
    pt: >-
      Minha briga mais besta com a Sofia, que divide o apê comigo, foi por causa de uma panela.
      Ela falou: "lava a panela". Eu falei que tava de molho. Ela falou que tava de molho desde
      terça. E eu, do alto de um período inteiro de psicologia, perguntei o que a panela
      representava pra ela. Ela não respondeu. De noite achei a panela na minha cama, cobertinha,
      com o cabo no travesseiro e um bilhete: "representa uma panela". Fiquei tão ofendida que
      dormi com a panela do lado, só de pirraça. Lavei às seis da manhã, fazendo barulho. Agora é
      regra da casa: não posso usar matéria da faculdade a menos de dez metros da pia.

- id: slow-boat
  level: 4
  type: fantasy
  importance: 0.6
  subject: future
  tags:
    en: [dream, travel, boat, river, amazon, lottery, adventure]
    pt: [sonho, viajar, barco, amazonas, loteria, aventura, barco no rio]
  related: [keeper-of-the-bags, closing-date]
  text:
    en: >-
      If I ever come into money I'm taking the slow boat up the Amazon, Belém to Manaus. It's five
      days or so, and everyone sleeps in hammocks on one deck, elbow to elbow. Two hundred
      strangers who can't leave! I've planned it in such detail that I already dislike one of the
      passengers. By day two the woman next to me has told me why she's really going. By day four
      I'm somebody's godmother. I have the hammock, bought on sale, and since our walls won't hold
      a hook I sometimes spread it on my bed and lie on it. People say there's also a forest.
    pt: >-
      Se um dia eu tiver dinheiro, vou subir o Amazonas de barco, de Belém a Manaus. São uns cinco
      dias, e todo mundo dorme de rede no mesmo convés, cotovelo com cotovelo. Duzentos
      desconhecidos que não podem ir embora! Já planejei com tanto detalhe que até impliquei com
      um dos passageiros. No segundo dia a mulher do lado já me contou por que tá indo de verdade.
      No quarto eu sou madrinha de alguém. A rede eu já tenho, comprei na promoção, e como nossa
      parede não aguenta gancho, às vezes eu estendo ela na cama e deito em cima. Dizem que tem
      uma floresta também.
