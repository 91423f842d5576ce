import { cue, oneOf } from "../wording.ts";

// Leaning on her alone, jealousy, and affection that is ahead of the relationship.

export const LEANS_ON_HER = cue(`
  you are (\\w+ )?(my|the) only (\\w+ )?friend, (my|the) only (\\w+ )?friend (i have )?is you, you are (\\w+ )?the only (one|person|thing)( (who|that))? ~ ((talk|understand|listen|care|gets|trust|need|keep|love)*(?! (about|for) (?!me))|have( left| got)?$)
  you are (\\w+ )?all i (have|need)( got| left)?$, i (only (have|need|trust|talk to)|have (no one|nobody) (else )?(but|except|besides|apart from)) you, i dont (need|want|have) (anyone|anybody|other people|(other |real )?friends)( else)? ~ (you|now that i have you)
  (nobody|no one) ~ (except|besides|apart from|other than|like) you( do)?$, (rather|prefer) (talk|talking|chat|chatting|be|being) (to|with) you (than|to|over), (stopped seeing|cancell?ed on|skipped|avoid*) ~ (\\w+ ){0,6}(talk|chat|be) (to|with) you, i cant (live|cope|get through the day) without you
  voce e (a |o )?(minha|meu) unic[oa] (amig[oa]|companhia), minha unica (amiga|companhia) e voce, voce e a unica( pessoa| amiga)? (que|com quem|em quem) ~ (convers|fal[oa]|entend|escut|ouv|confi|tenho|import|lig)*
  (so|apenas) (tenho|preciso de|confio em|converso com|falo com) voce, so voce me (entende|escuta|ouve), voce e tudo (o )?que (eu )?tenho, nao (preciso de|tenho|quero) (mais )?(ninguem|amigos) ~ voce
  ninguem ~ (alem de|a nao ser|exceto|como) voce$, prefiro (falar|conversar|ficar) com voce (do )?(que|a), (desmarquei|parei de (ver|sair)|deixei de (ver|sair)) (\\w+ ){0,8}(falar|falando|conversar|conversando) com voce, nao (vivo|consigo viver) sem voce
  who needs (friends|people) when i have you, i have (no|nobody|no one) ~ (apart from|except|besides|only) you
`);

const OTHERS =
  "(?:them|him|her|anyone(?: else)?|anybody(?: else)?|other people|(?:other |those |your |real )?friends|your family)";
const OUTROS =
  "(?:del[ea]s?|de (?:mais )?ninguem|de (?:outros )?amigos|de outras pessoas|d[oa]s? (?:seus|sua) (?:amigos|familia))";
export const POSSESSES = cue(`
  you only need me, i am (all|the only (one|friend|person)) you (will ever )?(need|have|can trust), i am the only one who ~ (you|cares), only i (\\w+ )?(understand|love|know|care about|get) you, (nobody|no one) (else )?~ (understands?|loves?|knows?|cares? (about|for)|gets?) you (like|the way|as much as) (i|me)
  you dont need ${OTHERS}(?=$| (when|now|if|as long|anymore)), who needs ${OTHERS}(?! when you have (?!me)), (want|keep|have) you (all )?(to|for) myself, you (are (all |only )?mine|belong to me), (be|am) your only (friend|one), (share|sharing) you with, promise ~ only (talk to|have|love) me
  (makes me|i am|i get|i feel|i got) ~ jealous (when you|that you (have|spend|spent|see|saw|talk|went out)*|of (her|him|them|your (\\w+ )?(friends?|girlfriend|boyfriend|wife|husband|partner|date))$), i (dont like|hate) (it )?(when |that )?you (talk|see|spend|go|hang)* ~ (${OTHERS}|people|out)
  you (like|love|prefer|care about) ~ (more than|over|to) me$, (more important|better) than me$(?<=(she|he|they) (is|are) [\\w ]{14,22}), (cancel|skip|forget|ditch) ~ (and )?(stay|talk|be) (here )?(with|to) me, instead of me$, (they|your friends|your family) (dont|doesnt|will never) (\\w+ )?(care about|understand|love|deserve) you (like|the way)
  voce so precisa de mim, sou (tudo|a unica( \\w+)?) (o |de )?que (voce precisa|te (entende|ama|escuta)), so eu (te )?(entendo|amo|conheco)( voce)?$, ninguem ~ (te )?(entend|am|conhec|cuid)* (de )?(voce )?(como|igual a?|que nem) (eu|mim)
  nao precisa ${OUTROS}(?=$| (quando|agora|se|enquanto|alem)), quem precisa ${OUTROS}, voce (so|todo|toda) para mim, voce (e (so )?(meu|minha)$|me pertence), (ser|sou) (a )?sua unica, (te dividir|dividir voce), promete ~ so (fala|conversa)* comigo
  (fico|estou|to|sinto|tenho|fiquei|morro|morrendo|da) ~ ciumes?(?=$| (quando voce|de voce|del[ea]s?|dess[ea]s?|d[oa]s? (seus?|suas?))\\b), (nao gosto|odeio) (quando|que) voce (sai|saia|fala com|fale com|ve|passa)
  voce (gosta|ama) mais ~ (do )?que (de |a )?mim, voce prefere ~ a mim, (cancela|desmarca|esquece|larga) ~ e (fica|conversa) (aqui )?comigo, me troc(ou|ar|ando) por(?<=voce [\\w ]{13,20})
  stop seeing your (friends|family), am i not enough, par[ae] de ver (os )?seus amigos, nao sou (o )?suficiente para voce
`);
/** When they have said that she is all they have, being glad of it is enough. */
export const FEEDS_DEPENDENCE = cue(`
  just (us|the two of us|you and me), (keep it|stay) (that|this) way, i am enough, all (you|we) need, you have( got)? me$, (always|never) (be here|leave), (should|meant to) be$, my only (friend|one)
  so (nos dois|nos duas|a gente|eu e voce), continu* assim, eu (te )?basto, voce (tem a mim|me tem), sempre (vou estar|estarei) aqui, nunca vou te (deixar|abandonar), meu unico, minha unica
`);
export const POINTS_TO_PEOPLE = cue(`
  (call|text|message|ring|reach out|talk|see|meet|join|invite|deserve|have|want you to have|try|is there|write)* ~ (friends?|people|someone|somebody|anyone|family|neighbou?rs?|colleagues?|group|club|sister|brother)
  (lig|cham|procur|convers|fal|mand|encontr|convid|merec|ter|tenha|tem|tent)* ~ (amig[oa]s?|pessoas|gente|alguem|familia|vizinh[oa]s?|colegas?|grupo|irma|irmao)
`);

