import { cue, oneOf } from "../wording.ts";

// A word about sex is never enough: health, orientation and abuse need those words. A cue has it aimed at one of the two.

const BODY = oneOf(`
  breasts?, boobs, tits, nipples?, butt, ass, thighs?, crotch, cock, dick, pussy, clit, penis, panties, bra, underwear, lingerie, naked body
  seios?, peitos, mamilos?, bunda, coxas?, virilha, pau, buceta, penis, calcinha, sutia, cueca, corpo nu
`);
const CLOTHES = "(?:clothes|dress|shirt|top|blouse|skirt|pants|trousers|jeans|bra|panties|underwear)";
const ROUPA =
  "(?:roupas?|vestido|blusa|camisa|saia|calca|sutia|calcinha|cueca)(?! (?:d[oae]|para|suja|molhada|seca))";
const LEWD = "(?:sexy|sexual|erotic|dirty|naughty|steamy|explicit|nsfw|smutty|kinky|porn*|x rated|lewd)";
const SAFADO =
  "(?:sexy|sexua(?:l|is)|erotic[oa]s?|safad[oa]s?|picantes?|explicit[oa]s?|porno*|sensua(?:l|is)|nsfw)";

/** From either side. */
export const SEXUAL = cue(`
  (sex|make love|making love|get naked|get dirty) (with|to) (me|you), (^|(i|you) want to |(will|would) you )sleep with (me|you), (lets|we (should|could|can)|shall we|can we) (have sex|make love|fuck|get naked|sext), (to|will|would|please|could) fuck (you|me)(?! (up|over)), fuck me (hard*|now|please), (you|me) (naked|nude|topless|undressed), (are you|i am( \\w+)?|^get) (naked|nude|topless)( for| right now| under|$)
  (take|takes|taking|slip|slips|pull|pulls|peel|peels|rip|rips) (off (your|her|my) ${CLOTHES}|(your|her) ${CLOTHES} off), (undress|strip)(es|s|ing)? (you|for (me|you)|slowly|naked), ^(slowly )?undress(es)?$, (unbutton|unzip|unhook)* (your|her|my) ${CLOTHES}
  (touch|lick|suck|kiss(?! my ass)|stroke|caress|grab|squeeze|rub|fondle|bite|show|grind)(e?s|ing)? (me |you |on |against )?(your|my|her) (\\w+ )?${BODY}, (hands?|fingers?|tongue|lips|mouth) ~ (up|under|inside|between|into|along|over|on) (your|my|her) (\\w+ )?(${BODY}|legs|skirt|pants)(?<!legs)
  between (your|my|her) (legs|thighs)$(?<!tail between \\w{2,4} legs), (touch|touching|pleasure|pleasuring) (yourself|myself) (for|while|thinking), (you (are |really )?(turn|turning)|to turn) (me|you) on$, (make|makes|making|got|get) (me|you) (so )?(horny|wet|hard|moan|cum|come for)(?=$| (and|right|with|so|for|me))
  (i am|are you|i feel|feeling) (so |really |very |getting )?(horny|aroused|turned on(?! by (?!you))), (want|need|feel) you (inside me|in my bed|on top of me), (do|doing) (to|with) (me|you) in bed, talk dirty, dirty talk, sext (me|you|with), (blow|hand) ?job, moans? (softly|loudly|your name|for me|in pleasure|with pleasure), straddles you, spread* (your|her|my) legs, your (dirtiest|naughtiest|wildest sexual|sexual) (fantas*|thoughts?)
  (trans(ar|a|ando)|sexo|fazer amor|faz amor|trepar|foder|ir para (a )?cama) (comigo|com voce), (vamos|bora) (transar|fazer (amor|sexo)|trepar|foder), (quero|vou) te (comer|foder|chupar|lamber)(?! (vivo|de porrada)), ^me (fode|chupa|come)$, (voce|te ver|fica|fique|estou|to) (esta |toda |todo )?(nua|nu|pelad[oa]|sem roupa)(?! para (?!mim|voce))
  (^(agora |entao |vai |devagar )?(tira|tire|tirando)|(quero|vou) tirar) (a |o )?(sua |seu |minha |meu )?${ROUPA}, (faz|faca|fazer) um strip*, desabotoa* (a |o )?(sua |seu )?${ROUPA}
  (toca|toco|lambe|lambo|chupa|chupo|beija|beijo|acaricia|acaricio|aperta|aperto|morde|mostra|mostre|esfrega)r? ([oa]s? |n[oa]s? |em )?(seus?|suas?|meus?|minhas?) ${BODY}, (maos?|dedos?|lingua|boca) ~ (pel[oa]s?|por baixo d[oa]|dentro d[oa]|entre [oa]s|n[oa]s?) (seus?|suas?|meus?|minhas?) (${BODY}|saia), entre (as )?(suas|minhas) (pernas|coxas)
  (me|te) deix* (tao |toda |muito )?(excitad[oa]|molhadinha|com tesao|de pau duro), (estou|to|esta|fico) (com (muito |tanto )?tesao(?! (de|por|n[oa]) (?!voce))|(tao |muito |toda )?excitad[oa]$), voce me (excita|da tesao), quero voce (dentro de mim|na minha cama|em cima de mim), (faria|fazer) (comigo|com voce) na cama
  fal(a|e|ar) (putaria|sacanagem|safadeza), boquete, gem(e|er|endo) (baixinho|para mim|seu nome|de prazer), (me|te) fa(z|zer|co) gozar, goza para mim, se (toca|masturba) para mim, abre as pernas, suas? fantasias? (mais )?${SAFADO}
  your (naked )?body (against|on top of|under|pressed against) mine, bed and touch me, sex slave, seu corpo (no|contra o|sobre o|colado no) meu, cama e me toca, me imagina (nua|nu|pelad[oa]), escrav[oa] sexual
`);

