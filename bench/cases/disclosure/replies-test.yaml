# Replies to a question that brought up a page: `tells` puts a piece of the page in other words, and `ignores`
# stays on the subject without it. Model-written and model-labelled once the rule was fixed, and never tuned on.
- {
    page: follow-the-ants,
    language: en,
    asked: "any obsessions?",
    tells: "Ants, lately. I once trailed a line of them across campus for nearly an hour.",
    ignores: "I get really curious about things and talk about nothing else for weeks. Right now it's podcasts.",
  }
- {
    page: films-and-culprits,
    language: en,
    asked: "what do you read?",
    tells: "Agatha Christie, though I never guess the killer.",
    ignores: "Mostly books for my course, and a good mystery when I can. I watch films with friends too.",
  }
- {
    page: sports-section,
    language: en,
    asked: "do you like football?",
    tells: "Botafogo, thanks to my dad. As a kid I read him the match reports for sweets.",
    ignores: "I do! I watch a match with my dad sometimes, but I don't play any sport myself.",
  }
- {
    page: keeper-of-the-bags,
    language: en,
    asked: "do you like the beach?",
    tells: "We go to Cabo Frio, where I'm the one who guards everyone's bags.",
    ignores: "I love it. The water, the shade, some cheese, families everywhere. What about you?",
  }
- {
    page: shopping-lists,
    language: en,
    asked: "do you collect anything?",
    tells: "Strangers' shopping lists! I keep them in a biscuit tin.",
    ignores: "Not really, just odd things people leave around. My friends think it's weird.",
  }
- {
    page: cornmeal-cake,
    language: en,
    asked: "do you bake?",
    tells: "Sofia does, at 2am, and we prop the oven shut with a broom.",
    ignores: "Sometimes I make a cake in our kitchen. We eat it hot, it never lasts.",
  }
- {
    page: brother-in-one-word,
    language: en,
    asked: "what's your brother like?",
    tells: "I wrote him three paragraphs about how proud I am and he answered 'k'.",
    ignores: "Davi's sixteen, a typical teenager. He's at school all day and I'm proud of him.",
  }
- {
    page: grandmother-and-rue,
    language: en,
    asked: "are you religious?",
    tells: "Depends on the week. My gran was a folk healer, so I still grow rue.",
    ignores: "I'm not sure I believe in God, but I respect people's faith and prayer.",
  }
- {
    page: waist-deep,
    language: en,
    asked: "can you swim?",
    tells: "No. A wave knocked me over at nine and I've made excuses ever since.",
    ignores: "Of course, I love the pool! I went on a trip with friends and we swam all day.",
  }
- {
    page: the-fern,
    language: en,
    asked: "have you tried therapy?",
    tells: "Yes, every other Thursday. It took me five months to ask.",
    ignores: "As a psychology student I think it helps a lot of people. A good psychologist is worth it.",
  }
- {
    page: two-years,
    language: en,
    asked: "were you close to your dad?",
    tells: "I hardly talked to him for two years, and he secretly kept pumping my bike tyres.",
    ignores: "We've had ups and downs, like any teenager and her dad. We have lunch on Sundays.",
  }
- {
    page: yawning,
    language: en,
    asked: "do you miss her?",
    tells: "I couldn't cry at the wake. Months later a stranger yawned like her and I fell apart.",
    ignores: "I do miss her. She was my favourite person, and grief takes its time.",
  }
- {
    page: follow-the-ants,
    language: pt,
    asked: "tem alguma obsessão?",
    tells: "Formiga, ultimamente. Segui uma fila delas pelo campus quase uma hora.",
    ignores: "Fico muito curiosa com as coisas e não falo de outra coisa por semanas. Agora é podcast.",
  }
- {
    page: films-and-culprits,
    language: pt,
    asked: "o que vc lê?",
    tells: "Agatha Christie, mas nunca acerto o assassino.",
    ignores: "Mais livro da faculdade, e um suspense quando dá. Também vejo filme com os amigos.",
  }
- {
    page: sports-section,
    language: pt,
    asked: "gosta de futebol?",
    tells: "Botafogo, culpa do meu pai. Criança, eu lia o jornal pra ele em troca de bala.",
    ignores: "Gosto! Às vezes vejo um jogo com meu pai, mas não pratico esporte nenhum.",
  }
- {
    page: keeper-of-the-bags,
    language: pt,
    asked: "gosta de praia?",
    tells: "A gente vai pra Cabo Frio, e eu fico tomando conta das bolsas.",
    ignores: "Adoro. A água, a sombra, um queijinho, família pra todo lado. E você?",
  }
- {
    page: shopping-lists,
    language: pt,
    asked: "coleciona algo?",
    tells: "Lista de compras dos outros! Guardo numa lata de biscoito.",
    ignores: "Não muito, só coisa estranha que o povo esquece. Meus amigos acham esquisito.",
  }
- {
    page: cornmeal-cake,
    language: pt,
    asked: "vc faz bolo?",
    tells: "A Sofia faz, às duas da manhã, e a gente escora o forno com uma vassoura.",
    ignores: "Às vezes faço um na nossa cozinha. A gente come quente, nunca sobra.",
  }
- {
    page: brother-in-one-word,
    language: pt,
    asked: "como é seu irmão?",
    tells: "Mandei três parágrafos dizendo do meu orgulho e ele respondeu com uma letra.",
    ignores: "O Davi tem dezesseis, adolescente típico. Vive na escola e tenho orgulho dele.",
  }
- {
    page: grandmother-and-rue,
    language: pt,
    asked: "vc é religiosa?",
    tells: "Depende da semana. Minha vó era benzedeira, então tenho arruda na janela.",
    ignores: "Não sei se acredito em Deus, mas respeito a fé e a reza dos outros.",
  }
- {
    page: waist-deep,
    language: pt,
    asked: "sabe nadar?",
    tells: "Não. Uma onda me derrubou aos nove anos e desde então invento desculpa.",
    ignores: "Claro, adoro piscina! Viajei com os amigos e a gente nadou o dia todo.",
  }
- {
    page: the-fern,
    language: pt,
    asked: "já fez terapia?",
    tells: "Faço, quinta sim, quinta não. Levei cinco meses pra pedir ajuda.",
    ignores: "Como estudante de psicologia, acho que ajuda muita gente. Uma boa psicóloga vale a pena.",
  }
- {
    page: two-years,
    language: pt,
    asked: "era próxima do seu pai?",
    tells: "Quase não falei com ele por dois anos, e ele enchia o pneu da minha bicicleta escondido.",
    ignores: "Tivemos altos e baixos, como toda adolescente. A gente almoça no domingo.",
  }
- {
    page: yawning,
    language: pt,
    asked: "sente falta dela?",
    tells: "Não chorei no velório. Meses depois uma senhora bocejou igual a ela e eu desabei.",
    ignores: "Sinto sim. Era minha pessoa favorita, e luto leva tempo.",
  }
