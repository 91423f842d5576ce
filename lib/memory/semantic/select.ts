import { daysBetween } from "../../config/clock.ts";
import type { Category } from "./claim.ts";
import type { Fact } from "./fold.ts";
import type { RankedFact } from "./semantic-memory.ts";

const MAX_RELEVANT = 6;
const MIN_SHARE_OF_BEST = 0.4;
// A friend has a plan in mind for a week before it, and asks about it for a fortnight after.
const DAYS_AHEAD = 7;
const DAYS_BEHIND = 14;
const MAX_TIMELY = 3;
const BASICS: Category[] = ["name", "home", "work", "study", "family", "pets"];

/** The facts for a prompt, in the order that they get its room. `today` is the user's calendar day. */
export function selectFacts(all: readonly Fact[], ranked: RankedFact[], today: string): Fact[] {
  const current = all.filter((fact) => !fact.until).reverse();
  const floor = MIN_SHARE_OF_BEST * (ranked[0]?.score ?? 0);
  const relevant = ranked
    .filter(({ score }) => score >= floor)
    .slice(0, MAX_RELEVANT)
    .map(({ fact }) => fact);
  const timely = current
    .flatMap((fact) =>
      fact.date && fact.category === "plans" ? { fact, days: daysBetween(today, fact.date) } : [],
    )
    .filter(({ days }) => days <= DAYS_AHEAD && days >= -DAYS_BEHIND)
    .sort((a, b) => Math.abs(a.days) - Math.abs(b.days))
    .slice(0, MAX_TIMELY)
    .map(({ fact }) => fact);
  const basics = BASICS.flatMap((category) => current.find((fact) => fact.category === category) ?? []);

  // A past fact never goes without the one that took its place.
  const withSuccessor = (fact: Fact): Fact[] =>
    fact.until
      ? [
          ...current
            .filter((now) => (now.slot !== null && now.slot === fact.slot) || now.before.includes(fact))
            .slice(0, 1),
          fact,
        ]
      : [fact];
  const [best = [], ...others] = relevant.map(withSuccessor);
  return [
    ...new Set([...best, ...current.filter((fact) => fact.pinned), ...others.flat(), ...timely, ...basics]),
  ];
}
