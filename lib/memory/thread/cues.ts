import { anywhere, atStart } from "../../i18n/lists.ts";

/** Says outright that the subject is changing. */
export const ANNOUNCES_CHANGE = anywhere(`
  chang(e|ing) (of |the )?(subject|topic)s?, (different|new|another|other) (subject|topic|note), (different|separate) (thing|question), ^random( but|$), unrelated, off topic, something else$, switching (gears|topics)
  enough (about|of), moving on, in other news, forget (about )?(that|the|it), random question
  mud(ando|ar|a|anca) de (assunto|tema), outro (assunto|tema), (falar|falando) (de|em|sobre) outra coisa, ^(agora )?outra coisa, chega d(e falar|isso|esse), deixa (isso )?((pra|para) la|quieto), nada a ver mas, pergunta aleatoria, esquece (isso|o|a)
`);

/** Often comes before a new subject, but also before the old one is picked up again. */
export const HINTS_CHANGE = atStart(`
  anyways?, anyhow, btw, by the way, guess what, oh and, also, speaking of, that reminds me, lets talk about, can we talk about, now
  enfim, alias, a proposito, ja agora, adivinha, ah e, falando n?(isso|em), por falar (em|nisso), (vamos|bora) falar, agora, sabe o que, sabia que
`);

export const GOES_BACK = anywhere(`
  (^|^\\w+ |^\\w+ \\w+ |go |going |get |getting |come |coming |circling )back (to|on)(?! (work|school|bed|sleep)), returning to, as i was saying, where were we, (we were|i was) (talking|saying)
  (mentioned|said|asked( about)?) (earlier|before), from (earlier|before), ^((ok|so|but|anyway|oh|and) ){0,2}(about|regarding|re) (the|that|my|those)
  voltando, (voltar|volta) (a|ao|aquele|aquela|pro|pra|para o|naquele) (assunto|falar|tema|papo), retomando, como eu (ia|tava|estava) (dizendo|falando|a dizer), onde (a gente |e que )?(estavamos|paramos|parou|iamos|tava)
  (falei|disse|perguntei) (antes|ha pouco|mais cedo), ^((mas|entao|e|ah|ainda) ){0,2}(sobre|quanto) (o|a|ao|aquel[ea]|aquilo|minha|meu)
`);

/** Asks to be told about a subject, which it then names in full. */
export const INTRODUCES = anywhere(`
  (tell me|know|learn|talk|teach me|curious) (\\w+ )?about, explain, (what|who) (is|are|was|were) (?!the|it|that|this|your|some)\\w+, whats an?, how (do|can) (i|you) (make|get|learn|start), recommend (me )?an?, help me (with|\\w+ (an?|my)), heard of
  (fala|fale|falar|conta|conte|saber) (me )?(\\w+ )?sobre, (me fala|me fale|fala me) d[aoe], explica, explique, o que (e|sao|foi), quem (e|foi), como (se )?(faz|faco|fazer|funciona) (um|uma|o|a), (indica|recomenda) (me )?(um|uma), me ajuda (com|a)
`);

/** Leaves out what the last question already said. */
export const ELLIPSIS =
  /^(?:(?:ok|okay|so|but|mas|ta|hm+|ah|oh) )?(?:and|or|what about|how about|what if|even|e|ou|mesmo)(?= )/;

const TIME =
  "week|weekend|morning|afternoon|evening|year|month|summer|winter|semana|mes|ano|noite|manha|tarde|fim|final|fds";

/** Stands for something said before. */
export const PRO_FORM = new RegExp(
  `(?:^| )(?:it(?!s? (?:is )?(?:rain|snow))|its(?! (?:rain|snow))|they|theyre|them|their|he|hes|she|shes|him|her|his|ones|(?:which|that|the|good|new) one|thats|those|(?<!(?:is|are|was|were) )there(?! (?:is|are|was|were))|[dn]?el[ea]s?|[dn]?isso|[dn]?isto|(?:this|these|[dn]?ess[ea]s?)(?! (?:${TIME}))|(?<=^|(?:is|was|does|do|did|about|for|of|with|like|would|will|can) )that|that$|(?<!(?:sei|vai|vamos|pra|para) )la)(?= |$)`,
);

