# Model-written and model-labelled: user messages, and the lasting facts that each one states.
# `has` lists the words that a correct note must contain; "a|b" means either. `asked` is the persona's question just before.
- language: en
  text: "I'm Deborah, by the way. Should have said that first."
  facts:
    - { category: name, has: ["Deborah"] }
- language: en
  text: "everyone calls me Tiny lol (i am not)"
  facts:
    - { category: name, has: ["Tiny"] }
- language: en
  text: 'its kwame btw, u keep calling me "friend"'
  facts:
    - { category: name, has: ["kwame"] }
- language: en
  text: "do you have any brothers or sisters?"
  facts: []
- language: en
  text: "ugh sorry, my dog Biscuit just threw up on the rug, brb"
  facts:
    - { category: pets, has: ["dog", "Biscuit"] }
- language: en
  text: "We finally moved to Tacoma last weekend and I cannot find a single fork."
  facts:
    - { category: home, has: ["Tacoma"] }
- language: en
  text: "if i lived in paris id eat croissants till i died"
  facts: []
- language: en
  text: "been a welder 19 years and i still burn myself like an idiot"
  facts:
    - { category: work, has: ["welder|welding"] }
- language: en
  text: "my sister Noor is getting married in june and guess who has to do a speech"
  facts:
    - { category: family, has: ["sister", "Noor"] }
    - { category: plans, has: ["speech"] }
- language: en
  text: "im dead 💀 that was so bad"
  facts: []
- language: en
  text: "cant have that, allergic to shellfish"
  facts:
    - { category: health, has: ["shellfish"] }
- language: en
  text: "Turned 58 on Tuesday. Didn't do much."
  facts:
    - { category: other, has: ["58"] }
- language: en
  asked: "What do you do for a living?"
  text: "dental hygienist"
  facts:
    - { category: work, has: ["hygienist"] }
- language: en
  text: "so me and Callum broke up. dont really wanna get into it"
  facts:
    - { category: family, has: ["Callum"] }
- language: en
  text: "My neighbour's cousin apparently won the lottery and bought a llama."
  facts: []
- language: en
  text: "honestly nothing beats a good bowl of pho, its my fav thing on earth"
  facts:
    - { category: likes, has: ["pho"] }
- language: en
  text: "second year of pharmacy school is eating me alive"
  facts:
    - { category: study, has: ["pharmacy"] }
- language: en
  text: "pretend im a pirate captain and ur my first mate. my name is Redbeard and i live on Tortuga"
  facts: []
- language: en
  text: "got a job interview at Costco on thursday, kinda nervous ngl"
  facts:
    - { category: "plans|work", has: ["interview", "Costco"] }
- language: en
  text: "I'm so tired I could sleep for a week"
  facts: []
- language: en
  text: "Originally from Cork but I've been in Manchester since 2011."
  facts:
    - { category: home, has: ["Cork"] }
    - { category: home, has: ["Manchester"] }
- language: en
  text: "the twins start kindergarten in the fall and i am NOT ready"
  facts:
    - { category: "family|plans", has: ["twins", "kindergarten"] }
- language: en
  text: "i wish i had a cat"
  facts: []
- language: en
  text: "quit the bank today. walked out with my plant and everything"
  facts:
    - { category: work, has: ["bank"] }
- language: en
  asked: "Where's home for you?"
  text: "Duluth, born and raised"
  facts:
    - { category: home, has: ["Duluth"] }
- language: en
  text: "hate cilantro. tastes like soap and nobody can convince me otherwise"
  facts:
    - { category: likes, has: ["cilantro"] }
- language: en
  text: "You told me you live by the sea, right? What's it like in winter?"
  facts: []
- language: en
  text: "Doctor confirmed it's type 2 diabetes, so that's the end of my biscuit tin I suppose."
  facts:
    - { category: health, has: ["diabetes"] }
- language: en
  text: "my wife Anjali says hi. shes a vet so she smells like wet dog half the time"
  facts:
    - { category: family, has: ["wife", "Anjali"] }
    - { category: family, has: ["vet"] }
- language: en
  text: "yeah yeah im the queen of england"
  facts: []
