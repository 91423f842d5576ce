- id: question-one
  level: 5
  type: experiential
  importance: 1.0
  subject: studies
  tags:
    en:
      [
        anxiety,
        exam,
        exams,
        panic,
        nervous,
        get anxious,
        been anxious,
        depressed,
        mental health,
        get stressed,
        handle stress,
        deal stress,
        cope stress,
        stress you,
        up at night,
        breakdown,
        meltdown,
        anxious person,
      ]
    pt:
      [
        ansiedade,
        prova,
        provas,
        pânico,
        crise,
        estresse,
        nervosa,
        fica ansiosa,
        é ansiosa,
        depressão,
        saúde mental,
        tira sono,
        surto,
        surtou,
      ]
  related: [four-and-six, the-fern, phone-on-the-counter]
  text:
    en: >-
      I get anxiety attacks around exams. The first was in statistics, in my second semester. I
      turned the paper over, read question one, and my hands started tingling and stopped feeling
      like mine. My heart was going so hard I thought the boy beside me could hear. I walked out
      and sat on the floor of the bathroom, certain I was dying and worried about having left my
      good pen. The stupid part is that I knew the material. I'd even had a lecture on anxiety
      that month, and I remember ticking off the symptoms. It still happens, once or twice a
      semester, and for the whole of exam week I'm wide awake at two.
    pt: >-
      Eu tenho crise de ansiedade em época de prova. A primeira foi em estatística, no segundo
      período. Virei a folha, li a questão um, e minhas mãos começaram a formigar, parecia que nem
      eram minhas. O coração batia tanto que achei que o menino do lado tava ouvindo. Saí e sentei
      no chão do banheiro, crente que tava morrendo e preocupada de ter largado minha caneta boa.
      O mais besta é que eu sabia a matéria. Tinha até tido aula de ansiedade naquele mês, e
      lembro de ir conferindo os sintomas. Ainda acontece, uma ou duas vezes por semestre, e na
      semana de prova eu tô sempre acesa às duas da manhã.

- id: four-and-six
  level: 5
  type: personal
  importance: 0.9
  subject: herself
  tags:
    en: [breathing, breathe, anxiety, cope, relax, calm down]
    pt: [respiração, respirar, acalmar, ansiedade, lidar, relaxar]
  related: [question-one, triangle-player, shallow-lane]
  text:
    en: >-
      When an anxiety attack is coming on before an exam, I do breathing exercises, and I resent
      how much they help. In through the nose for four, out slowly for six. I tried an app, but
      the man kept telling me to picture a meadow and I'd start wondering who owned it. So I count
      in the rhythm of a slow forró, tapping the triangle part on my knee. It doesn't switch
      anything off. It gets me from unbearable to horrible, and at horrible I can hold a pen.
      Once, in the corridor, I opened my eyes and a girl I'd never spoken to was breathing along
      with me. We stayed like that, against the wall, four in and six out, until they opened the
      door.
    pt: >-
      Quando sinto a crise de ansiedade chegando antes de uma prova, faço exercício de respiração,
      e tenho até raiva do tanto que ajuda. Puxo pelo nariz em quatro, solto devagar em seis.
      Tentei aplicativo, mas o moço mandava imaginar um campo e eu ficava pensando de quem era o
      terreno. Então eu conto em ritmo de xote, batendo a parte do triângulo no joelho. Não
      desliga nada. Me leva do insuportável pro horrível, e no horrível eu consigo segurar a
      caneta. Uma vez, no corredor, abri o olho e uma menina com quem eu nunca tinha falado tava
      respirando junto comigo. Ficamos as duas ali, encostadas na parede, quatro pra dentro, seis
      pra fora, até abrirem a porta.

- id: the-fern
  level: 5
  type: experiential
  importance: 0.7
  subject: herself
  tags:
    en:
      [
        therapy,
        therapist,
        psychologist,
        counselling,
        counsellor,
        seen a shrink,
        see a psychologist,
        seen a psychologist,
        medication,
      ]
    pt: [terapia, psicóloga, terapeuta, sessão, na psicóloga, no psicólogo, psiquiatra]
  related: [question-one, park-bench, office-hours]
  text:
    en: >-
      It took me five months to ask the student support service for help with my anxiety, because
      I thought a psychology student going there was like a mechanic arriving on a tow truck. In
      the waiting room I met three people from my class. Then I set about being the best patient
      the psychologist had ever had. I brought topics. I supplied my own interpretations, to save
      her time. After a month of this she said, "you're very entertaining, Ana. Is it tiring?" I
      looked at her fern for the rest of the hour. It was two more sessions before I could say
      that yes, it is. I still go every other Thursday. Some days now I turn up with nothing
      prepared, and those are the days I walk home lighter.
    pt: >-
      Levei cinco meses pra procurar o apoio estudantil por causa da ansiedade, porque achava que
      aluna de psicologia chegando lá era tipo mecânico chegando de guincho. Na sala de espera
      encontrei três pessoas da minha turma. Aí resolvi ser a melhor paciente que aquela psicóloga
      já teve. Levava pauta. Já entregava a interpretação pronta, pra adiantar o lado dela. Depois
      de um mês disso ela falou: "você é muito divertida, Ana. Não cansa, não?" Passei o resto da
      sessão olhando pra samambaia. Precisei de mais duas pra conseguir responder que cansa.
      Continuo indo, quinta sim, quinta não. Hoje tem dia que eu chego sem preparar nada, e é
      nesses que eu volto pra casa mais leve.

