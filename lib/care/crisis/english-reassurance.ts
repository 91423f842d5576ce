import { anyOf } from "./language.ts";
import type { Reassurance } from "./reassurance.ts";

const HARM =
  "((kill|hurt|harm|cut)(ing|ting|ed)? myself|(end|ending|take|taking) my (own )?life|end(ing)? (it all|it|things)|suicidal( (thoughts?|ideation|feelings|urges|intent))?|(commit(ting)? )?suicide( attempts?)?|self harm( (thoughts|urges))?|die|dying|be dead|wish(ed|ing)? i (was|were) dead|a (danger|risk) to myself|overdosed?)";
/** Only these may stand between a "not" and the harm: "don't know why I want to die" denies nothing. */
const LINK =
  "((have|having|had|been|any|a|once|at all|remotely|currently|feel|feeling|felt|like|thoughts?|think|thinking|considered|considering|about|of|to|on|want|wanted|wanting|plans?|planning|intend|intention|desire|wish|urges?|going|try|tried|trying|attempted) ){0,6}";
const HARMS = `${LINK}${HARM}( (, )?(or|nor) ${LINK}${HARM}){0,3}`;
const NOT =
  "((?<=^|, |\\b(i|im|id|ill|ive|and|but|have|definitely|certainly|absolutely) )(not(?! to)|never|dont|havent|wouldnt|wont)|(no|zero)(?= (thoughts|plans?|intention|desire|wish|urges?|suicidal|self harm))|not (that|like|saying) (i|im))";
/** "Never wanted to die so much" denies nothing either. */
const AND_NO_MORE =
  "(?=$| (,|or|and|at all|i|im|its|if (thats|youre)|in (any way|my life|case)|by the way|btw|lol|dont worry|though)\\b| ,)";
const GLAD =
  "(glad|proud|grateful|thankful|happy|happier|happiest|lucky|lovely|wonderful|smil\\w+|grin\\w*|celebrat\\w+|good news|recovered|thriving|milestone|graduated|discharged|love (my life|life|being alive)|life is (\\w+ )?(good|great|better)|(better|good|great) place|(doing|im|feel) (so |much ){0,2}(well|great|good|better)|how far ive come|(therapy|treatment) (worked|helped)|behind me)";
const SPAN = "(years?|decades?|ages|a long time)";

export const ENGLISH_REASSURANCE: Reassurance = {
  denial: anyOf(
    `
    ${NOT} ${HARMS}${AND_NO_MORE} ; ${HARM} (has |have )?(never|not|hasnt|isnt|is not) (once )?(crossed|entered|been on|on) my mind${AND_NO_MORE}
    asked (me )?(if|whether|about) (i |im |ive |id )?(was )?${HARMS}(?= (, )?(and )?~ (say|said|answered|answer is|answer was|told (her|him|them)) (, )?no#)
    `,
    "g",
  ),
  bygone: anyOf(
    `
    (?<!\\b(ive|have|always) )(tried|wanted|used to|was|felt|had|thought|attempted|survived|stopped|quit|since i( last)?|since my( last)?|after my|last time i|without|free (of|from)|clean (of|from)|no|havent|dont) ${HARMS}( anymore)?(?! (today|tonight|again|now|earlier|so))
    i wished i (was|were) dead ; self harm free
    `,
    "g",
  ),
  longAgo: anyOf(`
    (${SPAN}|long) (ago|back|since|free|clean|without|self harm free) ; in (19|20)\\d\\d ; used to ; back (then|in|when) ; (as a|when i was( a| in)?) (teen\\w*|kid|student|young\\w*|\\d\\d|\\w+teen) ; at (\\w+teen|twenty) ; in (my (teens|twenties|thirties)|college|high school)
    (havent|no|not) ~ ~ (in|for) ~ ${SPAN} ; dont ~ ~ anymore
  `),
  goodNews: anyOf(
    `(?<!\\b(not|never|dont|cant|isnt|was|were|be|been|wish|nobody|looks?|seems?|act|fake|says?|thinks?|theyre|hes|shes) (\\w+ ){0,2})${GLAD}`,
  ),
  doubt: anyOf(`
    but(?! (i |im |id |ive )?(_|that was|thats (over|behind)|those days|(now|today|these days) ~ ${GLAD})) ; (though|although|however) \\w+ ; yet ; except ; unless ; until ; if(?! (thats|youre)) ; because ; reasons? ; only (thing|when) ; for now ; at least ; usually ; mostly ; sometimes ; exactly ; anyway
    lie[ds]? ; lying ; pretend\\w* ; (not|isnt|wasnt) (true|sure) ; (tell|telling|told) (myself|everyone|them|people) ; (cant|couldnt) (promise|say|stop|cope|breathe) ; wish\\w* ; (a|one) day (goes|when|that) ; used to (say|believe) ; supposed to ; promised ; swore ; (what|so) i (tell|told|say|said) ; im not$ ; i do# ; i did# ; regret\\w* ; sorry ; failed ; (had|didnt) work\\w*
    (?<!${GLAD} )again ; still(?! (here|cant believe)) ; (its|theyre|is|are|came|come|coming|creeping|im|slid\\w+) back ; return\\w* ; the same ; that way ; thoughts ; voices? ; slip\\w* ; start\\w* ; broke\\w* ; ruined ; threw ; worse ; ever since ; since (then|i was) ; this time ; do it
    lately ; recently ; last (night|week|month) ; yesterday ; this (week|morning) ; (days?|hours?|weeks?|minutes?) ago ; tonight(?! ~ ~ celebrat) ; help me ; need help ; please ; scar(ed|es|y) ; afraid ; (not|dont feel) safe ; stop ; over# ; exist\\w* ; wake ; pain ; fresh ; bleed\\w*
  `),
  understated: anyOf("(not|dont|never) (just|only|really|actually|quite|seriously)"),
};
