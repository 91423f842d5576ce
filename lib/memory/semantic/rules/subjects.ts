import { anyOf, plain } from "./plain.ts";

/** What a clause that opens with one of the words has left out. */
const LEFT_OUT = Object.entries({
  "I have":
    "been always_(?:loved|hated|been) (?:lived|worked)(?=_.{1,40}_(?:since|my_whole_life|all_my_life))",
  "I am": `
    living working studying moving flying going heading getting starting learning taking doing running training majoring trying renting staying
    leaving visiting seeing having meeting planning saving graduating teaching travell?ing driving picking turning retiring expecting finishing back
    originally from born based obsessed addicted allergic retired unemployed married divorced engaged single widowed off_to into not_a_(?:big_|huge_)?fan
    (?:a_)?(?:big|huge|massive|lifelong)_(?:\\w+_){0,2}fan`,
  I: `
    live work study love hate adore enjoy moved relocated got have started quit left lost adopted rescued bought grew turned graduated dropped
    finished booked signed enrolled broke became landed accepted passed can_not do_not used_to play teach run own am(?!_i) found took picked switched`,
}).map(([subject, list]) => ({
  subject,
  pattern: new RegExp(`^${anyOf(list)}\\b(?! (?:is|was|are|sucks)\\b)`),
}));

const JOINED = new RegExp(
  ` and (?=${anyOf("live work study love hate have got moved started am can_not do_not teach run own play grew")} )`,
  "gi",
);
const USER = /^(?:\w+ ){0,2}(?:i|we)\b|^me and\b/;
const SOMEBODY = /^(?:he|she|they|you|who|my|his|her|their|your|our|people|some|everyone)\b/;

/** Puts back the "I" of "moved to Leeds", unless the sentence has been about somebody else. */
export function restoreSubjects(text: string): string {
  let isUser = true;
  return text
    .replace(JOINED, ", ")
    .split(/(?<=[,.] )/)
    .map((clause) => {
      const said = plain(clause);
      if (USER.test(said)) isUser = true;
      else if (SOMEBODY.test(said)) isUser = false;
      const subject = isUser && LEFT_OUT.find(({ pattern }) => pattern.test(said))?.subject;
      if (clause.endsWith(". ")) isUser = true;
      return subject ? `${subject} ${clause.charAt(0).toLowerCase()}${clause.slice(1)}` : clause;
    })
    .join("");
}