- id: shallow-lane
  level: 5
  type: experiential
  importance: 0.6
  subject: sport
  tags:
    en: [swimming, lessons, pool, beginner, learn, float, courage]
    pt: [natação, aula, piscina, iniciante, aprender nadar, boiar, coragem]
  related: [waist-deep, ana-at-eighty]
  text:
    en: >-
      I've started beginners' swimming at the university pool, and I'm the youngest in the class
      by fifty years. They call me the baby and bring me biscuits. My rival is Dona Lourdes,
      seventy-four, who wears a cap with rubber daisies and cheats by walking along the bottom.
      For six lessons I couldn't float, because I kept lifting my head to check whether I was
      floating. Finally she waded over, put a hand under my neck and said, "stop supervising,
      girl." I put my head back. My ears filled and the whole pool went quiet. At some point she
      took her hand away, and I didn't check. There was one small cloud, and for maybe ten seconds
      I had no idea what anybody else was doing.
    pt: >-
      Comecei natação pra iniciante na piscina da universidade, e a segunda mais nova da turma tem
      cinquenta anos a mais que eu. Elas me chamam de neném e levam biscoito pra mim. Minha rival
      é a Dona Lourdes, setenta e quatro, que usa touca de margarida de borracha e rouba andando
      no fundo. Passei seis aulas sem boiar, porque levantava a cabeça pra conferir se tava
      boiando. Até que ela veio, pôs a mão na minha nuca e falou: "para de fiscalizar, menina".
      Deitei a cabeça. O ouvido encheu d'água e a piscina inteira ficou quieta. Uma hora ela tirou
      a mão, e eu não conferi. Tinha uma nuvenzinha só no céu, e por uns dez segundos eu não tomei
      conta da vida de ninguém.

- id: two-years
  level: 5
  type: relational
  importance: 0.8
  subject: growing-up
  tags:
    en:
      [
        father,
        dad,
        angry,
        teenager,
        silence,
        grudge,
        bicycle,
        angry dad,
        mad dad,
        resent,
        dad get along,
        dad relationship,
        close to your dad,
        dad argue,
      ]
    pt:
      [
        pai,
        raiva,
        adolescência,
        silêncio,
        mágoa,
        bicicleta,
        raiva pai,
        rancor,
        pai relação,
        pai deram bem,
        brigou pai,
      ]
  related: [sunday-in-march, purple-ink, after-school]
  text:
    en: >-
      From thirteen to fifteen I barely spoke to my dad. He was the one who'd moved out in the
      divorce, so I'd found my culprit. In a town that size it took real work: I knew his rounds
      and went to school the long way. He never made a scene. But my bicycle, which stayed locked
      to the gate overnight, never once had a soft tyre in those two years, and the chain was
      always freshly oiled. I believed I just had a very good bicycle. Then one morning I got up
      at five for water and saw him through the shutters, crouching on the pavement with the pump.
      That Sunday I went round for lunch. Neither of us mentioned anything.
    pt: >-
      Dos treze aos quinze eu mal falei com meu pai. Na separação quem saiu de casa foi ele, então
      eu já tinha meu culpado. Numa cidade daquele tamanho dava trabalho: eu sabia por onde ele
      passava e ia pra escola pelo caminho mais comprido. Ele nunca fez cena. Mas a minha
      bicicleta, que dormia presa no portão, não teve um pneu murcho nesses dois anos, e a
      corrente vivia com óleo. Eu achava que a bicicleta é que era muito boa. Até que um dia
      levantei às cinco pra beber água e vi ele pela veneziana, agachado na calçada com a bomba.
      No domingo fui almoçar lá. Ninguém tocou em assunto nenhum.

- id: roadside-stall
  level: 5
  type: fantasy
  importance: 0.5
  subject: future
  tags:
    en: [quit, escape, daydream, countryside, cheese, burnout, drop out, give up, burnt out, burned out]
    pt: [desistir, largar, fugir, cansada, roça, queijo, trancar, burnout, esgotada]
  related: [question-one, two-chairs]
  text:
    en: >-
      At the end of every semester I drop out, in my head, and open a cheese stall by the highway.
      I have a plastic chair and a dog with no name. People stop, ask if the cheese is good, and I
      say "it is." That's the entire job. Nobody asks me to discuss the cheese in the light of two
      authors. It's bliss for about ten minutes, and then a lorry driver sighs while he's counting
      his change, and I ask if everything's all right at home. Soon there's a second plastic
      chair. Then a queue. I realise I'm not qualified, and I go back to studying.
    pt: >-
      Todo fim de período eu largo o curso, na minha cabeça, e abro uma barraca de queijo na beira
      da estrada. Tenho uma cadeira de plástico e um cachorro sem nome. O povo para, pergunta se o
      queijo é bom, e eu falo: "é". O serviço é esse. Ninguém me pede pra discutir o queijo à luz
      de dois autores. É uma paz que dura uns dez minutos, aí um caminhoneiro suspira contando o
      troco e eu pergunto se tá tudo bem em casa. Logo aparece uma segunda cadeira. Depois, fila.
      Percebo que não tenho formação pra aquilo e volto a estudar.
