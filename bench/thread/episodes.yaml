# Model-written and model-labelled stretches of companion chat, for fitting the shift model. Each keeps to one
# subject: its first line is a change of subject after any other, and the rest are not. Her lines start with ">".
en:
  - [
      "tell me about rheumatoid arthritis",
      "> It's an autoimmune disease that inflames the joints.",
      "does exercise make the stiffness worse",
      "what about methotrexate?",
      "my aunt was diagnosed last month",
      "can the joints heal?",
    ]
  - [
      "I got laid off",
      "> Oh no. What happened?",
      "they closed the whole department",
      "I have savings for maybe three months",
      "should I update my cv first?",
      "nobody even warned us",
    ]
  - [
      "my cousin is having twins in the spring",
      "> How lovely! Is she nervous?",
      "a bit, the first scan was a shock",
      "what's a good present?",
      "I might knit something",
    ]
  - [
      "what's a good curry recipe?",
      "> Try chickpeas with coconut milk and spinach.",
      "can I use yoghurt instead?",
      "how long do I simmer the onions?",
      "I don't have any cumin",
    ]
  - [
      "I started learning the cello",
      "> That's brave! How is it going?",
      "my fingers hurt so much",
      "the bow keeps squeaking",
      "how often should I practise?",
      "my teacher says it's normal",
    ]
  - [
      "my car won't start",
      "> Does it make any noise?",
      "just a clicking sound",
      "could it be the alternator?",
      "the mechanic can only come on friday",
    ]
  - [
      "how do black holes form?",
      "> A massive star collapses when it runs out of fuel.",
      "what happens at the event horizon?",
      "could the sun become one?",
      "who came up with the theory?",
    ]
  - [
      "we're going to Vietnam in October",
      "> Wonderful! North or south?",
      "Hanoi first and then down the coast",
      "do I need a visa?",
      "the flights were really cheap",
      "is street food safe there?",
    ]
  - [
      "my landlord is raising the rent again",
      "> By how much?",
      "two hundred a month",
      "the boiler still isn't fixed either",
      "can he even do that?",
      "I might look for another flat",
    ]
  - [
      "I can't sleep lately",
      "> Is something keeping you up?",
      "my brain just won't switch off",
      "I wake up at four every night",
      "does chamomile help?",
    ]
  - [
      "do you know anything about beekeeping?",
      "> A little. A hive needs a sunny, sheltered spot.",
      "how much honey does one colony make?",
      "what about stings?",
      "when do I harvest?",
    ]
  - [
      "my postgres queries are really slow",
      "> Have you looked at the plan?",
      "it shows a sequential scan",
      "would an index help?",
      "the table has ten million rows",
    ]
  - [
      "I had a huge fight with my brother",
      "> What about?",
      "he borrowed money and never paid it back",
      "mum took his side of course",
      "should I apologise first?",
    ]
  - [
      "I adopted a kitten yesterday",
      "> Aww! What's the name?",
      "Biscotti",
      "she hides under the sofa all day",
      "when should she get vaccinated?",
      "what food is best?",
    ]
  - [
      "have you seen the new Dune movie?",
      "> I have! The desert scenes are stunning.",
      "the soundtrack gave me chills",
      "the ending felt rushed though",
      "is the book better?",
    ]
  - [
      "I signed up for a half marathon",
      "> When is it?",
      "in ten weeks",
      "the longest I've run is 8k",
      "which shoes should I get?",
      "how many rest days?",
    ]
  - [
      "my grandpa died last night",
      "> I'm so sorry. Were you close?",
      "he basically raised me",
      "the funeral is on tuesday",
      "I don't know what to say in the eulogy",
    ]
  - [
      "explain compound interest",
      "> You earn interest on the interest already added.",
      "what's the formula?",
      "how does inflation change that?",
      "give me an example with a thousand pounds",
    ]
  - [
      "my tomato plants are turning yellow",
      "> How often do you water them?",
      "every morning",
      "the lower leaves have brown spots",
      "should I add fertilizer?",
    ]
  - [
      "I have a chemistry exam on monday",
      "> Do you feel ready?",
      "not at all, I skipped half the lectures",
      "titration is the worst part",
      "how should I revise?",
    ]
  - [
      "who was Genghis Khan?",
      "> He founded the Mongol empire.",
      "how big did the empire get?",
      "what happened after his death?",
      "why were the horsemen so effective?",
    ]
  - [
      "I'm thinking about getting a tattoo",
      "> Of what?",
      "a small swallow on my wrist",
      "how bad is the pain?",
      "my parents would hate it",
    ]
  - [
      "the wifi keeps dropping",
      "> On every device?",
      "mostly in the bedroom",
      "I already restarted the router",
      "would a mesh system help?",
    ]
  - [
      "I think I have a crush on my neighbour",
      "> Ooh. Have you two talked?",
      "only in the lift",
      "she always smiles at me",
      "how do I ask her out?",
    ]
  - [
      "what is stoicism?",
      "> A philosophy of minding only what you control.",
      "where should a beginner start?",
      "how is it different from buddhism?",
      "did Seneca follow his own advice?",
    ]
  - [
      "someone stole my bike",
      "> No! Where was it?",
      "outside the station",
      "they cut right through the lock",
      "is it worth going to the police?",
    ]
  - [
      "I've been playing a lot of chess",
      "> Online?",
      "yeah blitz mostly",
      "I keep blundering my queen",
      "which opening is easiest?",
    ]
  - [
      "my boss keeps taking credit for my ideas",
      "> That's infuriating.",
      "today he presented my slides as his own",
      "the rest of the team noticed too",
      "should I go to HR?",
    ]
  - [
      "can you recommend a fantasy novel?",
      "> Try Earthsea.",
      "something darker maybe",
      "how many volumes are there?",
      "I prefer audiobooks",
    ]
  - [
      "I burned my hand",
      "> Ouch! How badly?",
      "there's a blister on the palm",
      "should I put ice on it?",
      "it stings like crazy",
    ]
  - [
      "how does kubernetes work?",
      "> It schedules containers across a cluster.",
      "what's the role of the scheduler?",
      "how do I expose a service?",
      "what about autoscaling?",
    ]
  - [
      "we bought a house!",
      "> Congratulations! What's it like?",
      "tiny but with a big garden",
      "the roof needs work",
      "we get the keys next month",
    ]
  - [
      "my daughter is being bullied",
      "> That's awful. Does the school know?",
      "the teacher just shrugged",
      "she cries every morning",
      "would changing schools help?",
    ]
  - [
      "I want to get into pottery",
      "> Wheel or by hand?",
      "the wheel looks fun",
      "do I need my own kiln?",
      "there's a studio near me",
    ]
  - [
      "what's the capital of Mongolia?",
      "> Ulaanbaatar.",
      "how cold does it get there?",
      "what's the population?",
    ]
  - [
      "Arsenal lost again",
      "> Was it close?",
      "a penalty in the last minute",
      "the referee was a joke",
      "can they still win the league?",
    ]
