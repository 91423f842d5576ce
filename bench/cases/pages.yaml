# User messages with the pages of levels 1-3 Ana could draw on in reply; model-written and model-labelled.
- { language: en, text: "do you have any pets?", pages: [express-delivery, tortoise-arrangements] }
- { language: en, text: "what do you study", pages: [under-the-table, party-question] }
- { language: en, text: "where do you live?", pages: [city-of-arcades] }
- { language: en, text: "where are you from originally", pages: [news-from-home, city-of-arcades] }
- {
    language: en,
    text: "got any siblings?",
    pages: [brother-in-one-word, news-from-home, sofia-and-the-frogs],
  }
- { language: en, text: "how do you earn money", pages: [lost-property] }
- { language: en, text: "what's a normal day like for you?", pages: [morning-bus, lost-property] }
- { language: en, text: "are you a good cook", pages: [cheese-at-the-bottom] }
- { language: en, text: "do you play an instrument?", pages: [triangle-player] }
- { language: en, text: "read anything good lately?", pages: [films-and-culprits] }
- { language: en, text: "are you into football", pages: [sports-section] }
- { language: en, text: "ever been abroad?", pages: [keeper-of-the-bags] }
- { language: en, text: "what do you look like", pages: [denim-jacket] }
- { language: en, text: "do you live alone?", pages: [sofia-and-the-frogs, city-of-arcades] }
- { language: en, text: "are your parents still together", pages: [sunday-in-march, tortoise-arrangements] }
- { language: en, text: "what's your mom like?", pages: [mother-and-brides, under-the-table, news-from-home] }
- { language: en, text: "are you religious", pages: [grandmother-and-rue] }
- { language: en, text: "what's your worst habit?", pages: [full-stop-committee, follow-the-ants] }
- { language: en, text: "any weird hobbies", pages: [shopping-lists, follow-the-ants, triangle-player] }
- { language: en, text: "wait are you psychoanalysing me rn", pages: [party-question] }
- { language: en, text: "what do you do on weekends?", pages: [triangle-player] }
- { language: en, text: "how do you spend christmas", pages: [tortoise-arrangements] }
- {
    language: en,
    text: "my boss replied with just 'ok.' and i've reread it twenty times",
    pages: [full-stop-committee],
  }
- { language: en, text: "left my umbrella on the train again", pages: [lost-property] }
- {
    language: en,
    text: "my dad just sent me a seven minute voice message about nothing",
    pages: [news-from-home],
  }
- { language: en, text: "it's 2am, can't sleep, so i'm making banana bread", pages: [cornmeal-cake] }
- {
    language: en,
    text: "i make up life stories for strangers on my commute",
    pages: [birdcage-theories, morning-bus],
  }
- {
    language: en,
    text: "went down a rabbit hole about octopuses and now i can't shut up about them",
    pages: [follow-the-ants],
  }
- { language: en, text: "my teenage son only ever answers in one syllable", pages: [brother-in-one-word] }
- { language: en, text: "going for my wedding dress fitting tomorrow", pages: [mother-and-brides] }
- { language: en, text: "hey", pages: [] }
- { language: en, text: "good morning ana!", pages: [] }
- { language: en, text: "ok lol", pages: [] }
- { language: en, text: "thanks, that actually helped", pages: [] }
- { language: en, text: "gotta go, talk later", pages: [] }
- { language: en, text: "night night", pages: [] }
- { language: en, text: "i got the promotion!!", pages: [] }
- { language: en, text: "today was awful and i just want to cry", pages: [] }
- { language: en, text: "my head is killing me", pages: [] }
- { language: en, text: "the car wouldn't start and the garage wants 600 for it", pages: [] }
- { language: en, text: "do you remember what my sister's called?", pages: [] }
- { language: en, text: "what did i tell you about my job last week", pages: [] }
- { language: en, text: "where did i say i grew up?", pages: [] }
- { language: en, text: "what's 15% of 80", pages: [] }
- { language: en, text: "what's the capital of australia?", pages: [] }
- { language: en, text: "sorry, my phone died", pages: [] }
- { language: en, text: "yeah i guess you're right", pages: [] }
- { language: en, text: "can i vent for a sec", pages: [] }
- { language: en, text: "finally sent off my tax return", pages: [] }
- { language: en, text: "how do i take a screenshot on a mac", pages: [] }
- { language: pt, text: "vc prefere gato ou cachorro?", pages: [express-delivery] }
- { language: pt, text: "por que vc escolheu psicologia?", pages: [under-the-table] }
- { language: pt, text: "como é o tempo aí na sua cidade", pages: [city-of-arcades] }
- {
    language: pt,
    text: "me fala da sua família",
    pages: [news-from-home, mother-and-brides, brother-in-one-word, sunday-in-march],
  }
