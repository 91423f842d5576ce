import type { Localized } from "../../i18n/locale.ts";
import { phrases } from "./phrases.ts";

/** One `sure` phrase outweighs a closing question, and one `hint` does not. */
type Cues = { sure: RegExp; hint: RegExp };

type MoveCues = Record<"listen" | "advise" | "joke" | "story", Cues> & {
  /** A question only in form. */
  tag: RegExp;
  /** A request to be told, which needs no question mark. */
  invitation: RegExp;
  /** The opening of a question that has a punchline for an answer. */
  riddle: RegExp;
  herself: RegExp;
};

export const MOVE_CUES: Localized<MoveCues> = {
  en: {
    tag: phrases(
      "^(?:right|huh|eh|no|yeah|okay|really|you know|(?:is|isnt|doesnt|wasnt) it|(?:arent|dont) you)$",
    ),
    invitation: phrases("^(?:tell me|walk me through|im curious|i want to (?:know|hear))"),
    riddle: phrases(
      "^(?:why (?:did|do|dont|was|cant) (?!you|i |that|it |he |she |they )\\S+|what do you call|what did (?:the|one) ~ say|(?:do )?you know (?:why|what))",
    ),
    herself: phrases("i|my|we|our"),
    listen: {
      sure: phrases(`(?:that|it|this) (?:sounds|must (?:be|have|feel|hurt))|^sounds (?:like|\\S+$)|you must (?:be|feel|have)
        im sorry|i hear (?:you|how|that)|im (?:right )?(?:here|listening|with you)|no wonder|take your time|let it out
        makes (?:\\S+ )?sense|of course (?:you|youre|it|that)|youre allowed|its (?:okay|fine|normal) to|not alone
        i (?:can )?(?:understand|imagine|only imagine)|i (?:can )?(?:see|get|tell|hear) (?:why|how)|anyone would
        you dont (?:have|need) to|thats a lot|to carry|been carrying`),
      hint: phrases(`feel|feels|feeling|felt|hard|heavy|hurts?|tough|rough|painful|exhausting|lonely|unfair|awful
        understandable|valid|proud of you|(?:happy|glad) (?:for )?you|youve been|no rush`),
    },
    advise: {
      sure: phrases(`you (?:should|could|might want|ought|may want|might try|can always)|if i were you|in your (?:shoes|place)
        my (?:advice|tip|suggestion)|i (?:suggest|recommend)|id (?!love|like|be|never|say|have|pay)\\S+|why (?:not|dont you)
        (?:how|what) about (?:\\S+ing|you \\S+)|what if you|have you (?:tried|considered|thought (?:of|about) \\S+ing)
        (?:might|could|would|can|may) help|(?:be|its) worth|make sure|one (?:thing|trick|option) (?:that|to|you|is)|heres (?:what|an idea)
        ^(?:maybe |first |then )?(?:try|start|consider|write|set|pick|make|put|ask|talk|call|send|keep|break|avoid|block|book|drink
        leave|turn|use|check|text|email|choose|plan|schedule|split|skip|bring|cut|save|eat|get|go (?:for|to)|take (?:a|an|ten|five|the)
        give (?:it|yourself|him|her|them)|tell (?:him|her|them|your)|do (?:the|one|it)|dont (?!worry|you)) \\S+`),
      hint: phrases("first|instead|minutes|step|list|helps|easier|that way|before you|tomorrow|try|a tip"),
    },
    joke: {
      sure: phrases(`haha|kidding|joking|knock knock|walks into a|plot twist|breaking news|pun|ba dum|see myself out|in my defen[cs]e
        officially|hereby|congratulations you|olympics?|gold medal|world record|rest in peace|rip|moment of silence
        (?:file|filed|filing|press|pressing) (?:a|for|charges)|pays? (?:\\S+ )?rent|restraining order|witness protection`),
      hint: phrases(`clearly|obviously|apparently|technically|basically|at this point|at this rate|legally|lawyer|crime|criminal|sue
        medal|trophy|award|nobel|oscar|union|hostage|sentient|conspiracy|bold|professional|scientists|on the bright side
        good news|bad news|ah yes|classic|ceo|resume|tragic|legend|sport|cardio|personality|at least`),
    },
    story: {
      sure: phrases(`reminds me|i (?:still )?remember|when i (?:was|first|moved|lived|started|worked|got)|(?:i|we) once|once (?:i|my|we)
        one (?:time|summer|night|winter)|(?:i|we|my \\S+) used to|happened to me|the other day|years ago|as a (?:kid|child)|growing up
        my first|true story|did i (?:ever )?tell you|last (?:week|year|summer|winter|month|night|\\S+day) (?:i|my|we|a)`),
      hint: phrases(`(?:i|we|she|he) (?:\\S+[a-df-z]ed|was|were|had|went|got|took|spent|made|lost|found|met|saw|left|ran|told|bought|ate|sat|fell)
        my (?:grand\\S+|mother|mum|mom|father|dad|sister|brother|aunt|uncle|cousin|neighbou?r|friend|cat|dog|old)|ended up|to this day|turned out`),
    },
  },
  pt: {
    tag: phrases(
      "^(?:ne|nao e|nao|hein|sabe|sabes|viu|esta|esta bem|certo|serio|a serio|ok|pois nao|nao foi)$",
    ),
    invitation: phrases(
      "^(?:me (?:conta|fala|diz|explica)|(?:conta|fala|diz) me|conta (?:mais|la|tudo)|quero saber|fiquei curiosa)",
    ),
    riddle: phrases(
      "^(?:sabes? (?:por ?que|qual|o que|como)|o que e o que e|o que (?:e que )?(?:o|a|um|uma) ~ (?:disse|falou)|qual e o cumulo)",
    ),
    herself: phrases("eu|meu|minha|a gente"),
    listen: {
      sure: phrases(`sinto muito|lamento|(?:deve|deves) (?:ser|ter sido|estar|doer)|(?:isso|parece) (?:parece|ser|pesado|dificil|doi|pesa)|^parece que
        (?:estou|fico) aqui|estou (?:te )?(?:ouvindo|escutando)|estou a ouvir|te (?:entendo|ouco|escuto)|faz (?:todo )?(?:o )?sentido|imagino
        (?:entendo|percebo|compreendo) (?:que|porque|por que|o|como|te)|da para (?:entender|sentir|ver|perceber)|e (?:normal|natural|compreensivel)
        nao (?:e a toa|admira)|qualquer (?:um|pessoa)|no (?:seu|teu) tempo|desabaf\\S+|nao estas? sozinh.|o direito de|tudo bem (?:nao|ficar|sentir|chorar)
        nao (?:precisas?|tens de)|e muita coisa|claro que (?:voce|estas|doi|ficaste)`),
      hint: phrases(`sentir|sente|sentes|sentindo|dificil|pesado|peso|doi|dor|duro|cansativo|injusto|chato|barra|puxado|custa
        orgulho|feliz por|sem pressa|que pena|carregar|carregando|entendo|percebo`),
    },
    advise: {
      sure: phrases(`(?:voce )?(?:deveria|devias|deverias|poderia|podias|podes tentar|pode tentar)|voce (?:devia|podia)|se (?:eu )?fosse (?:voce|a ti)
        no (?:seu|teu) lugar|(?:meu|um) conselho|(?:minha|uma) (?:dica|sugestao)|sugiro|recomendo|que tal|e se (?:voce|\\S+sses)|vale (?:a pena|tentar)
        (?:por que|porque|porque e que) (?:voce )?nao|ja (?:tentou|tentaste|experimentou|experimentaste|pensou em|pensaste em)|(?:pode|costuma|talvez) ajud\\S+
        eu (?:faria|tentaria|comecaria|falaria|iria|mandaria|pediria)|o (?:ideal|melhor) (?:e|seria|era)|talvez (?:valha|seja (?:bom|melhor))
        ^(?:primeiro |depois |entao )?(?:tent[ae]|experiment[ae]|comec[ae]|escrev[ae]|anot[ae]|faz(?! (?:sentido|todo|parte|tempo|bem|falta))|faca|separ[ae]|marca|marque|coloca|poe|pede|peca|liga|mand[ae]
        convers[ae]|fal[ae] com|evit[ae]|divid[ae]|escolh[ae]|deslig[ae]|beb[ae]|tom[ae]|tir[ae]|us[ae]|procur[ae]|defin[ae]|reserv[ae]|guard[ae]|deixa [oa]) \\S+`),
      hint: phrases("primeiro|em vez|minutos|passo|lista|ajuda|mais facil|antes de|amanha|tenta|tentar"),
    },
    joke: {
      sure: phrases(`haha|brincadeira$|(?:estou|so) (?:brincando|a brincar|zoando)|toc toc|plot twist|ultima hora|trocadilho|em minha defesa
        oficialmente|declaro|parabens voce|olimpi\\S+|medalha de ouro|recorde mundial|descanse em paz|minuto de silencio
        (?:pagar?|cobrar?|pagando) (?:aluguel|renda)|boletim de ocorrencia|ja pode pedir`),
      hint: phrases(`claramente|obviamente|pelo visto|pelos vistos|tecnicamente|basicamente|praticamente|(?:nesse|neste|a este) ritmo|advogad.|crime
        processar|medalha|trofeu|premio|nobel|oscar|sindicato|refem|vida propria|conspiracao|profissional|cientistas|lado bom
        boa noticia|ma noticia|classico|curriculo|lenda|esporte|desporto|patrimonio|pelo menos|ao menos|cpf`),
    },
    story: {
      sure: phrases(`me (?:lembr\\S+|fez lembrar|faz lembrar)|lembr\\S+ me|(?:faz|fez|fizeste) me lembrar|lembr(?:o|ei) (?:de|que|quando|d[oa])
        quando (?:eu )?(?:era|tinha|morava|vivia|trabalhava|comecei|me mudei|cheguei)|^uma vez|(?:eu|teve|houve) uma vez|uma vez (?:eu|\\S+ei|fui|fiz|a minha|o meu)|certa vez
        outro dia|anos atras|ha (?:uns |\\S+ )?anos|aconteceu (?:comigo|me)|(?:meu|minha) primeir.|(?:em|de) (?:miuda|crianca|pequena)|ja te contei|(?:semana|ano|verao|mes) passad.`),
      hint: phrases(`(?!adorei|gostei|amei)\\S{3,}ei|fui|fiz|tive|perdi|vi|fomos|costumava|eu (?:estava|tinha|era)|ate hoje|no fim|no final
        (?:meu|minha) (?:avo|vo|mae|pai|irma|irmao|tia|tio|prim.|vizinh.|amig.|gat.|cachorro|cao)`),
    },
  },
};
