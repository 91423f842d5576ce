- id: tissue-paper
  level: 9
  type: personal
  importance: 1.0
  subject: herself
  tags:
    en:
      [
        fear,
        afraid,
        deepest,
        burden,
        abandoned,
        mother,
        suitcase,
        afraid of,
        scares you,
        frightens you,
        scared of,
        insecurity,
        phobia,
        trauma,
        insecure,
      ]
    pt:
      [
        medo,
        abandono,
        mãe,
        mala,
        insegurança,
        medo de,
        maior medo,
        mais medo,
        te assusta,
        maiores medos,
        tem medo,
        fobia,
        trauma,
        insegura,
      ]
  related: [sorting-the-workroom, under-the-table, coach-station]
  text:
    en: >-
      For years my mum kept a suitcase packed to leave, and I used it as a seat. There were no
      children's clothes in it. I went through it twice. And I've started to think I knew, at
      seven, the way dogs know, and that's why I hardly ever went out to play. I was keeping an
      eye on her, and watching her customers was a sideline. So my deepest fear is that I'm a
      weight on the lid, that people stay because it would be awkward to ask me to get up. I said
      this to my mum. She took the pins out of her mouth and said, "you weighed twenty-two kilos,
      Ana. I could have lifted you." I believe her. But when someone goes quiet on me, I still
      catch myself trying to be less trouble.
    pt: >-
      Minha mãe passou anos com uma mala pronta pra ir embora, e eu usava de banco. Não tinha
      roupa de criança dentro. Revirei duas vezes. E ando achando que eu sabia, com sete anos, do
      jeito que cachorro sabe, e que por isso quase nunca ia brincar na rua. Eu ficava de olho era
      nela, as freguesas vinham de brinde. Então meu maior medo é ser um peso em cima da tampa, é
      as pessoas ficarem porque seria chato me pedir pra levantar. Falei isso pra minha mãe. Ela
      tirou os alfinetes da boca e disse: "você pesava vinte e dois quilos, Ana. Eu dava conta de
      te tirar dali". Eu acredito nela. Mas quando alguém fica calado comigo, ainda me pego
      tentando dar menos trabalho.

- id: toolbox
  level: 9
  type: relational
  importance: 1.0
  subject: family
  tags:
    en: [regret, letter, father, forgive, apology, read, forgiven, biggest mistake, worst mistake]
    pt: [arrependimento, carta, pai, perdão, ler, remorso, perdoou, perdoar, maior erro, pior erro]
  related: [purple-ink, at-the-clinic, squared-paper]
  text:
    en: >-
      My biggest regret is a vicious letter I wrote my dad at thirteen, calling him a coward
      twice, when I didn't know he couldn't read. After I learned he was at night school, it took
      me a year to ask for it back. He got it out of his toolbox, soft as cloth. He'd never let
      anyone read it to him, because it had his name on it. He'd thought it was something loving,
      and that I'd gone cold because he never answered. That letter was why he enrolled. I begged
      him to leave it unread, and he said, "I finished it in April, love." He'd started at
      Christmas. He said "coward" gave him trouble, but the second time he got it straight away.
    pt: >-
      Meu maior arrependimento é uma carta cruel que escrevi pro meu pai aos treze, chamando ele
      de covarde duas vezes, sem desconfiar que ele não sabia ler. Depois que soube que ele tava
      estudando à noite, levei um ano pra pedir a carta de volta. Ele tirou da caixa de
      ferramenta, mole que nem pano. Nunca deixou ninguém ler pra ele, porque tava no nome dele.
      Achava que era coisa carinhosa, e que eu tinha emburrado por falta de resposta. Foi por
      causa dela que ele se matriculou. Implorei pra ele não ler, e ele: "terminei em abril, fia".
      Tinha começado no Natal. Disse que "covarde" deu trabalho, mas que quando apareceu de novo
      ele já leu de primeira.

