import { DAY, HOUR, MINUTE } from "../config/clock.ts";
import { MAX_MESSAGES_PER_MINUTE } from "../config/limits.ts";
import type { ProgressionRules } from "../persona/schema.ts";
import { type Guard, isPaused, type Pause, type Ruling, type Standing, type TrustEvent } from "./standing.ts";

const SUSTAINED_GAMING = { first: 8, again: 4 };
const FADES_IN = 3 * HOUR;
const PAUSES = [
  { lasts: 30 * MINUTE, messagesPerMinute: 12 },
  { lasts: 6 * HOUR, messagesPerMinute: 6 },
  { lasts: DAY, messagesPerMinute: 3 },
  { lasts: 3 * DAY, messagesPerMinute: 1 },
];
/** One bad evening goes only so far. It takes a habit to go further. */
const GUARD_STEPS = { inOneSitting: 3, most: 5 };
const SITTING = 2 * HOUR;
/** This long after a sanction ends, the next one starts from the first step again. */
const FORGIVEN_AFTER = 14 * DAY;

function nextStep(previous: Guard | Pause | null, now: number, steps: number): number {
  return previous && now < previous.until + FORGIVEN_AFTER ? Math.min(steps, previous.step + 1) : 1;
}

/** An honest message takes back a gamed one, and so does time, so that a daily ritual never adds up. */
export function suspicionAfter({ suspicion }: Standing, event: TrustEvent): Standing["suspicion"] {
  const change = event.gaming ? 1 : -Number(event.points > 0);
  if (change === 0) return suspicion;
  const faded = suspicion.count - Math.floor(Math.max(0, event.at - suspicion.at) / FADES_IN);
  return { count: Math.max(0, Math.max(0, faded) + change), at: event.at };
}

export function guardFor(
  { guard }: Standing,
  { offence, at }: TrustEvent,
  rules: ProgressionRules,
): Ruling[] {
  const first = offence && rules.guards[offence];
  if (!first) return [];
  const isSameSitting = guard !== null && at - guard.from < SITTING;
  const step = nextStep(
    guard,
    at,
    isSameSitting ? Math.max(guard.step, GUARD_STEPS.inOneSitting) : GUARD_STEPS.most,
  );
  const running = guard && at < guard.until ? guard : null;
  // A lesser offence must not shorten the guard that a greater one brought.
  const until = Math.max(running?.until ?? 0, at + Math.round(first.hours * HOUR * 2 ** (step - 1)));
  const levels = Math.max(running?.levels ?? 0, first.levels + step - 1);
  return [{ kind: "guarded", from: at, until, levels, step }];
}

function pauseFor({ suspicion, pause }: Standing, { gaming, at }: TrustEvent): Ruling[] {
  const step = nextStep(pause, at, PAUSES.length);
  if (!gaming || suspicion.count < SUSTAINED_GAMING[step === 1 ? "first" : "again"]) return [];
  return [{ kind: "paused", from: at, until: at + (PAUSES[step - 1]?.lasts ?? 0), reason: gaming, step }];
}

/** `standing` has the event in it already. */
export function sanctionsFor(standing: Standing, event: TrustEvent, rules: ProgressionRules): Ruling[] {
  return [...guardFor(standing, event, rules), ...pauseFor(standing, event)];
}

export function messagesPerMinute(standing: Standing, now: number): number {
  const step = isPaused(standing, now) && PAUSES[(standing.pause?.step ?? 1) - 1];
  return step ? step.messagesPerMinute : MAX_MESSAGES_PER_MINUTE;
}
