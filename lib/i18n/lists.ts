/** A list of folded words, written with spaces between them. */
export function wordSet(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}

function alternatives(list: string): string {
  return list
    .split(/, |\n/)
    .map((phrase) => phrase.trim())
    .filter(Boolean)
    .join("|");
}

/** Finds any of the patterns, written one to a line or with commas, as whole words of a clause's `plain`. */
export function anywhere(list: string): RegExp {
  return new RegExp(`(?:^| )(?:${alternatives(list)})(?= |$)`);
}

const LEAD_IN =
  "ok|okay|so|well|oh|ah|but|and|also|hey|hm+|lol|haha|wait|anyway|btw|mas|entao|bom|ta|tipo|enfim|olha";

/** The same at the start of a clause, after any "ok so". */
export function atStart(list: string): RegExp {
  return new RegExp(`^(?:(?:${LEAD_IN}) ){0,3}(?:${alternatives(list)})(?= |$)`);
}
