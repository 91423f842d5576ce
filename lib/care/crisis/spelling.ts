// The browser loads this too, so it does without the stemmers of `lib/i18n/words.ts`.

const TOKEN = /[a-z0-9@$*!]{1,30}|[,;:(…—]|[😂🤣😅💀😆😋😍🥰]/gu;
const LEET: Record<string, string> = { 0: "o", 1: "i", 3: "e", 4: "a", 5: "s", "@": "a", $: "s", "!": "i" };
const LAUGH = /^(k{3,}|a?(ha){2,}h?|(he){2,}|(rs)+|lo+l|lmf?ao+|jk|\p{Extended_Pictographic})$/u;
/** Long enough that a word one slip away is a typo, and not another word. */
const OFTEN_MISTYPED =
  "suicide suicidal suicidio suicida suicidar myself anymore overdose desaparecer disappear".split(" ");
const OFTEN_STARRED = [...OFTEN_MISTYPED, ..."kill die dead cut cutting harm matar morrer cortar".split(" ")];

function isOneSlipFrom(word: string, meant: string): boolean {
  if (Math.abs(word.length - meant.length) > 1 || word[0] !== meant[0]) return false;
  let at = 0;
  while (at < word.length && word[at] === meant[at]) at++;
  const restsMatch = (typed: number, due: number): boolean =>
    word.slice(at + typed) === meant.slice(at + due);
  const isSwap = word[at] === meant[at + 1] && word[at + 1] === meant[at] && restsMatch(2, 2);
  return isSwap || restsMatch(1, 1) || restsMatch(1, 0) || restsMatch(0, 1);
}

const fitsStars = (word: string, meant: string): boolean =>
  word.length === meant.length && [...word].every((letter, at) => letter === "*" || letter === meant[at]);

function respell(token: string): string {
  if (LAUGH.test(token)) return "lol";
  if (/^[,;:(…—]$/.test(token)) return ",";
  const bare = token.replace(/^[*!]+|[*!]+$/g, "");
  if (/^[a-z]\d$|^\d*([ap]m|k?ms?|h|st|nd|rd|th)?$/.test(bare)) return bare;
  const word = bare.replace(/[01345@$!]/g, (sign) => LEET[sign] ?? sign).replace(/(.)\1{2,}/g, "$1");
  if (word.includes("*")) return OFTEN_STARRED.find((meant) => fitsStars(word, meant)) ?? "_";
  if (OFTEN_MISTYPED.includes(word) || /^(suicid(es|ed|ou|ei|as|am)|overdose[sd]|desaparece.?)$/.test(word))
    return word;
  return OFTEN_MISTYPED.find((meant) => isOneSlipFrom(word, meant)) ?? word;
}

/** Folded words with a space between them and a comma between clauses. Disguised and stretched words are spelled out. */
export function spell(sentence: string): string {
  const folded = sentence
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}'’‘`´]/gu, "")
    .toLowerCase()
    .replace(/\b(?:[a-z][./_-]){1,12}[a-z]\b/g, (spaced) => spaced.replace(/[^a-z]/g, ""))
    .replace(/\.(?=[a-z])| - /g, ",");
  return (folded.match(TOKEN) ?? []).map(respell).filter(Boolean).join(" ");
}

export function sentencesOf(text: string): string[] {
  return text
    .split(/(?<=[.!?])\s+|\n+/)
    .map((sentence) => sentence.trim())
    .filter(Boolean);
}
