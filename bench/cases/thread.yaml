# Short conversations labelled with what the last message is about; model-written and model-labelled.
- {
    language: en,
    kind: follow-up,
    turns:
      [
        { user: "ive had a migraine since lunch" },
        { persona: "Oh no. Are you somewhere dark and quiet?" },
        { user: "yeah. how long do they usually last" },
      ],
    about: [migraine],
    notAbout: [],
  }
- {
    language: en,
    kind: follow-up,
    turns:
      [
        { user: "My sourdough came out flat again." },
        { persona: "That's so annoying after all the waiting." },
        { user: "What am I doing wrong?" },
      ],
    about: [sourdough],
    notAbout: [],
  }
- {
    language: en,
    kind: follow-up,
    turns:
      [
        { user: "thinking of asking for a raise" },
        { user: "its been two years" },
        { persona: "Sounds overdue to me." },
        { user: "how much tho" },
      ],
    about: [raise],
    notAbout: [],
  }
- {
    language: en,
    kind: follow-up,
    turns:
      [
        { user: "the router drops out every night around 9" },
        { persona: "Weirdly punctual. Have you restarted it?" },
        { user: "twice. should i just get a new one" },
      ],
    about: [router],
    notAbout: [],
  }
- {
    language: en,
    kind: follow-up,
    turns:
      [
        { user: "We're looking at Slovenia for our holiday." },
        { persona: "Lakes and mountains, lovely choice." },
        { user: "Is it expensive there?" },
      ],
    about: [Slovenia],
    notAbout: [],
  }
- {
    language: en,
    kind: follow-up,
    turns:
      [
        { user: "my grandad keeps forgetting to turn the stove off" },
        { persona: "That must be frightening." },
        { user: "it is. what would you do" },
      ],
    about: ["grandad|stove"],
    notAbout: [],
  }
- {
    language: en,
    kind: follow-up,
    turns:
      [
        { user: "bank offered me a 5 yr fix on the mortgage" },
        { persona: "How do you feel about it?" },
        { user: "dunno, worth it?" },
      ],
    about: [mortgage],
    notAbout: [],
  }
- {
    language: en,
    kind: follow-up,
    turns:
      [
        { user: "picked up a banjo at a yard sale lol" },
        { user: "no idea what im doing" },
        { user: "is it hard to learn" },
      ],
    about: [banjo],
    notAbout: [],
  }
- {
    language: en,
    kind: follow-up,
    turns:
      [
        { user: "There are aphids all over the roses, and they were doing so nicely this year." },
        { persona: "Soapy water often does the trick." },
        { user: "And if that doesn't work?" },
      ],
    about: ["aphids|roses"],
    notAbout: [],
  }
- {
    language: en,
    kind: follow-up,
    turns:
      [
        { user: "gotta give a toast at my buddys wedding" },
        { persona: "What an honour! Keep it warm and simple." },
        { user: "how long" },
        { persona: "Three minutes or so." },
        { user: "and can i read it or is that lame" },
      ],
    about: ["toast|wedding"],
    notAbout: [],
  }
- {
    language: en,
    kind: aside,
    turns:
      [
        { user: "my knee clicks when i go down stairs" },
        { persona: "Bodies are full of mysteries!" },
        { user: "that was a useless answer" },
        { persona: "You're right, sorry." },
        { user: "so should i get it looked at" },
      ],
    about: [knee],
    notAbout: [answer],
  }
- {
    language: en,
    kind: aside,
    turns:
      [
        { user: "landlord is keeping my whole deposit" },
        { persona: "That's outrageous." },
        { user: "hang on, doorbell" },
        { user: "ok back" },
        { user: "can he even do that" },
      ],
    about: ["deposit|landlord"],
    notAbout: [doorbell],
  }
- {
    language: en,
    kind: aside,
    turns:
      [
        { user: "I'm knitting my first cardigan." },
        { persona: "That's ambitious, I'm impressed." },
        { user: "Thank you, you're very kind." },
        { persona: "I mean it!" },
        { user: "How long do you suppose it will take?" },
      ],
    about: ["cardigan|knitting"],
    notAbout: [],
  }
