import { phrases } from "./phrases.ts";
import type { ReactionCues } from "./reaction.ts";

const GOOD = `(?:bo[am]|otim[oa]|lind[oa]|fof[oa]|querid[oa]|perfeit[oa]|genial|excelente|util|incrivel|maravilh\\S+|legal|bacana|massa|top
  fixe|gir[oa]|brutal|porreiro|impecavel|interessante|bonit[oa]|sensacional|gentil|bel[oa]|verdade)`;
const BAD = `(?:inutil|sem graca|sem piada|sem nocao|nada a ver|grossa|generic[oa]|ridicul[oa]|idiota|parv[oa]|besta|forcad[oa]|fraca|fraquinha
  insensivel|condescendente|robotic[oa]|artificial|irrelevante|desnecessari[oa]|cringe|tosc[oa]|foleir[oa]|pessim[oa])`;
const STOP =
  "(?:(?:para|pare|parar|paras) (?:la )?(?:de|com)|chega d\\S+|basta de|deixa te de|deixa de|menos|(?:me poupa|poupa me)|dispenso|cansei d\\S+|fart[oa] d\\S+|sem mais)";
const UNWANTED =
  "(?:nao|nem|ninguem) (?:te |lhe )?(?:pedi|pediu|quero|queria|preciso|precisava|vim|estou (?:a fim|afim|para|pedindo|a pedir|procurando|com (?:cabeca|paciencia))|me apetece|tenho (?:paciencia|pachorra|saco))";
const SAYING = "(?:pergunta|ideia|conselho|dica|ponto|sugestao|resposta|piada|historia|sacada|trocadilho)";

