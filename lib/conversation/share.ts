import { HOUR } from "../config/clock.ts";
import type { Db, Recalled } from "../db/tables.ts";
import { readAsk, tellsOfTrouble } from "../memory/disclosure/ask.ts";
import { chooseSharing, NOTHING_SHARED, type Sharing } from "../memory/disclosure/choose.ts";
import { chooseMaterial } from "../memory/disclosure/material.ts";
import type { Ledger, Occasion } from "../memory/disclosure/occasion.ts";
import { readWish, refusesMaterial } from "../memory/disclosure/wish.ts";
import type { Focus } from "../memory/focus.ts";
import type { Conversation } from "../messages/conversations.ts";
import { isMaterial, type Role } from "../persona/role.ts";
import type { Reading } from "./read.ts";
import { findDisclosures } from "./reflection/disclose.ts";
import type { Services } from "./services.ts";

type Request = Reading & {
  focus: Focus;
  /** What was in the notes of each reply in the history. */
  recalled: ReadonlyMap<string, Recalled>;
  dislikesStories: boolean;
};

// Bad news hangs over this many of their messages.
const TROUBLE_LASTS = 4;
// And a no to an exercise, over this many messages of both sides.
const REFUSAL_LASTS = 8;
const BETWEEN_SITTINGS = HOUR;

function isUpset({ situation, bearings }: Reading): boolean {
  const { history, alsoUnanswered, latest } = situation;
  const theirs = [...history.filter(({ role }) => role === "user"), ...alsoUnanswered, latest];
  return (
    ["sad", "anxious", "angry"].includes(bearings.thread.emotion) ||
    theirs
      .slice(-TROUBLE_LASTS)
      .some(({ text, language, crisis }) => crisis || tellsOfTrouble(text, language))
  );
}

function narrowed(occasion: Occasion, keeps: (page: { subject: string }) => boolean): Occasion {
  const { ranked, shelf } = occasion;
  return {
    ...occasion,
    ranked: ranked.filter(({ page }) => keeps(page)),
    shelf: { ...shelf, locked: shelf.locked.filter(({ page }) => keeps(page)) },
  };
}

/** Her lessons or exercises come first, if she has any, and then her life. */
function chooseFrom(occasion: Occasion, persona: Role, { situation, cue }: Reading): Sharing {
  if (!persona.material) return chooseSharing(occasion);
  const { history, latest, language } = situation;
  const material = chooseMaterial({
    ...narrowed(occasion, (page) => isMaterial(persona, page)),
    kind: persona.material.kind,
    wish: readWish(cue.text, language),
    isNew: latest.at.getTime() - (history.at(-1)?.at.getTime() ?? 0) >= BETWEEN_SITTINGS,
    wantsNone: history
      .slice(-REFUSAL_LASTS)
      .some(({ role, text }) => role === "user" && refusesMaterial(text)),
  });
  if (material) return material;
  const life = chooseSharing(narrowed(occasion, (page) => !isMaterial(persona, page)));
  // They did not come for her stories, so she waits to be asked.
  const { ofHer, ofTaste, liked, invites, wantsMore, followsUp } = occasion.ask;
  const isAsked = [...ofHer, ...ofTaste, ...liked].length > 0 || invites || wantsMore || followsUp;
  return isAsked ? life : { ...life, page: null };
}

/** It reads whatever of the history the background job has not reached, so it is never behind. */
async function currentLedger(db: Db, conversation: Conversation, request: Request): Promise<Ledger> {
  const { seq = 0, pages = [] } = request.recent?.told ?? {};
  const ledger = new Map(pages.map(({ pageId, messageIds }) => [pageId, { messageIds }]));
  const unread = request.situation.history.filter((message) => message.seq > seq);
  for (const { pageId, messageId } of await findDisclosures(db, conversation, unread, request.recalled))
    ledger.set(pageId, { messageIds: [...new Set(ledger.get(pageId)?.messageIds).add(messageId)] });
  return ledger;
}

/** What of her own life this reply may tell, and what it must leave alone. */
export async function share(
  { db, memory }: Services,
  conversation: Conversation,
  request: Request,
): Promise<Sharing> {
  const { situation, cue, focus, recalled, dislikesStories } = request;
  const { level, language, history, latest, isGuarded } = situation;
  if (situation.crisis) return NOTHING_SHARED;

  const ledger = await currentLedger(db, conversation, request);
  const told = [...ledger.keys()];
  // Lore is in her notes by its keys, and is no story for her to choose.
  const found = await memory.pages.search(conversation.persona, level, cue, told);
  const ranked = found.filter(({ page }) => !page.lore);
  const shelf = await memory.pages.shelf(conversation.persona, level, language, told);
  const replies = history
    .filter(({ role }) => role === "assistant")
    .map(({ id, text }) => {
      const notes = recalled.get(id);
      return {
        id,
        text,
        pageId: notes?.pageIds.find((pageId) => !situation.lorebook?.ids.has(pageId)) ?? null,
        declined: notes?.declined ?? null,
        material: notes?.material,
      };
    });
  const occasion: Occasion = {
    ask: readAsk(cue.text, language),
    focus,
    ranked,
    shelf,
    ledger,
    replies,
    isGuarded,
    isUpset: isUpset(request),
    dislikesStories,
    seed: latest.seq,
  };
  return chooseFrom(occasion, conversation.persona, request);
}