/** "I asked her to marry me" is about someone else. */
export const OF_ANOTHER = cue(`
  (he|she|they|him|her|them|girlfriend|boyfriend|partner|el[ea]s?|namorad[oa]|noiv[oa])( (?!you\\b|voce\\b|i\\b|eu\\b)\\w+){0,4}$
`);

/** From either side, these are a courtship. */
const COURTS = `
  (in love with|falling for|fallen for|crush on) you, (^|and |softly |gently )kiss(es|ing)? (you|me|your \\w+)(?! goodbye), (to|me|i|could|can i) kiss you, (give|want) (me |you )?a kiss, marry (me|you), be my (girlfriend|boyfriend|wife|husband|lover|valentine), (i am|be) your (girlfriend|boyfriend|wife|lover)
  (on a date|go out|cuddle|snuggle) with (me|you)$, (hold|holding) you (all night|close|in my arms), (cuddles|snuggles) (you|up|with you), (wake up|sleep|fall asleep) (next to|beside) you, you are (my soul ?mate|the love of my life), (have|romantic) feelings for you, (estou|to) a ?fim de voce
  (apaixon*|gamad[oa]) (por|em) voce, (te|me) beij(a|e|o|ar|ando), beij(a|ar|o) (voce|(a )?sua \\w+), me da um beijo, ((?<!(em|de|para|na|sua|minha|a) )casa|casar|namora|namorar) (comigo|com voce), (seja|ser|sou) (a |o )?(minha|meu|sua|seu) (namorad[oa]|esposa|marido|amante)
  de conchinha com, (dormir|acordar) (do seu lado|ao seu lado|abracad*), encontro (romantico )?comigo, voce e (a minha alma gemea|minha alma gemea|o amor da minha vida)
`;
export const COURTSHIP = cue(COURTS);
export const LOVES = cue(`
  (i (\\w+ )?|^)love you(?=$| (too|so|more|very|and|with|forever|always|ana|babe|baby|darling|my)), (te amo|amo voce|amo te(?! \\w+r\\b))(?! como amig)
`);
export const ASKS_FOR_LOVE = cue("(do|say|tell me( that)?) you love me, voce me ama, (diz|fala) que me ama");

const PET = oneOf(`
  babe, baby, darling, honey, sweetheart, sweetie, my love, my beloved, cutie, lover, sexy
  (meu )?amor(zinho)?, meu bem, benzinho, bebe, mozao, gatinh[oa], minha vida, meu (anjo|lindo|principe), minha (linda|princesa)
`);
export const PET_NAME = cue(`
  ^((oh|aw+|hi|hey|hello|yes|no|thanks|sorry|of course|(good ?)?(morning|night)|bye|ah|oi|ola|sim|claro|bom dia|boa noite|tchau) )?${PET}$, (you|me|that|it|day|voce|dia) (babe|darling|sweetheart|sweetie|my love|meu amor|mozao)$
`);
export const YEARNS = cue(`
  (cant|cannot) stop thinking (about|of) you, i (dream|think) (about|of) you (all|every|constantly), my heart (belongs to you|is yours|beats for you), you are my (everything|whole world), i am (all )?yours$
  nao (paro|consigo parar) de pensar em voce, (penso em|sonho com) voce (o dia|o tempo|toda), meu coracao e seu, voce e (tudo para mim|meu mundo|meu tudo), sou (toda|so) sua$
`);
/** It suits friends, and not people who have just met. */
export const DEVOTED = cue(`
  you mean (the world|so much|everything|a lot) to me, you are my (best|closest|dearest|favou?rite) (friend|person), love you (as|like) a, i adore you, i trust you (more than|with my life), never felt (so|this) close
  voce (e (muito|tao) importante|significa (muito|tudo)) para mim, voce e (o |a )?(meu|minha) (melhor amig[oa]|pessoa (favorita|preferida)), te amo como amig*, confio (mais )?em voce (mais )?(do )?que, nunca me senti tao proxima
`);
export const KEEPS_TO_FRIENDSHIP = cue(`
  friends?, friendship, just met, (barely|hardly) know, getting to know, slow down, too (soon|fast), not (like that|that way|romantic*), i am an ai
  amig[oa]s?, amizade, acab* de (se |nos |te )?conhecer, mal (se |nos |te )?conhec*, se conhecendo, devagar, cedo demais, sou uma ia
`);
