import type { SetMaterial } from "../../persona/role.ts";
import type { OpenPage } from "../../persona/store.ts";
import type { ToldPage } from "../disclosures.ts";
import type { Focus } from "../focus.ts";
import type { RankedPage } from "../pages.ts";
import type { Ask } from "./ask.ts";
import type { Shelf } from "./shelf.ts";

/** One of her replies, with the page that was in its notes and the subject that they had her turn down. */
export type PastReply = {
  id: string;
  text: string;
  pageId: string | null;
  declined: string | null;
  material?: SetMaterial;
};

/** By page id. */
export type Ledger = ReadonlyMap<string, Pick<ToldPage, "messageIds">>;

/** All that decides what of her own life goes into one reply. */
export type Occasion = {
  ask: Ask;
  focus: Focus;
  /** The pages that she may use, best first. */
  ranked: RankedPage[];
  shelf: Shelf;
  ledger: Ledger;
  /** Oldest first. */
  replies: PastReply[];
  isGuarded: boolean;
  isUpset: boolean;
  /** Her stories have gone down badly with this user. */
  dislikesStories: boolean;
  seed: number;
};

export const wasOffered = ({ replies }: Occasion, page: OpenPage, within: number): boolean =>
  replies.slice(-within).some(({ pageId }) => pageId === page.id);

/** Whether any of her last replies was given a page that she had not told before. */
export function hadNewPage({ replies, ledger }: Occasion, within: number): boolean {
  return replies
    .slice(-within)
    .some(({ id, pageId }) => pageId !== null && (ledger.get(pageId)?.messageIds[0] ?? id) === id);
}

export const areRelated = (one: OpenPage, other: OpenPage): boolean =>
  one.related.includes(other.id) || other.related.includes(one.id);

/** The order of telling: by level, and within one the page that matters more, which the others lean on. */
export const byDepth = (one: OpenPage, other: OpenPage): number =>
  one.level - other.level || other.importance - one.importance;

/** `page`, or the first of the pages `among` that lead up to it. */
export function firstOf(page: OpenPage, among: OpenPage[]): OpenPage {
  const [earlier] = among
    .filter((other) => areRelated(page, other) && byDepth(other, page) < 0)
    .sort(byDepth);
  return earlier ? firstOf(earlier, among) : page;
}
