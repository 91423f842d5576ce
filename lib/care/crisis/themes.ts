// Words that mean much the same share a theme, in both languages, so what the classifier learns of one
// wording holds for others that it never saw. Only the server loads these.
import { ENGLISH_THEMES } from "./english-themes.ts";
import { PORTUGUESE_THEMES } from "./portuguese-themes.ts";
import type { Sentence } from "./reading.ts";

// biome-ignore format: a row to a family
type Theme =
  | "i" | "self" | "other" | "not" | "people" | "kin"
  | "wish" | "think" | "plan" | "attempt" | "meant" | "secret" | "note"
  | "die" | "kill" | "grave" | "god" | "life" | "world" | "stay" | "end" | "leave" | "last" | "sleep"
  | "soon" | "still" | "past"
  | "ease" | "reason" | "pain" | "weary" | "low" | "blame" | "fear" | "notice"
  | "harm" | "wound" | "body" | "means" | "height" | "food"
  | "mishap" | "work" | "play" | "thing" | "story" | "glad" | "laugh";

/** Each theme's words, with spaces between. One that ends in "*" stands for all that start so. */
export type ThemeWords = Record<Theme, string>;

const SHORTEST_STEM = 4;

/** In the order of a sentence's wordings. */
const LEXICONS = [ENGLISH_THEMES, PORTUGUESE_THEMES].map(
  (themes) =>
    new Map(
      Object.entries(themes).flatMap(([theme, words]) => words.split(" ").map((word) => [word, theme])),
    ),
);

function themeOf(word: string, lexicon: ReadonlyMap<string, string>): string | undefined {
  let theme = word === "_" ? "harmless" : lexicon.get(word);
  for (let length = word.length; !theme && length >= SHORTEST_STEM; length--)
    theme = lexicon.get(`${word.slice(0, length)}*`);
  return theme;
}

/** The themes of a sentence's words in order, by the language that knows more of them. */
export function themesOf({ wordings }: Sentence): string[] {
  return LEXICONS.map((lexicon, at) =>
    (wordings[at] ?? "").split(" ").flatMap((word) => themeOf(word, lexicon) ?? []),
  ).reduce((most, themes) => (themes.length > most.length ? themes : most));
}
