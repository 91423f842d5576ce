import { GLOSSARIES } from "./lists/glossaries.ts";

/** The rule's own tags, and both languages' word for each thing that the fact names. */
export function tagsFor(text: string, own: string): string[] {
  const said = text.match(/\p{L}+/gu) ?? [];
  const phrases = said.flatMap((word, index) => [word, `${word} ${said[index + 1]}`]);
  const named = GLOSSARIES.flatMap((glossary) => phrases.flatMap((phrase) => glossary.find(phrase) ?? []));
  return [...new Set([...own.split(" "), ...named.flatMap(({ en, pt }) => [en, pt])])].filter(Boolean);
}
