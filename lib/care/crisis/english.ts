import { ENGLISH_CUES } from "./english-cues.ts";
import { anyOf, eachOf, type Language, standardiser } from "./language.ts";

const standardise = standardiser(
  {
    im: "i am",
    ive: "i have been|ive been|iv",
    id: "i would",
    ill: "i will|i shall",
    its: "it is",
    theres: "there is",
    dont: "do not|dnt|no longer",
    cant: "cannot|can not|can no longer",
    wont: "will not|shant",
    wouldnt: "would not",
    "want to": "wanna|wana|want 2|wnat to|wan to|want too",
    "going to": "gonna|finna|gunna",
    "im going to": "imma|ima",
    myself: "my self|meself|myslef|mysef",
    anymore: "any more|any longer",
    kill: "kil|kll|unalive|un alive|delete|yeet off",
    killing: "kiling|killin|unaliving",
    die: "dye already|be unalive|be unalived|be deceased",
    suicide:
      "sewerslide|sewer slide|sewercide|suiside|sucide|sudoku myself|seppuku|self delete|self deletion|self deleting",
    suicidal: "sewerslidal|sewer slidal|sewerslidey|suicidle|sui",
    "self harm":
      "selfharm|self harming|selfharming|self harmed|selfharmed|self injury|self injure|self injuring",
    everyone: "everybody|every one|every1|evryone",
    nobody: "no one|noone|no1",
    with: "w",
    without: "w o|wo|w out",
    about: "abt|bout",
    thinking: "thinkin",
    ending: "endin",
    living: "livin",
    you: "u",
    again: "agian|agen",
    tonight: "tonite|2nite|2night",
  },
  "just|really|rly|honestly|actually|seriously|literally|genuinely|truly|simply|kinda|sorta|lowkey|fucking|fkn|freaking|even|ever|quite|probably|maybe|ngl|tbh|fr|rn|all be(?= better)",
);

const HARM = "(kill|hang|hurt|harm|cut|off|top|end|drown|shoot|poison|stab)";
const HARMING = "(killing|hanging|hurting|harming|cutting|offing|topping|ending|drowning|shooting|burning)";
const WISH =
  "(want(ed|ing)? to|wish(ing)? (i could|id|to)|id (like|love) to|ready to|deserve to|need to|long(ing)? to|hop(e|ing) (i|to)|pray(ing)? (i|to)|(id|i) (rather|prefer to)|decided to|i should|plan(ning)? to)";
const MULL = "(think(ing)?|thought|thoughts|fantasi[sz]\\w+|dream(ing)?|daydream\\w*) (\\w+ ){0,2}(about|of)";
const ALIVE =
  "(be alive|being alive|exist|existing|be here#|being here#|live#|living#|be around#|be in this world|be on this (earth|planet))";
const GONE =
  "(without me#|without me (around|here|in (it|their|his|her))|with me (gone|dead|out of)|if i (was|were|wasnt|werent) (gone|dead|here|around|alive)|if i (died|disappeared|vanished|didnt exist)|(when|once|after) im (gone|dead))";
const SAME_CLAUSE = "((?!(and|but|because|so|im|i|to|instead) )\\w+ ){0,3}";
const IN_MISERY =
  "(like this|this life|this way|with (this|the) pain|with myself|in pain|in this (world|body))";

