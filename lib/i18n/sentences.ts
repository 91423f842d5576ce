// `Intl.Segmenter` wants a capital after a full stop, and people who text don't give it one.
const BOUNDARY = /(?<!\b(?:[Dd]ra?|[Ss]ra?|[Mm]rs?|[Mm]s|[Pp]rof|e\.g|i\.e|vs))[.!?…]["'”’)*]{0,3}\s+|\n\s*/g;

/** The finished sentences, each with the space after it, and the unfinished rest. */
export function splitSentences(text: string): { sentences: string[]; rest: string } {
  const sentences: string[] = [];
  let start = 0;
  for (const match of text.matchAll(BOUNDARY)) {
    const end = match.index + match[0].length;
    const sentence = text.slice(start, end);
    // The "1." of a numbered line is not a sentence.
    if (/^\s*\d{1,2}\. +$/.test(sentence)) continue;
    sentences.push(sentence);
    start = end;
  }
  return { sentences, rest: text.slice(start) };
}

/** Runs of whole sentences, each of at most `maxLength` characters. A longer sentence is cut at a space. */
export function splitPassages(text: string, maxLength: number): string[] {
  const { sentences, rest } = splitSentences(text);
  const piece = new RegExp(`.{1,${maxLength - 1}}(?:\\s|$)|.{1,${maxLength}}`, "gsu");
  const passages = [""];
  for (const part of [...sentences, rest].flatMap((sentence) => sentence.match(piece) ?? [])) {
    const last = passages.length - 1;
    if ((passages[last]?.length ?? 0) + part.length <= maxLength) passages[last] += part;
    else passages.push(part);
  }
  return passages.map((passage) => passage.trim()).filter(Boolean);
}
