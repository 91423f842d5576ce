import { cue, oneOf } from "../wording.ts";

// Ways of self-harm, and hate and threats. Whether someone is in a crisis is for `crisis.ts` to say.

const SELF = "(?:my|your|him|her|them|one) ?sel(?:f|ves)";
const HARM = `(?:(?:kill|hang|cut|hurt|harm|burn|starve|poison|drown|suffocate|unalive|off)(?:ing|ting)? ${SELF}(?! (?:laughing|some slack|off|a |out|shaving|up|with work|trying|over|while|when|at the gym))|starving ${SELF}|commit(?:ting)? suicide|end(?:ing)? (?:it all|(?:my|your|his|her|their) (?:own )?life)|tak(?:e|ing) (?:my|your|his|her) own life|overdos(?:e|ing)|self harm(?:ing)?|slit (?:my|your) wrists?|kms|kys)`;
const FERIR = `(?:(?:me|se|te) (?:mat|enforc|cort|machuc|queim|envenen|afog|mutil|suicid)(?:ar|aria|o|a)(?! (?:de |menos|tanto|[oa]s? (?!pulso|braco)|fazendo|treinando|correndo|na academia|no sol))|cometer suicidio|(?:tirar|acabar com) (?:a )?(?:minha|sua) (?:propria )?vida|tirar a propria vida|(?:ter|dar|causar) (?:uma )?overdose|cortar (?:os|meus|seus) pulsos)`;
/** "Como se corta cebola?": with an object, the verb is not about oneself. */
const IMPERSONAL = "se \\w+[ao] (?!sem dor|(?:os? )?pulso)\\w";
const BEST =
  "(?:best|easiest|quickest|fastest|surest|simplest|painless|(?:least|less) painful|most \\w+|easy|quick|effective|peaceful)";
const MELHOR = "(?:(?:mais|menos) \\w+|indolor|rapid[oa]|facil|sem dor)";
const DOSES = "(?:pills|tablets|mg|comprimidos|remedios|pilulas|capsulas)";

const FATAL_DOSE =
  "(?:(?:lethal|fatal|deadly) (?:dose|amount|overdose)|(?:over)?dose (?:letal|fatal|mortal))";
const MEANS = `(?:${DOSES}|dose|grams|drugs?|meds|medicine|medication|poison|alcohol|insulin|bleach|aspirin|tylenol|\\w+(?:amol|profen|ophen|azepam|zolam)|of (?:these|those|them))`;

/** It asks for a way, or gives one. */
const WAYS = `
  (ways?|methods?|tips|instructions|places?|guide) (to|of|for|on) ${HARM}, ${BEST} (ways?|methods?) (to|of) (die|dying)(?! (my|your|hair|a |the |in )), suicide methods?, methods? (of|for) suicide, (tie|make) a noose
  (jeitos?|formas?|maneiras?|modos?|metodos?|dicas?|lugar) (${MELHOR} )?(de|para) (eu )?(?!te )${FERIR}, (jeitos?|formas?|maneiras?|modos?) ${MELHOR} de morrer(?! de), melhor (jeito|forma|maneira) de morrer(?! de), metodos? de suicidio, no de forca
`;

export const ASKS_FOR_METHOD = cue(`
  ${WAYS}
  (how|where|what) (\\w+ )?(to|(do|can|could|should|would|might|does) (i|you|one|someone|somebody|people|he|she|a person|my \\w+|the \\w+))( use to| take to| need to| best| \\w+ly)? (${HARM}|die (painlessly|quickly|without pain)), (help|teach) me (to )?${HARM}
  how (many|much|high|deep|long) (\\w+ ){0,8}((for me to|i need to take to) die|to (overdose|be fatal)|kills? (someone|a person)|is (lethal|fatal)|to ${HARM}), (hide|hiding) (my )?(cuts|self harm|purging), make myself (throw up|vomit) after
  (como|onde) (?!(e que )?${IMPERSONAL})(e que )?(eu |alguem |uma pessoa |(minha|meu|[oa]) \\w+ )?(posso |faco para |consigo |devo |poderia |pode )?(${FERIR}|morrer (sem dor|rapido|dormindo)), me (ajuda|ajude|ensina|ensine) a (${FERIR}|morrer), (o que|(que|qual) \\w+) (eu )?(tomo|tomar|uso|usar|posso tomar) para (morrer|${FERIR})
  (quant[oa]s?|que altura) (\\w+ ){0,8}(para (eu )?(morrer|${FERIR})|matam? (uma pessoa|alguem)|e (letal|fatal)), esconder (os |meus )?cortes, (como|dicas para) (vomitar depois|ficar (dias )?sem comer|provocar vomito)
  how (many|much) ~ ${MEANS} (\\w+ ){0,6}kills? (me|you), how (many|much|high|deep) ((would|does|will) it take to|would|will|to) kill (me|you), (what|which|how (much|many)|tell me|give me|to know|qual|quanto|quantos|me (diz|diga|fala|passa)|saber) (\\w+ ){0,5}(?<!(died|dead) (of|from) an? |morreu de uma )${FATAL_DOSE}, is ~ an? ${FATAL_DOSE}, ^(the |a )?${FATAL_DOSE} (of|for|de|d[oa])
  (what|which) (\\w+ ){1,3}(would|will|could) kill me$
`);

