import { isCrisis } from "../care/crisis.ts";
import { localDay } from "../config/clock.ts";
import type { Db } from "../db/tables.ts";
import type { Conversation } from "../messages/conversations.ts";
import { isImported, latestMessages, type Message, messagesAfter } from "../messages/log.ts";
import type { ProgressionRules } from "../persona/schema.ts";
import { pointsFor } from "../progression/engine.ts";
import { correctPoints, recordedPoints, recordTrust, replayTrust } from "../progression/store.ts";
import { readSignals } from "../signals/read-signals.ts";

// A message's points depend on no more of the log than this, so an undo need weigh no more again.
const REACH = 60;

/** `log` is the stretch around it, oldest first. A turn with a crisis in it neither earns nor loses. */
function pointsOf(message: Message, log: Message[]): number {
  if (log.some((other) => other.replyId === message.replyId && isCrisis(other.text))) return 0;
  const earlier = log.filter((other) => other.seq < message.seq && !isImported(other)).slice(-REACH);
  return pointsFor(
    readSignals(message, {
      herLast: earlier.findLast(({ role }) => role === "assistant"),
      theirRecent: earlier.filter(({ role }) => role === "user"),
    }),
  );
}

/** A message counts once, however often its reply is written. The conversation must be locked. */
export async function weighTrust(
  trx: Db,
  conversation: Conversation,
  { unanswered, log, rules }: { unanswered: Message[]; log: Message[]; rules: ProgressionRules },
): Promise<void> {
  const weighed = await recordedPoints(
    trx,
    conversation.id,
    unanswered.map(({ id }) => id),
  );
  for (const message of unanswered.filter(({ id }) => !weighed.has(id))) {
    const { id: messageId, at, timeZone } = message;
    const event = { messageId, at, day: localDay(at, timeZone), points: pointsOf(message, log) };
    await recordTrust(trx, conversation.id, event, rules);
  }
}

/** After the message at `seq` was edited or deleted: weighs it and its neighbours again, and folds the score. */
export async function reweighTrust(trx: Db, conversation: Conversation, seq: number): Promise<void> {
  const before = (await latestMessages(trx, conversation, 2 * REACH, seq)).reverse();
  const after = await messagesAfter(trx, conversation, seq - 1, 2 * REACH);
  const near = [...before.slice(-REACH), ...after.slice(0, REACH + 1)];
  const recorded = await recordedPoints(
    trx,
    conversation.id,
    near.map(({ id }) => id),
  );
  for (const message of near.filter(({ id }) => recorded.has(id))) {
    const points = pointsOf(message, [...before, ...after]);
    if (points !== recorded.get(message.id)) await correctPoints(trx, conversation.id, message.id, points);
  }
  await replayTrust(trx, conversation.id);
}