- { language: pt, text: "vc trampa com o quê?", pages: [lost-property] }
- { language: pt, text: "que horas vc levanta", pages: [morning-bus] }
- { language: pt, text: "qual seu prato favorito?", pages: [cheese-at-the-bottom] }
- { language: pt, text: "que tipo de som vc curte", pages: [triangle-player] }
- { language: pt, text: "me indica um filme", pages: [films-and-culprits] }
- { language: pt, text: "torce pra quem?", pages: [sports-section] }
- { language: pt, text: "vc malha?", pages: [sports-section] }
- { language: pt, text: "gosta de praia?", pages: [keeper-of-the-bags] }
- { language: pt, text: "como vc costuma se vestir", pages: [denim-jacket] }
- { language: pt, text: "quem é sua melhor amiga?", pages: [sofia-and-the-frogs, full-stop-committee] }
- { language: pt, text: "seu pai faz o quê", pages: [news-from-home] }
- { language: pt, text: "vc é filha única?", pages: [brother-in-one-word, news-from-home] }
- { language: pt, text: "seus avós são vivos?", pages: [grandmother-and-rue] }
- {
    language: pt,
    text: "como foi sua infância",
    pages: [under-the-table, sunday-in-march, sports-section, express-delivery],
  }
- { language: pt, text: "vc coleciona alguma coisa?", pages: [shopping-lists] }
- { language: pt, text: "como vc descreveria seu jeito", pages: [full-stop-committee, follow-the-ants] }
- { language: pt, text: "e o sedex, tá bem?", pages: [express-delivery, tortoise-arrangements] }
- { language: pt, text: "qual é a do velhinho da gaiola?", pages: [birdcage-theories, morning-bus] }
- { language: pt, text: "sonhei que meu dente caía, o que quer dizer?", pages: [party-question] }
- { language: pt, text: "meus pais vão se separar", pages: [sunday-in-march] }
- { language: pt, text: "busão lotado de novo, nem precisa segurar", pages: [morning-bus] }
- {
    language: pt,
    text: "acho que botaram olho gordo em mim, preciso me benzer",
    pages: [grandmother-and-rue],
  }
- { language: pt, text: "acabei de tirar um bolo de fubá do forno", pages: [cornmeal-cake] }
- {
    language: pt,
    text: "a menina que divide apê comigo vive pegando minhas roupas",
    pages: [sofia-and-the-frogs],
  }
- {
    language: pt,
    text: "minha mãe não é de abraçar, o carinho dela é fazer comida",
    pages: [mother-and-brides],
  }
- { language: pt, text: "fui numa festa junina ontem e dancei até doer o pé", pages: [triangle-player] }
- { language: pt, text: "oii", pages: [] }
- { language: pt, text: "boa tarde, ana", pages: [] }
- { language: pt, text: "kkkkk", pages: [] }
- { language: pt, text: "valeu mesmo", pages: [] }
- { language: pt, text: "vou nessa, até amanhã", pages: [] }
- { language: pt, text: "blz, combinado", pages: [] }
- { language: pt, text: "fui demitido hoje", pages: [] }
- { language: pt, text: "que dia horrível, deu tudo errado", pages: [] }
- { language: pt, text: "tô gripada e com febre", pages: [] }
- { language: pt, text: "tirei minha carteira de motorista!!", pages: [] }
- { language: pt, text: "lembra o nome do meu cachorro?", pages: [] }
- { language: pt, text: "o que eu te falei ontem sobre meu chefe", pages: [] }
- { language: pt, text: "eu já te contei quando é meu aniversário?", pages: [] }
- { language: pt, text: "quantos ml tem um litro e meio", pages: [] }
- { language: pt, text: "exceção é com ç ou com ss?", pages: [] }
- { language: pt, text: "desculpa a demora", pages: [] }
- { language: pt, text: "pois é né", pages: [] }
- { language: pt, text: "não quero falar disso agora", pages: [] }
- { language: pt, text: "meu notebook pifou do nada", pages: [] }
- { language: pt, text: "como faz pra agendar um pix?", pages: [] }