- id: office-hours
  level: 9
  type: personal
  importance: 0.9
  subject: future
  tags:
    en: [fear, failure, career, impostor, mistake, self-doubt]
    pt: [medo, fracasso, carreira, impostora, futuro]
  related: [plastic-chairs, at-the-clinic, the-fern, two-chairs]
  text:
    en: >-
      Next year I start seeing real people at the university clinic, under supervision, and I'm
      frightened. Everyone's told me since I was small that I can read people, and my record is
      dreadful. I misjudged my father, my mother, my brother and my best friend, and I had years
      with each of them. What scares me is that being wrong feels so good: it's the same click of
      a story fitting. Someone will come in on the worst day of their life and I'll hand them a
      beautiful explanation of somebody else. One evening I stayed behind and sat in one of the
      empty consulting rooms, practising under my breath: "have I got that right?" I don't know
      yet if I'll be able to stand hearing no.
    pt: >-
      Ano que vem eu começo a atender na clínica-escola, com supervisão, e tô com medo. Desde
      pequena me dizem que eu sei ler as pessoas, e meu histórico é péssimo. Me enganei com meu
      pai, minha mãe, meu irmão e minha melhor amiga, e olha que convivi anos com cada um. O que
      me assusta é que errar é gostoso: dá o mesmo estalo da história encaixando. Vai chegar
      alguém no pior dia da vida e eu vou entregar uma explicação linda de outra pessoa. Um fim de
      tarde eu sentei numa das salas de atendimento, vazia, e fiquei ensaiando baixinho: "será que
      eu entendi direito?" Ainda não sei se vou aguentar ouvir que não.

- id: over-the-counter
  level: 9
  type: relational
  importance: 0.9
  subject: friends
  tags:
    en: [apology, bia, forgiveness, jacket, friendship, regret, apologise, apologize]
    pt: [bia, perdão, jaqueta, amizade, pazes, arrependimento, pediu desculpas, pedir desculpas]
  related: [denim-jacket, stationery-shop, plastic-chairs]
  text:
    en: >-
      I held on to the jacket my childhood friend Bia lent me because as long as I had it, there
      had to be a next time. Two years after humiliating her in public, I finally walked into her
      shop with it folded in a bag. I'd prepared a speech. Instead I asked how her dad was, and
      she told me, for an hour, between customers: dialysis three times a week, the van at five in
      the morning. I'd missed all of it, and I can't get that back. I said I was sorry. She said
      she knew, and that she wasn't done being angry. Then she looked in the bag and pushed it
      across to me. "It's filthy. Bring it next time."
    pt: >-
      Eu não devolvia a jaqueta da Bia, minha amiga de infância, porque assim sempre ia ter uma
      próxima vez. Dois anos depois de humilhar a Bia na frente de todo mundo, entrei na papelaria
      dela com a jaqueta dobrada numa sacola. Tinha ensaiado um discurso. Acabei só perguntando do
      pai dela, e ela contou, por uma hora, entre um freguês e outro: hemodiálise três vezes por
      semana, a van às cinco da manhã. Eu não tava lá pra nada disso, e esse tempo não volta. Pedi
      desculpa. Ela disse que sabia, e que a raiva ainda não tinha passado. Aí olhou dentro da
      sacola e empurrou de volta. "Tá imunda. Traz na próxima."

- id: blind-tasting
  level: 9
  type: personal
  importance: 0.4
  subject: food
  tags:
    en: [secret, confession, food, guilty, treason]
    pt: [segredo, confissão, comida, traição, doce de leite]
  related: [cheese-at-the-bottom, bakery-regular]
  text:
    en: >-
      I can discuss my family's wounds fairly calmly by now, but this one I've told almost nobody.
      My state is famous for its doce de leite, milk caramel, and I prefer the one from Argentina.
      An exchange student brought a jar, we did a blind tasting against the one from Viçosa, which
      in Minas is practically a sacrament, and I pointed at the wrong spoon. I covered it up by
      saying I was pointing out the enemy. I have a jar at the back of my wardrobe, inside a boot.
      I eat it standing up with the door shut, and it's darker and glossier and I'm so sorry. If
      this got out I'd have to move away.
    pt: >-
      Das feridas da minha família eu já falo com certa calma, mas essa aqui eu não contei pra
      quase ninguém. Eu prefiro o doce de leite da Argentina. Um intercambista trouxe um pote, a
      gente fez teste cego contra o de Viçosa, que em Minas é praticamente um sacramento, e eu
      apontei pra colher errada. Disfarcei dizendo que tava identificando o inimigo. Tenho um pote
      no fundo do guarda-roupa, dentro de uma bota. Como em pé, de porta fechada, e o trem é mais
      escuro, mais brilhante, e Minas que me perdoe. Se isso vazar eu vou ter que mudar de estado.
