import type { Person } from "../accounts/people.ts";
import { later, SECOND } from "../config/clock.ts";
import { isProblem } from "../config/problem.ts";
import { isDatabaseOutage } from "../db/outage.ts";
import { outlastOutage } from "../db/outlast-outage.ts";
import { recordTurn } from "../insights/record.ts";
import { type Conversation, isRoom, loadConversation } from "../messages/conversations.ts";
import {
  appendMessage,
  lockConversation,
  type Message,
  messagesAnsweredBy,
  quotedBy,
} from "../messages/log.ts";
import { endReply, type ReplyEnding } from "../messages/replies.ts";
import {
  claimReply,
  conversationsAwaitingReply,
  hasWaitingReply,
  releaseReply,
  requestStop,
} from "../messages/reply-queue.ts";
import type { Meter } from "../telemetry/meter.ts";
import type { LiveReply } from "./activity.ts";
import { type Intake, storeIntake } from "./intake.ts";
import type { Recent } from "./recent.ts";
import type { Services } from "./services.ts";
import { setRefused } from "./take-back.ts";
import { type TurnEnding, takeTurn } from "./turn.ts";

// For a finished reply to be stored. The writer goes on trying after they have been told.
const REQUESTS_WAIT = 10 * SECOND;

/**
 * A reply that was leased in the transaction that stored its one message, with what was read for that. `onCall` hears
 * when the model is called, or when the reply has ended without it.
 */
type Claimed = { id: string; message: Message; person: Person; recent: Recent; onCall(): void };

type Ended = { id: string; unanswered: Message[]; ending: TurnEnding; intake?: Intake };

/** False when the reply was given up or deleted meanwhile. */
function store(
  services: Services,
  conversation: Conversation,
  { id, unanswered, ending, intake }: Ended,
): Promise<boolean> {
  return services.db.transaction().execute(async (trx) => {
    const head = await lockConversation(trx, conversation.id);
    if (!head || !(await endReply(trx, conversation, id, ending))) return false;
    if (intake) await storeIntake(services, trx, conversation, head, intake);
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

async function writeReply(
  services: Services,
  conversation: Conversation,
  id: string,
  claimed?: Claimed,
): Promise<void> {
  const { db, clock, log, activity } = services;
  const live: LiveReply = { id, answers: [], text: "", stop: new AbortController() };
  const meter: Meter = { calls: [], failures: [] };
  const show = (text: string): void => {
    if (text) meter.firstTextAt ??= clock.now();
    live.text = text;
    activity.announce(conversation.id, "text");
  };
  let intake: Intake | undefined;
  const keep = (taken?: Intake): void => {
    intake = taken;
  };

  activity.beginReply(conversation.id, live);
  if (!claimed) activity.announce(conversation.id);
  const stopBeating = services.heartbeats.keepAlive(conversation, live);
  try {
    const unanswered = claimed ? [claimed.message] : await messagesAnsweredBy(db, conversation, id);
    // They were deleted, or given to another reply, since it was claimed.
    if (unanswered.length === 0) return;
    live.answers = unanswered.map((message) => message.id);
    const signal = AbortSignal.any([live.stop.signal, activity.abandoned]);
    const ending = await takeTurn(
      services,
      conversation,
      unanswered,
      { show, signal, meter, keep, onCall: claimed?.onCall },
      claimed,
    ).catch((error): ReplyEnding => {
      // Its lease runs out, and it is written again.
      if (isDatabaseOutage(error)) throw error;
      if (!isProblem(error)) log.error({ error }, "a turn failed");
      return { status: "failed", text: live.text, failure: isProblem(error) ? error.code : "internal" };
    });
    // Cut off by a shutdown, it is left to another instance or the next start.
    if (activity.abandoned.aborted) return await releaseReply(db, conversation.id, id, clock);
    const turn = { id, unanswered, ending, meter, endedAt: clock.now() };
    const tryToStore = (): Promise<boolean> =>
      store(services, conversation, { ...turn, intake }).catch((error) => {
        if (clock.now() >= later(turn.endedAt, REQUESTS_WAIT)) live.outage = error;
        throw error;
      });
    if (!(await outlastOutage(tryToStore, activity.abandoned))) return;
    services.metrics.replyEnded(turn);
    if (!isRoom(conversation))
      activity.inBackground("recording a turn", () => recordTurn(services, conversation, turn));
  } finally {
    stopBeating();
    claimed?.onCall();
    if (activity.live.get(conversation.id) === live) activity.live.delete(conversation.id);
    activity.announce(conversation.id);
    services.jobs.wake();
  }
}

/**
 * Writes the conversation's waiting replies in the background, whether or not anyone is listening, after the one that
 * is `claimed`. While shutting down it takes none up, but for one that `isAwaited` by a request that is open here.
 */
export function startReplying(
  services: Services,
  conversation: Conversation,
  { claimed, isAwaited = false }: { claimed?: Claimed; isAwaited?: boolean } = {},
): void {
  const { db, clock, activity } = services;
  // Whoever is writing now will look for the next one afterwards.
  const isFree = (): boolean => !activity.live.has(conversation.id);
  const claim = (): Promise<string | null> => claimReply(db, conversation.id, clock);
  activity.inBackground("replying", async () => {
    let id = claimed?.id ?? (isFree() && (isAwaited || !activity.closing.aborted) && (await claim()));
    while (id) {
      await writeReply(services, conversation, id, id === claimed?.id ? claimed : undefined);
      const goesOn = !activity.closing.aborted && (await hasWaitingReply(db, conversation.id));
      id = goesOn && isFree() && (await claim());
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
