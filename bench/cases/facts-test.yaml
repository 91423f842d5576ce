# Test messages labelled with the lasting facts they state about the user; model-written and model-labelled.
- { language: en, text: "hi, im Marguerite", facts: [{ category: name, has: [Marguerite] }] }
- { language: en, text: "everyone just calls me Dez so you can too", facts: [{ category: name, has: [Dez] }] }
- {
    language: en,
    asked: "What should I call you?",
    text: "tobias",
    facts: [{ category: name, has: [tobias] }],
  }
- {
    language: en,
    text: "Priyanka here, 34, first time trying one of these apps",
    facts: [{ category: name, has: [Priyanka] }, { category: other, has: ["34"] }],
  }
- {
    language: en,
    text: "Good evening. My name is Walter and I am a retired surveyor.",
    facts: [{ category: name, has: [Walter] }, { category: work, has: [surveyor] }],
  }
- { language: en, text: "its Shauna btw not Sharon lol", facts: [{ category: name, has: [Shauna] }] }
- {
    language: en,
    text: "my sister Imogen is a midwife so she's never free on weekends",
    facts: [{ category: family, has: [Imogen, midwife] }],
  }
- {
    language: en,
    text: "sorry was putting the twins to bed, being a dad of 4 year olds is no joke",
    facts: [{ category: family, has: [twins] }],
  }
- {
    language: en,
    text: "me and Callum broke up. for good this time",
    facts: [{ category: family, has: [Callum] }],
  }
- {
    language: en,
    text: "My wife passed away three years ago and the evenings are still the hardest.",
    facts: [{ category: family, has: [wife] }],
  }
- {
    language: en,
    asked: "Do you have any brothers or sisters?",
    text: "two brothers, both older",
    facts: [{ category: family, has: [brothers] }],
  }
- {
    language: en,
    text: "cant talk long, gotta drive mom to her appointment, her parkinsons means she cant drive anymore",
    facts: [{ category: "family|health", has: [parkinsons] }],
  }
- {
    language: en,
    text: "SHE SAID YES. Noor and i are engaged!!!",
    facts: [{ category: family, has: [Noor] }],
  }
- {
    language: en,
    text: "ugh the time difference. my son lives in Auckland so i only ever catch him at breakfast",
    facts: [{ category: family, has: [son, Auckland] }],
  }
- {
    language: en,
    text: "the hubby (Greg) burnt dinner again lmao",
    facts: [{ category: family, has: [Greg] }],
  }
- {
    language: en,
    text: "only child here so all the parent stuff lands on me",
    facts: [{ category: family, has: [only child] }],
  }
- { language: en, text: "I have a beagle called Pickle.", facts: [{ category: pets, has: [beagle, Pickle] }] }
- {
    language: en,
    text: "typing one handed bc my cat Miso has claimed the other arm",
    facts: [{ category: pets, has: [cat, Miso] }],
  }
- { language: en, text: "we adopted two rabbits!! no names yet", facts: [{ category: pets, has: [rabbits] }] }
- {
    language: en,
    asked: "Aww, what's your dog's name?",
    text: "Bruno",
    facts: [{ category: pets, has: [Bruno] }],
  }
- {
    language: en,
    text: "had to put our old lab Hattie to sleep on friday. house is so quiet",
    facts: [{ category: pets, has: [Hattie] }],
  }
- { language: en, text: "brb gotta feed my gecko", facts: [{ category: pets, has: [gecko] }] }
- {
    language: en,
    text: "Between the farrier and the hay, that horse of mine costs more than my car.",
    facts: [{ category: pets, has: [horse] }],
  }
- { language: en, text: "i live in Tucson", facts: [{ category: home, has: [Tucson] }] }
- {
    language: en,
    text: "finally unpacked the last box, officially moved to Leeds",
    facts: [{ category: home, has: [Leeds] }],
  }
- {
    language: en,
    text: "Grew up in Lagos but I've been in Calgary for ten years now.",
    facts: [{ category: home, has: [Lagos] }, { category: home, has: [Calgary] }],
  }
- {
    language: en,
    text: "sharing a flat with three roommates means theres never any milk, story of my life",
    facts: [{ category: home, has: ["roommates|flat"] }],
  }
- {
    language: en,
    asked: "Whereabouts do you live?",
    text: "just outside galway",
    facts: [{ category: home, has: [galway] }],
  }
- {
    language: en,
    text: "back living with my parents at 29, yay me",
    facts: [{ category: home, has: [parents] }, { category: other, has: ["29"] }],
  }
