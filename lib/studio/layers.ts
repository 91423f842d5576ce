import type { Locale } from "../i18n/locale.ts";
import { splitPassages, splitSentences } from "../i18n/sentences.ts";
import { plain } from "../i18n/words.ts";
import type { Draft } from "../persona/draft.ts";
import type { Page } from "../persona/schema.ts";
import { inBoth } from "./levels.ts";
import { blankPage, withSubject } from "./pages.ts";

/** A page that the model has proposed. `sources` are the author's sentences that it retells. */
export type Layer = Pick<Page, "level" | "type"> & {
  text: string;
  subject: string;
  tags: string[];
  sources: string[];
};

/** A small model loses its way in more, and the answer must fit the window too. */
export const MAX_PASSAGE_CHARACTERS = 600;

/** One for each call to the model. */
export const passagesToLayer = (description: string): string[] =>
  splitPassages(description, MAX_PASSAGE_CHARACTERS).filter((passage) => plain(passage) !== "");

export function sentencesOf(text: string): string[] {
  const { sentences, rest } = splitSentences(text);
  return [...sentences, rest];
}

/** The text less those of its sentences. Its paragraphs stay apart. */
export function withoutSentences(text: string, removed: string[]): string {
  const gone = new Set(removed.map((sentence) => sentence.trim()));
  return sentencesOf(text)
    .map((sentence) => (gone.has(sentence.trim()) ? (/\n\s*$/.exec(sentence)?.[0] ?? "") : sentence))
    .join("")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}

/** The identity is in every prompt, so with `trimmed` its sentences that the page retells leave it, in that language. */
export function withLayer(before: Draft, layer: Layer, trimmed: Locale | null): Draft {
  const { draft, subject } = withSubject(before, layer.subject);
  const { definition } = draft;
  const { identity } = definition;
  const page: Page = {
    ...blankPage(Math.min(layer.level, definition.levels.length), subject),
    type: layer.type,
    text: inBoth(layer.text),
    tags: { en: layer.tags, pt: layer.tags },
  };
  const pages = [...draft.pages, page];
  if (!trimmed) return { definition, pages };
  const rest = withoutSentences(identity[trimmed], layer.sources);
  const shorter = identity.en === identity.pt ? inBoth(rest) : { ...identity, [trimmed]: rest };
  return { definition: { ...definition, identity: shorter }, pages };
}
