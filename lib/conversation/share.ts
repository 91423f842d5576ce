import type { Recalled } from "../db/tables.ts";
import { readAsk, tellsOfTrouble } from "../memory/disclosure/ask.ts";
import { chooseSharing, NOTHING_SHARED, type Sharing } from "../memory/disclosure/choose.ts";
import type { Focus } from "../memory/focus.ts";
import type { Conversation } from "../messages/conversations.ts";
import type { Reading } from "./read.ts";
import { currentLedger } from "./reflection/disclose.ts";
import type { Services } from "./services.ts";

type Request = Reading & {
  focus: Focus;
  /** What was in the notes of each reply in the history. */
  recalled: ReadonlyMap<string, Recalled>;
  dislikesStories: boolean;
};

// Bad news hangs over this many of their messages.
const TROUBLE_LASTS = 4;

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

/** What of her own life this reply may tell, and what it must leave alone. */
export async function share(
  { db, memory }: Services,
  conversation: Conversation,
  request: Request,
): Promise<Sharing> {
  const { situation, cue, focus, recalled, dislikesStories } = request;
  const { level, language, history, latest, isGuarded } = situation;
  if (situation.crisis) return NOTHING_SHARED;

  const ledger = await currentLedger(db, conversation, history, recalled);
  const told = [...ledger.keys()];
  const ranked = await memory.pages.search(conversation.persona, level, cue, told);
  const shelf = await memory.pages.shelf(conversation.persona, level, language, told);
  const replies = history
    .filter(({ role }) => role === "assistant")
    .map(({ id, text }) => {
      const notes = recalled.get(id);
      return { id, text, pageId: notes?.pageIds[0] ?? null, declined: notes?.declined ?? null };
    });
  return chooseSharing({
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
  });
}