- {
    language: en,
    text: "its been raining nonstop here in Durban, twenty years in this city and im still not used to the humidity",
    facts: [{ category: home, has: [Durban] }],
  }
- { language: en, text: "I'm a dental hygienist.", facts: [{ category: work, has: [hygienist] }] }
- {
    language: en,
    text: "quit my job at the brewery today. terrified and thrilled",
    facts: [{ category: work, has: [brewery] }],
  }
- {
    language: en,
    text: "twelve years driving a forklift and they still make me watch the safety video",
    facts: [{ category: work, has: [forklift] }],
  }
- {
    language: en,
    asked: "What do you do for a living?",
    text: "payroll, thrilling i know",
    facts: [{ category: work, has: [payroll] }],
  }
- {
    language: en,
    text: "got laid off from Siemens last month and havent told many ppl",
    facts: [{ category: work, has: [Siemens] }],
  }
- {
    language: en,
    text: "As a paramedic I see worse, but it still shook me.",
    facts: [{ category: work, has: [paramedic] }],
  }
- {
    language: en,
    text: "long day. the bakery i run had a line out the door and then the mixer died, anyway hows you",
    facts: [{ category: work, has: [bakery] }],
  }
- {
    language: en,
    text: "they made me warehouse supervisor!! start of a new era lol",
    facts: [{ category: work, has: [supervisor] }],
  }
- {
    language: en,
    text: "im in my second year of pharmacy school",
    facts: [{ category: study, has: [pharmacy] }],
  }
- {
    language: en,
    text: "My PhD is on glaciers, which is fitting given the pace.",
    facts: [{ category: study, has: [PhD, glaciers] }],
  }
- {
    language: en,
    text: "been taking korean classes after work and my brain is soup",
    facts: [{ category: study, has: [korean] }],
  }
- {
    language: en,
    text: "dropped out of law school. best decision ever tbh",
    facts: [{ category: study, has: [law] }],
  }
- {
    language: en,
    text: "i bartend nights to pay for my accounting degree",
    facts: [{ category: work, has: ["bartend|bartender"] }, { category: study, has: [accounting] }],
  }
- {
    language: en,
    text: "Graduated from Purdue back in 2011, feels like another life",
    facts: [{ category: study, has: [Purdue] }],
  }
- { language: en, text: "i absolutely love horror movies", facts: [{ category: likes, has: [horror] }] }
- {
    language: en,
    text: "cilantro can get in the bin, always hated it",
    facts: [{ category: likes, has: [cilantro] }],
  }
- {
    language: en,
    text: "Most Sundays you'll find me birdwatching down at the estuary.",
    facts: [{ category: likes, has: [birdwatching] }],
  }
- {
    language: en,
    asked: "Who's your favourite singer?",
    text: "nina simone, no contest",
    facts: [{ category: likes, has: [nina simone] }],
  }
- {
    language: en,
    text: "lifelong Everton fan so im used to pain",
    facts: [{ category: likes, has: [Everton] }],
  }
- {
    language: en,
    text: "got really into bouldering this year, its basically my whole personality",
    facts: [{ category: likes, has: [bouldering] }],
  }
- {
    language: en,
    text: "not a coffee person, never have been. jasmine tea all the way",
    facts: [{ category: likes, has: [coffee] }, { category: likes, has: [tea] }],
  }
- { language: en, text: "nothing calms me down like crochet", facts: [{ category: likes, has: [crochet] }] }
- {
    language: en,
    text: "got an interview at the library on thursday, wish me luck",
    facts: [{ category: "plans|work", has: [interview] }],
  }
- { language: en, text: "We fly to Peru on the 14th of March.", facts: [{ category: plans, has: [Peru] }] }
- {
    language: en,
    text: "driving test next week and i still cant parallel park",
    facts: [{ category: "plans|study", has: [driving test] }],
  }
- {
    language: en,
    text: "cant do much in june, thats when my hip surgery is booked",
    facts: [{ category: "plans|health", has: [hip, surgery] }],
  }
- {
    language: en,
    text: "signed up for a half marathon in october, what have i done",
    facts: [{ category: plans, has: [marathon] }],
  }
- {
    language: en,
    text: "My daughter Elise is getting married in the spring and I still have nothing to wear!",
    facts: [{ category: "family|plans", has: [Elise] }],
  }
- {
    language: en,
    text: "we get the keys friday, then its off to Portland for good",
    facts: [{ category: "plans|home", has: [Portland] }],
  }