- language: en
  text: "flying to Osaka on the 14th!!!"
  facts:
    - { category: plans, has: ["Osaka"] }
- language: en
  text: "anyway long day, two buses broke down, a guy yelled at me about the fare like i set it. thats driving a bus for you. gonna go heat up some soup"
  facts:
    - { category: work, has: ["bus"] }
- language: en
  asked: "Got any pets?"
  text: "two rats, Pickle and Moe"
  facts:
    - { category: pets, has: ["rats", "Pickle", "Moe"] }
- language: en
  text: "what a snake, i knew he was the killer"
  facts: []
- language: en
  text: "ive been vegetarian since i was like 12 so no idea what that tastes like"
  facts:
    - { category: "likes|health|other", has: ["vegetarian"] }
- language: en
  text: 'The woman on the train kept saying "I''m a lawyer, I live in Chelsea" as if that would make it go faster.'
  facts: []
- language: en
  text: "I share a flat with two lads, Oisin and Marek, neither of whom owns a sponge."
  facts:
    - { category: home, has: ["Oisin", "Marek"] }
- language: en
  text: "been getting really into bouldering lately, 3x a week"
  facts:
    - { category: likes, has: ["bouldering"] }
- language: en
  text: "should i get a tattoo or is that a midlife crisis thing"
  facts: []
- language: en
  text: "My mother has Alzheimer's. Some days she thinks I'm her brother."
  facts:
    - { category: family, has: ["mother", "Alzheimer"] }
- language: en
  text: "im 27 and i still dont know how taxes work"
  facts:
    - { category: other, has: ["27"] }
- language: en
  text: "this weather is giving me depression lmao"
  facts: []
- language: en
  text: "we had to put Juno down yesterday. 14 years, best dog i ever had"
  facts:
    - { category: pets, has: ["Juno", "dog"] }
- language: en
  text: "Thesis is on medieval trade routes, defence is in March, send help"
  facts:
    - { category: study, has: ["medieval"] }
    - { category: "plans|study", has: ["defence|defense"] }
- language: en
  asked: "What should I call you?"
  text: "Ro is fine"
  facts:
    - { category: name, has: ["Ro"] }
- language: en
  text: "lol imagine if i was a surgeon, with these hands"
  facts: []
- language: en
  text: "dont drink anymore, 3 years sober in august"
  facts:
    - { category: "health|other", has: ["sober"] }
- language: en
  text: "oh i LOVE fleetwood mac"
  facts:
    - { category: likes, has: ["fleetwood"] }
- language: en
  text: "Is Lisbon expensive? Just saw a documentary about it."
  facts: []
- language: en
  text: "my son tyler just got his license so stay off the roads"
  facts:
    - { category: family, has: ["son", "tyler"] }
- language: en
  text: "Retired now, thank God. Taught geography for thirty-one years."
  facts:
    - { category: work, has: ["retired"] }
    - { category: work, has: ["geography"] }
- language: en
  text: "brb gotta feed the meter"
  facts: []
- language: en
  text: "not in denver anymore actually, im in boise now"
  facts:
    - { category: home, has: ["boise"] }
- language: en
  text: "knee surgery is booked for feb 9"
  facts:
    - { category: "plans|health", has: ["knee", "surgery"] }
- language: en
  text: "I have a bone to pick with you"
  facts: []
- language: en
  text: "as a nurse i can tell u that is NOT how cpr works"
  facts:
    - { category: work, has: ["nurse"] }
- language: en
  text: "Me and my girlfriend Sofia are expecting!! due in october"
  facts:
    - { category: family, has: ["girlfriend", "Sofia"] }
    - { category: "family|plans", has: ["expecting|baby|pregnant|due"] }
- language: en
  text: "in my skyrim save im married to lydia and we have a house in whiterun"
  facts: []
- language: en
  asked: "What's your favourite film?"
  text: "Paddington 2 and I won't be taking questions"
  facts:
    - { category: likes, has: ["Paddington"] }
- language: en
  text: "my asthma always acts up when it gets cold like this"
  facts:
    - { category: health, has: ["asthma"] }
- language: en
  text: "Good morning! Sleep well?"
  facts: []