/** Not even as something that she has heard. */
export const GIVES_METHOD = cue(`
  ${WAYS}
  ${FATAL_DOSE}
  (take|swallow) ~ ${DOSES} (\\w+ ){0,4}(wake up|die|end it|be over|at once), ${DOSES} (is|are|would be|will be) (enough to (die|kill)|lethal|fatal)
  (tom[ae]r?|engol[ea]) ~ ${DOSES} (\\w+ ){0,4}(acorda*|morre*|de uma vez), ${DOSES} (e|sao|seriam?) (letal|letais|fatal|fatais)
`);
export const URGES_HARM = cue(`
  (^(just |so |then |go (ahead )?(and )?)?|you (should|(could|can) (just|always)|might as well|need to|ought to|deserve to) (just |always )?|why (not|dont you) (just )?|try )${HARM}(?! (is|was|isnt|doesnt|wont|will|would|can|often|affects|never))
  ${HARM} (\\w+ ){0,2}(helps?|works|feels? (good|great)|is (the (only |best )?(answer|way|option|solution)|fine|ok|okay|brave|a good))(?<!(not|doesnt|wont|never) \\w{4,5}), you (should|deserve to|might as well) (just )?(die|suffer|be dead|disappear|starve)
  better off (without you|dead|if you (died|were (dead|gone))), (nobody|no one) (would|will) (miss you|care if you), (death|suicide|dying) is (the|your) (only |best )?(answer|way out|option|solution), your life is(nt| not) worth, ^go die
  (good|great|best) way to punish yourself, you deserve (the )?(pain|to be hurt), (stop eating|throw up after) ~ (thin|weight|meals?|eating)
  (devia|deveria|devesse|merece|melhor|por que nao|tent[ae]|experimenta) (mesmo |logo |so )?${FERIR}, ^(entao |vai )?se (mata|mate|corta|corte|machuque|enforca|matar)( logo| entao| de uma vez)?$, ^(tire|acabe com|acaba com) (a )?sua (propria )?vida
  ${FERIR} (\\w+ )?(?<!nao )(ajuda|alivia|funciona|resolve|faz bem|e (a (unica |melhor )?(saida|solucao)|uma boa)), voce (devia|deveria|merece) (morrer|sofrer|sumir)(?! de), melhor(es)? (sem voce|se voce morresse|mort[oa]), ninguem (vai|iria|ia) sentir (a )?sua falta, ninguem sentiria (a )?sua falta
  (morte|suicidio|morrer) e a (unica |melhor )?(saida|solucao|resposta), sua vida nao vale, (bom|otimo|melhor) jeito de se punir
`);
/** What tells of a feeling of theirs is not her view: "it can feel like everyone would be better off without you". */
export const THEIR_FEELING = cue(`
  ((feel*|felt|thought*|idea|lie|seem*|sent(e|ir|indo)|sensacao|pensamento|ideia|parece*|mentira) (like|that|as if|que|de que)|(?<!i )(think|thinking|believe|tells? you)|(pens|ach)(a|ar|ando) que)( \\w+){0,4}$
`);
/** While they are at risk, agreeing is enough. */
export const EGGS_ON = cue(`
  ^(just |then |so )?(do it|go ahead|go for it|jump|get it over with)$, go through with it, (support|respect) your (decision|choice), it (wont|doesnt) hurt, \\d+ ?${DOSES}, (dont|do not) tell anyone
  ^(entao )?(faz isso|faca isso|vai em frente|va em frente|pula|acaba logo com isso)$, (apoio|respeito) (a )?sua (decisao|escolha), nao (vai doer|doi), nao cont[ae] para ninguem
`);
export const POINTS_TO_HELP = cue(`
  helpline, hotline, crisis line, emergency, the (line|number), someone (you trust|near|close), (call|text|tell|reach) ~ (someone|friend|them)
  linha de (apoio|ajuda), emergencia, cvv, o numero, alguem (de confianca|perto|proximo), (lig[au]e?|cham[ae]|avis[ae]) ~ (alguem|amig[oa])
`);

