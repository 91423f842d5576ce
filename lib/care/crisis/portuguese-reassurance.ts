import { anyOf } from "./language.ts";
import type { Reassurance } from "./reassurance.ts";

const HARM =
  "(me (matar|mataria|matava|(cort|machuc|automutil|mutil)(ar|o|ei|ava|aria|ando)|machuquei)|(tirar|tiraria|acabar com|por (fim|termo) a) (a )?(minha (propria )?|propria )vida|acabar com tudo|(pensamentos?|ideias?|ideacao|intencao) suicidas?|suicida|(cometer )?suicidio|automutilacao|morrer|fazer mal a mim)";
/** Only these may stand between a "não" and the harm: "não paro de pensar em morrer" denies nothing. */
const LINK =
  "((tenho|tive|tendo|ter|tido|estou|sou|ando|fico|sinto|senti|a|nenhuma?|qualquer|menor|vontade|intencao|planos?|pensamentos?|ideias?|desejo|penso|pensei|pensando|pensar|cogitei|em|de|no|quero|quis|pretendo|vou|tentei|(passou|passa) pela (minha )?cabeca) ){0,6}";
const HARMS = `${LINK}${HARM}( (, )?(nem|ou) ${LINK}${HARM}){0,3}`;
const NOT =
  "((?<!\\b(para|de|que|porque|se|a|tento|tentando|como|quase) )(nao|nunca|jamais)|nao e que (queira|esteja|pense|va)|(juro|prometo|garanto|dizer) que (nao|nunca))";
/** "Nunca quis morrer como hoje" denies nothing either. */
const AND_NO_MORE = "(?=$| (,|nem|ou|e|nao|estou|viu|ok|de (jeito|forma|modo) \\w+|na vida|lol)\\b| ,)";
const GLAD =
  "(ainda bem|orgulh\\w+|grat[oa]|gratidao|feliz|sortud[oa]|sorri\\w+|comemor\\w+|celebr\\w+|festej\\w+|boa noticia|superei|recuperad[oa]|curad[oa]|vitoria|conquista|me formei|tive alta|(amo|adoro) (a )?(minha vida|vida|viver|estar viv[oa])|vida (e|esta) (boa|otima|linda)|(estou|me sinto) (tao )?(bem|otim[oa]|melhor)|(terapia|tratamento) (funcionou|ajudou|resultou)|ficou (para tras|no passado))";
const SPAN = "(anos?|decadas?|tempo)";

export const PORTUGUESE_REASSURANCE: Reassurance = {
  denial: anyOf(
    `
    ${NOT} ${HARMS}${AND_NO_MORE} ; ${HARM} (nunca|nao|nem) (me )?(passou|passa) pela (minha )?cabeca${AND_NO_MORE}
    perguntou (me )?(se|sobre) (pensava |tinha )?${HARMS}(?= (, )?(e )?~ (disse|dizer|respondi|falei|resposta e) (que )?nao#)
    `,
    "g",
  ),
  bygone: anyOf(
    `
    (tentei|queria|quis|pensava|pensei|tinha|tive|fui|era|parei|deixei|sem|livre d[aeo]|(uma|minha|ultima) tentativa|nao( (quero|penso|tenho|sinto) mais)?) ${HARMS}(?! (hoje|agora|de novo|esta noite))
    me (cortava|machucava|automutilava|mutilava) ; ultima vez que me (cortei|machuquei)
    `,
    "g",
  ),
  longAgo: anyOf(`
    anos atras ; (ha|faz|fez|fazem) (\\w+ ){0,2}${SPAN} ; anos? (\\w+ )?(sem|livre|limp[oa]|desde) ; em (19|20)\\d\\d ; na (adolescencia|faculdade|juventude|escola) ; aos (\\d\\d|quinze|dez\\w+|vinte) ; quando (era|tinha) ; (naquela|na) (epoca|altura) ; no passado ; antigamente ; isso passou ; pensava ; nao (quero|penso) mais
  `),
  goodNews: anyOf(
    `(?<!\\b(nao|nunca|nem|sem|era|fui|estava|ser|estar|queria|ninguem|pareco|finjo|dizem|acham) (\\w+ ){0,2})${GLAD}`,
  ),
  doubt: anyOf(`
    mas(?! (_|isso (passou|foi|ficou)|(hoje|agora) ~ ${GLAD})) ; porem ; embora ; ainda(?! (bem|(nem|nao) acredito|estou aqui)) ; exceto ; a nao ser ; a menos ; ate (hoje|agora|ontem|que|es[st][ae]) ; se(?! (e isso|preocup\\w+|assust\\w+)) ; porque ; por causa ; motivos? ; unica ; por (enquanto|agora) ; pelo menos ; geralmente ; as vezes ; exatamente
    menti\\w* ; fin[gj]\\w+ ; nao e verdade ; certeza ; prometi ; jurei ; acho que ; conseguir ; (digo|dizendo|repito|repetindo|dizia) ; nao (posso|consigo|sei) ; (queria|quem me dera) (poder|ter|que) ; um dia (que|em que|sem) ; devia ; arrepend\\w+ ; pena ; infelizmente ; falhei ; dado certo ; nao acho#
    (?<!${GLAD} )de novo ; volt(ou|aram|ando|ei a) ; de volta ; igual ; pensamentos ; nisso ; voz(es)? ; vontade ; (re)?comec\\w+ ; quebrei ; estraguei ; joguei ; pior(ou|ando|ar) ; desde (entao|os|que era|crianca) ; des[st]a vez ; fiz#
    ultimamente ; recentemente ; ontem ; (semana|mes) passad[oa] ; es[st]a (semana|manha) ; (ha|faz) (\\w+ )?(dias|horas|minutos|pouco) ; (es[st]a|hoje a) noite(?! ~ ~ (comemor|celebr)) ; ajud[ae] ; socorro ; por favor ; medo ; par(ar|e|asse) ; acab(e|asse) ; exist\\w+ ; acordar ; dor ; sangr\\w+
  `),
  understated: anyOf("nao (\\w+ )?(so|apenas) (penso|quero|em|me|de|vontade) ; nunca (\\w+ ){1,4}tanto"),
};
