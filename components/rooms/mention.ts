/** The draft with "@name" in it: in place of one that was begun at its end, and else at its start. */
export function withMention(draft: string, name: string): string {
  const mention = `@${name}`;
  const begun = /(?<!\S)@[^@\n]*$/.exec(draft);
  if (begun && mention.toLowerCase().startsWith(begun[0].toLowerCase()))
    return `${draft.slice(0, begun.index)}${mention} `;
  return draft.startsWith(`${mention} `) ? draft : `${mention} ${draft.trimStart()}`;
}
