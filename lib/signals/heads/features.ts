import { groupsAt } from "./lexicon/index.ts";
import { endsClause, tokenize } from "./tokens.ts";

export type Features = {
  /** The same in both languages: lexicon groups, whom they are said of, and the text's shape. */
  cues: Set<string>;
  /** Words, their first letters (for want of a stemmer that needs no language), and pairs of words or groups. */
  words: Set<string>;
};

export const CUE_MARK = "#";

const NEGATIONS = new Set(
  "not no never dont doesnt didnt isnt wasnt arent aint cant wont wouldnt without nao nunca nem sem jamais".split(
    " ",
  ),
);
const STEM_LENGTH = 5;
const NEGATION_REACH = 3;
const PERSON_REACH = 5;
const PERSONS = new Set(["self", "you", "other"]);
/** Families that change their sense with a negation, or with the person whom they are said of. */
const PREDICATES = new Set(
  "anger insult disgust fear joy sadness surprise bad swear harm health close risk trust machine".split(" "),
);

const SHAPES: Record<string, RegExp> = {
  question: /\?/,
  exclamation: /!/,
  marks: /[!?]{2}/,
  disbelief: /\?!|!\?/,
  ellipsis: /\.\.\.|…/,
  quote: /["“”«»]/,
  capitals: /(?<!\[)(?<!\p{L})\p{Lu}{4}/u,
  stretched: /(\p{L})\1\1/u,
};

function lexiconFeatures(tokens: string[], { cues, words }: Features): void {
  let negatedUntil = -1;
  let person = { family: "", until: -1 };
  let previous = "^";
  for (const [index, token] of tokens.entries()) {
    if (endsClause(token)) [negatedUntil, person.until, previous] = [-1, -1, "^"];
    const groups = groupsAt(tokens, index);
    for (const group of groups) {
      const family = group.slice(0, group.indexOf("."));
      const isPredicate = PREDICATES.has(family);
      if (isPredicate && index <= negatedUntil) cues.add(`not ${family}`).add(`not ${group}`);
      else {
        cues.add(cues.has(family) ? `more ${family}` : family).add(group);
        if (isPredicate && index <= person.until) cues.add(`${person.family} ${family}`);
      }
      if (PERSONS.has(family)) person = { family, until: index + PERSON_REACH };
      words.add(`${previous} ${group}`);
    }
    previous = groups.at(-1) ?? previous;
    if (NEGATIONS.has(token)) {
      negatedUntil = index + NEGATION_REACH;
      previous = "-";
      cues.add("negation");
    }
  }
}

export function featuresOf(text: string): Features {
  const tokens = tokenize(text);
  const features: Features = { cues: new Set(), words: new Set(tokens) };
  for (const [index, token] of tokens.entries()) {
    features.words.add(`${tokens[index - 1] ?? "^"} ${token}`);
    if (token.length >= STEM_LENGTH) features.words.add(`${token.slice(0, STEM_LENGTH)}~`);
  }
  lexiconFeatures(tokens, features);
  for (const [name, shape] of Object.entries(SHAPES)) if (shape.test(text)) features.cues.add(name);
  features.cues.add(`length ${Math.min(5, Math.floor(Math.log2(tokens.length + 1)))}`);
  return features;
}

/** Each feature's name and value. Values shrink as a text grows, so that length alone adds little. */
export function valuesOf({ cues, words }: Features): [name: string, value: number][] {
  return [
    ...[...cues].map((cue): [string, number] => [`${CUE_MARK}${cue}`, (cues.size + 4) ** -0.25]),
    ...[...words].map((word): [string, number] => [word, (words.size + 8) ** -0.5]),
  ];
}
