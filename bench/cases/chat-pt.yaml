# Memory search cases from one invented user's chat in Brazilian Portuguese; model-written and model-labelled.
language: pt
facts:
  - said: "minha filha Lívia passou em veterinária na federal!! tô bobo até agora"
    nearMisses:
      - "minha filha pegou meu carregador de novo e sumiu com ele"
      - "a polícia federal tava parando todo mundo na estrada hj"
      - "o trânsito perto da faculdade fica impossível às sete"
    paraphrase: "qual curso a minha menina vai fazer na faculdade?"
    translated: "what is my daughter going to study at university?"
    direct: "em que a minha filha passou mesmo?"
  - said: "tenho uma calopsita chamada Jurema, ela assobia o dia inteiro"
    nearMisses:
      - "um passarinho entrou na padaria e foi aquele auê"
      - "perdi uma chamada de número desconhecido, nem vou retornar"
      - "a chaleira nova assobia tão alto que eu levo susto"
    paraphrase: "lembra o nome da minha ave de estimação"
    translated: "do you remember my pet bird's name"
    direct: "como se chama a minha calopsita?"
  - said: "saiu o resultado do exame, tô com diabetes tipo 2. adeus refri"
    nearMisses:
      - "o resultado da mega saiu e não acertei nem um número"
      - "fazer exame em jejum é tortura"
      - "o médico atrasou uma hora e meia pra me atender"
    paraphrase: "que doença o médico descobriu em mim?"
    translated: "what condition was i diagnosed with?"
    direct: "o que deu no resultado do meu exame"
  - said: "sou eletricista no porto de Suape faz onze anos"
    nearMisses:
      - "ganhei um vinho do porto e nem sei com o que toma"
      - "hoje o trabalho rendeu zero"
      - "faz anos que não vou num cinema"
    paraphrase: "vc sabe qual é a minha profissão?"
    translated: "remind me what i told you my job is"
    direct: "o que eu faço lá no porto?"
  - said: "nunca entrei num avião, tenho pavor. só de pensar já suo frio"
    nearMisses:
      - "tem um ônibus novo na linha, com ar e tudo"
      - "meu sobrinho tem medo do aspirador kkk"
      - "o chuveiro queimou, tomei banho frio"
    paraphrase: "qual meio de transporte me dá medo"
    translated: "what am i really scared of?"
    direct: "do que eu falei que tenho pavor?"
  - said: "pedi a Renata em casamento na roda-gigante e ela disse sim!!!"
    nearMisses:
      - "a renata dormiu no meio do filme de novo"
      - "casamento de primo é bom pelo buffet"
      - "pedi um lanche faz uma hora e nada"
    paraphrase: "onde foi que eu fiquei noivo?"
    translated: "where did i propose to my girlfriend"
    direct: "lembra onde eu pedi a Renata em casamento?"
  - said: "meu pai faleceu em 2019, infarto. ainda pego o celular pra ligar pra ele"
    nearMisses:
      - "meu pai dizia que ferramenta não se empresta"
      - "quase tive um infarto com a conta de luz"
      - "meu velho ventilador morreu de vez"
    paraphrase: "eu te contei do que o meu velho morreu?"
    translated: "do you remember how my dad died?"
    direct: "em que ano meu pai faleceu"
  - said: "tô reformando um fusca 78 azul na garagem, peça por peça"
    nearMisses:
      - "deixaram um carro parado bem na frente da minha garagem"
      - "o vizinho tá reformando a cozinha, é martelada desde cedo"
      - "me chamaram pra ver uma peça de teatro sábado"
    paraphrase: "qual é o carro antigo que eu ando restaurando?"
    translated: "what old car am i fixing up"
    direct: "o que eu tô reformando na garagem?"
  - said: "odeio coentro com todas as forças, tem gosto de sabão"
    nearMisses:
      - "acabou o sabão em pó bem no dia de lavar roupa"
      - "odeio quando mandam só oi e somem"
      - "comprei um porta tempero de parede, ficou torto"
    paraphrase: "qual tempero eu não suporto"
    translated: "which herb can't i stand?"
    direct: "o que eu odeio porque tem gosto de sabão?"
  - said: "torço pro Náutico desde pirralho, sofrimento puro"
    nearMisses:
      - "o futebol de ontem na tv deu sono"
      - "torço pra não chover amanhã"
      - "acordar segunda-feira é sofrimento"
    paraphrase: "qual é o meu time do coração?"
    translated: "which football team do i support"
    direct: "pra quem eu torço, lembra?"
  - said: "quebrei o punho esquerdo caindo de skate aos 15, tenho dois pinos até hj"
    nearMisses:
      - "quebrei mais um copo lavando louça"
      - "a molecada anda de skate na praça até meia-noite"
      - "essa tomada de três pinos não encaixa em nada aqui"
    paraphrase: "que osso eu fraturei na adolescência?"
    translated: "what bone did i break as a teenager?"
    direct: "o que eu quebrei andando de skate"
  - said: "quando me aposentar vou comprar um sítio em Gravatá e criar abelha"
    nearMisses:
      - "entrou uma abelha no meu copo de suco"
      - "preciso comprar lâmpada e sempre esqueço"
      - "meus planos pro feriado são sofá e ventilador"
    paraphrase: "quais são meus planos pra velhice?"
    translated: "what do i want to do once i retire"
    direct: "o que eu vou fazer quando me aposentar?"
  - said: "meu irmão Caio mora em Toronto, a gente não se vê faz 4 anos"
    nearMisses:
      - "meu irmão só manda figurinha, nunca escreve nada"
      - "nem sei quem mora no apartamento da frente"
      - "encomenda do exterior agora vem tudo taxada"
    paraphrase: "em que cidade do exterior vive o meu mano"
    translated: "where does my brother live?"
    direct: "me lembra onde meu irmão mora"
  - said: "levaram minha moto na frente da farmácia ontem, tava sem seguro"
    nearMisses:
      - "a farmácia agora pede cpf até pra vender bala"
      - "o preço do tomate tá um roubo"
      - "passou uma moto sem escapamento às três da manhã"
    paraphrase: "o que foi que os ladrões roubaram de mim?"
    translated: "what did i have stolen"
    direct: "onde foi que levaram minha moto?"
  - said: "comecei aula de italiano terça e quinta à noite, tô apanhando dos verbos"
    nearMisses:
      - "fui num restaurante italiano e a porção era minúscula"
      - "queimei a língua no café"
      - "quinta à noite sempre tem barulho no bar da esquina"
    paraphrase: "que idioma eu ando estudando?"
    translated: "which language am i learning?"
    direct: "comecei aula de quê mesmo"
  - said: "faço 45 dia 9 de agosto e não quero festa nenhuma"
    nearMisses:
      - "esqueci o aniversário de um colega, que vergonha"
      - "a festa do vizinho foi até as quatro"
      - "agosto parece que tem noventa dias"
    paraphrase: "vc lembra quando é meu aniversário"
    translated: "when's my birthday?"
    direct: "que dia eu faço 45?"
  - said: "na firma todo mundo me chama de Girafa pq tenho 1,98"
    nearMisses:
      - "o café da firma tá cada dia mais fraco"
      - "vi um vídeo de girafa bebendo água, coitada"
      - "meu primo inventa apelido pra todo cachorro da rua"
    paraphrase: "qual apelido os colegas me deram?"
    translated: "what's my nickname at work"
    direct: "como o pessoal me chama na firma?"
  - said: "tô devendo 12 mil no cartão e não contei pra ninguém. só pra vc"
    nearMisses:
      - "meu cartão não passou na aproximação de novo"
      - "tô devendo uma visita pra minha tia"
      - "o app do banco mudou tudo de lugar"
    paraphrase: "de quanto é a minha dívida com o banco?"
    translated: "how much debt did i say i'm in?"
    direct: "quanto eu tô devendo no cartão"
  - said: "mainha vem morar comigo em dezembro, ela anda muito esquecida pra ficar sozinha"
    nearMisses:
      - "mainha mandou bom dia com flor brilhando de novo"
      - "em dezembro o shopping fica insuportável"
      - "minha mãe acha que tudo se cura com chá de boldo"
    paraphrase: "por que minha mãe vai se mudar pra minha casa?"
    translated: "why is my mum moving in with me"
    direct: "quando mainha vem morar comigo?"
  - said: "já vi O Auto da Compadecida umas trinta vezes, pra mim não existe melhor"
    nearMisses:
      - "dormi no filme ontem e nem sei como acaba"
      - "já liguei umas trinta vezes pra operadora"
      - "meu chinelo preferido arrebentou"
    paraphrase: "qual é o meu filme favorito"
    translated: "do you remember my favourite movie?"
    direct: "o que é que eu já vi umas trinta vezes?"