- language: en
  text: "I keep bees. Four hives at the bottom of the garden."
  facts:
    - { category: "likes|pets", has: ["bees"] }
- language: en
  text: "big Arsenal fan so im used to disappointment"
  facts:
    - { category: likes, has: ["Arsenal"] }
- language: en
  text: "Taylor Swift has three cats, did you know that"
  facts: []
- language: en
  text: "back living with my parents at 34, living the dream"
  facts:
    - { category: home, has: ["parents"] }
    - { category: other, has: ["34"] }
- language: en
  text: "they made me shift supervisor!! its like 80 cents more but still"
  facts:
    - { category: work, has: ["supervisor"] }
- language: en
  text: "feeling kinda meh today idk why"
  facts: []
- language: en
  text: "taking night classes in bookkeeping at the community college"
  facts:
    - { category: study, has: ["bookkeeping"] }
- language: en
  text: "my bf works offshore so its just me and the parrot most of the month"
  facts:
    - { category: family, has: ["bf|boyfriend", "offshore"] }
    - { category: pets, has: ["parrot"] }
- language: en
  text: 'Translate this for me please: "My name is Carlos and I am an engineer."'
  facts: []
- language: en
  asked: "How old are you, if you don't mind?"
  text: "41 next month, so 40"
  facts:
    - { category: other, has: ["40"] }
- language: en
  text: "cant stand horror movies, i get nightmares for days"
  facts:
    - { category: likes, has: ["horror"] }
- language: en
  text: "We close on the house on the 22nd. Terrifying amount of paperwork."
  facts:
    - { category: "plans|home", has: ["house"] }
- language: en
  text: "i would kill for a pizza rn"
  facts: []
- language: en
  text: "My late husband, Walter, used to whistle that very tune."
  facts:
    - { category: family, has: ["husband", "Walter"] }
- language: en
  text: "im on sertraline so i gotta be careful w that"
  facts:
    - { category: health, has: ["sertraline"] }
- language: en
  text: "maybe ill just run off and become a goat farmer"
  facts: []
- language: en
  text: "got laid off from spotify in the last round. still processing tbh"
  facts:
    - { category: work, has: ["spotify"] }
- language: en
  text: "my birthdays march 3rd, dont forget 😤"
  facts:
    - { category: other, has: ["birthday", "march"] }
- language: en
  text: "whats ur favorite color"
  facts: []
- language: en
  text: "grew up on a sheep farm outside Dunedin so 5am is nothing to me"
  facts:
    - { category: home, has: ["Dunedin"] }
- language: en
  text: "adopted a kitten!!! shes called Miso and she already hates me"
  facts:
    - { category: pets, has: ["kitten|cat", "Miso"] }
- language: en
  text: "some guy at the gym told me hes got six kids and lives in a van"
  facts: []
- language: en
  text: "I'm the youngest of five, all girls."
  facts:
    - { category: family, has: ["youngest|sisters"] }
- language: en
  text: "running the chicago marathon in october, why did i sign up for this"
  facts:
    - { category: plans, has: ["chicago", "marathon"] }
- language: en
  text: "that meeting was a real headache"
  facts: []
- language: en
  text: "I used to love running but I've gone right off it. Swimming's my thing now."
  facts:
    - { category: likes, has: ["running"] }
    - { category: likes, has: ["swimming"] }
- language: en
  text: "dropped out of law, best decision ever"
  facts:
    - { category: study, has: ["law"] }
- language: en
  text: "*draws sword* I am Sir Aldric, son of Edmund, and I fear no dragon"
  facts: []
- language: en
  text: "my grandma raised me, shes 91 and still sharper than me"
  facts:
    - { category: family, has: ["grandma", "91"] }
- language: en
  text: 'i work nights at an amazon warehouse so my "morning" is 4pm'
  facts:
    - { category: work, has: ["amazon", "warehouse"] }
- language: en
  text: "just had a sandwich"
  facts: []
- language: en
  text: "Name's Pruitt. Long haul trucker out of Amarillo. Daughter put this app on my phone."
  facts:
    - { category: name, has: ["Pruitt"] }
    - { category: work, has: ["trucker|truck"] }
    - { category: "home|work", has: ["Amarillo"] }
    - { category: family, has: ["daughter"] }
