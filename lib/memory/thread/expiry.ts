import type { Side } from "./state.ts";

/**
 * The items that are still kept after a message by `role`, and how many more of the user's messages each
 * is kept for. An item that `left` does not know is new.
 */
export function expire<Item>(
  items: Item[],
  idOf: (item: Item) => string,
  left: Record<string, number>,
  role: Side,
  lifetime: number,
): { kept: Item[]; left: Record<string, number> } {
  const leftFor = (item: Item): number => {
    const count = left[idOf(item)];
    return count === undefined ? lifetime : count - (role === "user" ? 1 : 0);
  };
  const kept = items.filter((item) => leftFor(item) > 0);
  return { kept, left: Object.fromEntries(kept.map((item) => [idOf(item), leftFor(item)])) };
}