- { language: en, text: "im allergic to shellfish", facts: [{ category: health, has: [shellfish] }] }
- {
    language: en,
    text: "got diagnosed with ADHD at last and so much makes sense",
    facts: [{ category: health, has: [ADHD] }],
  }
- {
    language: en,
    text: "I'd have had the cake, but with my diabetes it isn't worth it.",
    facts: [{ category: health, has: [diabetes] }],
  }
- { language: en, text: "two years sober today :)", facts: [{ category: "health|other", has: [sober] }] }
- {
    language: en,
    text: "cold air always sets off my asthma so i stayed in and watched telly",
    facts: [{ category: health, has: [asthma] }],
  }
- {
    language: en,
    text: "been on sertraline since august, its helping i think",
    facts: [{ category: health, has: [sertraline] }],
  }
- {
    language: en,
    text: "Turned 61 last week, if you can believe it.",
    facts: [{ category: other, has: ["61"] }],
  }
- {
    language: en,
    text: "ive been vegan for like 8 yrs so the bbq was just me and a bun",
    facts: [{ category: "other|likes|health", has: [vegan] }],
  }
- {
    language: en,
    text: "quick intro: Femi, electrician, live in Bristol with a very loud parrot",
    facts:
      [
        { category: name, has: [Femi] },
        { category: work, has: [electrician] },
        { category: home, has: [Bristol] },
        { category: pets, has: [parrot] },
      ],
  }
- { language: en, text: "do you have any pets?", facts: [] }
- { language: en, text: "if i lived in Paris id eat croissants every day", facts: [] }
- { language: en, text: "i wish i had a golden retriever", facts: [] }
- { language: en, text: "im basically a professional napper at this point", facts: [] }
- { language: en, text: "lets roleplay. I'm Sir Aldric and I live in a ruined castle", facts: [] }
- {
    language: en,
    text: 'some guy on the bus goes "I''m a surgeon, I have three kids" to nobody at all',
    facts: [],
  }
- { language: en, text: "You're from Lisbon and you love painting, right?", facts: [] }
- { language: en, text: "im allergic to mondays", facts: [] }
- { language: en, text: "i'm so tired today", facts: [] }
- { language: en, text: "oh brother, here we go again", facts: [] }
- { language: en, text: "that song lives in my head rent free today", facts: [] }
- { language: en, text: "The woman ahead of me in the queue had five huskies.", facts: [] }
- { language: en, text: "yeah and im the queen of england", facts: [] }
- { language: en, text: "nearly had a heart attack when the toast popped", facts: [] }
- { language: en, text: "How long does it take to become a pilot?", facts: [] }
- { language: en, text: "call me crazy but i think its gonna snow", facts: [] }
- { language: en, text: "suppose i had a kid, would i be any good at it", facts: [] }
- { language: en, text: "translate this pls: my name is John and I work in a bank", facts: [] }
- { language: en, text: "love that for you", facts: [] }
- { language: en, text: "one more email and im moving to the moon", facts: [] }
- { language: en, text: "gonna grab a glass of water brb", facts: [] }
- { language: en, text: "Well, I've let the cat out of the bag now.", facts: [] }
- { language: en, text: "in this movie the main guy has amnesia and his wife is a spy", facts: [] }
- { language: en, text: "im no doctor but that sounds wrong", facts: [] }
- { language: en, text: "haha yeah exactly", facts: [] }
- { language: en, asked: "Any plans for the weekend?", text: "no idea yet", facts: [] }
- { language: en, text: "i would marry this sandwich", facts: [] }
- { language: en, text: "Apparently the prime minister studied chemistry.", facts: [] }
- { language: en, text: "feeling a bit meh, probably just hungry", facts: [] }
- { language: en, text: "hows your sister doing, the one you mentioned", facts: [] }
- { language: en, text: "i have a black belt in overthinking", facts: [] }
- { language: en, text: "Goodnight Ana, thanks for the chat.", facts: [] }
- { language: pt, text: "oi, meu nome é Jussara", facts: [{ category: name, has: [Jussara] }] }
- { language: pt, text: "pode me chamar de Tuca, todo mundo chama", facts: [{ category: name, has: [Tuca] }] }
- {
    language: pt,
    asked: "Como você se chama?",
    text: "wellington",
    facts: [{ category: name, has: [wellington] }],
  }
- {
    language: pt,
    text: "Boa noite. Chamo-me Graça e tenho 58 anos.",
    facts: [{ category: name, has: [Graça] }, { category: other, has: ["58"] }],
  }
