import { SECOND } from "../config/clock.ts";
import { isProblem } from "../config/problem.ts";
import { recordTurn } from "../insights/record.ts";
import { type Conversation, isRoom, loadConversation } from "../messages/conversations.ts";
import {
  appendMessage,
  lockConversation,
  type Message,
  messagesAnsweredBy,
  quotedBy,
} from "../messages/log.ts";
import { endReply, heartbeat, type ReplyEnding } from "../messages/replies.ts";
import { claimReply, conversationsAwaitingReply, requestStop } from "../messages/reply-queue.ts";
import type { Meter } from "../telemetry/meter.ts";
import type { LiveReply } from "./activity.ts";
import type { Services } from "./services.ts";
import { setRefused } from "./take-back.ts";
import { type TurnEnding, takeTurn } from "./turn.ts";

const HEARTBEAT_EVERY = SECOND / 2;

/** False when the reply was given up or deleted meanwhile. */
function store(
  services: Services,
  conversation: Conversation,
  id: string,
  ending: TurnEnding,
  unanswered: Message[],
): Promise<boolean> {
  return services.db.transaction().execute(async (trx) => {
    await lockConversation(trx, conversation.id);
    if (!(await endReply(trx, conversation, id, ending))) return false;
    if (ending.status === "failed" && ending.failure === "model_rejected")
      await setRefused(trx, conversation, unanswered, true);
    if (ending.turnedDown?.length) await setRefused(trx, conversation, ending.turnedDown, true);
    const latest = unanswered.at(-1);
    if (latest && ending.status !== "failed" && ending.text) {
      const quoted = await quotedBy(trx, conversation, unanswered);
      await appendMessage(trx, conversation, {
        id,
        authorId: null,
        replyId: null,
        text: ending.text,
        language: latest.language,
        // Her answer repeats what she was told, so it is remembered only if all of that may be.
        memorable: [...unanswered, ...quoted.values(), ending.stamp ?? latest].every(
          ({ memorable }) => memorable,
        ),
        level: ending.stamp?.level,
        forgotten: unanswered.some((message) => message.withheld),
        at: services.clock.now(),
        timeZone: latest.timeZone,
      });
    }
    await services.jobs.enqueue(trx, "reflect", conversation.id);
    return true;
  });
}

async function writeReply(services: Services, conversation: Conversation, id: string): Promise<void> {
  const { db, clock, log, activity } = services;
  const live: LiveReply = { id, answers: [], text: "", stop: new AbortController() };
  const beat = async (): Promise<void> => {
    if (!(await heartbeat(db, conversation, id, live.text, clock.now()))) live.stop.abort();
  };
  const meter: Meter = { calls: [], failures: [] };
  const show = (text: string): void => {
    if (text) meter.firstTextAt ??= clock.now();
    live.text = text;
    activity.announce(conversation.id, "text");
  };

  activity.beginReply(conversation.id, live);
  activity.announce(conversation.id);
  const pulse = setInterval(
    () => beat().catch((error) => log.warn({ error }, "a heartbeat failed")),
    HEARTBEAT_EVERY,
  );
  try {
    const unanswered = await messagesAnsweredBy(db, conversation, id);
    // They were deleted, or given to another reply, since it was claimed.
    if (unanswered.length === 0) return;
    live.answers = unanswered.map((message) => message.id);
    const signal = AbortSignal.any([live.stop.signal, activity.abandoned]);
    const ending = await takeTurn(services, conversation, unanswered, { show, signal, meter }).catch(
      (error): ReplyEnding => {
        if (!isProblem(error)) log.error({ error }, "a turn failed");
        return { status: "failed", text: live.text, failure: isProblem(error) ? error.code : "internal" };
      },
    );
    // Cut off by a shutdown, it keeps its lease, and is written again when that runs out.
    if (activity.abandoned.aborted) return;
    const turn = { id, unanswered, ending, meter, endedAt: clock.now() };
    if ((await store(services, conversation, id, ending, unanswered)) && !isRoom(conversation))
      activity.inBackground("recording a turn", () => recordTurn(services, conversation, turn));
  } finally {
    clearInterval(pulse);
    if (activity.live.get(conversation.id) === live) activity.live.delete(conversation.id);
    activity.announce(conversation.id);
    services.jobs.wake();
  }
}

/** Writes the conversation's waiting replies in the background, whether or not anyone is listening. */
export function startReplying(services: Services, conversation: Conversation): void {
  const { db, clock, activity } = services;
  activity.inBackground("replying", async () => {
    // Whoever is writing now will look for the next one afterwards.
    while (!activity.closing.aborted && !activity.live.has(conversation.id)) {
      const id = await claimReply(db, conversation.id, clock);
      if (!id) return;
      await writeReply(services, conversation, id);
    }
  });
}

/** Picks up replies that a dead process left behind. */
export async function resumeReplies(services: Services): Promise<void> {
  for (const id of await conversationsAwaitingReply(services.db, services.clock.now())) {
    const conversation = await loadConversation(services.db, services.vault, id);
    if (conversation) startReplying(services, conversation);
  }
}

/** Halts the model. What she had written stays as her message. */
export async function stopReplying({ db, activity }: Services, conversation: Conversation): Promise<void> {
  await requestStop(db, conversation.id);
  activity.live.get(conversation.id)?.stop.abort();
  activity.announce(conversation.id);
}
