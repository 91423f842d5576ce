import type { MaterialKind } from "../../persona/role.ts";
import type { OpenPage } from "../../persona/store.ts";
import type { Focus } from "../focus.ts";
import { askedLocked, pressesOn } from "./locked.ts";
import { areRelated, byDepth, firstOf, hadNewPage, type Occasion, wasOffered } from "./occasion.ts";
import { shareTold } from "./retells.ts";
import { pageToVolunteer, takesTheFloor } from "./volunteer.ts";

/** What she is to do with a page: answer from it, bring it up, go on with it, or refer back to it. */
export type PageUse = "new" | "volunteered" | "more" | "told";

/** With a `kind`, it is for them to do, and is not her life. */
export type OfferedPage = OpenPage & { use: PageUse; kind?: MaterialKind };

export type Sharing = {
  page: OfferedPage | null;
  /** The key of a subject that she is not ready to go into. */
  declined: string | null;
  /** The key of a subject whose lesson or exercise they asked for too early. */
  later?: string;
  /** She is asked about her life, perhaps about a locked part in words that no tag has. */
  mayLackAnswer?: boolean;
};

export const NOTHING_SHARED: Sharing = { page: null, declined: null };

// Asked, she answers. Unasked, a page has to be much to the point. Asked about their dog, she leaves her own
// pet out of it, or a small model mixes up the two.
const MIN_SCORE: Record<Focus, number> = { her: 0.4, open: 0.7, "their-past": Number.POSITIVE_INFINITY };
// A page with this share of the best score answers about as well.
const NEARLY = 0.85;
// Unasked, in her replies: between two new pages, and before one that she passed over is offered again.
const GAP = 2;
const REST = 6;
// A reply holds a small part of a page. She has told one out after this much of it, or this many replies.
const TOLD_OUT = { share: 0.5, replies: 3 };

const offer = ({ ledger }: Occasion, page: OpenPage): OfferedPage => ({
  ...page,
  use: ledger.has(page.id) ? "told" : "new",
});

function followOn(occasion: Occasion, current: OpenPage): OfferedPage {
  const { ask, ranked, ledger, replies, isGuarded } = occasion;
  const tellings = ledger.get(current.id)?.messageIds;
  if (!tellings || isGuarded) return offer(occasion, current);
  const said = replies.filter(({ id }) => tellings.includes(id)).map(({ text }) => text);
  const isToldOut =
    tellings.length >= TOLD_OUT.replies || shareTold(said, current, ask.language) >= TOLD_OUT.share;
  if (!isToldOut) return { ...current, use: "more" };
  const untold = ranked
    .map(({ page }) => page)
    .filter((page) => !ledger.has(page.id) && areRelated(page, current));
  const [next = current] = untold.sort(byDepth);
  return offer(occasion, next);
}

/** "Do you like films?" ranks any page high that says what she likes. It has to be about the thing, or things of its kind. */
function isBesideThePoint({ ask, shelf }: Occasion, page: OpenPage): boolean {
  const entry = shelf.open.find((open) => open.page.id === page.id);
  if (!entry || ask.liked.length === 0 || ask.probes) return false;
  return !ask.liked.some(
    ({ key, fields }) =>
      entry.tags.has(key) || entry.text.has(key) || fields.some((field) => entry.fields.has(field)),
  );
}

function touchedPage(occasion: Occasion, current: OpenPage | undefined): OfferedPage | null {
  const { ask, focus, ledger, isUpset } = occasion;
  const ranked = occasion.ranked.filter(({ page }) => !isBesideThePoint(occasion, page));
  const isAsked = ask.asks && focus === "her";
  if (!isAsked && isUpset) return null;
  const isHeldBack = (page: OpenPage): boolean =>
    !isAsked &&
    !ledger.has(page.id) &&
    (ask.leaves || hadNewPage(occasion, GAP) || wasOffered(occasion, page, REST));
  const floor = Math.max(MIN_SCORE[focus], NEARLY * (ranked[0]?.score ?? 0));
  const fitting = ranked
    .filter(({ page, score }) => score >= floor && !isHeldBack(page))
    .map(({ page }) => page);
  const [best] = fitting;
  if (!best) return null;
  if (current && ledger.has(current.id) && fitting.includes(current)) return offer(occasion, current);

  const untold = fitting.filter(({ id }) => !ledger.has(id));
  // Asked the same again, she has something else to say, unless they want what she said before.
  const [first] = ledger.has(best.id) && (!isAsked || ask.looksBack) ? [] : untold;
  return offer(occasion, first ? firstOf(first, untold) : best);
}

function choosePage(occasion: Occasion, current: OpenPage | undefined): OfferedPage | null {
  const { ask, ledger } = occasion;
  // Some page always ranks first, even for a message that has no subject to rank them by.
  const touched = ask.followsUp ? null : touchedPage(occasion, current);
  // "Tell me more about your job" names its own subject.
  if (current && ask.wantsMore && (ask.isBare || !touched || touched.id === current.id))
    return followOn(occasion, current);
  if (current && ask.pointsBack && ledger.has(current.id)) return offer(occasion, current);
  if (current && ask.followsUp && ask.asks) return offer(occasion, current);
  if (touched && (touched.use === "new" || !ask.invites)) return touched;
  const own = ask.invites || takesTheFloor(occasion) ? pageToVolunteer(occasion) : null;
  return own ? { ...own, use: "volunteered" } : touched;
}

/** At most one page of her life for this reply, and the subject that she turns down, if any. */
export function chooseSharing(given: Occasion): Sharing {
  const { ask, focus, shelf, ledger, replies, isGuarded } = given;
  const ranked = given.ranked.filter(({ page }) => !isGuarded || ledger.has(page.id));
  const occasion = { ...given, ranked };
  const last = replies.at(-1);
  const current = ranked.find(({ page }) => page.id === last?.pageId)?.page;

  const locked = askedLocked(ask, shelf, current && ledger.has(current.id) ? current.id : null);
  if (locked) {
    const outside = ranked.find(({ page }) => locked.lightly.includes(page.id));
    return { page: outside ? offer(occasion, outside.page) : null, declined: locked.subject };
  }
  if (last?.declined && pressesOn(ask, shelf, last.declined)) return { page: null, declined: last.declined };
  if (focus === "their-past") return NOTHING_SHARED;
  return { page: choosePage(occasion, current), declined: null, mayLackAnswer: ask.probes && !ask.invites };
}