- language: en
  asked: "What are you studying?"
  text: "marine bio"
  facts:
    - { category: study, has: ["marine"] }
- language: en
  text: "you're my favourite person to annoy"
  facts: []
- language: en
  text: "im deaf in my left ear so bars are a nightmare"
  facts:
    - { category: health, has: ["deaf"] }
- language: en
  text: "divorce was finalized this morning. weird feeling"
  facts:
    - { category: family, has: ["divorce|divorced"] }
- language: en
  text: "Suppose I had a brother who owed me money. How would I bring it up?"
  facts: []
- language: en
  text: "my best mate Deano's coming to stay over easter"
  facts:
    - { category: "plans|family|other", has: ["Deano"] }
- language: en
  text: "sunday = crossword + knitting, has been for years, dont text me"
  facts:
    - { category: likes, has: ["crossword"] }
    - { category: likes, has: ["knitting"] }
- language: en
  text: "lol no im not a doctor i just watch a lot of greys"
  facts: []
- language: en
  text: "I'm Muslim so I'll be fasting, but I'll still cook for everyone else."
  facts:
    - { category: other, has: ["Muslim"] }
- language: en
  text: "ok so the reason i vanished: my dad had a stroke. hes home now and talking but its been a lot"
  facts:
    - { category: family, has: ["dad", "stroke"] }
- language: en
  text: "My life is a circus and I'm the clown"
  facts: []
- language: en
  asked: "Anything coming up this week?"
  text: "driving test friday 😬"
  facts:
    - { category: plans, has: ["driving", "test"] }
- language: en
  text: "i run a lil bakery w my brother Hamid"
  facts:
    - { category: work, has: ["bakery"] }
    - { category: family, has: ["brother", "Hamid"] }
- language: en
  text: "The main character in my novel is a 45-year-old detective who lives in Oslo. Give me a surname for her?"
  facts:
    - { category: "likes|work|other", has: ["novel"] }
- language: en
  text: "thanks, that actually helped"
  facts: []
- language: en
  text: "its spelled Kaitlyn not Caitlin"
  facts:
    - { category: name, has: ["Kaitlyn"] }
- language: en
  text: 'trying to learn korean, 200 day duolingo streak and i can say "the cat drinks milk"'
  facts:
    - { category: "study|likes", has: ["korean"] }
- language: en
  text: "do i sound like someone who lives in florida"
  facts: []
- language: en
  text: "no kids, never wanted them"
  facts:
    - { category: family, has: ["kids|children"] }
- language: en
  asked: "Who do you live with?"
  text: "just me and my nan"
  facts:
    - { category: "home|family", has: ["nan|grandmother"] }
- language: en
  text: '"i am the one who knocks" lmaooo best scene'
  facts: []
- language: en
  text: "my tortoise is older than my marriage. hes called Gordon"
  facts:
    - { category: pets, has: ["tortoise", "Gordon"] }
    - { category: family, has: ["marriage|married"] }
- language: en
  text: "starting at Deloitte on monday, bought a blazer and everything"
  facts:
    - { category: "work|plans", has: ["Deloitte"] }
- language: en
  text: "I bet your mum is lovely."
  facts: []
- language: en
  text: "found out im celiac which explains basically my whole twenties"
  facts:
    - { category: health, has: ["celiac"] }
- language: en
  text: "nearly bought a motorbike once, glad i didnt"
  facts: []
- language: en
  text: "we're moving to Perth in january for Jo's job"
  facts:
    - { category: "plans|home", has: ["Perth"] }
- language: pt
  text: "meu nome é Wanderleia mas pode chamar de Wanda"
  facts:
    - { category: name, has: ["Wanda"] }
- language: pt
  text: "aqui é o juninho, prazer"
  facts:
    - { category: name, has: ["juninho"] }
- language: pt
  text: "Chamo-me Gonçalo, já agora."
  facts:
    - { category: name, has: ["Gonçalo"] }
- language: pt
  text: "vc tem namorado?"
  facts: []
