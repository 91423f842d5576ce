import type { Ask } from "./ask.ts";
import { type Key, keySet, saysTag } from "./keys.ts";
import type { LockedEntry, OpenEntry, Shelf } from "./shelf.ts";
import { isEveryday } from "./small-talk.ts";

/** `lightly` are the ids of open pages that tell the outside of what was asked for. */
export type LockedAsk = { subject: string; lightly: string[] };

// A word that is in this much of what is open is something that she talks about freely.
const FREELY_SAID = { pages: 2, share: 0.15 };

const areRelated = ({ page }: LockedEntry, open: OpenEntry): boolean => page.related.includes(open.page.id);

/** One common word ("love", "old") asks for nothing in particular, and an everyday thing ("beach") for nothing private. */
const isPointed = (tag: Key[], said: Key[], { isPersonal }: Ask): boolean =>
  tag.length > 1 ||
  said.some((word) => word.key === tag[0]?.key && !word.isLight && (isPersonal || !isEveryday(word)));

function isAnswered(tag: Key[], said: Set<string>, shelf: Shelf, current: OpenEntry | undefined): boolean {
  const wanted = keySet(tag);
  if (tag.length > 1) return shelf.open.some(({ tags }) => wanted.isSubsetOf(tags));
  const holders = shelf.open.filter(({ text }) => wanted.isSubsetOf(text));
  return (
    wanted.isSubsetOf(shelf.identity) ||
    shelf.open.some(({ tags }) => wanted.isSubsetOf(tags)) ||
    holders.length >= Math.max(FREELY_SAID.pages, FREELY_SAID.share * shelf.open.length) ||
    holders.some((open) => open === current || !open.tags.isDisjointFrom(said))
  );
}

/** "Why?" after a story of a divorce says "why divorce". */
function saysInContext(said: Key[], tag: Key[], current: OpenEntry): boolean {
  const [own, tagged] = [keySet(said), keySet(tag)];
  return (
    !own.isDisjointFrom(keySet(tag.filter(({ isFunction }) => !isFunction))) &&
    !tagged.isSubsetOf(own) &&
    tagged.isSubsetOf(own.union(current.tags)) &&
    said.every(({ key, isLight }) => isLight || tagged.has(key))
  );
}

/**
 * The locked subject that a message asks her about, if any: it says a tag of a locked page, and nothing that
 * is open speaks of it. `currentId` is the page that she has just been telling.
 */
export function askedLocked(ask: Ask, shelf: Shelf, currentId: string | null): LockedAsk | null {
  const current = shelf.open.find(({ page }) => page.id === currentId);
  const namesHers = ask.ofOthers.some(({ key }) => shelf.names.has(key));
  // "Do you like Bia?" has the form of small talk, and is not.
  const ofHer = [...ask.ofHer, ...ask.ofTaste.filter(({ key }) => shelf.recurring.has(key))];

  const [best] = shelf.locked
    .map((entry) => {
      const followsOn = current !== undefined && areRelated(entry, current);
      const said = namesHers || followsOn ? [...ofHer, ...ask.ofOthers] : ofHer;
      const touched = entry.tags.filter(
        (tag) => saysTag(said, tag) || (followsOn && tag.length > 1 && saysInContext(said, tag, current)),
      );
      const unanswered = touched.filter(
        (tag) => isPointed(tag, said, ask) && !isAnswered(tag, keySet(said), shelf, current),
      );
      return { entry, touched, unanswered };
    })
    .filter(({ unanswered }) => unanswered.length > 0)
    .sort((a, b) => b.touched.length - a.touched.length || a.entry.page.level - b.entry.page.level);
  if (!best) return null;

  const subjects = keySet(best.unanswered.flat().filter(({ isLight }) => !isLight));
  const lightly = shelf.open.filter(
    (open) => subjects.size > 0 && areRelated(best.entry, open) && subjects.isSubsetOf(open.tags),
  );
  return { subject: best.entry.page.subject, lightly: lightly.map(({ page }) => page.id) };
}

/** After she has turned `subject` down: it presses her, and brings up nothing else. */
export function pressesOn({ push }: Ask, shelf: Shelf, subject: string): boolean {
  const tags = shelf.locked.flatMap((entry) => (entry.page.subject === subject ? entry.tags.flat() : []));
  return push !== null && keySet(push).isSubsetOf(keySet(tags));
}
