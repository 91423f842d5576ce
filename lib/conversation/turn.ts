import type { Recalled } from "../db/tables.ts";
import { focusOf } from "../memory/focus.ts";
import { type NextMove, nextMove } from "../memory/procedural/next-move.ts";
import { readOutcomes } from "../memory/procedural/store.ts";
import { recall } from "../memory/recall.ts";
import { composePrompt, framePrompt } from "../memory/working/compose.ts";
import { asksTooMuch } from "../memory/working/moment.ts";
import type { Conversation } from "../messages/conversations.ts";
import type { Message } from "../messages/log.ts";
import { type ReplyEnding, recalledFor, replacedText } from "../messages/replies.ts";
import { filterContext } from "./filters.ts";
import { read } from "./read.ts";
import type { Services } from "./services.ts";
import { share } from "./share.ts";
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
  const reading = await read(services, conversation, unanswered);
  const { person, situation, cue, bearings } = reading;
  const { latest, history } = situation;

  // 3. Recall what the prompt's own history will not reach, and what of her own life she may tell.
  const frame = framePrompt(situation);
  const beforeSeq = person.consents.memory ? frame.windowStartSeq : null;
  const focus = focusOf(latest.text);
  const [recollection, recalled, outcomes, replaced] = await Promise.all([
    recall(memory, { conversation, cue, topic: bearings.thread.topic, beforeSeq }),
    recalledFor(
      db,
      conversation.id,
      [...history, ...bearings.quoted].map(({ id }) => id),
    ),
    person.consents.memory ? readOutcomes(db, conversation.id) : [],
    latest.replyId && replacedText(db, conversation, latest.replyId),
  ]);
  const moveWith = (hasStory: boolean): NextMove =>
    nextMove(outcomes, {
      history,
      seq: latest.seq,
      emotion: bearings.thread.emotion,
      hasStory,
      mayAsk: !asksTooMuch(history),
      length: situation.length,
    });
  const { avoid } = moveWith(false);
  const dislikesStories = avoid.includes("story");
  const sharing = await share(services, conversation, { ...reading, focus, recalled, dislikesStories });

  // 4. Compose within the budget. Where her notes already say how to answer, a move would only compete.
  const use = sharing.page?.use;
  const isSettled = situation.crisis || situation.isGuarded || sharing.declined || focus === "their-past";
  const goesToStory = use === "volunteered" || use === "more";
  const story: NextMove = { move: "story", avoid: avoid.filter((each) => each !== "story") };
  const move = isSettled ? null : goesToStory ? story : moveWith(use === "new");
  const romanticIds = [...recalled].flatMap(([id, { romantic }]) => (romantic ? [id] : []));
  return {
    ...composePrompt(frame, { recollection, sharing, bearings, move, romanticIds }),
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