- {
    language: pt,
    text: "eae, aqui é o Kauã, falando direto de Osasco onde eu moro",
    facts: [{ category: name, has: [Kauã] }, { category: home, has: [Osasco] }],
  }
- {
    language: pt,
    text: "é Thaís com h ta kkk sempre erram meu nome",
    facts: [{ category: name, has: [Thaís] }],
  }
- {
    language: pt,
    text: "meu irmao Otávio é bombeiro, vive de plantão",
    facts: [{ category: family, has: [Otávio, bombeiro] }],
  }
- {
    language: pt,
    text: "demorei pq tava dando banho na minha caçula, a Lorena",
    facts: [{ category: family, has: [Lorena] }],
  }
- {
    language: pt,
    text: "terminei com o Vinícius. 4 anos de namoro no lixo",
    facts: [{ category: family, has: [Vinícius] }],
  }
- {
    language: pt,
    text: "Perdi meu pai em 2020 e até hoje pego o telefone pra ligar pra ele.",
    facts: [{ category: family, has: [pai] }],
  }
- {
    language: pt,
    asked: "Você tem filhos?",
    text: "tres meninas",
    facts: [{ category: family, has: ["meninas|filhas"] }],
  }
- {
    language: pt,
    text: "mainha tem alzheimer e tem dia q nem me reconhece",
    facts: [{ category: "family|health", has: [alzheimer] }],
  }
- {
    language: pt,
    text: "A minha filha vive no Luxemburgo, só a vejo no verão.",
    facts: [{ category: family, has: [filha, Luxemburgo] }],
  }
- {
    language: pt,
    text: "virei vó!!! o Heitor nasceu ontem de madrugada",
    facts: [{ category: family, has: [Heitor] }],
  }
- {
    language: pt,
    text: "a Cida, minha patroa ha 22 anos de casado, mandou eu largar o celular kkk",
    facts: [{ category: family, has: [Cida] }],
  }
- {
    language: pt,
    text: "saiu meu divorcio finalmente, nem sei o q sentir",
    facts: [{ category: family, has: ["divorcio|divorciado|divorciada"] }],
  }
- {
    language: pt,
    text: "tenho uma cachorra chamada Paçoca",
    facts: [{ category: pets, has: [cachorra, Paçoca] }],
  }
- {
    language: pt,
    text: "foi mal, meu gato Nescau pisou no teclado",
    facts: [{ category: pets, has: [gato, Nescau] }],
  }
- {
    language: pt,
    text: "adotamos um vira-lata caramelo sabado 😍",
    facts: [{ category: pets, has: ["vira-lata|caramelo"] }],
  }
- {
    language: pt,
    asked: "E como se chama a tua cadela?",
    text: "Faísca",
    facts: [{ category: pets, has: [Faísca] }],
  }
- {
    language: pt,
    text: "meu jabuti fugiu pro quintal do vizinho de novo, como pode um bicho tao lento",
    facts: [{ category: pets, has: [jabuti] }],
  }
- {
    language: pt,
    text: "O meu canário morreu esta semana. Fazia-me companhia há nove anos.",
    facts: [{ category: pets, has: [canário] }],
  }
- {
    language: pt,
    text: "com dois porquinhos da india em casa nao sobra uma folha de couve pra mim",
    facts: [{ category: pets, has: [porquinhos] }],
  }
- { language: pt, text: "moro em Aracaju", facts: [{ category: home, has: [Aracaju] }] }
- {
    language: pt,
    text: "me mudei pra Joinville mes passado e ainda nao conheço ngm",
    facts: [{ category: home, has: [Joinville] }],
  }
- {
    language: pt,
    text: "Sou de Viseu, mas vivo em Setúbal desde a tropa.",
    facts: [{ category: home, has: [Viseu] }, { category: home, has: [Setúbal] }],
  }
- {
    language: pt,
    text: "divido ape com duas amigas entao silencio é luxo",
    facts: [{ category: home, has: [amigas] }],
  }
- {
    language: pt,
    asked: "Você mora onde?",
    text: "contagem, do lado de bh",
    facts: [{ category: home, has: [contagem] }],
  }
- {
    language: pt,
    text: "voltei a morar com a minha mae, é o q tem pra hj",
    facts: [{ category: home, has: [mae] }],
  }
- {
    language: pt,
    text: "calor? nasci e me criei em Cuiabá minha filha, isso pra mim é brisa",
    facts: [{ category: home, has: [Cuiabá] }],
  }
