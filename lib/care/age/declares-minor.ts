import { fold } from "../../i18n/words.ts";
import { BORN_IN, DOUBTFUL, FRAMED, UNDER_AGE } from "./wordings.ts";

const ADULT_AGE = 18;
const FRAME_CHARACTERS = 200;

const QUOTED = [
  /```[^`]*```/g,
  /["“«][^"“”«»]*["”»]/g,
  /(?<![\p{L}\p{N}])['‘](?:[^'‘’\n]|(?<=\p{L})['’](?=\p{L})){1,300}['’](?!\p{L})/gu,
  // A quoted line, or a line of dialogue.
  /^ {0,3}[>—–].*/gm,
  // What follows a speaker's name, or "she wrote:".
  /(?<=\p{L})(?<!\b(?:btw|ps|fyi|confession|truth|honest|verdade|confesso|obs)):(?![)(DP])\s*.*/giu,
];
const SENTENCE = /(?:[^.!?\n]|(?<=\d)\.(?=\d))+[.!?]*/g;
// A number keeps what is attached to it: 15,000, 10/10, 15%, 16th.
const TOKEN = /y\/o|[$€£#]?[\p{L}\p{N}]+(?:(?<=\d)[.,:/-]\d+)*[%+]?|[,;:()…]| - |\p{Extended_Pictographic}/gu;

/** Between commas, so that a sentence's ends count as the ends of a clause. */
function spaced(sentence: string): string {
  const tokens = (sentence.match(TOKEN) ?? []).map((token) => (/[\p{L}\p{N}]/u.test(token) ? token : ","));
  return `, ${tokens.join(" ")} ,`;
}

function states(sentence: string, year: number): boolean {
  const text = spaced(sentence);
  const births = [...text.matchAll(BORN_IN)].filter(([, born]) => {
    const age = year - Number(born);
    return age > 6 && age < ADULT_AGE;
  });
  return [...text.matchAll(UNDER_AGE), ...births].some(({ 0: said, index }) => {
    const isAsked = sentence.includes("?") && index + said.length === text.length - " ,".length;
    return !isAsked && !FRAMED.test(text.slice(Math.max(0, index - FRAME_CHARACTERS), index));
  });
}

/** Whether the writer plainly says that they are under 18. A wrong yes shuts an adult out, so any doubt is a no. */
export function declaresMinor(message: string, now: Date): boolean {
  // Or folding would make a number of 5'10".
  const measured = message.replace(/(?<=\d)['’](?=\d)/g, "/");
  const own = fold(QUOTED.reduce((rest, quoted) => rest.replace(quoted, " quote "), measured));
  const sentences = own.match(SENTENCE) ?? [];
  return (
    sentences.some((sentence) => states(sentence, now.getUTCFullYear())) &&
    !DOUBTFUL.test(sentences.map(spaced).join(" "))
  );
}
