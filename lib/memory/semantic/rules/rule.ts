import type { Localized } from "../../../i18n/locale.ts";
import { words } from "../../../i18n/words.ts";
import type { Category, Claim } from "../claim.ts";
import type { Moment } from "../dates.ts";
import { STOPS } from "./lists/chat.ts";
import { anyOf, plain } from "./plain.ts";
import { tagsFor } from "./tags.ts";

/** What a rule found. Its named groups `a`, `b` and `c` are as the user typed them, or empty. */
export type Hit = Moment & { a: string; b: string; c: string; said: string; before: string; after: string };

type Reading = Claim | null | false | "";

/** A pattern for tidied, plain text, and what to make of each match. */
export type Rule = { pattern: RegExp; read: (hit: Hit) => Reading | Reading[] };

export type Rules = Localized<Rule[]>;

/** How much a rule sees on each side of its match. It keeps the time linear. */
const REACH = 160;
/** Reading a match costs far more than finding it, and only a pasted text has more. */
const MOST_MATCHES = 20;

export const rule = (source: string, read: Rule["read"]): Rule => ({
  pattern: new RegExp(`(?<![\\w'-])(?:${source})(?![\\w'-])`, "gd"),
  read,
});

export function applyRules(rules: Rule[], text: string, moment: Moment): Claim[] {
  const folded = plain(text);
  return rules.flatMap(({ pattern, read }) =>
    [...folded.matchAll(pattern)].slice(0, MOST_MATCHES).flatMap(({ index, 0: said, indices }) => {
      const group = (name: string): string => text.slice(...(indices?.groups?.[name] ?? [0, 0])).trim();
      const end = index + said.length;
      const readings = read({
        ...moment,
        a: group("a"),
        b: group("b"),
        c: group("c"),
        said,
        before: text.slice(Math.max(0, index - REACH), index),
        after: text.slice(end, end + REACH),
      });
      return [readings].flat().flatMap((reading) => reading || []);
    }),
  );
}

type Details = Partial<Pick<Claim, "slot" | "value" | "single" | "ends" | "date">> & { tags?: string };

export function claim(
  category: Category,
  text: string,
  { tags = "", value = "", ...rest }: Details = {},
): Claim {
  const sentence = text.replace(/ +/g, " ").trim();
  return {
    category,
    text: sentence.charAt(0).toUpperCase() + sentence.slice(1),
    slot: null,
    single: false,
    ends: false,
    date: null,
    ...rest,
    value: words(value)
      .filter((word) => !/^(an?|the|my|[oa]s?|uma?|d[eoa]s?|em|n[oa]s?|numa?|meu|minha)$/.test(word))
      .join(" "),
    tags: tagsFor(sentence, tags),
  };
}

// The pieces that patterns are made of.

export const START = "(?<=^|[,.] )";
export const END = "(?=[,.])";
export const WORD = "\\w[\\w'&+#/-]*";

const phraseOf = (stops: string, last: string): string => {
  const word = `(?!${anyOf(stops)}(?![\\w'-]))${WORD}`;
  return `${word}(?: ${word}){0,5}(?<!\\b(?:${last}))`;
};

/** The name of a thing or place: up to six words, as far as the next preposition, verb or time. */
export const THING: Localized<string> = {
  en: phraseOf(STOPS.en, "an?|the|my|of|our"),
  pt: phraseOf(STOPS.pt, "[oa]s?|uma?|d[eoa]s?|meu|minha"),
};

/** The user as a subject, but not in "when I have kids" or "it feels like I live here". */
export const I =
  "(?<!\\b(?:when|whenever|once|until|before|like|not think|not mean|not say|whether|hope|pretend) )(?:i|we)";
export const I_AM = `${I} (?:am|are)`;
export const I_HAVE = `${I} (?:have got|have|got|own)`;
/** Goes before a Portuguese verb in the first person, whose subject is seldom written. */
export const EU =
  "(?<!\\b(?:nao|nunca|nem|se|parece que|quando|[oa]|d[oae]|n[oa]|ao|um|meu|seu|teu|pelo|esse|este|muito|sem|com|para) (?:eu )?(?:me )?)";
export const EM = "(?:em|n[oa]s?|numa?)";
export const DE = "d[eoa]s?";

export const restOfClause = ({ after }: Hit): string => /^[^,.]*/.exec(after)?.[0] ?? "";
export const startOfClause = ({ before }: Hit): string => before.split(/[,.] /).at(-1) ?? "";