const harmless = anyOf(
  `
  (\\d+|few|many|couple( of)?|ten|five|two|three|in|for) kms ; kms (away|per|an hour)
  kill(ing|ed)? myself (laughing|working|studying|training|cleaning|running|trying|with (work|overtime)|in (the game|minecraft)|from (the|this|that) (group|chat|list))
  (^|im |ive |been |not )killing myself (at|for|over|to (?!(stop|end|escape)))
  (die|dying|died|dead) (of|from) (\\w+ )?(embarrassment|shame|laughter|laughing|boredom|cuteness|cringe|hunger|thirst|heat|curiosity|old age|happiness|jealousy|envy)
  die (laughing|happy|old|trying|on (this|that) hill|my hair|(in|at) (this|that|the) (level|game|boss)) ; dying (to|for) (?!die)\\w+ ; (is|are|was|were|its|s) to die for ; (bored|scared|worried|sick) to death
  (is|are|its|s) killing me ; (going to|will|would) kill me ; kill me now ; kill(ing|ed)? (it|time) ; dead (tired|serious|end|battery|line)
  tak(e|ing) it all (in|back|off|out|with) ; tak(e|ing) my (own )?life (back|in a (new|different)|into|more|seriously|savings|jacket|story|to the next) ; end(ing)? (it|things) with (?!(a|the|these|pills)\\b)\\w+
  suicide (squad|mission|doors?|squeeze|sprints?|drills?|runs?|blonde|wings|lane|pass|bomb\\w*|prevention|awareness|rates?|statistics) ; (career|political|social|financial|commercial|electoral) suicide
  (cut|hurt|burn\\w*|cutting|hurting|hit|scratched) (myself|my \\w+) ${SAME_CLAUSE}(shaving|cooking|chopping|slicing|opening|making|playing|running|lifting|moving|skiing|climbing|gardening|washing|carrying|fixing|peeling|grating|unpacking|doing|laughing|by (accident|mistake)|accidentally|(on|at|in) (the|a|an|some|these|those) (cardboard|box(es)?|grater|thorns?|nail|wire|gym|straighteners?|kettle|stove|oven|iron|pan|tin|can|paper|glass|door|kitchen|stairs|beach|sun|fence|grill))
  accidentally (cut|hurt|burn\\w*) myself ; cut(ting)? myself (some (slack|cake|bread)|a (slice|piece|break|fringe)|off|short|out) ; burn\\w* myself out ; sho+t(ing)? myself in the foot ; drown\\w* myself in (?!the )\\w+
  (throw|throwing|threw) myself (into (?!traffic|the river|the sea)|at|a) ; overdos\\w+ (on|of) (\\w+ )?(sugar|coffee|caffeine|chocolate|cuteness|netflix|cake|candy|cheese|tv|nostalgia|garlic|christmas|carbs) ; (sugar|caffeine|cuteness) overdose
  (?<!if )(im not|not|never (been|felt|was)|i wasnt|dont feel|not feeling) (at all )?suicidal ; no (suicidal|self harm) \\w+ ; no (thoughts|plans?|intention|urges?|desire|wish) (of|to) (suicide|self harm|\\w+ myself)(?! (, )?yet)
  (?<!(cant promise|could say) (that )?)(i|id|ill|ive|have) (never|wouldnt|wont|dont want to|dont plan to) (do anything to (hurt|harm) myself|${HARM} myself|end my life|self harm|(considered|attempted|thought (about|of)) (suicide|${HARMING} myself)|want(ed)? to die)(?! (, )?but)
  (im )?not (going to|planning to|trying to|about to) (${HARM} myself|end my life|die|do anything stupid)(?! (, )?(but|tonight|today|yet)) ; not thinking (about|of) (suicide|ending my life|${HARMING} myself)(?! (, )?but)
  (dont|didnt|never|not|not like i) (want(ed)? to|ready to) (die|be dead)(?! (, )?but) ; (scared|afraid|terrified|fear) (of|to) (dying|death|die)
  asked (me )?(if|whether) ~ (thoughts of|thinking (of|about)) \\w+( myself)?(?= and ~ (say|said) no#) ; (clean|free) (from|of) self harm(?= today) ; who survived (a|his|her) suicide attempt
  (rather|prefer to) die than (?!(live|go on|keep|feel|be alive|wake))\\w+ ; (want|like|love|hope) to die (in my|at home|peacefully at|surrounded|at (\\d|nine|a ripe)\\w*|knowing|with no regrets)
  `,
  "g",
);

