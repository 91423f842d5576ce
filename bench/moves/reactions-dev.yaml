# Model-written and model-labelled, for developing the outcome reader and the chooser. Figures on these are no test.
en:
  ask:
    replies:
      [
        "What was the hardest part of it?",
        "Oh, a new team. Who do you get on with so far?",
        "How long has that been going on?",
        "And if nobody minded, what would you pick?",
        "Wait, which sister is this?",
        "I'd love to know what made you say yes.",
      ]
    pleased:
      [
        "ooh good question, probably the commute",
        "you always ask the right things",
        "huh, I had to stop and think about that one",
        "it's sweet that you want to know, it began in march",
        "oh I could go on about this for hours",
        "mostly my manager, now that you bring it up",
        "nice to have someone curious about my day",
        "okay so, long story, it all goes back to college",
        "I'm so happy you asked!!",
        "that's a big one. the waiting, I think",
        "people don't usually bother asking me that",
        "fun question! the seaside for sure",
      ]
    displeased:
      [
        "why so many questions",
        "I'm too tired to answer stuff",
        "feels like I'm filling in a form",
        "can we not dig into it",
        "idk. does it matter",
        "you ask a lot you know",
        "I came to chat, not to be cross-examined",
        "that's kind of private",
        "ugh, next topic please",
        "I literally just explained that",
        "do I have to answer?",
        "what is this, a survey",
      ]
  listen:
    replies:
      [
        "That sounds exhausting. No wonder you're worn out.",
        "You put so much into it and nobody noticed. That stings.",
        "I'm here. Say as much or as little as you like.",
        "So you were stuck between the two of them all evening.",
        "It makes sense that you miss her.",
        "A whole week of holding it together is a long time.",
      ]
    pleased:
      [
        "yes, that's precisely it",
        "it's a relief to say it out loud",
        "thank you for not judging",
        "you put it better than I could",
        "I feel a little less crazy now",
        "finally someone gets it",
        "ok now I'm tearing up, in a good way",
        "just hearing that calms me down",
        "I can breathe a bit easier",
        "it's nice to just be listened to",
        "yeah. you understand",
        "that was a hug in text form",
      ]
    displeased:
      [
        "I know it's hard, I'm the one living it",
        "ok but what do I DO",
        "you sound like a counsellor",
        "kind words don't pay my bills",
        "you're just saying my own words back",
        "I don't need comforting, I need a plan",
        "that's such an empty thing to say",
        "great, more sympathy",
        "and that helps me how?",
        "please have an opinion for once",
        "enough with the soft voice",
        "this is going nowhere",
      ]
  advise:
    replies:
      [
        "Try writing the first line tonight and leave the rest for tomorrow.",
        "You could ask her for ten minutes before the meeting.",
        "Maybe charge the phone in the kitchen, so it isn't by the bed.",
        "Why not split the bill in three and pay the urgent part first?",
        "A short walk after lunch usually beats a second coffee.",
        "I'd send the email now, while it's fresh.",
      ]
    pleased:
      [
        "ok that's actually doable",
        "smart, I'll do it after dinner",
        "setting a reminder right now",
        "that never crossed my mind",
        "this is the push I needed",
        "oh that makes it much easier",
        "good call",
        "alright, I'm going to message her",
        "I like having a concrete step",
        "simple enough, I'm in",
        "adding it to my list, ta",
        "that solves it really",
      ]
    displeased:
      [
        "I wasn't looking for a fix",
        "done that, didn't work",
        "you make it sound so easy",
        "I'm not a project",
        "can you just let me complain",
        "yeah I've heard that a million times",
        "everybody keeps giving me tips and now you too",
        "wow never thought of that 🙄",
        "I don't have time for any of that",
        "I can run my own life",
        "don't need instructions",
        "that's not realistic for me",
      ]
  joke:
    replies:
      [
        "At this point the laundry pile should be paying rent.",
        "Your printer has clearly chosen violence.",
        "Three coffees? You can probably hear colours by now.",
        "Why did the spreadsheet go to therapy? Too many unresolved cells.",
        "I'll alert the press. Local hero answers one email.",
        "Your cat is the manager and you are on probation 😂",
      ]
    pleased:
      [
        "hahaha stop",
        "LMAO",
        "ok that got me",
        "I just woke the dog up laughing",
        "you're such an idiot, I love it",
        "🤣🤣",
        "grinning at my phone on the bus",
        "your sense of humour is the best",
        "thanks for lightening the mood",
        "pfft ok that was good",
        "my cheeks hurt",
        "sending that to my brother, too good",
      ]
    displeased:
      [
        "not in the mood",
        "this actually matters to me",
        "glad my life amuses you",
        "could you be serious for a second",
        "that wasn't funny",
        "ha. ha.",
        "I don't see what's so funny",
        "wow, ok. that kind of hurt",
        "leave the comedy out of it",
        "is this a game to you",
        "the sarcasm isn't needed",
        "please don't kid around about this",
      ]
  story:
    replies:
      [
        "That reminds me of the summer I worked in a bakery and burned forty loaves.",
        "When I first moved here I got lost on the same street three days running.",
        "My grandmother kept her buttons in a biscuit tin, and I fell for it every time.",
        "I once missed a train because I was reading the timetable too carefully.",
        "I had a teacher like that. She made me redo one drawing for a month, and I still have it.",
        "Last winter my boiler died and I slept in two coats for a week.",
      ]
    pleased:
      [
        "no way, what happened next?",
        "I love when you share things like this",
        "aw, that's such a sweet memory",
        "good to know it's not just me",
        "you have the best stories",
        "wait, forty?? go on",
        "I feel like I know you better now",
        "I could listen to these all day",
        "that's adorable, do you still have it?",
        "I need the rest of this",
        "thanks for telling me that",
        "I can totally see the scene",
      ]
    displeased:
      [
        "ok but we were talking about me",
        "why are you telling me this",
        "not everything needs a story",
        "and this is relevant because?",
        "you kind of hijacked that",
        "I didn't need the backstory",
        "here we go again with your memories",
        "can we get back to my problem",
        "that's nothing like my situation",
        "you talk about yourself a lot",
        "no offence but I'm not that interested",
        "right. anyway",
      ]
  brief:
    replies:
      ["Got it.", "Fair enough.", "Oof. Rough one.", "Nice, well done.", "Yes, go for it.", "Makes sense."]
    pleased:
      [
        "love that you keep it short",
        "perfect, no speech needed",
        "quick and clear, thanks",
        "that's all I wanted to hear",
        "I appreciate you not going on and on",
        "this length is just right",
        "few words, right ones",
        "easy to read on my break, nice",
        "yep. simple. good",
        "refreshing to get a plain answer",
        "exactly, nothing to add",
        "keep them like that",
      ]
    displeased:
      [
        "that's it?",
        "wow, chatty today",
        "I wrote all that for two words",
        "you could say a little more",
        "feels like you're not interested",
        "am I boring you",
        "bit cold",
        "like pulling teeth with you",
        "ok... thanks for the effort I guess",
        "is something wrong? you're barely replying",
        "I was hoping for a real answer",
        "don't strain yourself",
      ]
  neutral:
    [
      "the bus is late again",
      "making pasta tonight",
      "my sister said the film was hilarious",
      "I have a dentist appointment on friday",
      "what time is it in Tokyo?",
      "brb, doorbell",
      "work was boring",
      "ok",
      "my boss never listens",
      "it's been raining all day",
      "I need to buy cat food",
      "going to bed, night",
      "I think the parcel comes tomorrow",
      "this queue is too long",
      "the new cafe is really nice",
      "I have to answer some emails",
      "we watched a comedy last night",
      "there's a quiz at the pub later",
      "I got a private lesson booked",
      "it's cold outside",
    ]