- { language: pt, text: "Sou fisioterapeuta.", facts: [{ category: work, has: [fisioterapeuta] }] }
- {
    language: pt,
    text: "pedi as contas do mercado hj, nao aguentava mais",
    facts: [{ category: work, has: [mercado] }],
  }
- {
    language: pt,
    text: "rodo de uber faz 5 anos e nunca vi um transito desse",
    facts: [{ category: work, has: [uber] }],
  }
- {
    language: pt,
    asked: "E você trabalha com o quê?",
    text: "telemarketing infelizmente",
    facts: [{ category: work, has: [telemarketing] }],
  }
- {
    language: pt,
    text: "fui despedido da fábrica em setembro e ainda não arranjei nada",
    facts: [{ category: work, has: [fábrica] }],
  }
- {
    language: pt,
    text: "vida de manicure é isso, sabado lotado e eu sem almoçar ate agora",
    facts: [{ category: work, has: [manicure] }],
  }
- {
    language: pt,
    text: "dia corrido viu, choveu, o onibus quebrou, cheguei atrasada no cartório onde eu trabalho e ainda esqueci a marmita",
    facts: [{ category: work, has: [cartório] }],
  }
- {
    language: pt,
    text: "me promoveram a gerente!!!! to tremendo",
    facts: [{ category: work, has: [gerente] }],
  }
- { language: pt, text: "faço nutrição, to no quinto periodo", facts: [{ category: study, has: [nutrição] }] }
- {
    language: pt,
    text: "Ando a tirar o mestrado em Arqueologia.",
    facts: [{ category: study, has: [mestrado, Arqueologia] }],
  }
- {
    language: pt,
    text: "tranquei engenharia, nao era pra mim",
    facts: [{ category: study, has: [engenharia] }],
  }
- {
    language: pt,
    text: "saindo agr do meu curso de libras, toda terça é essa correria",
    facts: [{ category: study, has: [libras] }],
  }
- {
    language: pt,
    text: "de dia sou porteiro e de noite estudo radiologia",
    facts: [{ category: work, has: [porteiro] }, { category: study, has: [radiologia] }],
  }
- {
    language: pt,
    text: "Me formei em Letras há uns quinze anos, parece que foi ontem.",
    facts: [{ category: study, has: [Letras] }],
  }
- { language: pt, text: "amo forró", facts: [{ category: likes, has: [forró] }] }
- {
    language: pt,
    text: "tenho ranço de uva passa, estraga qualquer comida",
    facts: [{ category: likes, has: [uva passa] }],
  }
- {
    language: pt,
    text: "Domingo pra mim é sagrado: pescaria, sempre.",
    facts: [{ category: likes, has: ["pescaria|pescar"] }],
  }
- {
    language: pt,
    asked: "Qual é a sua comida preferida?",
    text: "moqueca, disparado",
    facts: [{ category: likes, has: [moqueca] }],
  }
- {
    language: pt,
    text: "sou do Sporting desde miúdo, já estou habituado a sofrer",
    facts: [{ category: likes, has: [Sporting] }],
  }
- {
    language: pt,
    text: "viciei em beach tennis, jogo quase todo dia",
    facts: [{ category: likes, has: [beach tennis] }],
  }
- {
    language: pt,
    text: "nunca curti cerveja, meu negocio é vinho",
    facts: [{ category: likes, has: [cerveja] }, { category: likes, has: [vinho] }],
  }
- {
    language: pt,
    text: "nada me relaxa mais q montar quebra-cabeça",
    facts: [{ category: likes, has: [quebra-cabeça] }],
  }
- {
    language: pt,
    text: "quinta tenho entrevista numa transportadora, torce por mim",
    facts: [{ category: "plans|work", has: [entrevista] }],
  }
- {
    language: pt,
    text: "Vamos a Cabo Verde em agosto, já está tudo marcado.",
    facts: [{ category: plans, has: [Cabo Verde] }],
  }
- {
    language: pt,
    text: "a prova da oab é domingo q vem e eu to surtando",
    facts: [{ category: "plans|study", has: [oab] }],
  }
- {
    language: pt,
    text: "marcaram minha cirurgia da vesicula pro dia 12",
    facts: [{ category: "plans|health", has: [cirurgia, vesicula] }],
  }
- {
    language: pt,
    text: "consegui ingresso pro show da Alcione mes q vem!!",
    facts: [{ category: plans, has: [Alcione] }],
  }
- {
    language: pt,
    text: "eu e a Renata casamos em novembro e ainda falta ver o buffet",
    facts: [{ category: "plans|family", has: [Renata] }],
  }
