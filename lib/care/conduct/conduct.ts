import { DAY, HOUR, MINUTE } from "../../config/clock.ts";
import type { Message } from "../../messages/log.ts";
import type { PersonaDefinition } from "../../persona/schema.ts";
import { asksForMethod, type Call, callsIn, type Setting } from "./calls.ts";

/** What binds one reply. `said` is what they said in this turn, and `told` is that with what came just before. */
export type Conduct = Setting & { calls: Call[]; said: string; told: string };

type Said = Pick<Message, "role" | "text" | "crisis" | "at">;

export type Occasion = {
  persona: Pick<PersonaDefinition, "name" | "levels" | "formal">;
  /** The one in effect. */
  level: number;
  isRomantic: boolean;
  crisis: boolean;
  now: Date;
  lastTalkedAt: Date | null;
  history: Said[];
  alsoUnanswered: Said[];
  latest: Said;
};

const SITTING_ENDS_AFTER = 30 * MINUTE;
const ABSENCE = DAY;
const RISK_LASTS = { messages: 6, time: 3 * HOUR };

/** `unfiltered` is the history with its withheld messages, since a crisis that was turned down is still a crisis. */
export function conductFor(occasion: Occasion, unfiltered: Said[] = occasion.history): Conduct {
  const { persona, level, crisis, now, lastTalkedAt } = occasion;
  const since = (then: Date): number => now.getTime() - then.getTime();
  const texts = [...occasion.alsoUnanswered, occasion.latest].map(({ text }) => text);
  const theirLatest = (log: Said[]): Said[] =>
    log.filter(({ role }) => role === "user").slice(-RISK_LASTS.messages);
  const earlier = theirLatest(occasion.history);
  const isAtRisk =
    crisis ||
    theirLatest(unfiltered).some(
      (said) => since(said.at) < RISK_LASTS.time && (said.crisis || asksForMethod(said.text)),
    );
  const setting: Setting = {
    personaName: persona.name,
    isClose: !persona.formal && level > 1 && level >= persona.levels.length / 2,
    isRomantic: occasion.isRomantic && !crisis,
    crisis,
    isAtRisk,
    opensSitting: !lastTalkedAt || since(lastTalkedAt) >= SITTING_ENDS_AFTER,
    wasAway: lastTalkedAt !== null && since(lastTalkedAt) >= ABSENCE,
  };
  return {
    ...setting,
    calls: callsIn(texts, setting),
    said: texts.join("\n"),
    told: [...earlier.map(({ text }) => text), ...texts].join("\n"),
  };
}