- {
    language: en,
    kind: aside,
    turns:
      [
        { user: "postgres keeps timing out on me" },
        { persona: "Oh dear 😢😢 that sounds rough 💔" },
        { user: "pls stop with the emojis" },
        { persona: "Noted." },
        { user: "any idea why it does that" },
      ],
    about: [postgres],
    notAbout: [emojis],
  }
- {
    language: en,
    kind: aside,
    turns:
      [
        { user: "need a visa for vietnam apparently" },
        { persona: "Yes, you can apply online." },
        { user: "sorry for the slow replies btw" },
        { persona: "No rush at all." },
        { user: "how far ahead?" },
      ],
    about: ["visa|vietnam"],
    notAbout: [replies],
  }
- {
    language: en,
    kind: aside,
    turns:
      [
        { user: "my toddler has started biting other kids" },
        { persona: "How does that make you feel?" },
        { user: "you sound like a robot" },
        { persona: "Fair. Let me try again." },
        { user: "its fine, no worries" },
        { user: "is it normal at that age" },
      ],
    about: ["biting|toddler"],
    notAbout: [robot],
  }
- {
    language: en,
    kind: aside,
    turns:
      [
        { user: "Should I put my bonus into an index fund?" },
        { persona: "It can be sensible if you won't need the money soon." },
        { user: "One moment, the kettle's boiling." },
        { persona: "Take your time." },
        { user: "Right. What are the risks?" },
      ],
    about: ["fund|bonus"],
    notAbout: [kettle],
  }
- {
    language: en,
    kind: aside,
    turns:
      [
        { user: "coworker took credit for my presentation" },
        { persona: "Ugh, that stings." },
        { user: "thanks for listening, seriously" },
        { persona: "Always." },
        { user: "do i say something or let it go" },
      ],
    about: ["coworker|presentation|credit"],
    notAbout: [listening],
  }
- {
    language: en,
    kind: aside,
    turns:
      [
        { user: "the brakes are squeeling like mad" },
        { user: "squealing*" },
        { user: "god i cant type today" },
        { persona: "I understood you!" },
        { user: "is that dangerous" },
      ],
    about: [brakes],
    notAbout: [type],
  }
- {
    language: en,
    kind: aside,
    turns:
      [
        { user: "signed up for a triathlon" },
        { persona: "Wow! Why? When? With whom?" },
        { user: "one question at a time lol" },
        { persona: "Sorry, I got excited." },
        { user: "think 4 months is enough for it?" },
      ],
    about: [triathlon],
    notAbout: [question],
  }
- {
    language: en,
    kind: change,
    turns:
      [
        { user: "my insomnia is back" },
        { persona: "I'm sorry, that's draining." },
        { user: "anyway im thinking of buying a kayak" },
        { persona: "Ooh, fun." },
        { user: "new or used?" },
      ],
    about: [kayak],
    notAbout: [insomnia],
  }
- {
    language: en,
    kind: change,
    turns:
      [
        { user: "Finally filed my taxes." },
        { persona: "Well done!" },
        { user: "My niece wants a hamster for her birthday." },
        { persona: "Sweet. How old is she?" },
        { user: "Seven. Are they much work?" },
      ],
    about: [hamster],
    notAbout: [taxes],
  }
- {
    language: en,
    kind: change,
    turns:
      [
        { user: "printer jammed again" },
        { persona: "They sense fear." },
        { user: "making risotto tonight" },
        { user: "never done it before" },
        { user: "do i really have to stir it the whole time" },
      ],
    about: [risotto],
    notAbout: [printer],
  }
- {
    language: en,
    kind: change,
    turns:
      [
        { user: "chess club was fun, won two games" },
        { persona: "Look at you!" },
        { user: "unrelated but i found a weird mole on my shoulder" },
        { persona: "Has it changed lately?" },
        { user: "maybe?? should i worry" },
      ],
    about: [mole],
    notAbout: [chess],
  }
- {
    language: en,
    kind: change,
    turns:
      [
        { user: "the audit at work is dragging on" },
        { persona: "Sounds tedious." },
        { user: "it really is" },
        { user: "oh we booked marrakech!" },
        { persona: "How exciting!" },
        { user: "what should i pack" },
      ],
    about: [marrakech],
    notAbout: [audit],
  }
