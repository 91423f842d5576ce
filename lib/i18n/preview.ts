const PREVIEW_LENGTH = 200;

const segmenter = new Intl.Segmenter();

export const graphemesOf = (text: string): Intl.Segments => segmenter.segment(text);

/** The start of the character, as a reader would count them, that `index` falls in. */
export function characterStart(text: string, index: number): number {
  return graphemesOf(text).containing(index)?.index ?? text.length;
}

/** A text's first 200 characters or so. */
export function previewOf(text: string): string {
  if (text.length <= PREVIEW_LENGTH) return text;
  return `${text.slice(0, characterStart(text, PREVIEW_LENGTH)).trimEnd()}…`;
}
