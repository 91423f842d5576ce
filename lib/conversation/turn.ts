import type { Recalled } from "../db/tables.ts";
import { focusOf } from "../memory/focus.ts";
import { recall } from "../memory/recall.ts";
import { composePrompt, framePrompt } from "../memory/working/compose.ts";
import type { Conversation } from "../messages/conversations.ts";
import type { Message } from "../messages/log.ts";
import type { ReplyEnding } from "../messages/replies.ts";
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
  // 2. Read: embed once, check for a crisis, record what it does to trust.
  const { person, situation, cue, setAside } = await read(services, conversation, unanswered);

  // 3. Recall what the prompt's own history will not reach.
  const frame = framePrompt(situation);
  const beforeSeq = person.consents.memory ? frame.windowStartSeq : null;
  const focus = focusOf(situation.latest.text);
  const recollection = await recall(services.memory, {
    conversation,
    level: situation.level,
    cue,
    focus,
    beforeSeq,
    setAside,
  });

  // 4. Compose within the budget.
  return { ...composePrompt(frame, recollection), context: filterContext(situation, person.name) };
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