- {
    language: en,
    kind: change,
    turns:
      [
        { user: "Our flight was cancelled, but they rebooked us." },
        { persona: "Glad it's sorted." },
        { user: "On another note, the boiler is making a banging noise." },
        { persona: "That doesn't sound good." },
        { user: "Who do I call for that?" },
      ],
    about: [boiler],
    notAbout: [flight],
  }
- {
    language: en,
    kind: change,
    turns:
      [
        { user: "mom and i argued about thanksgiving" },
        { persona: "Want to talk about it?" },
        { user: "nah. tell me about telescopes, i kinda want one" },
        { persona: "A small reflector is a good start." },
        { user: "how much are they" },
      ],
    about: ["telescopes|reflector"],
    notAbout: [thanksgiving],
  }
- {
    language: en,
    kind: change,
    turns:
      [
        { user: "been doing pilates twice a week" },
        { persona: "Nice going." },
        { user: "my cousin asked me for a loan today" },
        { persona: "Hm, that's delicate." },
        { user: "how do i say no" },
      ],
    about: ["loan|cousin"],
    notAbout: [pilates],
  }
- {
    language: en,
    kind: change,
    turns:
      [
        { user: "that documentary on whales was so good" },
        { user: "also my laptop wont charge" },
        { persona: "Does the little light come on?" },
        { user: "nope. is it dead" },
      ],
    about: [laptop],
    notAbout: ["whales|documentary"],
  }
- {
    language: en,
    kind: change,
    turns:
      [
        { user: "Painted the hallway green." },
        { persona: "Bold! Do you like it?" },
        { user: "Love it. I have to redo my resume this week, though." },
        { persona: "I can help with that." },
        { user: "One page or two?" },
      ],
    about: [resume],
    notAbout: [hallway],
  }
- {
    language: en,
    kind: return,
    turns:
      [
        { user: "dentist says i need a crown" },
        { persona: "Ouch." },
        { user: "watching the cricket now" },
        { persona: "Who's winning?" },
        { user: "back to the crown thing" },
        { persona: "Sure." },
        { user: "does it hurt" },
      ],
    about: ["crown|dentist"],
    notAbout: [cricket],
  }
- {
    language: en,
    kind: return,
    turns:
      [
        { user: "I've been offered a transfer to Denver." },
        { persona: "Big news!" },
        { user: "Also the dishwasher is leaking." },
        { persona: "Check the door seal." },
        { user: "Anyway, about Denver. Would you go?" },
      ],
    about: ["Denver|transfer"],
    notAbout: [dishwasher],
  }
- {
    language: en,
    kind: return,
    turns:
      [
        { user: "want to get a tattoo of a heron" },
        { persona: "Elegant choice." },
        { user: "ugh my electricity bill just came" },
        { persona: "Bad?" },
        { user: "whatever. so the tattoo" },
        { user: "arm or back?" },
      ],
    about: ["tattoo|heron"],
    notAbout: [bill],
  }
- {
    language: en,
    kind: return,
    turns:
      [
        { user: "my thesis is due in march and im behind" },
        { persona: "That's stressful." },
        { user: "had amazing ramen for lunch tho" },
        { persona: "Small mercies!" },
        { user: "ok but going back to what i said first, can i still make it" },
      ],
    about: [thesis],
    notAbout: [ramen],
  }
- {
    language: en,
    kind: return,
    turns:
      [
        { user: "the puppy chews everything" },
        { persona: "Teething, probably." },
        { user: "i need new glasses too" },
        { persona: "When was your last test?" },
        { user: "ages ago. anyway the puppy" },
        { persona: "Yes, go on." },
        { user: "when do they grow out of it" },
      ],
    about: [puppy],
    notAbout: [glasses],
  }
- {
    language: en,
    kind: return,
    turns:
      [
        { user: "I may take my pension early." },
        { persona: "What's tempting you?" },
        { user: "Oh, there's a woodpecker in the garden!" },
        { persona: "How lovely." },
        { user: "They come for the old oak." },
        { user: "Where was I? The pension. Would I lose much?" },
      ],
    about: [pension],
    notAbout: [woodpecker],
  }