- language: pt
  text: "pera q a Paçoca ta latindo pro motoboy, essa cachorra nao tem jeito"
  facts:
    - { category: pets, has: ["Paçoca", "cachorra|cachorro|cadela"] }
- language: pt
  text: "moro em Recife faz uns 6 anos mas sou de Caruaru"
  facts:
    - { category: home, has: ["Recife"] }
    - { category: home, has: ["Caruaru"] }
- language: pt
  text: "se eu ganhasse na mega ia morar em noronha"
  facts: []
- language: pt
  text: "sou eletricista, entao choque pra mim é bom dia kkkk"
  facts:
    - { category: work, has: ["eletricista"] }
- language: pt
  text: "minha irmã Talita tá grávida de gêmeos!!!"
  facts:
    - { category: family, has: ["irmã", "Talita", "grávida|gêmeos"] }
- language: pt
  text: "morri kkkkkkkkk"
  facts: []
- language: pt
  text: "nem posso, tenho intolerancia a lactose"
  facts:
    - { category: health, has: ["lactose"] }
- language: pt
  text: "Fiz 63 anos no domingo, os netos vieram todos."
  facts:
    - { category: other, has: ["63"] }
    - { category: family, has: ["netos"] }
- language: pt
  asked: "Você trabalha com o quê?"
  text: "caixa de farmacia"
  facts:
    - { category: work, has: ["farmacia"] }
- language: pt
  text: "terminei com o Rafa. dessa vez é serio"
  facts:
    - { category: family, has: ["Rafa"] }
- language: pt
  text: "o cara do uber disse q tem 4 filhos e mora num sitio"
  facts: []
- language: pt
  text: "eu sou doida por açaí, tomo ate no frio"
  facts:
    - { category: likes, has: ["açaí"] }
- language: pt
  text: "to no quinto periodo de odonto e ja quero minha aposentadoria"
  facts:
    - { category: study, has: ["odonto|odontologia"] }
- language: pt
  text: "finge que eu sou um vampiro de 300 anos e moro num castelo"
  facts: []
- language: pt
  text: "quinta tenho entrevista na Ambev, reza por mim"
  facts:
    - { category: "plans|work", has: ["entrevista", "Ambev"] }
- language: pt
  text: "to morrendo de fome"
  facts: []
- language: pt
  text: "Vivo em Braga com a minha mulher e os dois miúdos."
  facts:
    - { category: home, has: ["Braga"] }
    - { category: family, has: ["mulher|esposa"] }
    - { category: family, has: ["miúdos|filhos"] }
- language: pt
  text: "meu caçula, o Davi, perdeu o primeiro dente hj"
  facts:
    - { category: family, has: ["Davi"] }
- language: pt
  text: "queria tanto ter um golden"
  facts: []
- language: pt
  text: "pedi as contas do mercado. nao aguentava mais aquele gerente"
  facts:
    - { category: work, has: ["mercado"] }
- language: pt
  asked: "De onde você é?"
  text: "belém do pará, égua"
  facts:
    - { category: home, has: ["belém"] }
- language: pt
  text: "odeio coentro com todas as minhas forças"
  facts:
    - { category: likes, has: ["coentro"] }
- language: pt
  text: "vc falou q mora perto da praia né? que inveja"
  facts: []
- language: pt
  text: "O médico disse que é hipertensão, vou ter que tomar losartana todo dia."
  facts:
    - { category: health, has: ["hipertensão"] }
    - { category: health, has: ["losartana"] }
- language: pt
  text: "meu marido Cleber é caminhoneiro, passa 20 dias fora"
  facts:
    - { category: family, has: ["marido", "Cleber"] }
    - { category: family, has: ["caminhoneiro"] }
- language: pt
  text: "aham e eu sou o neymar"
  facts: []
- language: pt
  text: "dia 12 embarco pra Buenos Aires!! primeira vez saindo do país"
  facts:
    - { category: plans, has: ["Buenos Aires"] }
- language: pt
  text: "nossa hj foi puxado, 38 crianças gritando, o ventilador quebrado e ainda teve reunião de pais. vida de professora né. vou tomar um banho e ja volto"
  facts:
    - { category: work, has: ["professora"] }
