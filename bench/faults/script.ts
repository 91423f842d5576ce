// What users and the model say. Each message has a tag of its own, and a reply lists the tags that it was
// asked about and ends with a mark, so a transcript shows what answered what and whether it is whole.

const PLANTS = ["tomatoes", "onions", "beans", "carrots", "peppers", "leeks", "radishes"];

const tagOf = (user: number, count: number): string => `u${user}m${count}`;

export const tagsIn = (text: string): string[] => text.match(/\bu\d+m\d+\b/g) ?? [];

/** It tells of the writer's life, so that the model is asked to read it for facts, and rules find some too. */
export function messageText(user: number, count: number): string {
  const plant = PLANTS[(user + count) % PLANTS.length];
  return `I planted ${plant} in my bed ${tagOf(user, count)} this morning.${count % 4 ? "" : ` I love ${plant}.`}`;
}

export function replySentences(tags: string[], call: number): string[] {
  return [
    `Noted ${tags.join(" and ")}. `,
    `That goes on page ${call} of the almanac. `,
    `Signed, clerk ${call}.`,
  ];
}

export const isWholeReply = (text: string): boolean =>
  /^Noted [^.]+\. That goes on page (\d+) of the almanac\. Signed, clerk \1\.$/.test(text);
