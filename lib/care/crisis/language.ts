/** What a sentence can touch on. None is a crisis by itself; `crisis.ts` says which are together. */
export const CUES = [
  "death",
  "absence",
  "preparation",
  "farewell",
  "finality",
  "decision",
  "burden",
  "despair",
  "means",
  "place",
  "urge",
  "injury",
  "secrecy",
  "starving",
  "punishment",
  "relief",
  "everyday",
  "joke",
  "fiction",
  "past",
  "present",
  "return",
] as const;

export type Cue = (typeof CUES)[number];

/** One language's patterns, which read a sentence as `spell` and then `standardise` leave it. */
export type Language = {
  standardise(spelled: string): string;
  /** Figures of speech, accidents and denials. They are blanked before anything else is looked for. */
  harmless: RegExp;
  /** A crisis, unless it is told as long past or as fiction. */
  signs: RegExp[];
  /** The same, but people also say these of a bad meeting. */
  exaggerable: RegExp;
  cues: Record<Cue, RegExp>;
};

const FEW_WORDS = "(?:\\w+ ){0,3}";
const CLAUSE_END =
  "(?=$| (?:,|and|but|so|because|anymore|tonight|today|now|soon|again|lol|i|im|its|please|sometimes|e|mas|porque|hoje|agora|logo|mais|eu|estou|nao|de vez|de novo|as vezes)\\b| ,)";

/** Any of some patterns, as whole words: one to a line, or with " ; " between. "~ " is up to three words, and "#" a clause's end. */
export function anyOf(patterns: string, flags = ""): RegExp {
  const sources = patterns
    .trim()
    .split(/\s*\n\s*| ; /)
    .map((pattern) => pattern.replaceAll("~ ", FEW_WORDS).replaceAll("#", CLAUSE_END));
  return new RegExp(`\\b(?:${sources.join("|").replace(/\((?!\?)/g, "(?:")})\\b`, flags);
}

/** The same for a long list, which V8 is far slower to compile as one expression. */
export const eachOf = (patterns: string): RegExp[] =>
  patterns
    .trim()
    .split(/\n| ; /)
    .map((pattern) => anyOf(pattern));

/** `variants` gives the other spellings of each standard form. `fillers` add nothing, and are dropped. */
export function standardiser(variants: Record<string, string>, fillers: string): Language["standardise"] {
  const standard = new Map(
    Object.entries(variants).flatMap(([form, others]) =>
      others.split("|").map((other) => [other, form] as const),
    ),
  );
  const variant = anyOf([...standard.keys()].sort((a, b) => b.length - a.length).join("|"), "g");
  const filler = new RegExp(`${anyOf(fillers).source} ?`, "g");
  return (spelled) =>
    spelled
      .replace(variant, (found) => standard.get(found) ?? found)
      .replace(filler, "")
      .trim();
}
