import { Counter, type Registry } from "prom-client";
import { type Clock, HOUR } from "../config/clock.ts";
import { counter } from "./instruments.ts";

/** The dashboard's smallest group. */
const MIN_REFERRALS_SHOWN = 5;

/**
 * The database has each message's time, so a count that moved with a crisis would say whose it was. This one
 * moves only after the hour has turned, and by five or more.
 */
function heldReferrals(registry: Registry, clock: Clock): () => void {
  const hourNow = (): number => Math.floor(clock.now().getTime() / HOUR);
  let hour = hourNow();
  let held = 0;
  const release = (): void => {
    if (hourNow() === hour) return;
    hour = hourNow();
    if (held < MIN_REFERRALS_SHOWN) return;
    shown.inc(held);
    held = 0;
  };
  const shown = new Counter({
    name: "perto_crisis_referrals_total",
    help: "Messages that brought up the crisis card, added on the hour once five have gathered.",
    registers: [registry],
    collect: release,
  });
  return () => {
    release();
    held++;
  };
}

/** What happens in the product. No label names a person, a persona or a conversation. */
export type DomainMetrics = {
  message(place: "chat" | "room"): void;
  crisisReferral(): void;
  factsLearned(origin: "rules" | "model", count: number): void;
  pagesTold(count: number): void;
  rulings(rulings: readonly { kind: string; level?: number }[]): void;
  signUp(kind: "guest" | "email"): void;
  erasure(kind: "account" | "relationship" | "membership" | "persona"): void;
};

// A higher one counts as this, since it would point to the one persona that has so many.
const TOP_LEVEL = 10;
const LEVELS = Array.from({ length: TOP_LEVEL - 1 }, (_, index) => String(index + 2));

export function domainMetrics(registry: Registry, clock: Clock): DomainMetrics {
  const messages = counter(registry, "messages", "Users' messages that were stored.", {
    place: ["chat", "room"],
  });
  const facts = counter(registry, "facts_learned", "Claims read from messages.", {
    origin: ["rules", "model"],
  });
  const pages = counter(registry, "pages_told", "Pages of a persona's life that a reply told.");
  const levels = counter(registry, "levels_reached", "Levels that relationships reached.", { level: LEVELS });
  const sanctions = counter(registry, "sanctions", "Sanctions that began.", { kind: ["guarded", "paused"] });
  const signUps = counter(registry, "sign_ups", "New accounts.", { kind: ["guest", "email"] });
  const erasures = counter(registry, "erasures", "Erasures that were completed.", {
    kind: ["account", "relationship", "membership", "persona"],
  });
  return {
    message: (place) => messages.inc({ place }),
    crisisReferral: heldReferrals(registry, clock),
    factsLearned: (origin, count) => facts.inc({ origin }, count),
    pagesTold: (count) => pages.inc(count),
    rulings(rulings) {
      for (const { kind, level = 0 } of rulings) {
        if (kind === "level_reached") levels.inc({ level: Math.min(level, TOP_LEVEL) });
        if (kind === "guarded" || kind === "paused") sanctions.inc({ kind });
      }
    },
    signUp: (kind) => signUps.inc({ kind }),
    erasure: (kind) => erasures.inc({ kind }),
  };
}