export const PORTUGUESE_REACTIONS: ReactionCues = {
  thanks: phrases(
    "(?<!fui |sou |ser |foi |era )obrigado(?! a \\S+r)|valeu(?! a pena)|agradeco|^grat[oa]|obrigadinh[oa]",
  ),
  negation: phrases(
    "(?:nao|nem|nunca|nada)(?: (?:me|te|e|foi|era|esta|estas|achei|acho|muito|nada|la|uma|um|assim|tao|isso|se|estou)){0,3}$",
  ),
  reported: phrases(
    "(?:ele|ela|eles|elas|(?:meu|minha) \\S+) (?:me |so |sempre |nem |nunca )?(?:disse|diz|falou|fala|perguntou|pergunta|mandou|gritou|vive|pediu)|(?:disse|falei|pedi|mandei) (?:lhe|(?:para|a|pro|ao) (?:ele|ela|o|a|meu|minha))",
  ),
  thirdParty: phrases(
    "^(?:ele|ela|eles|elas|todo mundo|toda a gente|(?:[oa]s? )?(?:meus?|minhas?) (?!deus|nossa|barriga|querida|amor|bem)\\S+)",
  ),
  goodbye:
    phrases(`tchau|xau|adeus|boa noite|ate (?:amanha|logo|mais|ja|depois|breve)|flw|^fui$|vou (?:dormir|nessa|indo|deitar|me deitar|sair|la$)
    (?:tenho|preciso) (?:que |de )?(?:ir|sair)$|(?:falamos|falo|a gente se fala) (?:depois|amanha|logo|mais tarde)|bjs|beijos?|beijinhos?|ja volto`),
  brushOff: phrases(
    "^(?:tanto faz|aff?|meh|enfim|aham|se voce (?:o )?diz(?:es)?|que seja|proxima|passo|pois pois|esta esta|bah)$",
  ),
  answer: phrases(
    "^(?:hu?m+ \\S+|provavelmente|principalmente|acho que|diria que|(?:tudo )?comecou|na verdade|para ser sincer.|sinceramente|pensando bem|e que|foi quando)|^(?:hu?m+|entao|bem|bom)$",
  ),
  pleased: {
    any: phrases(`${GOOD} ${SAYING}|${SAYING} (?:e |foi )?${GOOD}|(?:^|^que |(?:isso|essa|esta) (?:e|foi) |voce e (?:uma )?|^es (?:uma )?)${GOOD}(?: demais| isso| essa)?$|^(?:show|amei|adorei|gostei|curti|arrasou)(?: demais| imenso)?$
      (?:isso|voce|ja) (?:me )?(?:ajuda|ajudou)|ajudaste|(?:^|(?<=nao ))(?:me )?ajudou|(?:amei|adorei|gostei|curti|adoro|amo|gosto) (?:d?isso|d?isto|d?ess[ae]|d?est[ae]|d?a (?:ideia|dica|pergunta|historia|piada|resposta|sua|tua)|de (?:saber|ouvir|falar contigo|conversar com voce)|(?:quando|que|como) (?:voce|me|es))
      (?:isso|isto|disso|disto|o|tudo) (?:mesmo )?que (?:eu )?(?:precisava|queria)|(?:precisava|precisando|precisar) (?:disso|disto|(?:de )?(?:ouvir|ler))|(?:tem|tens) (?:toda a? ?)?razao|(?:voce e|es) (?:demais|a melhor|a maior|um amor|um anjo|o maximo)
      voce (?:me )?(?:entende|entendeu|percebes|entendes)|me (?:entendes|percebes|compreendes)|(?:percebes|entendes) me|significa muito|(?:me sinto|sinto me|me senti|senti me|fiquei|ja estou) (?:\\S+ )?(?:melhor|mais (?:leve|calm.|tranquil.)|ouvid.|acolhid.|compreendid.|aliviad.|menos so\\S*)
      (?:me fez|fez me|fizeste me|me faz|faz me) (?:rir|sorrir|bem)|(?:ganhei|alegrou|salvou|melhorou|alegraste) (?:o |me o )?(?:meu )?dia|^exat(?:o|amente)|(?:e|^) ?isso mesmo|^e isso ai|e (?:mesmo|bem) isso|(?:falou|disse|disseste) tudo|nem mais|na mosca|em cheio|acertou|acertaste
      (?:obrigado|valeu) (?:por|pel[oa]s?)|(?:que bom|ainda bem) que (?:voce|\\S+ste|estas)|faz (?:todo o? ?)?sentido$|nada mal|(?:me )?conta (?:me )?mais|^continua$|bem (?:visto|pensado|dito)|(?:bom|soube bem) (?:ouvir|ler|saber)`),
    ask: phrases(`ninguem ~ pergunt\\S+|nunca (?:tinha )?(?:pensado|pensei|parei|parado)|deixa (?:eu|me|ca) (?:pensar|ver)|(?:ja|agora) que (?:voce )?(?:pergunt|fal)\\S+|(?:me fez|fez me|fizeste me|me fazes?|puseste me a|deixaste me a) pensar
      podes? perguntar|pergunta (?:me )?mais|(?:adoro|gosto de|amo) falar|por onde (?:eu )?comeco|(?:vou|deixa eu|deixa me) (?:te )?contar|pergunta certa|(?:seu|teu) interesse`),
    listen:
      phrases(`(?:bom|bem|precisava(?: de)?|ajuda|alivio) (?:poder )?(?:desabafar|falar|ser ouvid.)|(?:para|ca para) fora|tir\\S+ (?:me )?um peso|alivi\\S+|alguem (?:que )?(?:me )?(?:entende|escuta|ouve|percebe|entenda|ouca)
      (?:assim|como|o) que (?:eu )?(?:me )?sinto|^e isso$|(?:sabe|sabes) (?:ouvir|escutar)|boa ouvinte|sem (?:me )?julgar|(?:me )?(?:ouvir|escutar|ouvires) (?:assim|ja)|acolh\\S+|conforta\\S*|(?:voce|te ter|ter te) (?:esta |estar )?aqui`),
    advise:
      phrases(`vou (?:\\S+ )?(?:tentar|testar|experimentar|seguir|aplicar|anotar|comecar|fazer (?:isso|isto|assim)|por em pratica)|(?:pode|deve|capaz de|vai) (?:funcionar|dar certo|resultar|ajudar)|funcionou|resultou|deu certo|vale (?:a pena )?(?:tentar|a tentativa)|nao custa tentar
      (?:nao|nunca|nem) (?:me )?tinha (?:pensado|lembrado|ocorrido)|como (?:e que )?(?:eu )?nao (?:pensei|me lembrei)|anotad[oa]|anotei|bom plano|^(?:fechou|combinado|farei)|(?:da para|consigo) fazer`),
    joke: phrases(`haha|hilari\\S+|(?:muito|que|es|voce e) engracad[oa]|(?:essa|esta) foi (?:boa|otima)|boa essa|morri|morrendo$|(?:chorando|chorei|morrer|morrendo|chorar|rachei|rachando) (?:de|a) rir|^(?:ri|rindo|chorei|socorro|rachei|berro|gritei)|ri (?:alto|muito|me|demais|tanto)
      (?:estou|fartei me de|parti me a|desatei a) (?:rindo|a rir|rir)|gargalh\\S+|risada|cuspi|engasguei|vou roubar|(?:manda|conta) (?:outra|mais uma)|voce nao (?:presta|existe)|(?:teve|tem|tens) (?:piada|graca)|(?:me mata|matas me)|^(?:sua )?(?:boba|palhaca|tonta)$`),
    story:
      phrases(`o que (?:e que )?(?:aconteceu|voce fez|fizeste|rolou)|^e (?:depois|ai|entao|no fim|no final)(?: o que.*)?$|como (?:e que )?(?:terminou|acabou)|^(?:mentira|nao acredito|jura)|quero (?:saber|ouvir)|conta (?:outra|o resto|tudo)|mais historias|que historia$|(?:suas|tuas) historias
      (?:me identifiquei|identifico me|me identifico)|(?:consigo|da para|estou a) imaginar|imagin\\S+ a cena|aconteceu (?:comigo|me|igual|o mesmo)|me lembrou|nao sou (?:so eu|[oa] unic.)|(?:sua|tua|seu|teu) \\S+ (?:parece|e|era|devia)|(?:te conhecer|conhecer te)|saber (?:mais )?(?:de voce|de ti|sobre)|haha`),
    brief:
      phrases(`curt[oa] e (?:gross[oa]|diret[oa]|clar[oa]|simples)|diret[oa] ao (?:ponto|assunto)|sem (?:enrolacao|enrolar|rodeios|textao|sermao|firula|drama|tretas)|(?:era )?so (?:isso|disso) (?:mesmo )?que|^(?:simples|objetiv[oa]|diret[oa]|rapid[oa])|simples assim
      (?:gosto|prefiro|adoro) ~ (?:assim|curt\\S+|diret\\S+)|assim (?:que eu gosto|esta (?:bom|otimo|bem)|sim)|(?:ja )?(?:basta|chega bem|e suficiente)$|respostas? (?:rapid|diret)\\S+`),
  },
  displeased: {
    any: phrases(`(?:^|^que |(?:isso|essa|esta) (?:e|foi) |voce (?:e|foi|esta)(?: sendo)? |^(?:es|foste|estas a ser) )${BAD}(?: demais| isso)?$|${SAYING} (?:mais )?(?:${BAD}|ruim|chat[oa]|horrivel|seca)|${BAD} ${SAYING}|(?:voce e|voce esta|^es|estas a ser) (?:chata|irritante)|^que seca$
      ${STOP} ~ (?:pergunt\\S+|interrog\\S+|conselhos?|dicas?|piad\\S+|gracinhas?|gracolas|brinca\\S+|historias?|sermao|sermoes|me (?:dizer|dar|analisar)|repetir|tentar (?:resolver|consertar|ser)|palpites?)
      ${UNWANTED} ~ (?:conselhos?|dicas?|solucao|solucoes|sugest\\S+|piad\\S+|gracinhas?|sermao|sermoes|licao|licoes|palestra|histori\\S+|perguntas?|pena|opiniao|palpites?|terap\\S+|psicolog\\S+|textao|consolo|coach)
      (?:nao|nem) (?:te )?(?:perguntei|pedi)(?: nada| isso)?$|(?:quem|ninguem) (?:te )?perguntou$|nao (?:me )?(?:ajuda|ajudou|ajudas|(?:esta|estas) (?:me )?(?:ajudando|a ajudar))(?: em)?(?: nada)?$|(?:nao|nem) (?:tem|teve|achei|vi|acho) (?:\\S+ ){0,2}(?:graca|piada)|sem graca$
      ^(?:muito|demasiado) (?:long[oa]|comprid[oa]|texto)|^(?:long[oa]|comprid[oa]) demais|(?:que|esse|outro) (?:textao|testamento)|(?:muitas?|tantas?|quantas?|demasiadas) perguntas?|(?:nao vou|nem vou|preguica de) ler|nem li|(?:voce (?:fala|escreve|pergunta)|falas|escreves|perguntas) (?:demais|muito|de mais|demasiado)|^resum[ea]|(?:vai|va) direto
      (?:obrigado|valeu) (?:por nada|mas)|nao obrigado|grande ajuda|cala (?:a boca|te)|(?:me deixa|deixa me) (?:em paz|quiet.)|^(?:para|pare|chega|basta|esquece|esquece isso|deixa|deixa para la|deixa estar|tanto faz|me poupe|poupa me)$|^para com isso
      nao (?:foi|era|e) (?:isso|isto|o) que (?:eu )?(?:\\S+ )?(?:perguntei|disse|falei|pedi|quis|queria|preciso)|voce (?:nao|nem|nunca) (?:me |esta |esta me )?(?:entend|escut|ouv|leu|liga|perceb)\\S*|(?:nao|nem) (?:me )?(?:percebes|percebeste|ouves|entendes|leste|estas a (?:ouvir|perceber))
      pareces? (?:um |uma |a )?(?:robo|maquina|bot|psicolog.|terapeuta|coach|minha mae|atendente)|(?:falar|falando|conversar) com (?:uma? )?(?:parede|porta|robo)|(?:voce ja (?:disse|falou|perguntou)|ja (?:disseste|perguntaste))|la (?:vem|vens) voce|(?:por que|porque) voce (?:sempre|fica)
      ^e dai$|nao (?:me )?interessa$|quero la saber|se voce (?:o )?diz|so piorou|nao (?:me )?(?:diz|diga|digas) o que|nao e da (?:sua|tua) conta|nao tens nada (?:a ver|com)|frases? (?:feitas?|prontas?)|resposta (?:pronta|automatica)`),
    ask: phrases(`interrogatorio|inquerito|questionario|(?:e|virou|parece|numa) (?:uma )?entrevista|(?:outra|mais uma|mais|so|com) perguntas?$|outra pergunta|intrometida|enxerida|cusca|curiosa demais|pessoal demais|(?:muito|demasiado) pessoal|policia$
      nao (?:quero|vou|me apetece|estou a ?fim de) (?:\\S+ )?(?:falar|responder|explicar|entrar|pensar)|prefiro nao|(?:para|por) ?que (?:e que )?(?:voce )?(?:quer|queres) saber|(?:que|isso) (?:importa|interessa)|que diferenca|ja (?:te )?(?:disse|falei|respondi|contei)|acabei de (?:te )?(?:dizer|falar)|nao (?:me )?pergunt[ea]s?`),
    listen:
      phrases(`(?:repet\\S+) (?:tudo )?(?:o que|as minhas|minhas)|so (?:sabes? )?(?:repet|concord|diz)\\S+|papagaio|(?:papo|conversa|frase|tom) de (?:psicolog.|terap\\S+|autoajuda|coach)|palavras vazias|cliche|pena de mim|coitadinh.|valid[ae]\\S*|mao na (?:minha )?cabeca|palmadinhas|paninhos
      (?:diz|fala|diga|da|quero|queria|preciso de) (?:me )?(?:algo|alguma coisa|uma?) (?:\\S+ )?(?:util|conselho|solucao|ideia|opiniao|resposta|ajuda|concret.|pratic.)|(?:diz|fala) (?:me )?o que fazer|nao (?:resolve|muda|adianta)|sei que e (?:dificil|duro)|^(?:e )?so isso$|^(?:obvio|nao me diga|nao me digas)$`),
    advise:
      phrases(`ja (?:tentei|fiz|faco|sei|testei|experimentei|pensei)|nao (?:vai )?(?:funciona|funcionar|resulta|resultar|adianta|adiantar|rola|dar certo)|falar e facil|facil (?:e )?(?:falar|dizer)|nao e (?:assim )?(?:tao )?(?:simples|facil) assim|nao e (?:assim tao|tao|assim) (?:simples|facil)|(?:se|como se) fosse (?:assim )?(?:tao )?(?:facil|simples)
      (?:acha|achas) que (?:eu )?(?:ja )?nao|como se eu nao|sei (?:muito bem )?o que (?:tenho|fazer|devo)|(?:so (?:queria|quero|estava|precisava)|(?:queria|era) so) (?:\\S+ ){0,3}(?:desabaf|ouv|escut|reclam)\\S+|(?:resolver|consertar) (?:tudo|minha|a minha)|lista de tarefas|coach|autoajuda|nao vou fazer|nao tenho (?:tempo|energia|dinheiro) para (?:nada d)?isso|nao (?:e|es) (?:a )?minha mae|^obvio$`),
    joke: phrases(`(?:falando|falar|falo|falei|e|assunto) (?:a )?serio$|lev\\S+ ~ a serio|nao (?:e|era) (?:a )?(?:hora|momento|altura|piada|brincadeira|para (?:rir|brincar))|nao (?:estou (?:rindo|a rir|brincando|a brincar|no clima)|ri|me ri)|tudo (?:e|vira) (?:uma )?(?:piada|brincadeira)|(?:zoando|gozar|debochando|rindo|tirando sarro) (?:de mim|comigo|da minha|com a minha)
      engracadinha|ha ha (?:muito|que)|(?:era|foi) para (?:rir|ser engracado|ter)|nao (?:entendi|percebi) a (?:piada|graca)|(?:hora|momento) errad.|ma (?:hora|altura)|mau gosto|pegou (?:mal|pesado)|forcou|comediante|humorista|vergonha alheia|nao (?:brinca|brinques)|tiozao|(?:essa|esta) foi (?:ruim|ma|horrivel)`),
    story:
      phrases(`(?:e|era|tudo|sempre|ser) sobre (?:voce|ti|si)|(?:fala|falar|falas|falando) (?:so )?de (?:voce|ti|si)|(?:falando|falar|era) (?:de|sobre) mim|o que (?:e que )?(?:isso|isto) tem|(?:nada|que tem) a ver|(?:e eu|que tenho eu) com isso|qual (?:e )?(?:o ponto|a moral|a relacao)|(?:outra|mais uma) historia|historinha|enrola\\S+|divag\\S+
      nao (?:ligo|quero saber|me importa|me interessa|estou interessad.)|nao e (?:a mesma coisa|igual|o mesmo)|invent(?:ou|aste|ando|ada)|voce nem tem|(?:bom|sorte) (?:para (?:voce|ti)|sua|a tua)|volta\\S* (?:para o|pro|ao|a|para) (?:meu|mim|assunto)|(?:sua|tua) vida|que sono`),
    brief:
      phrases(`^(?:e |mas )?so(?: isso| isto)?$|(?:so|tudo) (?:isso|isto|o) que ~ (?:dizer|falar|tem|tens)|(?:uma|duas|tres) palavras?|monossilab\\S+|(?:que|muito|tao|esta|estas|foi|foste|resposta|mais|meio) (?:seca|seco|fria|curta|distante|calada)|^(?:seca|fria|secura)|curta demais|resposta (?:de verdade|a serio|decente|maior)|secura|frieza|(?:fala|diz) (?:mais|alguma coisa)|desenvolve|elabora|esforc\\S+|ma vontade
      (?:esperava|queria) (?:\\S+ ){0,3}mais|mais nada|nada mais|(?:esta|estas) (?:brava|chateada|zangada|ocupada|com preguica|com pressa)|nao (?:quer|queres) (?:conversar|falar)|(?:escrevi|contei|falei) (?:\\S+ )?(?:tudo|tanto|textao)|pouco caso|despach\\S+|economiz\\S+ palavras`),
  },
};
