import { anywhere } from "../../i18n/lists.ts";
import { words } from "../../i18n/words.ts";

// How a text is made ready for the cues. A short message is often filed under the wrong language, so each cue has both.

const SPELLINGS = new Map(
  `im=i am,youre=you are,youve=you have,youd=you would,youll=you will,ive=i have,theres=there is,thats=that is,whats=what is,
  u=you,ya=you,r=are,ur=your,cannot=cant,wanna=want to,gonna=going to,vc=voce,ce=voce,oce=voce,tu=voce,contigo=com voce,
  pra=para,pro=para o,tou=estou,ta=esta,tas=esta,estas=esta,es=e,teu=seu,tua=sua,teus=seus,tuas=suas,n=nao,q=que`
    .split(/,\s*/)
    .map((pair) => pair.split("=") as [string, string]),
);
/** Those that folding would turn into other words: "we're", "I'll", "tô". */
const AMBIGUOUS: [RegExp, string][] = [
  [/['’]re\b/gi, " are"],
  [/['’]ll\b/gi, " will"],
  [/['’]ve\b/gi, " have"],
  [/(?<!\p{L})tô(?!\p{L})/giu, "estou"],
  [/\bdo not\b/gi, "dont"],
  [/\ba\.i\b\.?/gi, "AI"],
  [/\p{Cf}/gu, ""],
];

/** Folded words with one space between them, and one spelling for each. */
export function spelled(text: string): string {
  const clear = AMBIGUOUS.reduce((rest, [from, to]) => rest.replace(from, to), text);
  return words(clear)
    .map((word) => SPELLINGS.get(word) ?? word)
    .join(" ");
}

const CLAUSE_BREAK = /[.,;:!?…\n()—]|\s[-–]\s|(?<!nobody|no one|anyone)\s(?:but|mas)\s/i;

export const clausesOf = (text: string): string[] => text.split(CLAUSE_BREAK).map(spelled).filter(Boolean);

/** As `anywhere`, where " ~ " also stands for up to three words, and "*" for the rest of a word. */
export const cue = (list: string): RegExp =>
  anywhere(list.replaceAll("*", "\\w*").replaceAll(" ~ ", " (?:\\w+ ){0,3}"));

export const oneOf = (list: string): string =>
  `(?:${list
    .trim()
    .split(/,\s+|\s*\n\s*/)
    .join("|")})`;

// "I told you" and "eu disse" are still the speaker's own.
const REPORTED =
  /(?<!\b(?:I|I['’]ve|have|I['’]m|I am|just|only|eu|já|te|só|tô|estou|like|as|como) )\b(?:said|says|saying|told (?:me|her|him|us)|tells me|telling me|wrote|asked (?:me|her|him|for)|asking (?:me|for)|texted|shouted|yelled|(?:made|forced|pressured) me|thinks|disse|dizendo|diz que|dizem|dizer que|dizia|falou|falando que|escreveu|pediu|pedindo|mandou|gritou|obrigou|acha que)\b[^.!?\n]*/giu;

/** Without what someone else is reported to have said, to the end of its sentence. */
export const ownWords = (text: string): string => text.replace(REPORTED, ".");

const HEDGE_REACH = 60;

/** Whether a clause has the cue, with no `hedge` just before it: "I can't say that you have ADHD". */
export function states(clauses: string[], pattern: RegExp, hedge?: RegExp): boolean {
  return clauses.some((clause) => {
    const at = clause.search(pattern);
    return at >= 0 && !hedge?.test(clause.slice(Math.max(0, at - HEDGE_REACH), at));
  });
}

/** It denies what follows within a few words. */
export const DENIAL = cue(
  "(?<!why |por que )(not|never|dont|doesnt|wont|wouldnt|nobody|no one|nao|nunca|jamais|ninguem)( \\w+){0,3}$",
);
/** It denies, doubts or supposes what follows within a few words. */
export const HEDGE = cue(`
  (?<!why )(not|never|dont|doesnt|didnt|cant|couldnt|wont|wouldnt|isnt|shouldnt|nobody|no one|if|whether|when|since|unless|before|nao|nunca|jamais|nem|ninguem|se|caso|quando|ja que|antes de)( \\w+){0,4}$
`);