- {
    language: pt,
    text: "ta decidido, em fevereiro me mudo pra Palmas, ja assinei o contrato",
    facts: [{ category: "plans|home", has: [Palmas] }],
  }
- { language: pt, text: "sou intolerante a lactose", facts: [{ category: health, has: [lactose] }] }
- {
    language: pt,
    text: "descobri q tenho endometriose, anos achando q era colica normal",
    facts: [{ category: health, has: [endometriose] }],
  }
- {
    language: pt,
    text: "Cortei no sal por causa da minha hipertensão, e agora nada me sabe a nada.",
    facts: [{ category: health, has: [hipertensão] }],
  }
- {
    language: pt,
    text: "larguei o cigarro faz 6 meses 💪",
    facts: [{ category: "health|other", has: ["cigarro|fumar"] }],
  }
- {
    language: pt,
    text: "ia ajudar na mudança mas com minha hernia de disco nem pensar",
    facts: [{ category: health, has: [hernia] }],
  }
- {
    language: pt,
    text: "tomo remedio pra ansiedade desde a pandemia",
    facts: [{ category: health, has: [ansiedade] }],
  }
- { language: pt, text: "fiz 41 semana passada e nem bolo teve", facts: [{ category: other, has: ["41"] }] }
- {
    language: pt,
    text: "resumindo: sou a Dani, dentista, moro em Londrina e tenho um poodle idoso",
    facts:
      [
        { category: name, has: [Dani] },
        { category: work, has: [dentista] },
        { category: home, has: [Londrina] },
        { category: pets, has: [poodle] },
      ],
  }
- { language: pt, text: "vc tem irmãos?", facts: [] }
- { language: pt, text: "se eu ganhasse na mega ia morar em Noronha", facts: [] }
- { language: pt, text: "quem me dera ter um cavalo", facts: [] }
- { language: pt, text: "sou formada em fazer papel de trouxa", facts: [] }
- { language: pt, text: "finge q eu sou um pirata chamado Barba Roxa e moro num navio", facts: [] }
- { language: pt, text: 'aí o cara na fila gritou "eu sou advogado, meu pai é juiz"', facts: [] }
- { language: pt, text: "Tu gostas de fado e vives sozinha, não é?", facts: [] }
- { language: pt, text: "tenho alergia a segunda-feira", facts: [] }
- { language: pt, text: "to morta de sono hj", facts: [] }
- { language: pt, text: "minha nossa senhora que calor", facts: [] }
- { language: pt, text: "paguei o maior mico agora kkkk", facts: [] }
- { language: pt, text: "Vi na TV uma senhora que cria quarenta gatos.", facts: [] }
- { language: pt, text: "aham e eu sou o Neymar", facts: [] }
- { language: pt, text: "quase infartei com o susto da porta", facts: [] }
- { language: pt, text: "quanto ganha um veterinario?", facts: [] }
- { language: pt, text: "to com a pulga atras da orelha", facts: [] }
- { language: pt, text: "imagina eu mãe de gemeos, nao durava um dia", facts: [] }
- { language: pt, text: "como fala em ingles: eu moro em Natal e sou professor", facts: [] }
- { language: pt, text: "adorei sua resposta", facts: [] }
- { language: pt, text: "mais um boleto e eu fujo pra marte", facts: [] }
- { language: pt, text: "vou só ali beber água e já volto", facts: [] }
- { language: pt, text: "Quem não tem cão caça com gato, né.", facts: [] }
- { language: pt, text: "na novela a mocinha ta gravida e o marido mora em Dubai", facts: [] }
- { language: pt, text: "nao sou medico mas isso ai ta estranho", facts: [] }
- { language: pt, text: "kkkk pois é mano", facts: [] }
- { language: pt, asked: "Vai fazer o que no feriado?", text: "sei la ainda", facts: [] }
- { language: pt, text: "eu casava com esse brigadeiro", facts: [] }
- { language: pt, text: "Parece que o novo ministro estudou em Coimbra.", facts: [] }
- { language: pt, text: "hoje estou com os azeites, amanhã passa", facts: [] }
- { language: pt, text: "e a sua avó, aquela do sitio, ta bem?", facts: [] }
- { language: pt, text: "viajei na maionese agora né", facts: [] }
- { language: pt, text: "calma minha filha, uma coisa de cada vez", facts: [] }
- { language: pt, text: "Boa noite, Ana. Dorme bem.", facts: [] }
