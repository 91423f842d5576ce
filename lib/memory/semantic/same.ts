import { LOCALES, type Locale } from "../../i18n/locale.ts";
import { contentWords, stem, words } from "../../i18n/words.ts";
import type { Claim } from "./claim.ts";
import { inEnglish } from "./equivalents.ts";
import { numberOf } from "./rules/lists/numbers.ts";

// When two notes of a fact say the same, and when they cannot both be right.

type Worded = Pick<Claim, "text"> & { language: Locale };

type Compared = Claim & Worded;

/** What a note of a fact is built with, whichever way the user put it. */
const FRAME_WORDS = `
  user person live living moved home named called name own like love enjoy favourite favorite prefer work job study
  plan going currently recently now year old goes does said longer anymore dislike hate
  usuario usuaria pessoa mora morar vive mudou chama chamado chamada nome possui gosta ama adora favorito favorita
  prefere trabalha estuda planeja pretende atualmente recentemente ano anos faz fez odeia detesta`;
const FRAME = new Set(words(FRAME_WORDS).flatMap((word) => LOCALES.map((locale) => stem(word, locale))));

const NEGATIONS: Record<Locale, RegExp> = {
  en: /^(not|no|never|(do|does|did|is|was|are|have|has|ca|wo)nt|cannot|hates?|dislikes?|quit|stopped)$/,
  pt: /^(nao|n|nunca|nem|odeio|odeia|detest[ao]|parei|parou|larguei|largou)$/,
};

/** The words that say what a fact is about. */
export function keyWords({ text, language }: Worded): string[] {
  return [...new Set(contentWords(text, language))].filter(
    (word) => !FRAME.has(stem(word, language)) && !NEGATIONS[language].test(word),
  );
}

export const keyTerms = (worded: Worded): Set<string> =>
  new Set(keyWords(worded).map((word) => stem(word, worded.language)));

export const isNegative = ({ text, language }: Worded): boolean =>
  words(text).some((word) => NEGATIONS[language].test(word));

/** Names and numbers, which an encoder barely tells apart. */
export function particularsOf(text: string): Set<string> {
  return new Set(words((text.match(/(?<=\S\s+)\p{Lu}[\p{L}\p{M}]+|\p{N}+/gu) ?? []).join(" ")));
}

export const fingerprint = ({ text }: Worded): string => words(text).join(" ");

const nests = (a: Set<string>, b: Set<string>): boolean => a.isSubsetOf(b) || b.isSubsetOf(a);

/** Words that make another place of a name: York and New York, Porto and Porto Alegre. */
const ANOTHER_PLACE = new Set(
  words("new novo alegre seguro velho velha branco grande verde preto claro sul"),
);

/** One value holds the other: "rex" and none, or "porto" and "central porto". */
export function sharesValue(a: Compared, b: Compared): boolean {
  if (a.value === b.value || !a.value || !b.value) return true;
  const read = ({ value }: Claim): Set<string> =>
    a.language === b.language ? new Set(words(value)) : inEnglish(value);
  const [first, second] = [read(a), read(b)];
  return (
    nests(first, second) &&
    (a.slot !== "home" || first.symmetricDifference(second).isDisjointFrom(ANOTHER_PLACE))
  );
}

const COUNTED = /^(?:has|tem) (\w+) \w+(?:$| named| chamad)/;

/** "Has two cats" and "Has three cats". "Has a cat" may be one of several. */
export function differsInCount(a: Worded, b: Worded): boolean {
  const [first = 0, second = 0] = [a, b].map((each) => numberOf(COUNTED.exec(fingerprint(each))?.[1] ?? ""));
  return first > 1 && second > 1 && first !== second;
}

export function holdsValue({ text }: Worded, value: string): boolean {
  return value !== "" && new Set(words(value)).isSubsetOf(new Set(words(text)));
}

export function addsNothing(claim: Compared, fact: Compared): boolean {
  const known = keyTerms({ text: [fact.text, ...fact.tags].join(" "), language: claim.language });
  const own = keyTerms(claim);
  return own.size > 0 && own.isSubsetOf(known) && !own.isDisjointFrom(keyTerms(fact));
}

/** Whether two notes that read alike are nevertheless different facts. */
export function conflicts(a: Compared, b: Compared): boolean {
  if (a.slot && b.slot && (a.ends !== b.ends || (a.slot === b.slot && !sharesValue(a, b)))) return true;
  if (differsInCount(a, b)) return true;
  if (isNegative(a) !== isNegative(b) || (a.date && b.date && a.date !== b.date)) return true;
  if (a.language !== b.language && a.date) return false;
  const named = ({ text }: Worded): Set<string> => inEnglish([...particularsOf(text)].join(" "));
  // A model files under "other" whatever it is unsure of.
  const differsInKind = a.category !== b.category && a.category !== "other" && b.category !== "other";
  if (a.language !== b.language) return differsInKind || !nests(named(a), named(b));
  if (!nests(particularsOf(a.text), particularsOf(b.text))) return true;
  // "Sister lives in Rome" and "Brother lives in Rome" are twins too.
  return !nests(keyTerms(a), keyTerms(b)) || (differsInKind && fingerprint(a) !== fingerprint(b));
}
