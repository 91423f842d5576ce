import type { Claim } from "./claim.ts";
import { inEnglish } from "./equivalents.ts";

// Facts in different slots that cannot both be true, so that the later one ends the earlier.

/** A slot, whether it has ended, and the English words of which the fact has to have one. */
type Kind = { slot: string; ends?: true; among?: string };

const PARTNER: Kind = { slot: "partner" };
const SPOUSE: Kind = { slot: "partner", among: "wife husband married" };
const SWEETHEART: Kind = { slot: "partner", among: "girlfriend boyfriend fiance dating engaged" };
const SINGLE: Kind = { slot: "marital status", among: "single" };
const JOBLESS: Kind = { slot: "job", among: "unemployed between out sem" };

/** The later fact, then the one that it ends. */
const EXCLUSIONS: [Kind, Kind][] = [
  [SINGLE, PARTNER],
  [PARTNER, SINGLE],
  [{ slot: "marital status", among: "divorced separated widowed widow widower" }, SPOUSE],
  [{ slot: "marital status", among: "married" }, SWEETHEART],
  [
    { slot: "partner", ends: true },
    { slot: "marital status", among: "married engaged dating" },
  ],
  [JOBLESS, { slot: "workplace" }],
  [{ slot: "workplace" }, JOBLESS],
  [{ slot: "job", among: "retired" }, { slot: "workplace" }],
];

function isOfKind(claim: Claim, { slot, ends, among }: Kind): boolean {
  if (claim.slot !== slot || claim.ends !== Boolean(ends)) return false;
  return !among || !inEnglish(`${claim.value} ${claim.text}`).isDisjointFrom(new Set(among.split(" ")));
}

/** Those of the facts that `inSlot` gives which cannot be true beside the claim. */
export function excludedBy<T extends Claim>(claim: Claim, inSlot: (slot: string) => T[]): T[] {
  return EXCLUSIONS.filter(([later]) => isOfKind(claim, later)).flatMap(([, earlier]) =>
    inSlot(earlier.slot).filter((fact) => isOfKind(fact, earlier)),
  );
}
