import { anyOf, plain } from "./plain.ts";

/** What a clause that opens with one of the words has left out. */
const LEFT_OUT = Object.entries({
  "I have":
    "been never_(?:been|liked) always_(?:loved|hated|been) (?:lived|worked)(?=_.{1,40}_(?:since|my_whole_life|all_my_life))",
  "I am": `
    living working studying moving flying going heading getting starting learning taking doing running training majoring trying renting staying
    leaving visiting seeing having meeting planning saving graduating teaching travell?ing driving picking turning retiring expecting finishing back
    originally from born based obsessed addicted allergic retired unemployed married divorced engaged single widowed off_to into fostering freelancing looking_for hosting in_my_\\w+_(?:year|semester) (?:a_)?proud_owner not_a_(?:big_|huge_)?fan`,
  "I am a": "(?:big|huge|massive|lifelong)_(?:\\w+_){0,2}fan",
  I: `
    live work study love hate adore enjoy moved relocated got have started quit left lost adopted rescued bought grew turned graduated dropped
    finished booked signed enrolled broke became landed accepted passed handed start(?=_at|_my) taught worked can_not do_not used_to play teach run own am(?!_i) found took picked switched`,
}).map(([subject, list]) => ({
  subject,
  pattern: new RegExp(`^${anyOf(list)}\\b(?! (?:is|was|are|sucks)\\b)`),
}));

const JOINED = new RegExp(
  ` and (?=${anyOf("live work study love hate have got moved started am can_not do_not teach run own play grew")} )`,
  "gi",
);
const USER = /^(?:\w+ ){0,2}(?:i|we)\b|^me and\b/;
const SOMEBODY = new RegExp(
  `^(?:(?:he|she|they|you|who|my|his|her|their|your|our|people|some|everyone)\\b|(?!it |that |this |there )(?:the |a )?\\w+ ${anyOf("got quit left lost bought went has lives works \\w{3,}ed")} )`,
);
/** "Dad called" and "the kids are asleep" are about the user's own. */
const OWN_RELATIVE =
  /(?<=^|[,.] )(?:the (?=twins|kids|wife))?(?=(?:dad|mum|mom|wife|husband|daughter|son|grandma|grandpa|nan|girlfriend|boyfriend|sister|brother|(?<=the )(?:twins|kids))(?: (?:is|are|has|had|got|put|left|starts?|turns|lives|works|\w{3,}ed)\b))|(?<=\b(?:putting|put|picking up|drop|dropping|dropped|took|taking|with) )the (?=kids|twins|wife)/gi;

/** "Cat just knocked my tea over". */
const OWN_PET =
  /(?<=^|[,.] )(?:the (?=cat |dog )(?!\w+ (?:is out|ate my)))?(?=(?:cat|dog|puppy|kitten) (?:is|has|ate|threw|keeps|will not|\w{3,}ed)\b)/gi;

/** Puts back the "I" of "moved to Leeds", unless the sentence has been about somebody else. */
export function restoreSubjects(text: string): string {
  let isUser = true;
  return text
    .replace(JOINED, ", ")
    .replace(OWN_RELATIVE, "my ")
    .replace(OWN_PET, "my ")
    .split(/(?<=[,.] )/)
    .map((clause) => {
      const said = plain(clause);
      const leftOut = LEFT_OUT.find(({ pattern }) => pattern.test(said))?.subject;
      if (USER.test(said)) isUser = true;
      else if (!leftOut && SOMEBODY.test(said)) isUser = false;
      const subject = isUser && leftOut;
      if (clause.endsWith(". ")) isUser = true;
      return subject ? `${subject} ${clause.charAt(0).toLowerCase()}${clause.slice(1)}` : clause;
    })
    .join("");
}
