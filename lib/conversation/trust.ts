import { signalsThatCount } from "../care/conduct/calls.ts";
import { localDay } from "../config/clock.ts";
import type { Db, Recalled } from "../db/tables.ts";
import type { Conversation } from "../messages/conversations.ts";
import { isImported, latestMessages, type Message, messagesAfter } from "../messages/log.ts";
import { recalledFor } from "../messages/replies.ts";
import type { ProgressionRules } from "../persona/schema.ts";
import { advance, apply } from "../progression/engine.ts";
import { atPace } from "../progression/pace.ts";
import { guardFor } from "../progression/sanctions.ts";
import type { Standing, TrustEvent } from "../progression/standing.ts";
import {
  getStanding,
  recordRulings,
  replayStanding,
  saveStanding,
  saveWeighed,
  type Weighed,
  weighedNear,
} from "../progression/store.ts";
import { weigh } from "../progression/weigh.ts";
import { EARLIER_MESSAGES, type Line, RECENT_LINES, readSignals } from "../signals/analyser.ts";
import type { Perception } from "../signals/perception.ts";
import type { Services } from "./services.ts";
import type { Tail } from "./tail-cache.ts";

export type Perceived = { message: Message; perception: Perception };

type Scales = (perceived: Perceived, earlier: Tail["perceptions"]) => TrustEvent;

export const rulesOf = ({ settings }: Services, { persona }: Conversation): ProgressionRules =>
  atPace(persona.progression, settings.pace);

/** For messages within `log`, which is oldest first and reaches `RECENT_LINES` back from them. */
function scalesFor(
  services: Services,
  conversation: Conversation,
  log: Message[],
  recalled: ReadonlyMap<string, Recalled>,
): Scales {
  const inCrisis = new Set(log.flatMap(({ replyId, crisis }) => (replyId && crisis ? replyId : [])));
  const lineOf = ({ id, role, text, language, at }: Message): Line => ({
    role,
    text,
    language,
    at: at.getTime(),
    declines: recalled.get(id)?.declined !== undefined,
    material: recalled.get(id)?.material,
  });

  return ({ message, perception }, weighed) => {
    const isBefore = ({ seq }: { seq: number }): boolean => seq < message.seq && !isImported({ seq });
    const heard = {
      ...lineOf(message),
      ...perception,
      recent: log.filter(isBefore).slice(-RECENT_LINES).map(lineOf),
      earlier: weighed
        .filter(isBefore)
        .slice(-EARLIER_MESSAGES)
        .map((earlier) => earlier.perception),
    };
    const signals = inCrisis.has(message.replyId ?? "") ? [] : readSignals(services.analysers, heard);
    const when = { at: heard.at, day: localDay(message.at, message.timeZone) };
    return weigh(signalsThatCount(signals, message.text), when, rulesOf(services, conversation));
  };
}

/** What these messages do to trust. One counts once, however often its reply is written. */
export function weighTrust(
  services: Services,
  conversation: Conversation,
  { perceptions, recalled }: Tail,
  { unanswered, log }: { unanswered: Perceived[]; log: Message[] },
): Weighed[] {
  const scales = scalesFor(
    services,
    conversation,
    log.slice(-RECENT_LINES - unanswered.length - 1),
    recalled,
  );
  const weighed: Weighed[] = [];
  for (const { message, perception } of unanswered) {
    if (message.seq <= (perceptions.at(-1)?.seq ?? 0)) continue;
    const event = scales({ message, perception }, [...perceptions, ...weighed]);
    weighed.push({ messageId: message.id, seq: message.seq, perception, event });
  }
  return weighed;
}

/** Whether a level or a sanction comes of them, which are all that changes her manner. */
export function bringsRuling(
  services: Services,
  conversation: Conversation,
  standing: Standing,
  weighed: Weighed[],
): boolean {
  const [first, ...rest] = weighed;
  if (!first) return false;
  const after = advance(standing, first.event, rulesOf(services, conversation));
  return after.rulings.length > 0 || bringsRuling(services, conversation, after.standing, rest);
}

/** The conversation must be locked. */
export async function recordTrust(
  services: Services,
  trx: Db,
  conversation: Conversation,
  weighed: Weighed[],
): Promise<void> {
  for (const row of weighed) {
    const before = await getStanding(trx, conversation.id);
    await saveWeighed(trx, conversation, row, apply(before, row.event));
    const { rulings } = advance(before, row.event, rulesOf(services, conversation));
    await recordRulings(trx, conversation.id, rulings, new Date(row.event.at));
    services.metrics.rulings(rulings);
  }
}

/**
 * After the message at `seq` was deleted, or edited into `edited`: weighs again all that was read in its
 * light, and folds the standing afresh. Levels and sanctions are in the log, and stay.
 */
export async function reweighTrust(
  services: Services,
  trx: Db,
  conversation: Conversation,
  seq: number,
  edited?: Perception,
): Promise<void> {
  if (isImported({ seq })) return;
  const before = (await latestMessages(trx, conversation, 2 * RECENT_LINES, seq)).reverse();
  const log = [
    ...before,
    ...(await messagesAfter(trx, conversation, seq - 1, 2 * EARLIER_MESSAGES + RECENT_LINES)),
  ];
  // A crisis touches the whole of its turn, so a few before it are weighed too.
  const firstSeq = before.at(-RECENT_LINES)?.seq ?? 0;
  const stored = [
    ...(await weighedNear(trx, conversation, "before", seq, EARLIER_MESSAGES + RECENT_LINES)),
    ...(await weighedNear(trx, conversation, "from", seq, EARLIER_MESSAGES + 1)),
  ].map((row) => (edited && row.seq === seq ? { ...row, perception: edited } : row));

  const replyIds = log.flatMap(({ role, id }) => (role === "assistant" ? id : []));
  const scales = scalesFor(services, conversation, log, await recalledFor(trx, conversation.id, replyIds));
  let offending: TrustEvent | undefined;
  for (const row of stored) {
    const message = row.seq >= firstSeq && log.find(({ id }) => id === row.messageId);
    if (!message) continue;
    // It keeps the ceiling of its day, whatever the pace is now.
    const event = { ...scales({ ...row, message }, stored), dailyCeiling: row.event.dailyCeiling };
    if (row.seq === seq && event.offence && !row.event.offence) offending = event;
    if (row.seq === seq || JSON.stringify(event) !== JSON.stringify(row.event))
      await saveWeighed(trx, conversation, { ...row, event });
  }

  const standing = await replayStanding(trx, conversation);
  await saveStanding(trx, conversation.id, standing);
  const now = services.clock.now();
  const guards = offending
    ? guardFor(standing, { ...offending, at: now.getTime() }, rulesOf(services, conversation))
    : [];
  await recordRulings(trx, conversation.id, guards, now);
  services.metrics.rulings(guards);
}