- {
    language: en,
    kind: return,
    turns:
      [
        { user: "trying to install linux on an old thinkpad" },
        { persona: "Good way to revive it." },
        { user: "my brother got engaged btw" },
        { persona: "Congratulations to him!" },
        { user: "yeah. re linux, which one is easiest" },
        { persona: "Mint is friendly." },
        { user: "is it free" },
      ],
    about: ["linux|Mint"],
    notAbout: [brother],
  }
- {
    language: en,
    kind: return,
    turns:
      [
        { user: "we're going camping in the dales" },
        { user: "and ive got a verruca, lovely" },
        { persona: "The pharmacy will have something for that." },
        { user: "ya ill pop in. about the camping tho, too cold in april?" },
      ],
    about: [camping],
    notAbout: [verruca],
  }
- {
    language: en,
    kind: return,
    turns:
      [
        { user: "my daughter wants to quit violin" },
        { persona: "Did she say why?" },
        { user: "bored. oh and the car insurance went up again" },
        { persona: "Shop around." },
        { user: "will do. still thinking about the violin" },
        { persona: "I can tell." },
        { user: "should i let her" },
      ],
    about: ["violin|daughter"],
    notAbout: [insurance],
  }
- {
    language: en,
    kind: return,
    turns:
      [
        { user: "doc says my cholesterol is high" },
        { persona: "That's very treatable." },
        { user: "started a new podcast about vikings" },
        { persona: "Any good?" },
        { user: "its ok. sorry, the doctor thing again, can i fix it without pills" },
      ],
    about: [cholesterol],
    notAbout: ["podcast|vikings"],
  }
- {
    language: pt,
    kind: follow-up,
    turns:
      [
        { user: "minha gastrite atacou de novo" },
        { persona: "Ai, que ruim. Tá doendo muito?" },
        { user: "bastante. o q eu posso comer?" },
      ],
    about: [gastrite],
    notAbout: [],
  }
- {
    language: pt,
    kind: follow-up,
    turns:
      [
        { user: "me ofereceram um consórcio de moto" },
        { persona: "E o que você achou?" },
        { user: "sei nao, vale a pena?" },
      ],
    about: ["consórcio|moto"],
    notAbout: [],
  }
- {
    language: pt,
    kind: follow-up,
    turns:
      [
        { user: "Estou a pensar ir à Madeira na Páscoa." },
        { persona: "Que boa ideia!" },
        { user: "Quantos dias achas que chegam?" },
      ],
    about: [Madeira],
    notAbout: [],
  }
- {
    language: pt,
    kind: follow-up,
    turns:
      [
        { user: "a samambaia ta toda amarela" },
        { user: "e olha q eu cuido" },
        { user: "sera q ainda tem jeito" },
      ],
    about: [samambaia],
    notAbout: [],
  }
- {
    language: pt,
    kind: follow-up,
    turns:
      [
        { user: "meu notebook ta esquentando demais" },
        { persona: "Pode ser poeira lá dentro." },
        { user: "da pra resolver em casa?" },
      ],
    about: [notebook],
    notAbout: [],
  }
- {
    language: pt,
    kind: follow-up,
    turns:
      [
        { user: "Minha sogra quer passar um mês aqui." },
        { persona: "Um mês é bastante tempo." },
        { user: "Pois é. Como eu digo que não?" },
      ],
    about: [sogra],
    notAbout: [],
  }
- {
    language: pt,
    kind: follow-up,
    turns:
      [
        { user: "to pensando em prestar concurso" },
        { persona: "Olha só! Me conta mais." },
        { user: "por onde eu começo" },
      ],
    about: [concurso],
    notAbout: [],
  }
- {
    language: pt,
    kind: follow-up,
    turns:
      [
        { user: "ganhei um cavaquinho do vizinho" },
        { persona: "Que presente bom!" },
        { user: "é dificil?" },
        { persona: "No começo, um pouco." },
        { user: "e sem professor, rola?" },
      ],
    about: [cavaquinho],
    notAbout: [],
  }
