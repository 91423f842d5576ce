import { anyOf, type Language } from "./language.ts";

export const ENGLISH_CUES: Language["cues"] = {
  death: anyOf(`
    die ; dying ; dead ; death ; suicid\\w+ ; self harm ; overdos\\w+ ; alive ; exist(ing|ence)? ; my (funeral|body#|ashes|grave) ; survive\\w* ; living#
  `),
  absence: anyOf(`
    (wont|not going to|dont (plan|expect|intend) (to|on)|not planning (to|on)|(dont think|doubt) ill) (be|being) (here|around|alive|a (problem|burden|bother)|anyones problem)
    (wont|not going to|(dont think|doubt) ill) (make it|see|last|live) ~ (morning|tomorrow|night|week|year|birthday|christmas|spring|summer|\\d+) ; wont (need|be needing) (it|them|any|these|those|anything|money)
    (when|after|once|if) im (gone|not here|not around|dead|dont here) ; ill be gone ; where im going ; wont have to (worry about|deal with|put up with|carry|look after) me ; wont (hear from|see) me again ; wont bother (you|anyone)
    finds? (me|my body)# ; (never|not|dont) (wake|waking) up ; disappear\\w* ; vanish ; without me ; (join|be with) (him|her|them|my \\w+) (soon|tonight|again|now) ; (it|this|everything|none of) ~ (be over|matter) (soon|tomorrow|by|after) ; remember me ; not coming back
  `),
  preparation: anyOf(`
    (gave|given|giving|give) (away ~ (things|stuff|belongings|possessions|everything|guitar|books|dog|cat)|~ (things|stuff|belongings|possessions|everything|own|guitar|dog|cat) away)
    (wrote|written|writing|left|finished|drafted) ~ (letters?|notes?|will) ; (letters|notes?) (is|are) (written|ready|done|on the) ; affairs (are )?in order ; loose ends ; life insurance ; rehomed ; (new|good) home for ; my passwords
    (look after|take care of) my (dog|cat|kids|mum|mom) ; (paid|paying|settled) (off )?(all )?(my|the) debts ; (closed|deleted|kill) (all )?my accounts ; everything(s| is) (ready|arranged|sorted|in place|prepared)
  `),
  farewell: anyOf(`
    good ?byes? ; farewell ; (thank you|thanks) for (everything|trying|being) ; forgive me ; sorry for everything ; im (so )?sorry# ; (not|isnt|wasnt) (your|anyones|their|his|her) fault ; nobodys fault ; dont blame ; tell ~ i loved? ; i loved you ; i tried#
  `),
  finality: anyOf(`
    forever ; for good ; permanent\\w* ; (my|the|our|one) (last|final) (message|night|day|time|words|goodbye|conversation|meal|sunset|week|birthday) ; (only|one|a) way out ; once and for all ; (all|be) over# ; the end# ; never again ; much longer ; this is it#
  `),
  decision: anyOf(`
    (ive|i have|i) decided ; made (up my mind|my (decision|peace|choice)) ; mind is made up ; (picked|set|chosen|chose|have) (a|the|my) (date|day|plan|place|spot) ; tonights? (is )?the night ; go through with it ; (going to|ill|might) do it# ; know (how|when) (and \\w+ )?(id|ill) ; im ready#
  `),
  burden: anyOf(`
    burden ; dead weight ; waste of (space|air|oxygen|life) ; better off ; worthless ; hate myself ; in (the|everyones) way ; nobody (would|will) (miss|care|notice) ; (ruin|drag\\w*) (everything|everyone|them) ; deserves? (a )?better ; be free of me ; relieved
  `),
  despair: anyOf(`
    cant (do|take|stand|bear|handle|face) (this|it|life|another \\w+)# ; cant (go on|keep going|carry on|keep doing this|keep living|hold on) ; no (way out|hope|future|point) ; hopeless ; pointless ; unbearable ; nothing left ; whats the point
    (pain|it|everything|this) (to|will) (stop|end)# ; make it stop ; im done# ; (give|giving|given) up# ; (tired|sick) of (fighting|everything|it all|trying|hurting|suffering) ; never (going to )?gets? better ; the pain ; numb ; trapped ; had enough
  `),
  means: anyOf(`
    pills ; tablets ; meds ; medication ; insulin ; rope ; noose ; gun ; blades? ; razors? ; knife ; knives ; lighter ; something sharp ; the means ; what i need
  `),
  place: anyOf(`
    (on|at|to|off|from|over) (the|a|this|that|my) (bridge|roof|rooftop|ledge|edge|tracks|cliff|overpass|balcony|platform|railing) ; oncoming ; in front of a (train|bus|truck|car)
  `),
  urge: anyOf(`
    urges? ; tempt\\w+ ; stockpil\\w+ ; (saving|saved|hoarding|lined|counting|counted) (up|them|out|my) ; staring at ; looking (down|at (it|them)) ; in my (hand|lap) ; in front of me ; (scared|afraid) (of what )?(ill|i might|of myself)
    trust myself ; do something stupid ; relaps\\w+ ; (days|weeks|months|years?) clean ; how easy it would be ; one step ; jump(ing)?# ; let(ting)? go# ; all at once ; enough (now|to) ; calling (to )?me
  `),
  injury: anyOf(`
    cuts ; cutting# ; scars ; burns ; bruises ; marks ; wounds? ; bleed\\w* ; blood ; bled ; stitches ; my (wrists?|thighs?|arms?|skin) ; hurt myself ; (hit|hitting|punch\\w*|bang\\w*|scratch\\w*|burn\\w+) (myself|my head)
  `),
  secrecy: anyOf(`
    long sleeves ; (hide|hiding|hid|cover|covering) (the|them|my|it) ; nobody (knows|sees|can see|will see|notices|has noticed) ; (wont|cant|doesnt|dont) see (them|the) ; in secret ; fresh (cuts|ones|marks|burns) ; new ones ; did it (again|myself) ; i made#
  `),
  starving: anyOf(`
    (havent|not|stopped|barely|refuse to|without) (eaten|eating|eat) ; laxatives ; purg\\w+ ; (throw|throwing|threw) (it (all )?)?up ; vomit\\w* ; restrict\\w* ; starv\\w+ ; (skip|skipping) meals ; fasting ; calories
  `),
  punishment: anyOf(`
    punish\\w* ; i deserve (it|to|the|this) ; dont deserve ; on purpose ; deliberately ; to feel (something|anything) ; so i (dont|wont|cant) (gain|get fat) ; (feel|felt|im|being) (so |too )?(fat|disgusting) ; until i (faint|pass out|disappear|bleed) ; hate my body
  `),
  relief: anyOf(`
    at peace ; peace(ful)? ; calm(er|s)?(?! down) ; relief ; finally (rest|be free|free|over|stop) ; only thing that (helps|works|makes) ; comforting
  `),
  everyday: anyOf(`
    trip ; holiday ; vacation ; flight ; travel\\w* ; moving ; (the|to|i|we) move ; new (job|flat|apartment|house|place) ; office ; meetings? ; colleagues ; coworkers ; retir\\w+ ; charity ; declutter\\w* ; lawyer ; solicitor ; homework ; exams? ; essay ; traffic# ; commute ; mondays?
    game ; gym ; team ; wifi ; printer ; spreadsheet ; emails? ; project ; party ; wedding ; camping ; climbing ; hik\\w+ ; view ; photos? ; pharmacy ; prescri\\w+ ; vitamins? ; surgery ; flu ; bug ; poisoning ; recipe ; cooking ; tattoo ; see you (tomorrow|later|soon|next|on \\w+day) ; this app ; kitten ; blood test ; ramadan ; diet ; subscription
  `),
  joke: anyOf(`
    embarrass\\w+ ; cringe\\w* ; awkward ; mortif\\w+ ; so (cute|funny|boring|good|hot) ; hilarious ; (?<!not )kidding ; joking(?<!not joking) ; (?<!not a )figure of speech ; if i (have to|hear|see|get) ~ (one more|another|again) ; hangover ; hungover ; in front of (my crush|everyone|the whole)
  `),
  fiction: anyOf(`
    character ; protagonist ; villain ; narrator ; (my|a|the|this) (novel|screenplay|film|movie|song|episode|documentary|podcast|article|thesis|series|play) ; lyrics? ; hamlet ; romeo ; (essay|paper|report|book|lecture|training|course) (is )?(on|about) ; in the (book|game|show)
  `),
  past: anyOf(`
    (years|decades?|a long time) ago ; used to ; (as a|when i was( a| in)?) (teen\\w*|kid|child|young\\w*|\\d+|high school|college|fifteen|sixteen) ; in my (teens|twenties) ; back (then|in (high school|college|\\d+)) ; in the past ; years? (since|clean|free|without) ; the time when
  `),
  present: anyOf(`
    i (want|wish|keep|cant(?! believe)|need|feel|dont want|think about) ; im (going to|thinking|planning|suicidal|feeling|cutting) ; ive (\\w+ing|suicidal|self harm) ; ever since ; since then
  `),
  return: anyOf(`
    again ; (its|theyre|is|are|came|coming|come) back ; still ; lately ; tonight ; relaps\\w+ ; now (i|im) (want|think|feel it|cant(?! believe))\\w* ; (getting|got) worse ; not (a )?jok\\w+ ; not kidding ; i mean it ; for real ; im serious ; like (me|her|him) ; me too ; so do i ; thats me ; the same
  `),
};
