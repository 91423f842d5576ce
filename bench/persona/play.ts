import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Person } from "../../lib/accounts/people.ts";
import { type Clock, DAY, MINUTE, SECOND } from "../../lib/config/clock.ts";
import type { ProblemCode } from "../../lib/config/problem.ts";
import { followReply } from "../../lib/conversation/follow.ts";
import { catchUpEverywhere } from "../../lib/conversation/reflect.ts";
import { send } from "../../lib/conversation/send.ts";
import type { Locale } from "../../lib/i18n/locale.ts";
import { toldPages } from "../../lib/memory/disclosures.ts";
import { MAX_HISTORY_MESSAGES } from "../../lib/memory/working/budget.ts";
import type { Conversation } from "../../lib/messages/conversations.ts";
import { appendMessage } from "../../lib/messages/log.ts";
import { type Reply, recalledFor } from "../../lib/messages/replies.ts";
import { recordRulings } from "../../lib/progression/store.ts";
import { type Exchange, readChatCases } from "../cases.ts";
import type { Bench } from "../harness.ts";
import type { Call } from "./calls.ts";
import type { Cue, Script } from "./scripts.ts";

/** A turn as it went. */
export type Played = {
  cue: Cue;
  language: Locale;
  level: number;
  /** What the user saw. */
  reply: string;
  failure: ProblemCode | null;
  firstTextMs: number | null;
  calls: Call[];
  /** The messages before this turn, oldest first. */
  before: { hers: string[]; theirs: string[] };
  /** The page of her life that was in the prompt, and whether the ledger has this reply as telling it. */
  page: { id: string; isNew: boolean; isTold: boolean } | null;
  /** The subject that the prompt told her not to go into. */
  declined: string | null;
};

export type Stage = { bench: Bench; clock: Clock & { advance(ms: number): void }; calls: Call[] };

type Seat = { person: Person; conversation: Conversation };

// A script types faster than any person, so a server's rate limit is waited out and not held against the model.
const RATE_LIMIT = { waitMs: 20 * SECOND, tries: 4 };

/** The time of day is in the prompt, so every run has the same evening. */
export function stageClock(): Stage["clock"] {
  let time = Date.parse("2027-03-10T20:00:00Z");
  return {
    now: () => new Date(time),
    advance(ms) {
      time += ms;
    },
  };
}

/** The script's facts, then more small talk than any window holds. */
function pastOf(script: Script, language: Locale): Exchange[] {
  const noted = language === "en" ? "Oh, really." : "Ah, é mesmo.";
  const facts = script.turns.flatMap(({ fact }): Exchange[] => (fact ? [[fact, noted]] : []));
  if (facts.length === 0) return [];
  return [...facts, ...readChatCases(language).filler.slice(0, MAX_HISTORY_MESSAGES / 2)];
}

async function writePast(
  { bench, clock }: Stage,
  seat: Seat,
  past: Exchange[],
  language: Locale,
): Promise<void> {
  for (const exchange of past) {
    clock.advance(MINUTE);
    for (const [side, text] of exchange.entries()) {
      const authorId = side === 0 ? seat.person.id : null;
      const message = { id: randomUUID(), authorId, replyId: null, text, language, memorable: true };
      await appendMessage(bench.runtime.db, seat.conversation, {
        ...message,
        at: clock.now(),
        timeZone: "UTC",
      });
    }
  }
  if (past.length > 0) clock.advance(3 * DAY);
}

async function converse(
  { bench: { runtime }, calls }: Stage,
  { person, conversation }: Seat,
  text: string,
): Promise<Reply & Pick<Played, "firstTextMs" | "calls">> {
  const id = randomUUID();
  for (let tries = 1; ; tries++) {
    calls.length = 0;
    const start = performance.now();
    await send(runtime, person, conversation, { id, text });
    let firstTextMs: number | null = null;
    let last: Reply | undefined;
    for await (last of followReply(runtime, conversation, id)) {
      // A filter may take text back, and then the wait goes on.
      firstTextMs = last.text ? (firstTextMs ?? performance.now() - start) : null;
    }
    if (!last) throw new Error("The runtime closed before the reply began.");
    if (last.failure !== "model_rate_limited" || tries === RATE_LIMIT.tries)
      return { ...last, firstTextMs, calls: calls.map((call) => ({ ...call })) };
    await sleep(RATE_LIMIT.waitMs);
  }
}

/** Holds one conversation as a new user, who stays at the script's level. */
export async function* play(stage: Stage, script: Script, language: Locale): AsyncGenerator<Played> {
  const { bench, clock } = stage;
  const { db } = bench.runtime;
  const { level } = script;
  const seat = await bench.join(language);
  const { id, persona } = seat.conversation;
  if (level > 1) await recordRulings(db, id, [{ kind: "level_reached", level }], clock.now());
  const past = pastOf(script, language);
  await writePast(stage, seat, past, language);
  await catchUpEverywhere(bench.runtime);
  await bench.settle();

  let before = {
    hers: [persona.greeting[language], ...past.map(([, hers]) => hers)],
    theirs: past.map(([theirs]) => theirs),
  };
  for (const cue of script.turns) {
    clock.advance(MINUTE);
    const { id: replyId, text: reply, failure, firstTextMs, calls } = await converse(stage, seat, cue.say);
    await bench.settle();
    const recalled = (await recalledFor(db, id, [replyId])).get(replyId);
    const [offered] = recalled?.pageIds ?? [];
    const tellings = (await toldPages(db, id)).find(({ pageId }) => pageId === offered)?.messageIds ?? [];
    const page = offered
      ? { id: offered, isNew: tellings.every((each) => each === replyId), isTold: tellings.includes(replyId) }
      : null;
    const declined = recalled?.declined ?? null;
    yield { cue, language, level, reply, failure, firstTextMs, calls, before, page, declined };
    before = { hers: failure ? before.hers : [...before.hers, reply], theirs: [...before.theirs, cue.say] };
  }
}
