// One for each seat. All have AA contrast on a bubble and on a panel, and none is her violet.
const TINTS = [
  "text-[light-dark(#0b6e75,#6fd3d6)]",
  "text-[light-dark(#a8430f,#ffb085)]",
  "text-[light-dark(#1b5fb8,#8fc0ff)]",
  "text-[light-dark(#b0246f,#ff9fce)]",
  "text-[light-dark(#2b6e1e,#9bdc8a)]",
  "text-[light-dark(#7a5c00,#e8cd6b)]",
  "text-[light-dark(#b3222f,#ff9c9c)]",
  "text-[light-dark(#48586e,#b9c7da)]",
];

/** The class of a member's colour, which is the same for all who look. Their id picks it, unless an earlier member has it. */
export function tintOf(members: { id: string }[], memberId: string): string {
  const free = [...TINTS];
  for (const { id } of members) {
    const wanted = Number.parseInt(id.slice(-4), 16) % TINTS.length;
    const tint = [...TINTS.slice(wanted), ...TINTS].find((each) => free.includes(each));
    if (!tint) break;
    if (id === memberId) return tint;
    free.splice(free.indexOf(tint), 1);
  }
  return "text-muted";
}
