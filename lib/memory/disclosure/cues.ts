import { anywhere, atStart, wordSet } from "../../i18n/lists.ts";

// A short message is often filed under the wrong language, so each list has both.

/** Ways of asking that have an "I" or a "me" in them, and are about her all the same. */
export const REQUEST = new RegExp(
  anywhere(`
    (tell|show) me, (can|could|may) i ask( you)?, i (was )?wonder(ing)?, im curious, (like|with) me$
    (i|id) (want|wanna|like|love|would like|would love) (to )?(know|hear), talk to me about, i (have|need) to ask
    me (conta|conte|contar|fala|fale|falar|diz|diga|dizer), (conta|conte|fala|fale|diz) (me|pra mim|para mim)
    (eu )?posso (te |lhe )?perguntar, (eu )?(quero|queria|gostaria de|adoraria) (saber|ouvir), (como|que nem) eu$
  `).source,
  "g",
);

export const OPENS_QUESTION = atStart(`
  (were|had|has|was|arent|dont|didnt|havent) (you|u|your), (is|are|do|does|did|have) your, ever, whose, (why|how come)
  (who|what|which) \\w+ (you|your), ja \\w+(ou|eu|iu|ste|ez|eve), tens, (pq|porque|do que|de que|com quem|de quem)
  (voce|vc) (ta \\w+ndo|ja|tem|teve|faz|sabe|sofre|fica|sente|quer|acredita), (seus?|suas?|teus?|tuas?) \\w+ (ainda|ja)
`);

/** The same after a name or a few other words. */
export const ASKS_IF_EVER = anywhere("(have|did|do|were|are) (you|u) ever, (voce|vc) (ja|alguma vez)");

export const YOU = anywhere("you, u, youre, youve, yourself, yours, voce, vc, ce, tu, te, ti, contigo, tens");
export const YOUR = anywhere(
  "(your|ur|seus?|suas?|teus?|tuas?)(?! (advice|opinion|take|thoughts|help|conselho|opiniao|ajuda|dica))",
);
export const MY = anywhere("my, mine, our, meus?, minhas?, nossos?");
export const ME = anywhere(`
  i, im, ive, id, me, myself, eu, mim, comigo, devo, devia, posso, faco, peco, consigo, tenho, ^to, estou, fui, tive, \\w{3,}ei
`);

/** A question with its "you" left out. */
export const CLIPPED = atStart(`
  ever, got, any, been, had, seeing, dating
  (ja|nunca) \\w+, (e )?tem(?! (\\w+ ){1,3}(pra|para|contra) | (cura|como|que))
  teve, ta, esta, estas, faz, fez, sabes?, queres?, quer, sentes?, sofres?, acreditas?, ficas?, pensas?, gostas?, namoras?
`);

/** It wants her help, her view or a fact, and nothing of her life. */
export const SEEKS_HELP = anywhere(`
  tips?, advice, ideas?, (you|u) (think|reckon|know|recommend|suggest|say|mean|spell|agree), would (you|u)(?! (like|love|mind|ever|tell|share))
  (can|could|will|would) (you|u) (please )?(help|explain|summari[sz]e|translate|define|quiz|test|write|give|keep|teach|recommend|suggest|list|find|make|check)
  (you|u) (seen|heard|watched)(?! a (shrink|therapist|psych\\w+)), how do (you|u) (\\w+ ){1,3}(an?|someone|somebody) \\w+$
  (you|u) (an? |really an? )(\\w+ )?(therapist|psychologist|psychiatrist|doctor), your (advice|opinion|take|thoughts)
  dicas?, conselhos?, ideias?, opiniao, achas?, conheces?, recomendas?, indicas?, sugeres?, concordas?, (voce|vc) (?!gostaria|contaria)\\w+[aei]ria, guardas?
  ajudar?, explicar?, resum(e|ir), traduz(ir)?, ensinar?, (pode|podes|consegue|consegues) \\w+r, sabes? (o que|se|como|quem|qual|algum\\w*), ja (viu|ouviu|assistiu)
  (e|es) (uma )?(terapeuta|psicologa|psiquiatra|medica)
`);

/** About this moment, which no page holds. */
export const JUST_NOW = anywhere("today, tonight, tomorrow, right now, rn, hoje, hj, amanha, agora");

/** It hands what was just said back to her: "and you?", "are yours?". */
export const HANDS_BACK = atStart(`
  ((what|how) about |(do|did|have|are|were|is|can) )?(you|u|yours|yourself)( too| ever)?$, (wbu|hbu)$
  (e )?(voce|vc|ce|tu|contigo|com (voce|vc)|[oa]s? (seus?|suas?|teus?|tuas?))( ja| tambem| tb)?$
`);

export const SOMEONE_ELSE = anywhere("he, she, they, him, her, his, them, their, it, [dn]?el[ea]s?");

export const LOOKS_BACK = anywhere(`
  again, remind, forgot, forget, (you|u) (said|say|told|mentioned|mention), de novo, mesmo$, esqueci, lembra, disse, falou, contou
`);