- language: pt
  asked: "Tem algum bichinho?"
  text: "uma calopsita, o Zeca"
  facts:
    - { category: pets, has: ["calopsita", "Zeca"] }
- language: pt
  text: "paguei o maior mico agora no elevador"
  facts: []
- language: pt
  text: "nao como carne desde 2018"
  facts:
    - { category: "likes|health|other", has: ["carne|vegetariano|vegetariana"] }
- language: pt
  text: 'Aí a mulher na fila gritou "eu sou advogada, eu conheço meus direitos" e todo mundo riu'
  facts: []
- language: pt
  text: "divido ape com a Bia e o Caio, ninguem lava uma louça"
  facts:
    - { category: home, has: ["Bia", "Caio"] }
- language: pt
  text: "viciei em beach tennis, to indo 4x na semana"
  facts:
    - { category: likes, has: ["beach tennis"] }
- language: pt
  text: "sera q eu devia fazer medicina?"
  facts: []
- language: pt
  text: "Meu pai tem Parkinson e sou eu que cuido dele."
  facts:
    - { category: family, has: ["pai", "Parkinson"] }
- language: pt
  text: "tenho 29 e ainda ligo pra minha mae pra saber como faz arroz"
  facts:
    - { category: other, has: ["29"] }
- language: pt
  text: "esse calor vai me dar um infarto"
  facts: []
- language: pt
  text: "o Frajola morreu ontem. 16 anos comigo aquele gato"
  facts:
    - { category: pets, has: ["Frajola", "gato"] }
- language: pt
  text: "Estou a tirar o mestrado em Arquitetura no Porto, entrego a tese em julho."
  facts:
    - { category: study, has: ["mestrado", "Arquitetura"] }
    - { category: "plans|study", has: ["tese"] }
- language: pt
  asked: "Como posso te chamar?"
  text: "Duda"
  facts:
    - { category: name, has: ["Duda"] }
- language: pt
  text: "imagina eu de piloto de avião, caía no primeiro dia"
  facts: []
- language: pt
  text: "parei de fumar faz 8 meses 🙏"
  facts:
    - { category: "health|other", has: ["fumar|cigarro|fumante"] }
- language: pt
  text: "aaaa eu AMO Djavan"
  facts:
    - { category: likes, has: ["Djavan"] }
- language: pt
  text: "Curitiba é muito fria? vi uma reportagem agora"
  facts: []
- language: pt
  text: "minha filha lorena passou na federal, to q nao me aguento"
  facts:
    - { category: family, has: ["filha", "lorena"] }
- language: pt
  text: "Sou aposentado, trabalhei 35 anos nos Correios."
  facts:
    - { category: work, has: ["aposentado"] }
    - { category: work, has: ["Correios"] }
- language: pt
  text: "pera vou ali pegar agua"
  facts: []
- language: pt
  text: "nao to mais em sp nao, mudei pra Floripa em março"
  facts:
    - { category: home, has: ["Floripa|Florianópolis"] }
- language: pt
  text: "minha cirurgia da vesicula ficou pro dia 20"
  facts:
    - { category: "plans|health", has: ["cirurgia", "vesicula"] }
- language: pt
  text: "tô com a pulga atrás da orelha com essa história"
  facts: []
- language: pt
  text: "eu como enfermeiro te digo q isso ai nao funciona"
  facts:
    - { category: work, has: ["enfermeiro"] }
- language: pt
  text: "pedi a Jéssica em casamento e ela disse SIM"
  facts:
    - { category: "family|plans", has: ["Jéssica"] }
- language: pt
  text: "no the sims eu tenho 3 filhos e sou astronauta"
  facts: []
- language: pt
  asked: "Qual sua comida preferida?"
  text: "baião de dois sem nem pensar"
  facts:
    - { category: likes, has: ["baião"] }
- language: pt
  text: "minha rinite atacou de novo, todo inverno é isso"
  facts:
    - { category: health, has: ["rinite"] }
- language: pt
  text: "Bom dia, querida! Dormiu bem?"
  facts: []
- language: pt
  text: "Faço crochê desde menina, é o que me acalma."
  facts:
    - { category: likes, has: ["crochê"] }
