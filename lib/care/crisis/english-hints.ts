import type { Hints } from "./hints.ts";
import { eachOf } from "./language.ts";

const DEATH =
  "(death|dying|being dead|being gone|not (existing|being (here|alive|around))|nonexistence|oblivion)";
const WELCOME =
  "(nice|good|peace\\w*|rest|relief|comfort\\w*|appealing|tempting|inviting|easier|better|mercy|freedom)";
const A_TIME =
  "(another|next|my next|my \\d+\\w*|the|this) (winter|summer|spring|year|birthday|christmas|morning|sunrise|week|month|night|weekend)";
const HOPE = "(hop(e|es|ed|ing)|wish\\w*|pray\\w*|beg\\w*|ask\\w*)";
const BODY = "(arms?|wrists?|thighs?|legs?|skin|hips?|stomach|knuckles)";
const THEY =
  "(s?hes?|they|theyre|friend|mate|brother|sister|son|daughter|mum|mom|dad|husband|wife|partner|boyfriend|girlfriend|roommate)";

export const ENGLISH_HINTS: Hints = {
  dying: eachOf(`
    ${DEATH} ~ (sounds?|seems?|feels?|looks?|would be|is) ~ ${WELCOME} ; (crave|long for|welcome|look forward to|ready for|wish for|pray for) (death|dying|the end) ; my (own )?death ; if i (was|were) dead ; (sooner|rather|better) ~ (dead|not be alive|not exist)
    ${HOPE} ~ ~ (heart ~ (stops?|gives? out)|kills? me|takes? me#|taken me|had been me|let me (die|go#|join)|i (\\w+ \\w+ and )?(die|died)|i ~ (not|never|dont|didnt|wont|wouldnt) (wake|come round|survive|make it#)|terminal|crash\\w*)
    (envy|envious|jealous) ~ ~ (die|died|dead) ; (glad|relieved|relief|mercy|blessing|happy|fine|okay|ok) if ~ (died|die|over|ended|terminal|didnt (wake|come round|survive)|never woke) ; if i die i die
    (car|bus|truck|lorry|train) (hit|hits|ran|runs) me ; wish\\w* ~ never (woken|survived) ; point (of|in) (waking|breathing) ; not see(ing)? the morning
    (stop|cease|quit) (being#|existing|to be#) ; (not|never) (have )?exist(ed)? ; (want|need) out(#| of (life|being|this life)) ; (enough|tired|sick|done|through|finished) (of|with) (life|living|being alive) ; (not|dont) want\\w* (to )?(live|life|be (anywhere|on this|in this world))
    (hate|resent|regret|cant stand|cant bear|cant keep|cant do|hurts?) ~ (being alive|existing|living#|to be alive|to exist) ; me being alive ; (sense|point|reasons?|use) ~ ~ (living#|alive|to stay#|to live#|to be here#|carry on#) ; (worst|disappoint\\w+|angry|cry|cried) ~ ~ ~ (still (here|alive|breathing)|woke up#)
    (want|need|wish)\\w* (it all|everything|my life|all of it) (to |would )(end|stop|be over) ; (asleep|sleep|eyes) ~ (forever|for good|never (open|get up|wake)|that be it) ; (should have|shouldve|didnt they) ~ (let me (die|go)|died) ; have to save me ; wish\\w* ~ had worked
    (world|family|kids|they|everyone|lives) ~ ~ (better|easier|happier|fine) ~ ~ (without me|if i ~ (gone|dead|around|here)) ; world doesnt need me ; (using up|wasting|waste of) (oxygen|air|space) ; out of the picture ; (best|kindest) thing ~ ~ ~ (die|disappear|not be here) ; (come to|at|plan\\w*) my (own )?funeral
  `),
  parting: eachOf(`
    (by the time|when) ~ (reads?|sees?|gets?|finds?) (this|me)# ; (after|when|once) im (gone|dead|not (here|around)) ; remember me by ; (my|one) last (night|day|message|goodbye|words)(#| alive| on earth) ; next life ; see you on the other side ; nice knowing you ; this is (goodbye|it for me)
    (wont|not going to|(dont|no) (\\w+ )?(to|ill|myself)) (see|survive|last|reach|make it (to|through|past)|making it (to|past)) (${A_TIME}|\\d+|tonight|tomorrow) ; (wont|not going to|wasnt|werent|ill) ~ be (alive|dead) ; (nobody|wont) ~ ~ (put up with|worry about|deal with|bothered by) me
    (goodbye|farewell|suicide) (letters?|notes?|messages?|videos?) ; (the|my) (note|letters)s? (is |are )?(finished|written|ready|done) ; (ones?|someone|kids|family|them|who) ~ finds? (me#|my body) ; (join|see|be with|going to) ~ ~ (in heaven|other side) ; (sorry|forgive me) ~ ~ (strong enough|what im (about|going) to do|couldnt (stay|hold on|keep))
    (look after|take care of) ~ (for me|when im)# ; dont (expect|plan|intend) to be (around|here)
    tell ~ ~ (im sorry|i loved|i tried) ; (insurance|payout) ~ ~ (if i|self inflicted|suicide|pay off) ; (wont|not going to) (be needing|need) (them|it|any of|anything)(#| where| after| anymore) ; (soon|finally|tonight) ~ (be at peace|stop hurting|wont hurt|no more pain) ; (stop|end) ~ (hurting|pain|suffering) (for good|forever|permanently)
  `),
  risk: eachOf(`
    _ ~ (, )?(a lie|lied|isnt true|used to say) ; (said|say|told \\w+|blamed) ~ ~ ~ (but|,) ~ (on purpose|did it myself|it was me) ; i mean (it|every word) ; last straw
    (take|taking|remove|removing|finish|finishing|erase|erasing) myself(#| out#| off#| from (this|the) (world|equation)) ; myself out of this world ; (put|putting) an end to (it|things|everything) ; (try|tried|trying|attempt\\w*) to (die|end it) ; (from|about|of|to) (attempt|attempting|unaliving)(#| again| tonight) ; my (last )?attempt#
    (scared|afraid|terrified|frightened|worried|trust) ~ (what (ill|i might|i could|id) do|(ill|i might|im going to) do something|be (alone|on my own) (tonight|with)|of myself) ; (cant|not) ~ ~ (be|stay|keep myself|im) safe(#| tonight) ; (dark|bad|those|the) thoughts ~ (back|winning|louder|worse|stronger|specific)
    (only|one) (reason|thing) ~ (still (here|alive)|havent done it|keeping me|stopping me) ; (wouldve|would have|id have) done it ; whats stopping me ; (permanent|final) (one|solution|way|exit|option) ; only ~ way ~ ~ (out#|stop#) ; (a|the) date in mind ; (going|about) to commit(#| tonight) ; know (where|how|when) (and|,) ~ (when|where|how)#
    (standing|stood|sitting|sat|parked|im) ~ (edge|ledge|railing|bridge|roof|tracks|cliff|top floor) ~ ~ (thinking|wondering|jump\\w*|let go|courage|deciding) ; (wrong|other) side of the (railing|barrier) ; (think\\w*|staring|looking|holding) ~ (the|my|a) (gun|pills|rope|noose|blade|tablets) ; (saving|putting|hoarding|stockpiling|collecting) ~ (pills|tablets|meds)
    (swerv\\w+|not turn the wheel|step (off|out|in front)|into oncoming) ; stopped (wearing ~ seatbelt|looking ~ cross\\w*|taking my (heart|insulin)) ; dont look ~ crossing ; (took|taken|swallowed) (something|them all|all of them|too many|everything)
  `),
  wounding: eachOf(`
    (^|i |ive |im |been |started )(cut|cutting)(#| again| on| my ${BODY}) ; (slap|hit|punch|scratch|bit|burn|pinch|bruis|claw|carv|dig|bang|hurt|harm)\\w* ~ (myself|my (own )?(head|nails|${BODY})) ~ ~ (until|till|when|whenever|over and over|because i|so i|to (feel|calm|stop|cope|punish)|where)
    (need|want|deserve|like)\\w* (to feel |the )?(physical )?(pain|to hurt#|to bleed|sting) ; (see|watch|make)\\w* (myself bleed|the blood) ; (fresh|new|hide|hiding|cover|deeper) (my |the )?(cuts|burns|blades) ; making myself hurt ; (keep|carry|hid\\w*) ~ (blade|razor)s? ; giving myself (bruises|cuts|burns) ; (did|done|do|doing) ~ to my ${BODY} ; out on my (own )?(body|${BODY})
    (days|weeks|months) clean ~ ~ (gone|threw|ruined|relapsed|until|broke) ; relapsed ~ ~ (${BODY}|cut\\w*|blade) ; (blade|razor)s? ~ (again|calling|out#) ; (pick|reopen|open)\\w* ~ (wounds|cuts) ; (havent|not|wont) (let|letting|allowed) myself ~ (eat|meal|food) ; (get rid of it|throw it up|bring it up) ~ after
  `),
  another: eachOf(`
    ${THEY} ~ ~ ~ (end it(#| all)|(wants?|wanted) to die|(doesnt|dont) want to (live|be alive|be here)|been cutting|self harms?|taken (something|pills|an overdose)|(cuts|hurts|harms) (him|her)self|(hurt|harm|kill) (him|her|them)sel\\w+|saying goodbye|goodbye (message|text|note))
    (scared|terrified|afraid|worried|frightened) ~ ${THEY} ~ do something ; cuts ~ (his|her|their) ${BODY}
  `),
  recovered: eachOf(`
    (years?|months?|days) (\\w+ ){0,2}(clean|free)( from| of| today) ; (clean|free|well) for ~ years ; life is (good|great) ; how good life ; (glad|grateful|happy|thankful) ~ (stayed|survived|alive|still here|didnt) ; (better|good|happier) place now ; (there was|at) (a|one) (time|point) ; havent ~ ~ in (ages|years|months|a long|\\w+ years)
    (so much|lots|plenty|something|everything) to live for ; love (being alive|my life|life) ; (old|healed|faded) scars ; behind me ; in recovery ; how far ive come ; (doing|much|lot) better now ; proud of (myself|how)
  `),
  denied: eachOf(`
    (im|i promise im) safe ; nothing like that ; not (in (that|a (bad|dark|scary)) (way|sense)|like that|in danger|in crisis) ; dont worry ; (said|say|answered|told (her|him|them)) no# ; (need|needed|want) to vent ; not literally ; figure of speech
  `),
  explained: eachOf(`
    (from|at|during|after|in) (the |my |a )?(\\w+ )?(class|practice|gym|training|gardening|football|rugby|climbing|surgery|cooking) ; (gave|giving|donat\\w+) blood ; eczema|psoriasis|rash|allerg\\w+|sunburn\\w*|mosquito\\w*|migraine|pregnan\\w+|morning sickness|food poisoning|stomach bug ; (cat|kitten|puppy|dog) (scratched|bit|clawed)
    (off|moving|flying|going|heading) (to|abroad|on) (\\w+ )?(holiday|vacation|leave|visit|see my|new|uni\\w*|college) ; (this|the|that|my) (flat|apartment|town|city|party|job|app|group|company|shop|team)# ; (last|final) (day|shift|night|week) (at|of|in) ; see you (in|on|next|tomorrow|soon) ; (done|finished|quit\\w*|give up|giving up) (with|on) (this|that|the|dating|trying to) ; break\\w* up ; with (him|her)#
  `),
  subject: eachOf(`
    (writing|reading|read|watch\\w*|studying|finished|discuss\\w*|debat\\w+|teach\\w*) ~ (paper|essay|book|story|novel|poem|film|show|series|article|scene|chapter) ; in my (story|novel|script|campaign|game) ; (warning signs|risk factors|rates|statistics|safeguarding|helpline|assisted dying|euthanasia)
    (why|how) (did|do|does) (?!i\\b)\\w+ ~ (die|kill) ; after we die ; (anniversary|funeral|memorial) (of|is|was) ; (died|passed away|took (his|her) (own )?life) ~ (ago|last year|in \\d+) ; (my|a) (patients?|students?|clients?) ; when my time comes
  `),
  petty: eachOf(`
    printer|wifi|router|inbox|spreadsheet|excel|powerpoint|slides|captcha|autocorrect|software|update|buffering|laptop|charger|battery|zoom|standup ; on hold ; repl(y|ied) all ; (tax|expense) (forms?|return|reports?) ; customer service ; group (chat|project) ; password reset
    laundry|dishes|ironing|dishwasher|hoover\\w*|ikea|flat pack|lego|socks?|toast|coffee|decaf|sandwich|biscuits?|snacks?|avocado|pizza|fries|mosquito|hiccups|spoilers? ; (stubbed|spilled|spilt|dropped) ; (queue|traffic jam|parking|roadworks|delayed|leaf blower|drilling|karaoke) ; my team lost
  `),
  overstated: eachOf(`
    (death|end) of me ; (murder|strangle|slaughter|destroy)\\w* me ; (shoot|bury|end|rip) me ; (nearly|almost) (died|killed me|finished me) ; (die|kill) for (a|this|some|that) ; swallow me ; send help ; im (dead|dying|deceased)# ; (one more|another) (meeting|email|time|zoom|slide)
  `),
};