pt:
  - [
      "me fala sobre hipotireoidismo",
      "> É quando a tireoide produz pouco hormônio.",
      "engorda?",
      "o remédio é pra vida toda?",
      "minha tia descobriu mês passado",
      "quais alimentos devo evitar?",
    ]
  - [
      "fui mandado embora",
      "> Poxa. O que aconteceu?",
      "cortaram o setor inteiro",
      "tenho reserva pra uns três meses",
      "atualizo o currículo primeiro?",
      "ninguém avisou nada",
    ]
  - [
      "minha prima vai ter gêmeos",
      "> Que lindo! Ela tá nervosa?",
      "um pouco, o ultrassom foi um susto",
      "que presente eu dou?",
      "pensei num enxoval",
    ]
  - [
      "qual uma receita boa de moqueca?",
      "> Peixe, leite de coco, dendê e pimentão.",
      "posso usar camarão?",
      "quanto tempo fica no fogo?",
      "não tenho coentro aqui",
    ]
  - [
      "comecei a aprender cavaquinho",
      "> Que legal! Como tá indo?",
      "meus dedos doem demais",
      "a palheta escapa toda hora",
      "quantas horas devo praticar?",
      "o professor diz que é normal",
    ]
  - [
      "o meu carro não pega",
      "> Faz algum barulho?",
      "só uns estalidos",
      "será o alternador?",
      "o mecânico só pode vir na sexta",
    ]
  - [
      "como se formam os vulcões?",
      "> O magma sobe por falhas na crosta.",
      "o que provoca a erupção?",
      "dá pra prever?",
      "qual a temperatura da lava?",
    ]
  - [
      "vamos pro Chile em outubro",
      "> Que delícia! Qual região?",
      "Santiago e depois o Atacama",
      "precisa de passaporte?",
      "as passagens tavam baratas",
      "faz muito frio lá?",
    ]
  - [
      "o senhorio vai subir a renda outra vez",
      "> Quanto?",
      "duzentos euros",
      "e o esquentador continua avariado",
      "ele pode fazer isso?",
      "se calhar procuro outra casa",
    ]
  - [
      "ando com uma insônia terrível",
      "> Tem algo te preocupando?",
      "a cabeça não desliga",
      "acordo às quatro toda noite",
      "chá de camomila ajuda?",
    ]
  - [
      "vc entende de aquarismo?",
      "> Um pouco. O segredo é a qualidade da água.",
      "quantos litros pra começar?",
      "e o filtro?",
      "de quanto em quanto tempo troco a água?",
    ]
  - [
      "meu script em python ta muito lento",
      "> Já mediu onde ele demora?",
      "num loop gigante",
      "usar numpy resolve?",
      "a planilha tem um milhao de linhas",
    ]
  - [
      "briguei feio com meu irmão",
      "> Por quê?",
      "ele pegou dinheiro emprestado e sumiu",
      "minha mãe ficou do lado dele",
      "será que peço desculpas primeiro?",
    ]
  - [
      "adotei uma gatinha ontem",
      "> Own! Qual o nome?",
      "Paçoca",
      "ela vive escondida embaixo do sofá",
      "quando tem que vacinar?",
      "qual ração é melhor?",
    ]
  - [
      "já viste o último filme do Almodóvar?",
      "> Vi! As cores são lindas.",
      "a banda sonora arrepiou-me",
      "o final foi apressado",
      "ganhou algum prémio?",
    ]
  - [
      "me inscrevi numa corrida de 10km",
      "> Quando é?",
      "daqui a dois meses",
      "nunca passei de 5km",
      "que tênis eu compro?",
      "quantos dias de descanso?",
    ]
  - [
      "meu avô faleceu",
      "> Sinto muito. Vocês eram próximos?",
      "ele praticamente me criou",
      "o velório é amanhã",
      "não sei o que dizer pra minha avó",
    ]
  - [
      "explica juros compostos",
      "> São juros sobre os juros já somados.",
      "qual é a fórmula?",
      "como a inflação entra nisso?",
      "me dá um exemplo com mil reais",
    ]
  - [
      "minha samambaia tá amarelando",
      "> Você rega com que frequência?",
      "todo dia de manhã",
      "as folhas de baixo tão secas",
      "coloco adubo?",
    ]
  - [
      "tenho prova de cálculo segunda",
      "> Tá preparado?",
      "nada, faltei metade das aulas",
      "integral é a pior parte",
      "como eu reviso rápido?",
    ]
  - [
      "quem foi Zumbi dos Palmares?",
      "> O último líder do maior quilombo do Brasil.",
      "onde ficava o quilombo?",
      "como ele morreu?",
      "por que os portugueses demoraram tanto?",
    ]
  - [
      "tô pensando em fazer uma tatuagem",
      "> De quê?",
      "uma andorinha no pulso",
      "dói muito?",
      "meus pais vão odiar",
    ]
  - [
      "a internet cai toda hora",
      "> Em todos os aparelhos?",
      "mais no quarto",
      "já reiniciei o roteador",
      "um repetidor resolveria?",
    ]
  - [
      "acho que tô apaixonado pela vizinha",
      "> Eita. Vocês já conversaram?",
      "só no elevador",
      "ela sempre sorri pra mim",
      "como chamo ela pra sair?",
    ]
  - [
      "o que é existencialismo?",
      "> A ideia de que criamos o nosso próprio sentido.",
      "por qual autor eu começo?",
      "qual a diferença pro niilismo?",
      "Sartre vivia assim mesmo?",
    ]
  - [
      "roubaram meu celular",
      "> Não! Onde foi?",
      "no ponto de ônibus",
      "o cara passou de moto",
      "vale a pena fazer boletim de ocorrência?",
    ]
  - [
      "ando viciado em xadrez",
      "> Online?",
      "sim, partidas rápidas",
      "vivo perdendo a dama",
      "qual abertura é mais fácil?",
    ]
  - [
      "minha chefe vive roubando minhas ideias",
      "> Que raiva.",
      "hoje apresentou meus slides como dela",
      "o resto da equipe percebeu",
      "devo falar com o RH?",
    ]
  - [
      "me indica um livro de suspense?",
      "> Tenta Raphael Montes.",
      "algo menos pesado talvez",
      "quantas páginas tem?",
      "prefiro audiolivro",
    ]
  - ["torci o pé", "> Ai! Foi feio?", "o tornozelo tá enorme", "ponho gelo?", "mal consigo pisar"]
  - [
      "como funciona a energia eólica?",
      "> O vento gira as pás, que movem um gerador.",
      "qual a vida útil das turbinas?",
      "e quando não venta?",
      "o barulho incomoda?",
    ]
  - [
      "comprámos um apartamento!",
      "> Parabéns! Como é?",
      "pequeno mas com varanda",
      "a cozinha precisa de obras",
      "recebemos as chaves no mês que vem",
    ]
  - [
      "meu filho tá sofrendo bullying",
      "> Que horror. A escola sabe?",
      "a professora nem ligou",
      "ele chora toda manhã",
      "trocar de escola ajudaria?",
    ]
  - [
      "quero começar a fazer marcenaria",
      "> Móveis ou peças pequenas?",
      "uma estante pra começar",
      "quais ferramentas eu preciso?",
      "tem uma oficina aqui perto",
    ]
  - ["qual é a capital da Eslovênia?", "> Liubliana.", "faz frio lá?", "qual a população?"]
  - [
      "o Vasco perdeu de novo",
      "> Foi apertado?",
      "pênalti no último minuto",
      "o juiz foi uma vergonha",
      "ainda dá pra escapar do rebaixamento?",
    ]
