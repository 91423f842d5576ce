import { recall } from "../memory/recall.ts";
import { composePrompt, framePrompt } from "../memory/working/compose.ts";
import type { Conversation } from "../messages/conversations.ts";
import type { Message } from "../messages/log.ts";
import type { ReplyEnding } from "../messages/replies.ts";
import { read } from "./read.ts";
import type { Services } from "./services.ts";
import { type Speech, stream } from "./stream.ts";

/**
 * The middle of a turn. Step 1, `accept.ts`, stored the messages. `replying.ts` calls this under a lease,
 * stores what it gives, and in the same transaction queues step 6, `reflect.ts`.
 */
export async function takeTurn(
  services: Services,
  conversation: Conversation,
  unanswered: Message[],
  { show, signal }: Pick<Speech, "show" | "signal">,
): Promise<ReplyEnding> {
  // 2. Read: embed once, check for a crisis, record what it does to trust.
  const { person, situation, cue } = await read(services, conversation, unanswered);

  // 3. Recall what the prompt's own history will not reach.
  const frame = framePrompt(situation);
  const beforeSeq = person.consents.memory ? frame.windowStartSeq : null;
  const recollection = await recall(services.memory, {
    conversation,
    level: situation.level,
    cue,
    beforeSeq,
  });

  // 4. Compose within the budget.
  const { prompt, recalled } = composePrompt(frame, recollection);

  // 5. Stream through the filters.
  const context = {
    personaName: conversation.persona.name,
    userName: person.name,
    said: situation.latest.text,
  };
  const { text, model } = await stream(services, { prompt, context, show, signal });

  return { status: signal.aborted ? "stopped" : "done", text, model, recalled };
}