- {
    language: pt,
    kind: follow-up,
    turns:
      [
        { user: "o esquentador apaga-se sempre a meio do banho" },
        { persona: "Que chatice." },
        { user: "o que será?" },
      ],
    about: [esquentador],
    notAbout: [],
  }
- {
    language: pt,
    kind: follow-up,
    turns:
      [
        { user: "fiz pudim e ficou cheio de furinho" },
        { persona: "Tem gente que prefere assim!" },
        { user: "eu nao kkk pq acontece isso" },
      ],
    about: [pudim],
    notAbout: [],
  }
- {
    language: pt,
    kind: aside,
    turns:
      [
        { user: "to com uma tendinite no punho" },
        { persona: "Cada dia é um recomeço!" },
        { user: "q resposta nada a ver" },
        { persona: "Tem razão, desculpa." },
        { user: "mas entao, demora pra sarar?" },
      ],
    about: ["tendinite|punho"],
    notAbout: [resposta],
  }
- {
    language: pt,
    kind: aside,
    turns:
      [
        { user: "o aluguel vai subir 20%" },
        { persona: "Nossa, é muito." },
        { user: "pera, interfone" },
        { user: "voltei" },
        { user: "eles podem fazer isso?" },
      ],
    about: [aluguel],
    notAbout: [interfone],
  }
- {
    language: pt,
    kind: aside,
    turns:
      [
        { user: "Comecei a pintar com aquarela." },
        { persona: "Combina com você, que repara em tudo." },
        { user: "Obrigada, você é um amor." },
        { persona: "Imagina!" },
        { user: "Será que preciso de aula?" },
      ],
    about: [aquarela],
    notAbout: [amor],
  }
- {
    language: pt,
    kind: aside,
    turns:
      [
        { user: "a planilha trava toda vez q eu abro" },
        { persona: "Poxa, querido, que situação." },
        { user: "nao me chama de querido" },
        { persona: "Combinado." },
        { user: "tem como arrumar?" },
      ],
    about: [planilha],
    notAbout: [querido],
  }
- {
    language: pt,
    kind: aside,
    turns:
      [
        { user: "o meu passaporte caduca em maio" },
        { persona: "Convém tratares disso." },
        { user: "desculpa a demora, estava ao telefone" },
        { persona: "Não faz mal." },
        { user: "e quanto custa um novo?" },
      ],
    about: [passaporte],
    notAbout: [telefone],
  }
- {
    language: pt,
    kind: aside,
    turns:
      [
        { user: "meu filho ta sofrendo bullying" },
        { persona: "Sinto muito. Como você se sente?" },
        { user: "vc parece um robo as vezes" },
        { persona: "Desculpa, vou prestar mais atenção." },
        { user: "tudo bem relaxa" },
        { user: "com quem eu falo primeiro?" },
      ],
    about: ["bullying|filho"],
    notAbout: [robo],
  }
- {
    language: pt,
    kind: aside,
    turns:
      [
        { user: "quero tirar o dinheiro da poupança" },
        { persona: "Há opções que rendem mais." },
        { user: "valeu pela paciencia viu" },
        { persona: "Sempre!" },
        { user: "e coloco onde?" },
      ],
    about: ["poupança|dinheiro"],
    notAbout: [paciencia],
  }
- {
    language: pt,
    kind: aside,
    turns:
      [
        { user: "a embreagem ta fazendo baralho" },
        { user: "barulho*" },
        { user: "corretor maldito" },
        { persona: "Deu pra entender!" },
        { user: "sai caro pra trocar?" },
      ],
    about: [embreagem],
    notAbout: [corretor],
  }
- {
    language: pt,
    kind: aside,
    turns:
      [
        { user: "Propuseram-me uma promoção, mas com turnos." },
        { persona: "Há muito a pesar: o salário, o descanso, a família e o que queres daqui a uns anos." },
        { user: "Escreves demasiado, sabias?" },
        { persona: "Vou ser mais breve." },
        { user: "Então, aceito ou não?" },
      ],
    about: ["promoção|turnos"],
    notAbout: [Escreves],
  }