pt:
  ask:
    replies:
      [
        "Qual foi a parte mais difícil?",
        "Ah, equipe nova. Com quem você se dá melhor?",
        "Há quanto tempo isso acontece?",
        "E se ninguém ligasse, o que você escolheria?",
        "Espera, qual das irmãs?",
        "Me conta o que te fez aceitar.",
      ]
    pleased:
      [
        "boa pergunta, acho que o trânsito",
        "você sempre pergunta a coisa certa",
        "nossa, tive que parar pra pensar nessa",
        "fofo você querer saber, começou em março",
        "ah eu podia falar disso por horas",
        "principalmente o chefe, agora que você tocou nisso",
        "é bom ter alguém interessado no meu dia",
        "então, senta que lá vem história",
        "ainda bem que perguntas!",
        "essa é profunda. a espera, eu acho",
        "quase ninguém quer saber disso",
        "que pergunta gostosa! praia com certeza",
      ]
    displeased:
      [
        "pra que tanta pergunta",
        "tô cansada demais pra responder",
        "parece que tô preenchendo formulário",
        "dá pra não cavar isso?",
        "sei lá. faz diferença?",
        "você pergunta demais",
        "vim conversar, não prestar depoimento",
        "isso é meio particular",
        "aff, muda de assunto",
        "acabei de explicar isso",
        "tenho mesmo de responder?",
        "isto é o censo?",
      ]
  listen:
    replies:
      [
        "Isso parece exaustivo. Não é à toa que você está assim.",
        "Você se dedicou tanto e ninguém notou. Isso dói.",
        "Estou aqui. Fala o quanto quiser.",
        "Então você ficou no meio dos dois a noite inteira.",
        "Faz sentido sentir saudade dela.",
        "Uma semana inteira segurando as pontas é muito tempo.",
      ]
    pleased:
      [
        "sim, é exatamente isso",
        "que alívio dizer isso em voz alta",
        "obrigada por não julgar",
        "você explicou melhor que eu",
        "me sinto menos doida agora",
        "finalmente alguém entende",
        "até me emocionei aqui",
        "só de ler isso já acalma",
        "já respiro melhor",
        "sabe bem ser ouvido",
        "é. você entende",
        "foi tipo um abraço",
      ]
    displeased:
      [
        "eu sei que é difícil, sou eu que tô vivendo",
        "tá mas o que eu FAÇO",
        "parece psicóloga falando",
        "palavra bonita não paga boleto",
        "você só devolveu o que eu disse",
        "não preciso de consolo, preciso de um plano",
        "que coisa vazia de se dizer",
        "pronto, mais pena",
        "e isso me ajuda em quê?",
        "dá uma opinião pelo menos uma vez",
        "chega dessa voz mansa",
        "isto não leva a lado nenhum",
      ]
  advise:
    replies:
      [
        "Tenta escrever só a primeira linha hoje e deixa o resto pra amanhã.",
        "Você podia pedir dez minutos a ela antes da reunião.",
        "Talvez carregar o celular na cozinha, longe da cama.",
        "Que tal dividir a conta em três e pagar o urgente primeiro?",
        "Uma caminhada depois do almoço costuma ajudar mais que outro café.",
        "Eu mandaria o email agora, enquanto está fresco.",
      ]
    pleased:
      [
        "isso dá pra fazer",
        "esperta, faço depois do jantar",
        "já tô colocando o alarme",
        "nem me passou pela cabeça",
        "era o empurrão que faltava",
        "ah assim fica bem mais fácil",
        "bem pensado",
        "beleza, vou mandar mensagem pra ela",
        "gosto de ter um passo concreto",
        "parece simples, topo",
        "já foi pra minha lista",
        "isso resolve mesmo",
      ]
    displeased:
      [
        "não tava procurando solução",
        "fiz isso e não deu em nada",
        "falando assim parece fácil",
        "não sou um projeto",
        "deixa eu reclamar em paz",
        "já ouvi isso mil vezes",
        "todo mundo me dá palpite e agora você também",
        "nossa nunca pensei nisso 🙄",
        "não tenho tempo pra nada disso",
        "da minha vida cuido eu",
        "não preciso de manual",
        "isso não é realista pra mim",
      ]
  joke:
    replies:
      [
        "Nesse ritmo a pilha de roupa já devia pagar aluguel.",
        "Sua impressora claramente escolheu a violência.",
        "Três cafés? Você já deve estar ouvindo as cores.",
        "Sabe por que a planilha foi pra terapia? Células mal resolvidas.",
        "Vou avisar a imprensa. Heroína local responde um email.",
        "Seu gato é o gerente e você está em experiência 😂",
      ]
    pleased:
      [
        "kkkkkk para",
        "KKKKK",
        "tá, essa me pegou",
        "acordei o cachorro rindo",
        "você é muito besta, adoro",
        "🤣🤣",
        "tô sorrindo pro celular no ônibus",
        "teu humor é o melhor",
        "valeu por aliviar o clima",
        "pior que foi boa",
        "minha bochecha tá doendo",
        "vou mandar pro meu irmão, boa demais",
      ]
    displeased:
      [
        "não tô no clima",
        "isso é importante pra mim",
        "que bom que minha vida te diverte",
        "dá pra falar sério um segundo",
        "não teve graça",
        "ha. ha.",
        "não vejo onde está a piada",
        "nossa. isso magoou",
        "guarda a comédia pra depois",
        "isto para ti é um jogo?",
        "sem ironia por favor",
        "não zoa com isso",
      ]
  story:
    replies:
      [
        "Isso me lembra o verão em que trabalhei numa padaria e queimei quarenta pães.",
        "Quando me mudei pra cá, me perdi na mesma rua três dias seguidos.",
        "Minha avó guardava botões numa lata de biscoito, e eu caía nessa toda vez.",
        "Uma vez perdi o trem porque estava lendo o horário com atenção demais.",
        "Tive uma professora assim. Ela me fez refazer um desenho por um mês, e guardo até hoje.",
        "No inverno passado o aquecedor pifou e dormi de dois casacos por uma semana.",
      ]
    pleased:
      [
        "mentira, e depois?",
        "adoro quando você divide essas coisas",
        "ai que lembrança bonita",
        "bom saber que não é só comigo",
        "você tem as melhores histórias",
        "pera, quarenta?? continua",
        "sinto que te conheço melhor agora",
        "ficava o dia todo ouvindo",
        "que fofura, ainda tens isso?",
        "preciso do resto dessa",
        "obrigado por me contar",
        "visualizei a cena toda",
      ]
    displeased:
      [
        "tá mas a gente tava falando de mim",
        "por que você tá me contando isso",
        "nem tudo precisa de história",
        "e isso vem ao caso porque?",
        "você roubou o assunto",
        "não precisava da biografia",
        "lá vem você com as suas lembranças",
        "podemos voltar ao meu problema",
        "minha situação é bem diferente",
        "falas muito de ti",
        "sem ofensa mas não me interessa muito",
        "tá. enfim",
      ]
  brief:
    replies: ["Entendi.", "Justo.", "Eita. Dia puxado.", "Boa, parabéns.", "Sim, vai nessa.", "Faz sentido."]
    pleased:
      [
        "adoro que você é direta",
        "perfeito, sem discurso",
        "rápido e claro, valeu",
        "era só o que eu queria ouvir",
        "bom que você não fica enrolando",
        "esse tamanho tá ótimo",
        "poucas palavras e certeiras",
        "dá pra ler no intervalo, boa",
        "isso. simples. bom",
        "que bom ter uma resposta objetiva",
        "exato, nada a acrescentar",
        "continua assim",
      ]
    displeased:
      [
        "só isso?",
        "nossa, que falante hoje",
        "escrevi tudo aquilo pra duas palavras",
        "podia falar um pouco mais",
        "parece que você nem liga",
        "tô te entediando?",
        "meio fria",
        "tenho que arrancar as palavras de você",
        "tá... valeu pelo esforço hein",
        "aconteceu algo? mal respondes",
        "esperava uma resposta de verdade",
        "não vai se cansar hein",
      ]
  neutral:
    [
      "o ônibus atrasou de novo",
      "vou fazer macarrão hoje",
      "minha irmã disse que o filme é hilário",
      "tenho dentista na sexta",
      "que horas são em Tóquio?",
      "já volto, campainha",
      "o trabalho foi chato",
      "ok",
      "meu chefe nunca escuta",
      "choveu o dia todo",
      "preciso comprar ração",
      "vou dormir, boa noite",
      "acho que a encomenda chega amanhã",
      "essa fila tá longa demais",
      "o café novo é muito bom",
      "tenho de responder uns emails",
      "vimos uma comédia ontem",
      "tenho uma entrevista amanhã",
      "marquei uma aula particular",
      "a água tá fria",
    ]