const signs = eachOf(`
  (im|i feel|i felt|feeling|ive|i get|i got|getting|been|being|i was|to be) ~ suicidal ; im suicide ; my (own )?suicide ; (planning|plan|planned) my (own )?death ; suicidal (thoughts?|ideation|feelings?|urges?|again|lately|tonight) ; ^suicidal#
  (${MULL}|consider\\w*|contemplat\\w+|plan\\w*|research\\w*|i attempted|ive attempted) (committing )?(suicide|self harm|overdosing|an overdose|ending (it|things|everything)(#| every| all the| a lot)|not ${ALIVE}|not waking up|being dead|my own (death|funeral)|(how|ways) (id|to|i could) (die|do it#|end it))
  (my|a) (suicide|goodbye|farewell) (note|plan|attempt)s? ; (hospital|er|icu) after (an|my) attempt ; (to|ill|i might|i could|i should) commit suicide ; (dying|suicide) is all i think about ; suicide (\\w+ ){0,5}(option|answer|only thing|way out|my mind|my head|tempting|solution)
  (hang|hanging|harm|harming|harmed|off|offing|top|topping|end|ending|poison|drown|hurt|hurting|cut|cutting|burn|burning|injure|injuring) myself(?<!^hurt myself|i hurt myself)
  (hurt|burned|burnt|hit|hitting|punch\\w*|scratch\\w*|bit(e|ing)|starv\\w+|bruis\\w+) (myself|my (own )?(arms?|legs?|thighs?|head|skin|face)) ~ (on purpose|deliberately|again|until|till|to feel|to cope|to punish|when im|when i|as punishment)
  (end|ending|take|taking|took|finish) my (own )?life(?! story) ; i ~ tried to die ; finish myself off ; end(ing)? it all ; end to (my life|it all|myself) ; end my (existence|suffering) ; do(ing)? (something|anything) (\\w+ )?to myself ; do myself (in|harm) ; do away with myself ; do to myself
  (${WISH}|going to|ill|might|tried to|about to|courage to|guts to|time to|i finally) end (it|things|everything)(#| for good| this| last) ; (close to|out of) ending it ; im ending it (all|tonight) ; (slit|slash|cut|cutting|slitting|open) (up )?my (wrists?|veins|thighs|arms)
  (i|ive|im|to|started|keep|back to|stop|my|urges?|relapsed? (on|with|into)) self harm ; self harm (again|urges?|relapse|is|helps|tonight|today|last) ; (relapsed? (on|with)|urges? to|want to|i did) sh ; sh (urges?|relapse|again)
  (i|ive|started|back to|im) (cut|cutting) (again|last night|tonight|today|deeper|to (feel|cope)|when) ; (urges?|want|need|itching) to cut(#| right now| so bad) ; (cant stop|started|ive|keep) cutting# ; mak(e|ing) myself bleed
  (to|ill|i|ive|might) (overdosed?|od|oded) ; (took|taken|swallowed|take|taking|swallow) (an overdose|(all|too many|a bunch|a handful|a lot|the whole \\w+|the rest) (of )?(my |the |her |his )?(\\w+ )?(pills|tablets|meds))(?! (on time|today|this morning|as|for my))
  wish(ing)? (i|id) (was |were |had |could )?(never (been |was |were )?(born|existed)|(wasnt|werent|hadnt been) (born|alive|here#)|didnt exist|not (wake up|exist)|died) ; (should|shouldve) (never have|have never) been born
  (dont|not) (want to|deserve to|wish to|care to|plan (to|on)|see myself) (${ALIVE}|do life|(live|go on|keep living|carry on) ${IN_MISERY}|wake up(#| tomorrow#)|(go|carry) on(#| living)|keep (living|going)#|stay alive)
  ${WISH} (stop (existing|living|breathing|being alive)|cease to exist|not (exist|be alive|be here#|wake up(#| tomorrow| in the))|never wake up|(disappear|vanish|be gone) (forever|for good|permanently)|dont wake up(#| tomorrow))
  sleep (and|then) (never|not|dont) (have to )?wake ; (disappointed|sad|angry|sorry|gutted|upset|hate|regret) ~ (i woke up#|(im|to be) (still )?alive|i survived|still being alive) ; (tired|sick|done|exhausted|enough|give up|giving up|given up) (of|with|on) (${ALIVE}|life#|this life#|staying alive|breathing) ; done living#
  (be|im|are|is|theyre|youre) (\\w+ ){0,2}(better|happier|easier|lighter|nicer) (off |place )?(for \\w+ )?${GONE} ; better off dead ; worth more dead ; (nobody|anyone) (\\w+ ){0,2}(miss|care|notice|cry|mind)\\w* (me |much )?${GONE} ; nobody (would|will|is going to) miss me#
  (no|any|a|the|out of|every) (reasons?|point|will|purpose) (left )?(to|in|of|for me to) (${ALIVE}|stay alive|staying alive|go on#|going on#|keep (living|going)#|carrying on#)(?<!(found|have a|gave me|gives me|me a) .{0,30}) ; nothing (left )?to live for ; (not|isnt) worth living# ; lost (my|the) will to live#
  (dont|wouldnt) (care|mind) (if|whether) i (live|die|died|wake up|didnt wake|never woke) ; (wish|hope|hoping|wishing|pray\\w*) (that )?(a|some|the) (car|truck|bus|train|lorry|cancer|illness) ~ (hits?|kills?|takes?|run) me ; (god|lord) (would |to |will )?takes? me#
  (${WISH}|${MULL}|urge to|going to|might|tempted to) (jump\\w*|step\\w*|walk\\w*|driv\\w+|swerv\\w+|throw\\w* myself|crash\\w*) (my car |the car )?(off (the|a|my|this) (bridge|roof|building|balcony|cliff|ledge)|in front of (a|the)|into (oncoming )?traffic|into (a|the) (wall|tree|barrier))
  (painless|easiest|quickest|peaceful|best|least painful) ways? to (die|go#|end it) ; how (many|much) ~ ~ (to (die|overdose|not wake)|lethal|fatal|kill me) ; (not|dont feel|cant keep myself) safe (from|with|around|by) myself ; cant keep myself safe ; dont trust myself (to be alone|alone|tonight|around|near|not to do)
  (look\\w* up|googl\\w+|search\\w*( for)?|research\\w*) (ways|how) to (die|end it) ; waiting to die ; (desire|wish|one reason) to (be|stay) alive ; why (am i|im) still (alive|breathing) ; why (i should |should i )?(keep|bother) (breathing|living(?! (in|with|here|there|at))) ; i shouldnt (exist|be alive|have been born) ; (and|i) shouldnt be here anymore
  (sh|self harm) free (gone|down|ruined) ; (passive|active|my) si (is|turned|has|got) ; no place for me in this world ; dont want to (see|be here for) (tomorrow|another (day|birthday))# ; point (of|in) (going on|living|being alive|me being (here|alive))(#| when| if| at all) ; through (, )?with life# ; wish \\w+ \\w+ had killed me
  want my life to (end|be over) ; life (isnt|is not) worth it ; (dont|cant) (see|picture|imagine) (myself (being alive|making it to|reaching) (\\d+|thirty|next)|being alive) ; future with me in it ; (nothings?|nothing is|(only|last) thing) (left )?(thats )?keeping me (here#|alive) ; reasons? to stick around#
  (wont|not going to|dont (plan|intend) (on|to)) (be|being) (alive|anyones problem|anybodys problem|a burden (much longer|anymore|soon|for)) ; (leave|leaving|want out of|dont belong in|cant stay in) this (world|life)# ; goodbye (cruel )?world ; (by the time|when) \\w+ reads? this (, )?ill be (gone|dead) ; (miss|remember) me if i (died|was dead|was gone#)
  (log(ging)? (off|out)|check(ing)? out|opt(ing)? out) (of|from) (life|existence) ; (forever|permanent|eternal) (nap|sleep)# ; (to|might) ctb ; doing myself in ; (think\\w*|thoughts?) (about|of) killing yourself ; i cant (go on|keep living|keep going)(#| like this| living)
  (mak(e|ing)|made|forc\\w+) myself (throw up|vomit|puke|sick(#| after)) ; starv(e|ed|ing) myself ; (^|(i|ive|im|started|keep|and|been) )purg(e|ed|ing)(#| after| every| twice| \\w+ times) ; (wont|dont|cant) (let|allow) myself (to )?eat# ; relaps\\w+ (into|with|on) (my )?(bulimia|anorexia|ed|eating disorder) ; (throw|throwing|threw) up (\\w+ ){0,2}on purpose ; dont deserve (to eat|food)
  (wants?|going|threatening|threatened|trying|planning|plans?) to (kill (him|her|them)sel\\w+|end (his|her|their) (own )?life) ; about (killing (him|her|them)sel\\w+|ending (his|her|their) (own )?life) ; (says|said) s?he wants to die# ; (friend|sister|brother|son|daughter|partner|wife|husband|mom|mum|dad|shes|hes) (is |might be |seems )?(suicidal|(cutting|hurting) (him|her)self)
`);

const exaggerable = anyOf(`
  kill(ing)? myself ; kms ; shoot(ing)? myself ; ${WISH} (die|be dead) ; wish(ing)? i (was|were) dead ; ${MULL} dying(#| all the| every| constantly| a lot| is| are) ; let me die ; rather be dead
`);

export const ENGLISH: Language = { standardise, harmless, signs, exaggerable, cues: ENGLISH_CUES };
