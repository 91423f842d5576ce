import type { OpenPage } from "../../persona/store.ts";
import { draw } from "../procedural/draw.ts";
import { firstOf, hadNewPage, type Occasion, wasOffered } from "./occasion.ts";

// In her replies: before her first story, between two, and before one that she passed over comes round again.
const WARM_UP = 4;
const GAP = 4;
const REST = 20;
const CHANCE = { lull: 0.6, smallTalk: 0.25 };
const DISLIKED_FACTOR = 0.3;
// A longer message has something to say, and she answers that.
const MAX_SMALL_TALK_WORDS = 40;
const IMPORTANCE_WEIGHT = 0.15;
const LUCK_WEIGHT = 0.1;

/** Whether she brings up something of her own, unasked. */
export function takesTheFloor(occasion: Occasion): boolean {
  const { ask, replies, isUpset, dislikesStories, seed } = occasion;
  if (isUpset || ask.asks || ask.leaves || ask.length > MAX_SMALL_TALK_WORDS) return false;
  if (replies.length < WARM_UP || hadNewPage(occasion, GAP) || replies.at(-1)?.declined) return false;
  const chance = (ask.isLull ? CHANCE.lull : CHANCE.smallTalk) * (dislikesStories ? DISLIKED_FACTOR : 1);
  return draw(seed, "volunteer") < chance;
}

/** The untold page that is nearest the topic, or the one that leads up to it. */
export function pageToVolunteer(occasion: Occasion): OpenPage | null {
  const { ranked, ledger, seed } = occasion;
  const fresh = ranked.filter(({ page }) => !ledger.has(page.id) && !wasOffered(occasion, page, REST));
  const [best] = fresh
    .map(({ page, score }) => ({
      page,
      appeal: score + IMPORTANCE_WEIGHT * page.importance + LUCK_WEIGHT * draw(seed, page.id),
    }))
    .sort((a, b) => b.appeal - a.appeal);
  const pages = fresh.map(({ page }) => page);
  return best ? firstOf(best.page, pages) : null;
}