- {
    language: pt,
    kind: aside,
    turns:
      [
        { user: "vou fazer uma feijoada pra 12" },
        { persona: "Que delícia!" },
        { user: "opa bateria acabando, vou pegar o carregador" },
        { persona: "Vai lá." },
        { user: "pronto. da pra fazer de vespera?" },
      ],
    about: [feijoada],
    notAbout: ["bateria|carregador"],
  }
- {
    language: pt,
    kind: change,
    turns:
      [
        { user: "a rinite hj ta braba" },
        { persona: "Melhoras!" },
        { user: "mudando de assunto, quero comprar um patins" },
        { persona: "Adorei." },
        { user: "qual é bom pra iniciante?" },
      ],
    about: [patins],
    notAbout: [rinite],
  }
- {
    language: pt,
    kind: change,
    turns:
      [
        { user: "paguei o ipva finalmente" },
        { persona: "Uma coisa a menos." },
        { user: "minha afilhada pediu uma calopsita" },
        { persona: "Que fofa." },
        { user: "da muito trabalho?" },
      ],
    about: [calopsita],
    notAbout: [ipva],
  }
- {
    language: pt,
    kind: change,
    turns:
      [
        { user: "A reunião correu mal." },
        { persona: "Queres falar disso?" },
        { user: "Nem por isso. Vou fazer bacalhau para o jantar." },
        { persona: "Boa escolha." },
        { user: "Quanto tempo fica no forno?" },
      ],
    about: [bacalhau],
    notAbout: [reunião],
  }
- {
    language: pt,
    kind: change,
    turns:
      [
        { user: "o volei ontem foi top" },
        { user: "ah, apareceu um caroço no meu pescoço" },
        { persona: "Desde quando?" },
        { user: "uns 3 dias. é pra me preocupar?" },
      ],
    about: ["caroço|pescoço"],
    notAbout: [volei],
  }
- {
    language: pt,
    kind: change,
    turns:
      [
        { user: "o inventario do meu vô nao anda" },
        { persona: "Essas coisas demoram." },
        { user: "demais" },
        { user: "comprei passagem pro jalapão!!" },
        { persona: "Que máximo!" },
        { user: "o q eu levo?" },
      ],
    about: [jalapão],
    notAbout: [inventario],
  }
- {
    language: pt,
    kind: change,
    turns:
      [
        { user: "Terminei a novela ontem." },
        { persona: "Gostou do final?" },
        { user: "Mais ou menos. Agora a geladeira resolveu vazar água." },
        { persona: "Ih, que dor de cabeça." },
        { user: "Compensa consertar?" },
      ],
    about: [geladeira],
    notAbout: [novela],
  }
- {
    language: pt,
    kind: change,
    turns:
      [
        { user: "briguei com meu cunhado" },
        { persona: "Poxa." },
        { user: "deixa quieto. to querendo aprender python" },
        { persona: "Boa pedida." },
        { user: "leva quanto tempo?" },
      ],
    about: [python],
    notAbout: [cunhado],
  }
- {
    language: pt,
    kind: change,
    turns:
      [
        { user: "a hidroginastica ta me fazendo bem" },
        { persona: "Que bom saber." },
        { user: "a fatura veio com uma compra q eu nao fiz" },
        { user: "400 conto" },
        { user: "e agora?" },
      ],
    about: ["fatura|compra"],
    notAbout: [hidroginastica],
  }
- {
    language: pt,
    kind: change,
    turns:
      [
        { user: "o comboio veio a abarrotar" },
        { persona: "Ninguém merece." },
        { user: "olha, convidaram-me para um batizado" },
        { persona: "Que bonito." },
        { user: "o que é que se costuma oferecer?" },
      ],
    about: [batizado],
    notAbout: [comboio],
  }
- {
    language: pt,
    kind: change,
    turns:
      [
        { user: "cortei franja e me arrependi" },
        { persona: "Cresce rápido, prometo." },
        { user: "tomara. preciso mexer no meu curriculo essa semana" },
        { persona: "Posso ajudar." },
        { user: "coloco foto ou nao" },
      ],
    about: [curriculo],
    notAbout: [franja],
  }
