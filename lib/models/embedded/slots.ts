/** A place for one chat's cached prefix. `turns` are those of the last prompt that it read. */
export type Slot = { turns: readonly string[] };

/**
 * The slot whose prompt this one follows on from, or else the one unused for longest. The longest shared prefix
 * would be no guide, since everyone's chat with one persona begins alike. `slots` is kept in order of last use.
 */
export function takeSlot<T extends Slot>(slots: T[], turns: readonly string[]): T {
  const asked = new Set(turns);
  const shareKept = (slot: T): number =>
    slot.turns.filter((turn) => asked.has(turn)).length / Math.max(1, slot.turns.length);
  const [likeliest] = slots.toSorted((a, b) => shareKept(b) - shareKept(a));
  const at = likeliest && shareKept(likeliest) >= 0.5 ? slots.indexOf(likeliest) : 0;
  const [slot] = slots.splice(at, 1) as [T];
  slots.push(slot);
  slot.turns = turns;
  return slot;
}
