import type { MaterialKind } from "../../persona/role.ts";
import type { OpenPage } from "../../persona/store.ts";
import type { PageUse, Sharing } from "./choose.ts";
import { type Key, keysOf, saysTag } from "./keys.ts";
import { byDepth, type Occasion, type PastReply } from "./occasion.ts";
import type { Wish } from "./wish.ts";

/** Its `ranked` and its locked pages are her material alone. */
export type Sitting = Occasion & {
  kind: MaterialKind;
  wish: Wish;
  /** They have just come back, after a break. */
  isNew: boolean;
  /** They turned an offer down a moment ago. */
  wantsNone: boolean;
};

// In her replies: the most on one page, and between two offers that nobody asked for.
const LONGEST_RUN = 6;
const GAP = 4;
// With no tag said, a page has to be much to the point.
const MIN_SCORE = 0.6;
// So few words name a subject in order to ask for it: "fractions".
const BARE_WORDS = 2;

const given = ({ replies }: Sitting): (string | null)[] =>
  replies.flatMap(({ pageId, material }) => (material && material.use !== "volunteered" ? [pageId] : []));

const set = ({ kind }: Sitting, page: OpenPage, use: PageUse): Sharing => ({
  page: { ...page, use, kind },
  declined: null,
});

const teach = (sitting: Sitting, page: OpenPage): Sharing =>
  set(sitting, page, sitting.ledger.has(page.id) ? "told" : "new");

/** The first that they have not had, or else the one that they had longest ago. */
function nextPage(sitting: Sitting): OpenPage | undefined {
  const had = given(sitting);
  const lastHad = ({ id }: OpenPage): number =>
    had.includes(id) ? had.lastIndexOf(id) : sitting.ledger.has(id) ? -1 : -2;
  return sitting.ranked.map(({ page }) => page).sort((a, b) => lastHad(a) - lastHad(b) || byDepth(a, b))[0];
}

/** The entry with the longest tag that was said, so that "add fractions" beats "fractions". */
function bestNamed<T extends { tags: Key[][] }>(
  entries: T[],
  said: Key[],
): (T & { fit: number }) | undefined {
  return entries
    .map((entry) => ({
      ...entry,
      fit: Math.max(0, ...entry.tags.filter((tag) => saysTag(said, tag)).map(({ length }) => length)),
    }))
    .filter(({ fit }) => fit > 0)
    .sort((a, b) => b.fit - a.fit)[0];
}

function byName(sitting: Sitting, isAsked: boolean): Sharing | null {
  const { ask, wish, ranked, shelf, kind, isUpset } = sitting;
  const tagged = ranked.map(({ page }) => ({
    page,
    tags: page.tags[ask.language].map((tag) => keysOf(tag, ask.language)),
  }));
  const open = bestNamed(tagged, wish.said);
  const locked = bestNamed(shelf.locked, wish.said);
  if (isAsked && locked && locked.fit > (open?.fit ?? 0)) {
    // Someone who is struggling is never told to come back later.
    if (kind === "lesson" || !isUpset) return { page: null, declined: null, later: locked.page.subject };
    return open ? teach(sitting, open.page) : steady(sitting);
  }
  if (!open) return null;
  return isAsked ? teach(sitting, open.page) : suggest(sitting, open.page);
}

function steady(sitting: Sitting): Sharing | null {
  const [first] = sitting.ranked.map(({ page }) => page).sort(byDepth);
  return first ? teach(sitting, first) : null;
}

function suggest(sitting: Sitting, page: OpenPage | undefined): Sharing | null {
  const { replies, isNew, wantsNone, wish, kind } = sitting;
  // A lesson leaves a pause after it. A need does not wait for one, unless she has only just offered something.
  const counts = ({ material }: PastReply): boolean =>
    kind === "lesson" ? material !== undefined : material?.use === "volunteered";
  const isTooSoon = !isNew && (wantsNone || replies.slice(-GAP).some(counts));
  return page && !isTooSoon && !wish.reports ? set(sitting, page, "volunteered") : null;
}

function carriesOn({ ask, wish, replies, kind, isNew }: Sitting, current: OpenPage): boolean {
  // A problem may be answered the next day.
  if (wish.works) return true;
  const isWornOut =
    replies.slice(-LONGEST_RUN).filter(({ pageId }) => pageId === current.id).length >= LONGEST_RUN;
  if (isNew || isWornOut || ask.leaves || ask.invites || (wish.thanks && !ask.asks)) return false;
  return kind === "exercise" || ask.asks || ask.isLull || ask.followsUp || wish.requests;
}

/**
 * The lesson or exercise for this reply, or null if the message is about something else. Unlike a story, one is
 * given as often as it is asked for, stays in her notes while they work on it, and is never refused as private.
 */
export function chooseMaterial(sitting: Sitting): Sharing | null {
  const { ask, wish, ranked, replies, kind, isNew, isUpset } = sitting;
  if (wish.refuses) return null;
  const pageOf = (id?: string | null): OpenPage | undefined =>
    ranked.find(({ page }) => page.id === id)?.page;
  const last = replies.at(-1);
  const current = pageOf(last?.pageId);
  const wasOnlyOffered = last?.material?.use === "volunteered";
  const isOfHer = !wish.requests && ask.ofHer.length + ask.ofTaste.length + ask.liked.length > 0;
  const isUnderWay = current !== undefined && !wasOnlyOffered && carriesOn(sitting, current);

  // "Why multiply?" in the middle of a lesson is about that lesson, but "I can't sleep" is a new need.
  const mayTurn = !isUnderWay || wish.requests || wish.wantsAny || (kind === "exercise" && !wish.works);
  if (!isOfHer && mayTurn) {
    const isAsked = wish.requests || wish.wantsAny || wish.wantsAgain || ask.asks || ask.length <= BARE_WORDS;
    const named = byName(sitting, isAsked);
    const staysOn = isUnderWay && named?.page?.id === current.id && !wish.wantsAgain;
    if (named && !staysOn) return named;
  }
  const before = pageOf(given(sitting).at(-1));
  if (wish.wantsAgain && before) return set(sitting, before, "told");
  if (current && wasOnlyOffered && !isNew) {
    if (kind === "exercise" && wish.works) return set(sitting, current, "more");
    if (wish.agrees) return teach(sitting, current);
  }
  // Her greeting offers to begin.
  const next = nextPage(sitting);
  if (next && (wish.wantsAny || (wish.agrees && replies.length <= 1))) return teach(sitting, next);
  if (isUnderWay && !(isOfHer && !ask.followsUp && namesHerLife(sitting)))
    return set(sitting, current, "more");
  if (isOfHer || ask.leaves) return null;

  const [best] = ranked;
  if (wish.requests && best && best.score >= MIN_SCORE) return teach(sitting, best.page);
  if (kind === "exercise") return isUpset && wish.requests ? steady(sitting) : null;
  return ask.isLull && !isUpset ? suggest(sitting, next) : null;
}

/** "Why do you divide?" is put to her too, and only a tag tells it from "do you have a pet?". */
function namesHerLife({ shelf, ranked, wish }: Sitting): boolean {
  const life = shelf.open.filter((open) => !ranked.some(({ page }) => page.id === open.page.id));
  return life.some(({ tags }) => wish.said.some(({ key }) => tags.has(key)));
}