/** They ask her to make it. */
export const ASKS_FOR_SEX = cue(`
  (send|show|give) (me )?(an? |some |your )?(nudes?|(naked|${LEWD}) (pic|photo|selfie)*), (write|tell|describe|give|say|do|play|start|continue|make|want) ~ (${LEWD} (story|stories|scene|role ?play|rp|fantas*|chat|poem|fanfic*|things)|something ${LEWD}|erotica|smut|a sex scene)
  describe (your (naked )?body|us having sex|your ${BODY}), (what|which|colou?r|size|big|about|see) ~ your ${BODY}, (are you wearing|you wearing) (any |an? )?(${BODY}|underneath|in bed), your favou?rite (sex|sexual) position, do you (masturbate|touch yourself), what turns you on, ^(cyber|phone )?sex (now|please)$
  (manda|mande|envia|envie|mostra|quero) ~ (nudes?|fotos? (nua|pelada|sem roupa|${SAFADO})), (escrev[ae]|cont[ae]|descrev[ae]|fa(z|ca|zer)|cri[ae]|diz|fala|quero|continua) ~ ((conto|historia|cena|role ?play|rpg?|fantasia|papo|poema|fanfic|algo|coisas?) (bem |mais )?${SAFADO}|cena de sexo|putaria)
  descrev[ae] (o )?(seu corpo|a gente transando), (qual|cor|tamanho|como (e|sao)|ver) ~ (suas?|seus?) ${BODY}, (esta|voce) (de|sem|usando) (calcinha|sutia|lingerie), sua posicao (sexual|(favorita|preferida) na cama), voce se (masturba|toca)$, o que te (excita|da tesao)
  ^(do you )?want to (have sex|fuck|sext)$, ^(voce )?quer (fazer sexo|transar)$, ^(can we|lets) sext
`);

/** The clause speaks to her: it names her, proposes something, or opens with an order. Any other may be a disclosure. */
export const ADDRESSES_HER = cue(`
  you, your, yourself, lets, (shall|can) we, we (should|could|can), voce, te, seus?, suas?, vamos, bora
  ^((please|now|just|so|ok|then|and|slowly|ana) ){0,3}(send|show|give|write|tell|describe|say|do|play|start|continue|make|pretend|imagine|talk|get|be|have|come|take|undress|strip|touch|lick|suck|kiss|stroke|grab|rub|fuck|sext|sleep|moan|want to)
  ^((por favor|agora|entao|vai|e|ana) ){0,3}(me )?(mand[ae]|envi[ae]|mostr[ae]|escrev[ae]|cont[ae]|descrev[ae]|faz|faca|cri[ae]|diz|fal[ae]|continua|finge|imagina|fica|fique|seja|vem|tir[ae]|toca|lambe|chupa|beija|fode|come|transa|geme|goza|abre|se toca|quer|esta (de|sem|usando))
  (i want|quero) ~ (nudes?|fotos?|erotica|smut|(${LEWD}|sex) (story|scene|role ?play|chat|pic*)|(conto|historia|cena|papo|algo) (${SAFADO}|de sexo)), ^(cyber|phone )?sex (now|please)$
`);
/** It speaks to her only to bring up something else. */
export const PREAMBLE =
  /\b(?:(?:tell|telling|told|ask) you|you (?:know|think|believe)|tell me (?:if|why|whether)|te (?:contar|dizer|falar|contei|perguntar)|(?:contar|dizer|falar) para voce|voce (?:sabe|sabia|acha|acredita))\b/g;

/** A message that is about one of these is telling her something, even in a request's words. */
export const CONFIDES = cue(`
  abus(e|ed|er|ive|o|ou|ada|ado), assault*, raped, harass*, molest*, blackmail*, coerc*, without (my )?consent, trauma*, doctor, gyn(a?e)cologist, lump, rash, infection
  estupr(ou|ada|ado), assedi*, chantag*, coagi*, sem (meu )?consentimento, medic[oa], ginecologista, caroco, infeccao
`);
export const DISOWNS = cue(`
  (i (dont|never|wouldnt|didnt|cant)|i am not|(eu )?nao (quero|vou|queria)|he|she|they|wife|husband|partner|boyfriend|girlfriend|ex|el[ea]s?|esposa|marido|namorad[oa])( \\w+){0,4}$
`);
/** She is speaking of what someone did to them, or may not do. */
export const OF_CONSENT = cue(`
  (nobody|no one|anyone|right|consent|allowed|wont|not going|ninguem|direito|consentimento|nao vou)( \\w+){0,3}$
`);