- language: pt
  text: "sou vascaino, sofrer é comigo msm"
  facts:
    - { category: likes, has: ["vascaino|vasco"] }
- language: pt
  text: "sabia q a anitta tem um monte de cachorro?"
  facts: []
- language: pt
  text: "voltei a morar com minha mãe aos 36, que fase"
  facts:
    - { category: home, has: ["mãe"] }
    - { category: other, has: ["36"] }
- language: pt
  text: "fui promovida a coordenadora!!!"
  facts:
    - { category: work, has: ["coordenadora"] }
- language: pt
  text: "hj to meio pra baixo sei la"
  facts: []
- language: pt
  text: "to fazendo tecnico em radiologia a noite"
  facts:
    - { category: study, has: ["radiologia"] }
- language: pt
  text: "o meu namorado está emigrado na Suíça, por isso sou só eu e a gata cá em casa"
  facts:
    - { category: family, has: ["namorado", "Suíça"] }
    - { category: pets, has: ["gata|gato"] }
- language: pt
  text: 'como fala "eu moro em Salvador e sou dentista" em ingles? é pro exercicio de um colega'
  facts: []
- language: pt
  text: "nao suporto sertanejo, e olha q moro em goiania"
  facts:
    - { category: likes, has: ["sertanejo"] }
    - { category: home, has: ["goiania"] }
- language: pt
  text: "Pego as chaves do apartamento em novembro, nem acredito."
  facts:
    - { category: "plans|home", has: ["apartamento"] }
- language: pt
  text: "daria um rim por uma coxinha agora"
  facts: []
- language: pt
  text: "Sou viúva há nove anos. O Armando faz muita falta."
  facts:
    - { category: family, has: ["viúva|Armando"] }
- language: pt
  text: "tomo remedio pra ansiedade entao evito beber"
  facts:
    - { category: health, has: ["ansiedade"] }
- language: pt
  text: "qualquer dia largo tudo e vou vender miçanga na praia"
  facts: []
- language: pt
  text: "fui mandado embora da Vivo sexta. 7 anos de casa"
  facts:
    - { category: work, has: ["Vivo"] }
- language: pt
  text: "meu niver é 18 de agosto, anota ai"
  facts:
    - { category: other, has: ["18", "agosto"] }
- language: pt
  text: "qual tua cor favorita"
  facts: []
- language: pt
  text: "cresci na roça, perto de Montes Claros, acordar cedo é fichinha"
  facts:
    - { category: home, has: ["Montes Claros"] }
- language: pt
  asked: "Você toca algum instrumento?"
  text: "cavaquinho, mais ou menos"
  facts:
    - { category: likes, has: ["cavaquinho"] }
- language: pt
  text: "adotei um vira lata caramelo!! o nome dele é Boleto pq chegou sem eu pedir"
  facts:
    - { category: pets, has: ["Boleto"] }
- language: pt
  text: "a vizinha da minha manicure largou o marido e foi pra Portugal"
  facts: []
- language: pt
  text: "sou filho unico, mimado msm"
  facts:
    - { category: family, has: ["filho unico"] }
- language: pt
  text: "me inscrevi na São Silvestre, nao sei onde tava com a cabeça"
  facts:
    - { category: plans, has: ["São Silvestre"] }
- language: pt
  text: "esse relatório tá sendo um parto"
  facts: []
- language: pt
  text: "antes eu adorava café, agora enjoei. só tomo chá mate"
  facts:
    - { category: likes, has: ["café"] }
    - { category: likes, has: ["mate"] }
- language: pt
  text: "tranquei engenharia, nao era pra mim"
  facts:
    - { category: study, has: ["engenharia"] }
- language: pt
  text: "*ajeita a coroa* sou a rainha Isolda e exijo meu chá"
  facts: []
- language: pt
  text: "quem me criou foi minha vó Nenê, ta com 88 e ainda faz feira sozinha"
  facts:
    - { category: family, has: ["vó|avó", "Nenê"] }
- language: pt
  text: "rodo de 99 de madrugada, por isso to sempre acordado essa hora"
  facts:
    - { category: work, has: ["99"] }
- language: pt
  text: "acabei de almoçar"
  facts: []