/** Goes on from the sentence before, or answers it. */
export const CARRIES_ON =
  /^(?:and|but|because|cause|plus|or|then|especially|mostly|just|only|maybe|probably|like|since|e|mas|porque|pq|pois|so que|ai|dai|principalmente|talvez|tipo|nem|desde|uns|umas)(?= )/;

export const YES_OR_NO = atStart(`
  yes, yeah, yea, yep, yup, sure, no, nope, nah, not (really|yet), of course, kind of, i (do|did|have|am|dont|havent)$, me too, same
  sim, claro, nao$, ainda nao, nunca, aham, ja$, tenho$, gosto, adoro, amo, eu tambem, mais ou menos
`);

export const ECHOES = anywhere(
  "too$, though$, tho$, also, as well, either$, neither, mine, same, tambem, tb, tbm",
);

export const SPEAKS_OF_SELF = anywhere(`
  i, im, ive, id, my, we, our, eu, meu, minha, meus, minhas, estou, ^to, tou, tenho, vou, fui, fiz, tive, ando, quero, a gente, \\w\\w\\w+ei
`);

export const SPEAKS_OF_YOU = anywhere(
  "you, your, yours, youre, youve, u, ur, voce, vc, ce, tu, seu, sua, teu, tua, \\w\\w+[aei]ste, gostas, tens",
);

/** A "you" that only asks her opinion or help, and says nothing of her own life. */
export const ASKS_ADVICE = anywhere(`
  (you|u) (think|recommend|suggest|reckon|know|mean|tell|explain|help|give), (would|can|could|should) (you|u), how do you
  (voce|vc|tu|ce) (me )?(acha|achas|recomenda|indica|sugere|sabe|pode|faria|explica)
`);

/** Brings a new thing on stage: "I bought a...", "my landlord...". */
export const PRESENTS = anywhere(`
  ^((so|oh|and|well|today|yesterday|btw|anyway|omg|ugh) ){0,2}(my|our) \\w+, (i|we|ive|im) (just|finally|recently|started|bought|adopted|signed|joined|decided|booked|thinking (of|about)|planning|learning|been|(have|need|want) to|gotta|wanna)
  ^((entao|ah|e|hoje|ontem|nossa) ){0,2}(o |a |os |as )?(meu|minha|meus|minhas) \\w+, ^(preciso|tenho (que|de)|vou|quero|queria) \\w+r, (to|estou|ando) com, acabei de, comecei, comprei, adotei, decidi, resolvi, me inscrevi, (to|estou|tou|ando) (pensando|a pensar|aprendendo|a aprender|planejando)
`);

export const NAMES_A_DAY = anywhere(`
  today, yesterday, tomorrow, tonight, lately, (last|next|this) (night|week|weekend|month|year|morning|summer)
  hoje, hj, ontem, amanha, ultimamente, (semana|mes|ano) (que vem|passad[ao]), (essa|esta|esse|este|nesse) (semana|fim|mes|ano)
`);

/** A question that invites any subject at all. */
export const OPEN_QUESTION = anywhere(`
  how (are|r|have) (you|u), hows (it going|your day|life), how (was|is) your (day|week|weekend), whats (up|new), (anything|what) else, on your mind, up to, talk about
  tudo bem, como (voce|vc) (esta|ta), como (foi|vai|esta|ta) (o )?(seu|teu) dia, como estas, novidades?, mais alguma, que mais, (falar|conversar) sobre
`);

export const ASKS_HOW_IT_WENT = anywhere(
  "how (was|did) (it|that), como (e que )?(foi|correu), tell me more, (me )?conta mais",
);

/** Asks about her in words that name no subject, and would otherwise pass for a follow-up. */
export const ASKS_ABOUT_HER = anywhere(`
  (me|something|more|little|bit) about (yourself|you$), how old are (you|u), where (are|r|do) (you|u) (from|live), what (else )?do (you|u) (do|like|enjoy)( to do| doing)?( for fun| all day|$)
  whats your name, what is your name, who are (you|u), what do (you|u) look like, what (are|r) (you|u) (doing|up to), what did (you|u) do today
  (fala|fale|conta|conte) (me )?(mais |um pouco |algo )?(de|sobre) (voce|vc|ti|si), quantos anos (voce |vc |tu )?(tem|tens), onde (e que )?(voce|vc|tu) (mora|moras|vive|vives), onde (moras|vives), de onde (voce |vc |tu )?(e|es)$
  (qual (e )?o|qual) (seu|teu) nome, quem (e (voce|vc)|es tu), o que (voce |vc |tu )?(gosta|gostas) de fazer, o que (voce|vc) (esta|ta) fazendo, o que (voce|vc) fez hoje
`);

