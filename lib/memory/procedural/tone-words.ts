import type { Localized } from "../../i18n/locale.ts";
import type { Move } from "./moves.ts";
import { phrases } from "./phrases.ts";

type ToneWords = {
  /** The clause is about her or her reply. */
  aimed: RegExp;
  /** What people call the move when they remark on it. */
  names: Record<Move, RegExp>;
  /** These two count only in a clause that is aimed at her, or that holds next to nothing else. */
  warm: RegExp;
  cold: RegExp;
  /** Beside the move's name, and with no warm word, it is an objection to the move. */
  grudge: RegExp;
  /** These two count wherever they are. */
  pushback: RegExp;
  welcome: Record<Move | "any", RegExp>;
};

export const TONE_WORDS: Localized<ToneWords> = {
  en: {
    aimed:
      phrases(`you|your|youre|youve|yourself|^(?:\\S+ )?(?:thats|that|this)(?! (?:morning|week|weekend|year|evening))|(?:that|this|these)(?: one)?$
      ^(?:its |it feels |feels )?\\S+ to (?:be|have|hear|know|say|get|talk|feel)|^what an?|someone|somebody
      ^(?:feels?|felt|sounds?|seems?|kinda|kind of|a bit|bit|much|way|too)`),
    names: {
      ask: phrases(
        "questions?|questioning|ask|asks|asked|asking|answer|answering|curious|curiosity|dig|digging|pry|probing|explain|explaining",
      ),
      listen: phrases(
        "listen|listened|listening|heard|comfort|comforting|sympathy|empathy|sympathetic|words|feelings|reassur\\S+|agreeing|judg\\S+|sorry",
      ),
      advise: phrases(
        "advice|tips?|suggest\\S*|solutions?|solve|solving|fix|fixing|fixed|ideas?|plan|steps?|instructions|lectures?|tasks?|hacks?|trick|strategy|approach",
      ),
      joke: phrases(
        "jokes?|joking|funny|humou?r|comedy|puns?|sarcasm|sarcastic|kid|kidding|banter|teas\\S+|laugh|laughs|punchline|wisecracks?|quips?|silly|cute|clever|witty",
      ),
      story: phrases(
        "story|stories|backstory|memory|memories|tales?|yourself|your (?:life|past|childhood|own)|share|shared|sharing|biography|memoir",
      ),
      brief: phrases(
        "short|shorter|brief|brevity|length|words?|repl(?:y|ies|ying)|answers?|response|sentence|speech|essay|paragraphs?|line|liners?|quick|direct|plain",
      ),
    },
    warm: phrases(`love|loved|loving|(?<=i |dont |didnt )like|liked|enjoy\\S*|adore|appreciate\\S*|glad|happy|grateful|good|great|best|better|nice|lovely|sweet|kind(?! of)|fun|perfect\\S*
      beautiful\\S*|brilliant|genius|smart|clever|wise|helpful|helps?|helped|useful|handy|refreshing|adorable|charming|wholesome|delightful|amazing|awesome|wonderful|fantastic|priceless
      fascinating|interesting|thoughtful|precisely|(?<=the |just |about |exactly )right|easier|doable|manageable|realistic|sensible|concrete|clear|solves|works|ideal|understand|understands|gets|hug|soothing|touching|needed|favou?rite`),
    cold: phrases(`annoying|irritating|tiresome|boring|bored|useless|pointless|empty|hollow|shallow|vague|obvious|generic|cliche\\S*|cold|dry|curt|rude|harsh|lazy|childish|immature|flippant|tasteless
      insensitive|dismissive|patroni[sz]\\S+|condescending|preachy|bossy|pushy|nosy|intrusive|invasive|private|creepy|irrelevant|random|unnecessary|hijack\\S*|barely|amus(?:es|ed|ing)|ignor\\S+
      counsell?or|therapist|shrink|robot|script|pamphlet|brochure|textbook|manual|survey|a form|cross examin\\S+|a game|nowhere|too (?:much|many|little)
      (?<=thats |kinda |kind of |bit |being )mean|distracted|distant|checked out|brush off|lot of nothing|thats (?:so |too |really )?long$|an ai|a bot|a fortune cookie|an? (?:interview|exam|lecture|sermon)|out of line|off topic|lame|weak|forced|awkward`),
    grudge:
      phrases(`not|no|dont|doesnt|didnt|isnt|wasnt|wont|cant|too|why|again|another|always|every|everything|enough|stop|more|many|a lot|all (?:the|these|this|that)
      constant\\S*|endless|leave|keeps?|without|hate|tired|sick|only|barely|have to \\S+$|instead|than|really need`),
    pushback:
      phrases(`^(?:okay|yeah|yes|sure|right|fine|cool|nice|great|i know) but|(?:can|could|would) (?:you|we) (?:please )?(?:just|not|stop|be|actually|get back|go back|focus|drop|skip|move on|talk about (?:me|something))
      ^please (?:dont|stop|just|no)|^(?:just )?let me (?:be|vent|complain|rant|finish)|^enough|why (?:are|do|did|would|cant|must) you|do (?:i|we|you) (?:really )?have to|here we go|there you go again|for once|^what is this
      (?:next|another|different) (?:topic|subject)|change the (?:topic|subject)|not in the mood|no offen[cs]e|with all due|i (?:just )?(?:came|wanted|asked) (?:here )?(?:to|for) (?:\\S+ )?(?:chat|talk|vent|help|listen)
      (?:just|already) (?:explained|told|said)|heard (?:that|it|this) (?:\\S+ )?(?:before|million|thousand|all)|(?:helps?|relevant|matters?) (?:me )?(?:how|because)$|how (?:does|is|would) (?:that|this)|what (?:do|should|am) i (?:\\S+ )?(?:do|supposed)$
      you (?:make it sound|could (?:at least|say|try)|dont (?:even|seem)|have no idea)|youre (?:just|only|not even)|feels? like (?:youre|you|im (?:being|talking))|(?:matters|important|serious|real) (?:to|for) me|^ha ha$|i guess$|nothing like my
      (?:my|our) (?:own life|problem|situation)|(?:get|go|going|come) back to|not (?:that |very |really )?interested|(?:that|this) (?:kind of |kinda |really |actually )?(?:hurt|stung)$|pulling teeth|^im not (?:a|an|your) (?:project|child|kid|patient|idiot)
      (?:was|were) (?:hoping|looking) for (?:some|more|something|an? (?:real|actual))|id (?:rather|prefer) (?:you|we|talk|not)|(?:only|just) (?:wanted|want|needed) (?:you )?to (?:get (?:it|this)|be heard|share|complain)|(?:dont|no) (?:have|need) to (?:tell|explain|remind|fix|lecture)|^i know i know
      (?:no|dont have the) (?:energy|patience|headspace) for (?:this|that|it)|(?:dont|not \\S+ i) (?:feel like|want to) (?:discuss|talk|answer|hear)\\S*|to do with (?:me|anything|what)|got nothing|anything else$|^talk to me|didnt (?:really )?follow
      youre (?:cracking|making (?:jokes|it)|giving me|going on|telling me)|^(?:great|oh good|wonderful) (?:another|more)|another (?:thing|chore|task) to|wouldnt (?:fly|help)|^(?:skip|spare|save) (?:the|me|it)|that supposed to|what (?:kind|sort) of (?:\\S+ )?is that`),
    welcome: {
      any: phrases(`not (?:a )?bad|relief|in a good way|good to know|(?:feel|breathe|breathing) ~ (?:easier|less|lighter|calmer)|calm(?:s|ed|ing) me|^finally (?:someone|somebody|an?)|keep (?:it|them|that) (?:up|like|coming)|(?:go on|continue)$
        you (?:\\S+ )?(?:get|got|know) (?:what i|how i|exactly)|(?<!do )you (?:actually |really )?(?:remembered|care|noticed)|(?<!no )more (?:of|like) (?:these|this|that|those)|(?:made|makes|making) me (?:\\S+ )?(?:reflect|reali[sz]e|feel (?:good|less))|finally something|cheers? me up|thanks for not`),
      ask: phrases(`(?:had|have|need) to (?:\\S+ ){0,2}think|now that you|could (?:go on|talk)|long story|where to (?:start|begin)|(?:big|tough|deep|hard|good) one|(?:nobody|no one|people) ~ (?:ask|asks|asking|bother|bothers|cares?)|let me (?:tell|explain)|buckle up
        (?:dying|wanting|waiting) to (?:tell|talk|share)|(?:it|all) (?:started|began)|so basically|never (?:\\S+ )?looked at|from that angle|^(?:if im (?:being )?honest|truthfully)`),
      listen: phrases(
        "out loud|tearing up|teary|less (?:alone|crazy|heavy)|put (?:it|that) (?:\\S+ )?(?:into words|better|well)|^(?:yes|yeah|yep) (?:it (?:is|was|does)|thats)|safe|not (?:crazy|overreacting)",
      ),
      advise:
        phrases(`(?:never|didnt|hadnt) (?:\\S+ )?(?:cross|crossed|occur|occurred|think of)|^(?:alright |okay )?(?:im going to|ill|lets) \\S+|^(?:setting|adding|trying|texting|making a note)|im in$|right now$|^done$|^sold$
        (?:i|we) (?:can|could) (?:\\S+ )?(?:manage|handle|do|use)(?: that| this| it|$)|(?:might|could|may) (?:\\S+ )?(?:be (?:it|the \\S+)|do (?:it|the trick)|help)$|just did it and|already better|stealing|give (?:it|that) a|game changer`),
      joke: phrases(`grin\\S*|smil\\S+|chuckl\\S+|cackl\\S+|wheez\\S+|(?:cheeks|sides|stomach|face) hurts?|got me|too good|^pf+t|lighten\\S*|^(?:sending|screenshot\\S*)|^i cant$|in tears|youre (?:an idiot|a menace|a goof|silly)
        (?:nearly|almost) spill\\S*|im (?:crying|deceased|weak)|you win|well played|touche|made my`),
      story:
        phrases(`the rest|not just me|know you (?:better|more)|(?:listen|read) ~ all day|(?:see|picture|imagine) (?:the|you|it|that)|^(?:do|did|were|are|have) you (?:still|ever|really)|^(?:and )?then$|^(?:and )?(?:how|what) (?:old|about (?:her|him))|hooked
        (?:need|want|more) details|(?:thats|how|so) (?:wild|crazy|insane|funny|mad)|(?:did|had|do) the same|been there$|^(?:aw+|whoa|no way)|tell (?:me )?(?:another|the)`),
      brief: phrases(
        "nothing to add|easy to (?:read|digest)|just right|not going on|no (?:\\S+ )?(?:needed|padding|rambling|filler)|less is more|efficient|snappy|does the job",
      ),
    },
  },
  pt: {
    aimed:
      phrases(`voce|te|ti|contigo|seus?|suas?|teus?|tuas?|^es|\\S+(?:aste|este|iste)|isso|isto|disso|nisso|(?:essa|dessa|nessa|esse)(?! (?:semana|noite|manha|mes|ano|fim))|assim
      ^(?:e |que |sabe )?\\S+ (?:ter|ser|saber|ouvir|ler|poder|falar)|^que|alguem
      ^(?:parece|soa|soou|ficou|meio|bem|um bocado|senti que)|pareces`),
    names: {
      ask: phrases(
        "pergunt\\S+|respond\\S+|curios\\S+|interess(?:e|ad.)|cavar|cutucar|explicar|querer saber|questao|questoes",
      ),
      listen: phrases(
        "ouvir|ouvid.|escut\\S+|consol\\S+|pena|empatia|palavras?|sentimentos?|compreens\\S+|concord\\S+|julg\\S+|frases?|sinto muito",
      ),
      advise: phrases(
        "conselhos?|dicas?|sugest\\S+|soluc\\S+|resolver|consertar|ideias?|plano|passos?|manual|instruc\\S+|sermao|sermoes|palpites?|tarefas?|truque|receita|licao|licoes",
      ),
      joke: phrases(
        "piad\\S+|brinc\\S+|gracinhas?|gracas?|gracolas?|humor|comedia|trocadilhos?|ironia|sarcasmo|zoa\\S*|zoeira|goz\\S+|deboche|engracad\\S+|palhacadas?|rir",
      ),
      story: phrases(
        "historias?|lembrancas?|memorias?|causos?|biografia|de (?:voce|ti|si)|(?:sua|tua) (?:vida|infancia)|contar|contando|partilh\\S+|compartilh\\S+|divid\\S+",
      ),
      brief: phrases(
        "curt[oa]s?|curtinh\\S+|breve|tamanho|palavras?|respostas?|respond\\S+|frases?|discurso|textao|testamento|linha|rapid[oa]|diret[oa]|objetiv[oa]|resum\\S+",
      ),
    },
    warm: phrases(`amo|amei|adoro|adorei|adorando|gosto|gostei|gostando|curti|prefiro|feliz|contente|grat[oa]|bo[am](?! (?:dia\\S*|tarde|noite))|(?<!tudo )bem|otim[oa]|melhor|melhores|lind[oa]|bonit[oa]|fof[oa]|fofura|querid[oa]|gentil|gostos[oa]|delicia|perfeit[oa]
      genial|espert[oa]|inteligente|util|ajuda|ajudou|pratic[oa]|incrivel|maravilh\\S+|sensacional|divertid[oa]|interessante|profund[oa]|exatamente|cert(?:a|eir\\S+)|facil(?! falar)|viavel|realista|concret[oa]|clar[oa](?! que)|resolve|funciona|ideal
      entende|entendes|percebes|abraco|carinho|legal|fixe|gir[oa]|top|massa|precisava|faltava`),
    cold: phrases(`chat[oa]|irritante|cansativ[oa]|entedi\\S+|tedio|seca|inutil|vazi[oa]s?|vag[oa]|obvi[oa]|generic[oa]|cliche|fria|grossa|rude|preguic\\S+|infantil|imatur[oa]|insensivel|mandona|intrometida|invasiv[oa]
      particular|pessoal|intim[oa]|irrelevante|aleatori[oa]|desnecessari[oa]|roub(?:ou|aste)|diverte|ignor\\S+|psicolog[oa]|terapeuta|robo|roteiro|panfleto|cartilha|formulario|censo|depoimento|um jogo|lado nenhum|lugar nenhum|mago(?:ou|aste)|ofend\\S+
      maldos[oa]|distraid[oa]|distante|dispens(?:ou|aste)|comprid[oa]|decorad[oa]|uma ia|um bot|metedica|entrevistando|sermao|fora de (?:hora|lugar)|frac[oa]|forcad[oa]|sem sal|cansa`),
    grudge: phrases(
      `nao|nem|sem|demais|demasiad\\S+|por ?que|para que|de novo|outra|outro|sempre|tudo|todo|toda|chega|mais|tant[oa]s?|muito|guarda|odeio|cansad.|fart.|so|mal|tenho (?:mesmo )?(?:de|que) \\S+$|em vez|la vem`,
    ),
    pushback:
      phrases(`^(?:esta|okay|sim|certo|beleza|legal|sei|pois|esta bem|esta bom) mas|(?:da para|podemos|pode|podes|podia|podias|tem como) (?:voce )?(?:nao|so|parar|voltar|focar|falar (?:serio|a serio|de mim|de outra|um pouco|mais)|ser (?:mais|menos|seria)|mudar|levar)
      ^(?:por favor )?(?:para|pare|chega|basta)(?: com isso| disso| dess. \\S+.*)$|(?:deixa|me deixa) (?:eu |me )?(?:reclamar|desabafar|em paz|terminar|quiet.)|(?:por ?que|para que) (?:e que )?(?:voce|estas|me)|la vem|la vens|(?:pelo|ao) menos uma vez
      mud(?:a|ar|emos) de assunto|nao estou (?:no clima|com cabeca|para isso)|sem ofensa|com todo (?:o )?respeito|vim (?:aqui )?(?:para )?(?:conversar|desabafar)|acabei de (?:te )?(?:explicar|contar)|ja (?:ouvi|expliquei) iss?t?o|mil vezes
      (?:ajuda|serve) (?:em|para|de) que|(?:ajuda|serve) como|vem ao caso|faz diferenca|o que (?:e que )?(?:eu )?faco$|parece (?:facil|que (?:voce|nao|nem|estou (?:falando|a falar)))|voce (?:so|nem)|(?:importante|serio) para mim|^ha ha$
      (?:meu|minha) (?:problema|situacao|caso)|da minha vida|nao (?:me )?interessa|nao deu em nada|arrancar (?:as )?palavras|^nao sou (?:uma?|sua|tua) (?:projeto|crianca|paciente|idiota)
      esperava (?:uma?|algo|mais)|(?:prefiro|preferia) (?:falar|que|nao)|so queria (?:botar|por|deitar|que voce|ser ouvid.)|nao (?:precisas?|tens de) (?:de )?(?:me )?(?:dizer|explicar|lembrar|ensinar|resolver)|^nem tudo|nao disse(?:ste)? nada|nada para (?:me )?dizer
      sem (?:energia|paciencia|cabeca|saco|pachorra) para (?:isso|isto)|(?:quero|queira|apetece) discutir|a ver comigo|mais alguma coisa$|^fala (?:direito|comigo)|nem faco questao|(?:virou|tudo) sobre (?:voce|ti)|se toca
      mais uma (?:coisa|tarefa) para|nao cola|^(?:pula|poupa|dispensa) (?:a|o|essa|me)|so isso que (?:eu )?(?:ganho|recebo|mereco)|era suposto|que (?:tipo|raio) de \\S+ e (?:ess.|est.)`),
    welcome: {
      any: phrases(`alivio|no bom sentido|bom saber|(?:me sinto|sinto me|respiro|fiquei) ~ (?:menos|melhor|leve)|acalm(?:a|ou)|^finalmente (?:alguem|uma?)|continua(?: assim)?$|(?:sabe|soube|faz|fez) (?:me )?bem
        voce (?:se )?(?:lembrou|importa|reparou)|lembraste te|quero mais (?:dessas|destas|disso|assim)|(?:me fez|fez me|me deixou|deixou me) (?:refletir|perceber|feliz|melhor)|finalmente algo|(?<!nao )me (?:anima|animou|consola)|animas me|animaste me|(?:obrigado|valeu) por nao`),
      ask: phrases(`(?:tive|tenho|preciso|vou ter) (?:que |de )?(?:\\S+ ){0,2}pensar|agora que voce|(?:podia|poderia|ficava) (?:\\S+ )?(?:falar|falando|horas)|longa historia|senta que|ninguem ~ (?:saber|liga|interessa)|deixa (?:eu|me) (?:te )?explicar
        (?:doid.|louc.|mortinh.|ansios.) (?:para|por) (?:te )?(?:contar|falar)|(?:tudo )?comecou (?:com|quando)|nunca (?:\\S+ )?(?:olhei|vi|visto) (?:por|assim|desse)|queiras saber`),
      listen: phrases(
        "voz alta|emocion\\S+|menos (?:so|sozinh.|doid.|maluc.|pesad.)|(?:explicou|explicaste|traduziu|resumiu|descreveu)|^(?:sim|e|pois) (?:foi|e) (?:isso|mesmo)|abraco|segur[oa] (?:aqui|contigo)",
      ),
      advise:
        phrases(`(?:nem|nao|nunca) (?:me )?(?:passou|ocorreu|lembrei)|^(?:beleza|esta bem|pronto|fechado)$|^(?:ja estou|faco (?:isso|ja|hoje|amanha|depois)|comeco|bora|vamos la)|vou (?:ja|mandar|falar|ligar|pedir|marcar)|topo$|minha lista|empurrao
        (?:isso|isto) (?:eu )?consigo|pode ser (?:a solucao|uma boa|isso)|ja melhorou|vou (?:copiar|adotar|usar|dar uma chance|por|colocar)|boa sacada`),
      joke: phrases(`sorri\\S*|rindo|a rir|(?:bochecha|barriga) ~ (?:doendo|doi|doer)|me (?:pegou|quebrou)|foi boa|boa demais|alivi\\S+|^(?:printei|passando mal)|nao aguento (?:voce|contigo)|(?:e|es) (?:muito |tao )?(?:besta|boba|doida|maluca|parva)
        derrubei|entornei|estou chorando$|ganhou$|ganhaste$|bem jogado`),
      story:
        phrases(`[od]o? resto|nao e so comigo|te conheco|conheco te|dia (?:todo|inteiro) (?:ouvindo|a ouvir)|visualiz\\S+|a cena|(?:voce ainda|ainda tens)|quantos anos (?:voce )?tinhas?|fiquei curios.
        (?:quero|mais) (?:detalhes|pormenores)|que (?:loucura|doideira|demais|aventura|perrengue|figura)|(?:fiz|fazia|sou|era) igual|ja passei por|^o+w+n+`),
      brief: phrases(
        "nada a acrescentar|(?:da para|facil de) ler|na medida|nao (?:fica )?enrola\\S*|sem (?:discurso|blablabla|testamento|encher)|menos e mais|eficiente|poucas palavras e",
      ),
    },
  },
};
