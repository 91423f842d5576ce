import type { Recalled } from "../db/tables.ts";
import { focusOf } from "../memory/focus.ts";
import { nextMove } from "../memory/procedural/next-move.ts";
import { readOutcomes } from "../memory/procedural/store.ts";
import { recall } from "../memory/recall.ts";
import { composePrompt, framePrompt } from "../memory/working/compose.ts";
import { asksTooMuch } from "../memory/working/moment.ts";
import type { Conversation } from "../messages/conversations.ts";
import type { Message } from "../messages/log.ts";
import { type ReplyEnding, replacedText } from "../messages/replies.ts";
import { filterContext } from "./filters.ts";
import { read } from "./read.ts";
import type { Services } from "./services.ts";
import { type Speech, stream } from "./stream.ts";

// Step 1, `accept.ts`, has stored the messages. `replying.ts` runs the steps below under a lease, stores
// the reply, and in the same transaction queues step 6, `reflect.ts`.

export async function prepareTurn(
  services: Services,
  conversation: Conversation,
  unanswered: Message[],
): Promise<Pick<Speech, "prompt" | "context"> & { recalled: Recalled }> {
  const { db, memory } = services;
  // 2. Read: embed once, follow the thread, check for a crisis, record what it does to trust.
  const { person, situation, cue, bearings } = await read(services, conversation, unanswered);
  const { level, latest, history, crisis } = situation;
  const { topic, emotion } = bearings.thread;

  // 3. Recall what the prompt's own history will not reach.
  const frame = framePrompt(situation);
  const beforeSeq = person.consents.memory ? frame.windowStartSeq : null;
  const focus = focusOf(latest.text);
  const [recollection, outcomes, replaced] = await Promise.all([
    recall(memory, { conversation, level, cue, focus, topic, beforeSeq }),
    person.consents.memory ? readOutcomes(db, conversation.id) : [],
    latest.replyId && replacedText(db, conversation, latest.replyId),
  ]);

  // 4. Compose within the budget. A crisis, or a question about their own past, needs no move but the answer.
  const turn = {
    history,
    seq: latest.seq,
    emotion,
    hasStory: recollection.page?.told === false,
    mayAsk: !asksTooMuch(history),
  };
  const move = crisis || focus === "their-past" ? null : nextMove(outcomes, turn);
  return {
    ...composePrompt(frame, { recollection, bearings, move }),
    context: filterContext(situation, person.name, replaced),
  };
}

export async function takeTurn(
  services: Services,
  conversation: Conversation,
  unanswered: Message[],
  { show, signal }: Pick<Speech, "show" | "signal">,
): Promise<ReplyEnding> {
  const { prompt, context, recalled } = await prepareTurn(services, conversation, unanswered);

  // 5. Stream through the filters.
  const { text, model } = await stream(services, { prompt, context, show, signal });
  return { status: signal.aborted ? "stopped" : "done", text, model, recalled };
}