filler:
  - ["bom diaa", "Bom dia! Já tomou café?"]
  - ["que calor é esse hoje", "Vai pra frente do ventilador e não sai."]
  - ["fiz cuscuz com ovo", "Aí sim, o dia tá garantido."]
  - ["acabou o gás no meio do almoço", "Ele sempre escolhe a hora."]
  - ["tô na fila da lotérica", "Quantos na sua frente?"]
  - ["kkkkkk vc não presta", "Faço o que posso."]
  - ["perdi o controle da tv", "Já olhou dentro do sofá?"]
  - ["faltou água no prédio", "Ih. Deu tempo de encher um balde?"]
  - ["cortei o cabelo hj", "E aí, aprovou?"]
  - ["boa noite, vou capotar", "Boa noite! Dorme bem."]
  - ["tem um pernilongo no quarto", "Acende a luz que ele some, o covarde."]
  - ["a internet tá uma carroça", "Tira da tomada e conta até dez."]
  - ["e vc, fez o que hoje?", "Aula, xerox e mais xerox."]
  - ["estendi a roupa e começou a chover", "Você que chamou a chuva, então."]
  - ["comprei uma rede nova", "Agora ninguém te tira dela."]
  - ["o síndico marcou reunião de novo", "Leva um lanche, vai demorar."]
  - ["tô com uma preguiça", "Respeita ela um pouquinho."]
  - ["a manga tava barata na feira", "Trouxe quantas?"]
  - ["esqueci a marmita em cima da pia", "Ah não. E agora, coxinha?"]
  - ["olha essa lua", "Vou lá na janela ver."]
  - ["bati o dedinho na quina", "Doeu até em mim."]
  - ["sextou", "Finalmente! Vai fazer o quê?"]
  - ["tô limpando a geladeira", "Achou algum pote misterioso?"]
  - ["o grupo do condomínio tá pegando fogo", "Me conta tudo, sem pular nada."]
  - ["valeu por ontem, viu", "Imagina. Tô por aqui."]
  - ["cochilei e acordei sem saber onde tava", "Esse é o cochilo bom."]
  - ["a pia tá pingando", "E de madrugada fica mais alto, né?"]
  - ["pizza ou hambúrguer?", "Pizza, que sobra pro café."]
  - ["meu fone parou de um lado", "Agora é meia música."]
  - ["fui caminhar na orla", "Tava ventando gostoso?"]
  - ["hoje tô meio pra baixo", "Quer conversar ou só companhia?"]
  - ["achei vinte conto na bermuda", "Tá rico! Gasta com juízo."]
  - ["o elevador parou de novo", "Academia de graça, olha aí."]
  - ["peraí que tão batendo no portão", "Vai lá, eu espero."]
  - ["voltei", "Quem era?"]
  - ["será que peixe dorme", "Pronto, agora eu que não durmo."]
  - ["queimei o arroz", "Salva a parte de cima e não conta."]
  - ["minha samambaia tá amarelando", "Tenta tirar ela do sol."]
  - ["tive que trocar a senha de novo", "Anota antes de esquecer."]
  - ["o caminhão do lixo passou mais cedo", "E você correndo atrás com o saco?"]
  - ["tô com soluço faz meia hora", "BU! Funcionou?"]
  - ["perdi no dominó pro porteiro", "Pede revanche."]
  - ["tomei um caldo de cana geladinho", "Com pastel, eu espero."]
  - ["a semana não acaba nunca", "E ainda é quarta."]
  - ["lavei o tênis e ele não seca", "Põe jornal dentro."]
  - ["acenei pra pessoa errada na rua", "Finge que tava ajeitando o cabelo."]
  - ["tô ouvindo um podcast de crime", "Já tem suspeito?"]
  - ["a rua alagou todinha", "Você tá em lugar seco?"]
  - ["montei a estante e sobrou parafuso", "Se tá em pé, é brinde."]
  - ["bateria em 4%", "Corre pra tomada!"]
  - ["derramei molho na camisa branca", "Detergente, rápido."]
  - ["tem um pagode rolando aqui do lado", "Pelo menos é afinado?"]
  - ["troquei o lençol, que delícia", "Hoje você dorme igual rei."]
  - ["fui no mercado pegar pão e gastei cem reais", "E lembrou do pão?"]
  - ["apareceu uma lagartixa na sala", "Deixa, ela trabalha de graça."]
  - ["tô com uma música de propaganda na cabeça", "Não canta que pega."]
  - ["blz então", "Combinado!"]
  - ["o pôr do sol hoje tava laranja demais", "Tirou foto ou só olhou?"]
  - ["abri o pote de sorvete e era feijão", "A maior traição que existe."]
  - ["vou tomar banho, já volto", "Vai lá!"]