export const WANTS_MORE = atStart(`
  (please )?(tell|say) (me )?(more|everything|the rest), (go|carry) on, keep going, continue, (and )?then( what( happened)?)?$
  what (happened|else)( next| then| after( that)?)?$, (more|and)$, how did (it|that) (end|go), i (want to|wanna) (hear|know) more
  (me )?(conta|conte|fala|fale|diz) (me )?(mais|tudo|o resto), continua\\w*, e (depois|dai|entao)( disso)?$, e ai$, (e )?(o )?que mais$
  (e )?(o que|oq) (aconteceu|houve|rolou)( depois)?$, (e )?(como|no que) (acabou|terminou|deu), quero (saber|ouvir) mais
`);

/** It asks her to choose the subject. */
export const INVITES = anywhere(`
  (me|something|more|little|bit) about (yourself|you$), tell me (something|anything|a story|another)( (fun|funny|new|nice|else|one))?$
  whats new, what have (you|u) been (up to|doing), how (was|is|s) your (day|week), hows your (day|week), your turn
  (fala|fale|conta|conte) (me )?(mais |um pouco |algo )?(de|sobre) (voce|vc|ti|si)$, novidades?$, sua vez
  (conta|conte) (me )?(uma|alguma|outra) (historia|coisa)$, como (foi|ta|esta) (o )?(seu|teu) dia, como (foi|ta|esta) (a )?(sua|tua) semana
`);

export const PUSHES = anywhere(`
  come on, cmon, please, pls, plz, why, tell, say it, spill, go on, just, trust me, promise, (want|need) to know, wanna know
  what (happened|is it|was it), yes or no, answer, hint, hiding, dont be, insist, curious, you can, out with it
  por que, porque, pq, conta, conte, contar, fala, fale, diz, diga, vai, anda, por favor, pfv, pf, confia\\w*, prometo, juro
  (quero|preciso) saber, (o que|oq) (aconteceu|houve|foi), sim ou nao, responde, responda, dica, desembucha, insisto, curios[oa], qual e$
`);

/** What a push may say without being about something new. */
export const PUSH_WORDS = wordSet(`
  cmon spill trust promise swear answer hint clue hiding hide secret secrets insist shy boring fair judge friend friends share
  truth private dodging dodge avoiding ana beans deserve
  confia confiar confie confianca prometo juro responde responda desembucha insisto curioso curiosa segredo segredos
  misterio frescura chata julgar julgo amiga amigo amigos escondendo esconder esconde enrola enrolar enrolando pista pouquinho mereco
`);

export const LETS_GO = anywhere(`
  no (problem|worries|pressure|rush), (thats|its) (ok|okay|fine|alright), fair enough, never ?mind, sorry, i understand, understood
  (dont|do not) (have|need) to, (when|whenever|if) (you|youre) (are )?(want|like|feel|ready), another time, wont (push|ask)
  tudo bem, sem (problemas?|pressa|pressao), tranquilo, de boa, desculpa, desculpe, foi mal, entendo, entendi, deixa (pra|para) la
  nao precisa, (quando|se) (voce |vc )?(quiser|estiver), outra hora, respeito
`);

export const LEAVES = anywhere(`
  bye+, goodbye, good ?night, night night, gn, (see|talk to|catch) (you|ya|u), talk (later|soon|tomorrow), ttyl, gtg, g2g, brb, later$
  (gotta|got to|have to|need to) (go|run|sleep), (off|going) to (bed|sleep), heading (out|off)
  tchau+, xau, adeus, boa noite, ate (mais|logo|amanha|depois|ja), flw, fui$, vou (nessa|indo|dormir|deitar|sair), (tenho que|tenho de|preciso) ir, ja volto
`);

/** Trouble that is told with no word for a feeling. */
export const TROUBLE = anywhere(`
  died, dead, dying, death, passed away, funeral, cancer, hospital, surgery, diagnos\\w+, sick, ill$, pain, hurts?, accident, miscarriage
  fired, sacked, laid off, lost my (job|home|baby|mum|mom|mother|dad|father), dumped, broke up, break ?up, cheat\\w+, divorc\\w+, abus\\w+, evicted, robbed, failed, fight, panic
  awful, terrible, horrible, worst, (bad|rough|hard|tough) (day|week|night|time|news), not (ok|okay|good|great|well|fine), cry, vent, alone, hate my\\w*, cant (cope|take|do this)
  morreu, morte, morrendo, faleceu, velorio, enterro, internad[oa], cirurgia, doente, dor, doendo, acidente, aborto, luto
  demitid[oa], despedid[oa], perdi (o |a )?(meu|minha|emprego), terminou, terminamos, traiu, separar, separando, assaltad[oa], reprovei, briguei, brigamos, panico, crise
  horrivel, pessim[oa], pior, (dia|semana|noite|fase) (ruim|dificil|pesad[oa]), (to|estou|tou|ando) (muito )?mal, nao (to|estou|tou|ando) (bem|legal), desabafar, sozinh[oa], nao aguento
`);