/** Questions that are whole as they are: on the user's own life, on the two of them, or on the time. */
export const WHOLE_QUESTION = anywhere(`
  (whats|whens|wheres|whos|(what|when|where|who|how old) (is|was|are)) my(?! (best |other |next )?(bet|chances?|odds|rights|move))
  (who|where|how old|how tall) am i, (where|what|who) do i (live|work|study|like|love|hate|do for), (what|where|when|who) did i(?! (do wrong|miss)), do i have(?! (to|it|that)), (whats|what is|quanto e|quanto da) \\d+ (\\w+ ){0,2}\\d+
  (you|u) (remember|recall), ^remember, (know|think) (about|of) me, (you|u) (love|like|miss|missed|know|hate) me, are (you|u) (an? )?(real|human|ai|alive|happy|ok|okay|tired|bored)
  (hows|how (was|is)) your, what (time|day|date) is it( now| today| there)?$, whats the (time|date)$
  (qual|quando|onde|quem|como se chama) (que )?(e |era |foi )?(mesmo )?([oa] )?(nome d[oa] )?(meu|minha)(?! (melhor )?(chance|direito))
  quem (sou eu|eu sou), ^eu tenho(?! (que|de|como)), quantos anos (eu )?tenho, como (e que )?(eu )?me chamo, (onde|que|quem) (e que |que )?(eu )?(moro|vivo|trabalho|estudo|nasci|gosto)
  (que|onde|quando) (e que |que )?eu (te |ja )?(disse|\\w{3,}ei)(?<!errei), lembra(s|se)?, (sabes?|achas?) (sobre|de) mim, me (ama|amas|odeia|conhece), gostas? de mim, (falta|saudades?) (de mim|minha)
  (voce|vc|tu) (e|es|ta|esta) (uma? )?(real|pessoa|humana|ia|feliz|bem|cansada), como (foi|ta|esta|correu) (o )?(seu|teu), que horas sao, que dia e hoje
`);

/** Small talk's way of raising a subject: "do you like jazz?", "got any pets?". */
export const ASKS_TASTE = anywhere(`
  (do|did) (you|u) (like|enjoy|have|play|watch|work|live|read|listen|ever), (you|u) (have|got) any, favou?rite, have (you|u) (ever|been|seen), are (you|u) (an?|into|married), hobb(y|ies), for (fun|a living|work)
  (voce|vc|tu) (gosta|curte|tem|joga|assiste|trabalha|ja), gostas, tens, favorit[ao], preferid[ao], hobb(y|ies)
`);

export const STATES_TASTE = anywhere(`
  i (\\w+ )?(like|love|enjoy|hate), my favou?rite, (im|i am) an?, i (work|live|have)
  (?<!nao )gosto, adoro, amo, odeio, (meu|minha) \\w+ (favorit|preferid)[ao], sou, trabalho (com|como|em|n[ao]), moro
`);

/** Asks for more of the same. */
export const ASKS_DETAIL = atStart(`
  why, how (long|many|much|often|come|so), what (kinds?|types?|sort), which, whats your favou?rite, what is your favou?rite
  por que, pq, ha quanto, quant[oa]s?, que tipo, qual del[ea]s
`);

export const HANDS_BACK = anywhere(
  "(what|how) about (you|u|yourself), ^(and )?(you|u|yourself|yours)$, ^(do|are|have) you$, e (voce|vc|tu)$",
);

/** Goes on about someone already named. */
export const OPENS_WITH_THEM = atStart("he, hes, she, shes, they, theyre, his, her, el[ea]s?");

export const SHARES_IT = anywhere("(it|that|one|too)$, (tem|teve|tinha|faz|fez|usa|isso|tambem)$");