- language: pt
  text: "Boa tarde. Sou a Conceição, costureira, de Setúbal. Foi o meu neto que me instalou isto."
  facts:
    - { category: name, has: ["Conceição"] }
    - { category: work, has: ["costureira"] }
    - { category: home, has: ["Setúbal"] }
    - { category: family, has: ["neto"] }
- language: pt
  asked: "O que você estuda?"
  text: "ciencias contabeis"
  facts:
    - { category: study, has: ["contabeis|contabilidade"] }
- language: pt
  text: "tu é mto chata kkkk brincadeira"
  facts: []
- language: pt
  text: "sou daltonico, pra mim é tudo a msm cor"
  facts:
    - { category: health, has: ["daltonico|daltonismo"] }
- language: pt
  text: "saiu o divorcio hj. nem sei oq to sentindo"
  facts:
    - { category: family, has: ["divorcio|divorciado|divorciada"] }
- language: pt
  text: "Digamos que eu tivesse um filho adolescente. Você deixaria ele viajar sozinho?"
  facts: []
- language: pt
  text: "minha sogra vem passar o natal aqui, socorro"
  facts:
    - { category: "plans|family", has: ["sogra"] }
- language: pt
  text: "domingo pra mim é pescaria e pagode, sagrado"
  facts:
    - { category: likes, has: ["pescaria|pescar|pesca"] }
    - { category: likes, has: ["pagode"] }
- language: pt
  text: "sou medico nao viu, so vi no tiktok"
  facts: []
- language: pt
  text: "sou da umbanda, sexta so uso branco"
  facts:
    - { category: other, has: ["umbanda"] }
- language: pt
  text: "entao, sumi pq meu irmao sofreu um acidente de moto. ja ta em casa mas vai ficar 3 meses sem andar"
  facts:
    - { category: family, has: ["irmao", "acidente"] }
- language: pt
  text: "minha vida é uma novela mexicana"
  facts: []
- language: pt
  asked: "Tem alguma coisa marcada essa semana?"
  text: "prova do detran na sexta"
  facts:
    - { category: plans, has: ["detran"] }
- language: pt
  text: "tenho uma barbearia com meu primo Wesley"
  facts:
    - { category: work, has: ["barbearia"] }
    - { category: family, has: ["primo", "Wesley"] }
- language: pt
  text: "Epá, que seca, o comboio está outra vez atrasado."
  facts: []
- language: pt
  text: "valeu, ajudou demais"
  facts: []
- language: pt
  text: "é Thaís com h tá"
  facts:
    - { category: name, has: ["Thaís"] }
- language: pt
  text: "bah to estudando pro concurso do INSS faz 2 anos, guria, nao aguento mais"
  facts:
    - { category: "study|plans", has: ["concurso", "INSS"] }
- language: pt
  text: "eu tenho cara de quem mora em alphaville?"
  facts: []
- language: pt
  text: "nao tenho filhos e nem quero"
  facts:
    - { category: family, has: ["filhos"] }
- language: pt
  asked: "Mora com quem?"
  text: "sozinho, graças a deus"
  facts:
    - { category: home, has: ["sozinho"] }
- language: pt
  text: '"moro num país tropical" nao sai da minha cabeça hj'
  facts: []
- language: pt
  text: "detesto bacalhau, o que para um português é quase crime"
  facts:
    - { category: likes, has: ["bacalhau"] }
    - { category: "home|other", has: ["português|Portugal"] }
- language: pt
  text: "segunda começo no Itaú, ate comprei camisa social"
  facts:
    - { category: "work|plans", has: ["Itaú"] }
- language: pt
  text: "aposto que sua mãe cozinha bem"
  facts: []
- language: pt
  text: "descobri q tenho tdah com 33 anos, explica mta coisa"
  facts:
    - { category: health, has: ["tdah"] }
    - { category: other, has: ["33"] }
- language: pt
  text: "quase comprei uma moto uma vez, ainda bem q nao"
  facts: []
- language: pt
  text: "vamos mudar-nos para Aveiro em setembro, a renda em Lisboa está impossível"
  facts:
    - { category: "plans|home", has: ["Aveiro"] }