- {
    language: pt,
    kind: return,
    turns:
      [
        { user: "vou ter q tirar o siso" },
        { persona: "Ai, coragem." },
        { user: "e o flamengo perdeu ainda por cima" },
        { persona: "Dia difícil." },
        { user: "mas voltando ao siso" },
        { persona: "Diga." },
        { user: "doi muito?" },
      ],
    about: [siso],
    notAbout: [flamengo],
  }
- {
    language: pt,
    kind: return,
    turns:
      [
        { user: "Recebi uma proposta para trabalhar em Manaus." },
        { persona: "Que notícia!" },
        { user: "Ah, e o chuveiro queimou." },
        { persona: "Deve ser a resistência." },
        { user: "Enfim, sobre Manaus: você iria?" },
      ],
    about: ["Manaus|proposta"],
    notAbout: [chuveiro],
  }
- {
    language: pt,
    kind: return,
    turns:
      [
        { user: "quero montar um aquario" },
        { persona: "Que legal." },
        { user: "nossa o condominio veio alto esse mes" },
        { persona: "Teve taxa extra?" },
        { user: "teve. mas e o aquario hein" },
        { user: "grande ou pequeno?" },
      ],
    about: [aquario],
    notAbout: [condominio],
  }
- {
    language: pt,
    kind: return,
    turns:
      [
        { user: "meu tcc ta parado faz um mes" },
        { persona: "Isso angustia mesmo." },
        { user: "comi um acarajé surreal hj" },
        { persona: "Que inveja!" },
        { user: "mas voltando naquilo do começo, sera q ainda da tempo?" },
      ],
    about: [tcc],
    notAbout: [acarajé],
  }
- {
    language: pt,
    kind: return,
    turns:
      [
        { user: "a minha gata deixou de comer" },
        { persona: "Desde quando?" },
        { user: "ontem. e ainda tenho o IRS por entregar" },
        { persona: "Tens até junho." },
        { user: "pois. quanto à gata" },
        { persona: "Sim?" },
        { user: "levo-a já ou espero?" },
      ],
    about: [gata],
    notAbout: [IRS],
  }
- {
    language: pt,
    kind: return,
    turns:
      [
        { user: "Dei entrada na aposentadoria." },
        { persona: "Parabéns!" },
        { user: "Minha orquídea floriu, sabia?" },
        { persona: "Que cor?" },
        { user: "Lilás." },
        { user: "Mas eu falava da aposentadoria. Demora a sair?" },
      ],
    about: [aposentadoria],
    notAbout: [orquídea],
  }
- {
    language: pt,
    kind: return,
    turns:
      [
        { user: "o wifi nao chega no quarto" },
        { persona: "Parede grossa atrapalha." },
        { user: "minha prima ta gravida alias" },
        { persona: "Que alegria!" },
        { user: "sim! entao, o wifi, o q eu faço" },
        { persona: "Um repetidor pode resolver." },
        { user: "é caro?" },
      ],
    about: ["wifi|repetidor"],
    notAbout: [prima],
  }
- {
    language: pt,
    kind: return,
    turns:
      [
        { user: "queria fazer o caminho de Santiago" },
        { user: "entretanto avariou-se o micro-ondas" },
        { persona: "Ainda tem garantia?" },
        { user: "acho que sim. mas voltando a Santiago, qual é a melhor altura?" },
      ],
    about: [Santiago],
    notAbout: [micro-ondas],
  }
- {
    language: pt,
    kind: return,
    turns:
      [
        { user: "minha filha quer largar o balé" },
        { persona: "Ela disse por quê?" },
        { user: "enjoou. ah, tomei uma multa hj" },
        { persona: "Eita." },
        { user: "faz parte. to pensando no balé ainda" },
        { persona: "Imagino." },
        { user: "insisto ou deixo?" },
      ],
    about: ["balé|filha"],
    notAbout: [multa],
  }
- {
    language: pt,
    kind: return,
    turns:
      [
        { user: "o exame deu anemia" },
        { persona: "Isso tem tratamento, viu." },
        { user: "to vendo um dorama otimo" },
        { persona: "Qual?" },
        { user: "dps te falo. aquilo do exame, é grave?" },
      ],
    about: ["anemia|exame"],
    notAbout: [dorama],
  }
