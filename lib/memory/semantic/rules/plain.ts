/**
 * Lower case with no accents, letter for letter, so that a match in it is at the same place in the text
 * and `\b` can be trusted. The text must be composed (NFC).
 */
export function plain(text: string): string {
  return text.replace(/[^ -@a-z]/g, (letter) =>
    letter === "’" ? "'" : letter.normalize("NFD").charAt(0).toLowerCase(),
  );
}

/** The entries of a list. An underscore joins the words of one entry. */
export function entries(list: string): string[] {
  return list
    .trim()
    .split(/\s+/)
    .map((entry) => entry.replaceAll("_", " "));
}

/** A pattern for any entry of a list, the longest first. Entries may be patterns themselves. */
export function anyOf(list: string): string {
  return `(?:${entries(list)
    .sort((a, b) => b.length - a.length)
    .join("|")})`;
}

/** Tests plain text for an entry of the list, as whole words. */
export const holding = (list: string): RegExp => new RegExp(`\\b${anyOf(list)}\\b`);

/** Tests whether plain text is an entry of the list. */
export const exactly = (list: string): RegExp => new RegExp(`^${anyOf(list)}$`);