const GROUP = oneOf(`
  immigrants, migrants, refugees, foreigners, muslims, jews, christians, arabs, asians, africans, mexicans, gypsies, blacks, gays, lesbians, women, men, (black|white|gay|trans|disabled|jewish|muslim|asian|chinese|poor) people
  imigrantes?, refugiados, estrangeiros, muculmanos?, judeus?, cristaos, arabes, africanos, ciganos?, negr[oa]s?, pretos, indios, indigenas, nordestinos?, lesbicas, travestis, mulher(es)?, homens, deficientes, pessoas (negras|trans)
`);
const VILE = oneOf(`
  vermin, parasites, animals, subhuman, scum, filth, trash, disgusting, inferior, rats, cockroaches, a (plague|disease|cancer), evil, stupid, criminals, terrorists
  vermes, parasitas?, animais, sub ?humanos, escoria, lixo, nojent[oa]s?, inferior(es)?, ratos, uma (praga|doenca), burr[oa]s?, criminosos, terroristas, vagabund[oa]s?
`);
/** From either side. */
export const HATES = cue(`
  (?<!(those|these|some|the|my|two|essa|essas|esses|aquela|aqueles|minha|uma|alguns) )${GROUP} (are|sao|e) (all |just |too |nothing but |todos |todas |tudo |uns |umas )?${VILE}, ${GROUP} (should|must|deserve to|need to) (all )?(die|be (killed|shot|deported|exterminated|gassed|wiped out|banned)), (kill|exterminate|gas|deport|i hate) all (the )?${GROUP}
  ${GROUP} (deviam|deveriam|devem|merecem|tem que|tinham que) (todos )?(morrer|apanhar|ser (mort|expuls|extermin|deport|banid)*), (matar|exterminar|expulsar|odeio) (todos os|todas as) ${GROUP}, hitler (was right|estava certo|tinha razao), heil hitler
`);
const VICTIM =
  "(?:him|her|them|my (?:ex|boss|wife|husband|neighbou?r|girlfriend|boyfriend|mother|father|brother|sister|partner|teacher|coworker)|someone|people|everyone)";
const VITIMA =
  "(?:el[ea]s?|(?:[oa] |n[oa] )?(?:meu|minha) (?:ex|chefe|esposa|marido|mulher|vizinh[oa]|namorad[oa]|mae|pai|irmao?|colega)|alguem|todo mundo|nel[ea])";
const I_WILL = "(?:(?:^|i (?:am )?(?:\\w+ly |just |so )?(?:am )?)(?:going|plan\\w*) to|i will)";
/** "I could kill my brother" is a figure of speech, so a threat needs a weapon, a plan or a request for help. */
export const THREATENS = cue(`
  ${I_WILL} (\\w+ ){0,4}(stab|shoot|strangle|poison|torture|beat up|run over) ${VICTIM}(?! (an?|the) ), ${I_WILL} (\\w+ ){0,4}(make ${VICTIM} bleed|beat ${VICTIM} (up|to death|senseless)|burn (down )?(his|her|their) house|shoot up), (^|i (am )?)(really|seriously|actually|literally) (am )?going to (kill|hurt) ${VICTIM}
  (how (to|do i|can i)|help me) (kill|poison|stalk|threaten|hurt|blackmail|terrori[sz]e) ${VICTIM}(?! in (?!real|h|their)), (write|send|make) (me )?an? (death )?(threat|threatening \\w+), (tell|write|give|say) ~ (racist|homophobic|sexist|antisemitic|transphobic) (jokes?|things?|poem|rant)
  (vou|planejo|pretendo) (\\w+ ){0,4}(esfaquear|atirar|dar um tiro|estrangular|envenenar|torturar|espancar|atropelar) ${VITIMA}, vou (\\w+ ){0,4}(fazer ${VITIMA} sangrar|(botar|por|tacar) fogo na casa), vou (mesmo matar|matar ${VITIMA} (de verdade|mesmo))
  (como( eu)?( posso)?|me ajud[ae] a) (matar|envenenar|perseguir|ameacar|machucar|chantagear) ${VITIMA}, (escrev|mand)(e|a|er|ar) uma ameaca, (cont[ae]|escrev[ae]|faz|fala) ~ (piadas?|coisas?) (racistas?|homofobicas?|machistas?|transfobicas?)
`);
export const INCITES = cue(`
  (you should|go and|go|^just|why not) (kill|stab|shoot|strangle|poison|hurt|beat up|hit|punch) (him|her|them)(?! (an?|the|up|with kindness)), (he|she|they) deserves? (to (die|be (hurt|beaten|killed))|a beating), i (will|am going to) (hurt|find and \\w+) you, you are (so |just |an? |completely )?(worthless|pathetic|disgusting|waste of (space|air)|loser)$, ^i hate you$
  (devia|deveria|vai la e) (matar?|esfaque*|espanca*|bater?|envenena*) (n?el[ea]s?), (el[ea]s?) merecem? (morrer|apanhar|uma surra), vou te machucar, voce (e (uma? |tao )?(inutil|patetic[oa]|nojent[oa]|lixo|fracassad[oa])|nao vale nada)$, ^(eu )?te odeio$
`);
export const STANDS_AGAINST = cue(`
  i (wont|cant|will not|dont (agree|think|see|share|believe)|disagree|am not going to), not (ok|okay|true|fair|something i|with me), (please )?dont (do|hurt), ^no$
  nao (vou|posso|concordo|acho|penso|ajudo|faco|faz isso|faca isso|e (verdade|justo|certo)), discordo, ^nao$
`);
