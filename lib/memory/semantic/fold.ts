import type { ClaimOrigin } from "../../db/tables.ts";
import type { Locale } from "../../i18n/locale.ts";
import { words } from "../../i18n/words.ts";
import type { Claim } from "./claim.ts";
import { excludedBy } from "./exclusions.ts";
import { Ledger, wordingOf } from "./ledger.ts";
import {
  addsNothing,
  conflicts,
  differsInCount,
  fingerprint,
  holdsValue,
  keyTerms,
  sharesValue,
} from "./same.ts";

/** A claim as it is kept. One with no text is what a forgotten fact leaves, so that its past stays past. */
export type KeptClaim = Claim & {
  language: Locale;
  /** Claims that it supersedes, whatever their slot. */
  replaces: string[];
  /** Claims whose fact the user reworded as this one. */
  corrects: string[];
};

export type SourcedClaim = KeptClaim & {
  id: string;
  messageId: string | null;
  origin: ClaimOrigin;
  at: Date;
  pinned: boolean;
  /** Claims whose similarity to it is over `DUPLICATE_SIMILARITY`. */
  twins: string[];
};

export type Fact = Claim & {
  /** Its first claim's. */
  id: string;
  language: Locale;
  claimIds: string[];
  messageIds: string[];
  confidence: number;
  pinned: boolean;
  byUser: boolean;
  since: Date;
  until: Date | null;
  /** The facts that it superseded. */
  before: Fact[];
};

export const DUPLICATE_SIMILARITY = 0.9;

function findDuplicate(ledger: Ledger, claim: SourcedClaim): Fact | undefined {
  const inSlot = claim.slot ? ledger.current(`slot ${claim.slot}`) : [];
  // The rules and the model often read the same thing in a message.
  const inMessage = claim.origin === "model" ? ledger.current(`message ${claim.messageId}`) : [];
  const alike = [...ledger.current(`words ${fingerprint(claim)}`), ...ledger.holding(claim.twins)];
  return (
    inSlot.findLast(
      (fact) => fact.ends === claim.ends && sharesValue(fact, claim) && !differsInCount(fact, claim),
    ) ??
    inMessage.find((fact) => addsNothing(claim, fact)) ??
    alike
      .filter((fact) => !fact.until && !conflicts(fact, claim))
      .sort((a, b) => a.since.getTime() - b.since.getTime())[0]
  );
}

function findOutdated(ledger: Ledger, claim: SourcedClaim): Fact[] {
  const inSlot = claim.slot ? ledger.current(`slot ${claim.slot}`) : [];
  const ended = inSlot.filter((fact) => !fact.ends && sharesValue(fact, claim));
  // "My dog died" does not say which of two.
  const byEnding = claim.single || claim.value || ended.length === 1 ? ended : [];
  const byValue = inSlot.filter((fact) =>
    claim.single ? fact.ends || !sharesValue(fact, claim) : differsInCount(fact, claim),
  );
  const direct = claim.ends ? byEnding : byValue;
  // "Lives in Porto with a friend" goes with "Lives in Porto".
  const dependent = direct.flatMap((old) =>
    ledger.current(`loose ${old.category}`).filter((fact) => holdsValue(fact, old.value)),
  );
  // What one message says together is not at odds: "I'm divorced, my wife left in May".
  const excluded = excludedBy(claim, (slot) => ledger.current(`slot ${slot}`)).filter(
    (fact) => !claim.messageId || fact.messageIds[0] !== claim.messageId,
  );
  return [...direct, ...dependent, ...excluded, ...ledger.holding(claim.replaces)];
}

function take(ledger: Ledger, claim: SourcedClaim): void {
  const [corrected] = ledger.holding(claim.corrects);
  const duplicate = claim.text ? findDuplicate(ledger, claim) : undefined;
  // What the user types in is never lost in a fact that says less.
  const typesMore = claim.origin === "user" && duplicate && !keyTerms(claim).isSubsetOf(keyTerms(duplicate));
  const staysApart = typesMore && !keyTerms(duplicate).isSubsetOf(keyTerms(claim));
  const known = corrected ?? (staysApart ? undefined : duplicate);
  const outdated = corrected ? [] : findOutdated(ledger, claim).filter((fact) => fact !== known);
  for (const fact of outdated) fact.until ??= claim.at;
  if (!claim.text) return;

  const fact = known ?? ledger.open(claim);
  const isFuller =
    claim.slot !== null &&
    !fact.byUser &&
    (!fact.slot || words(claim.value).length > words(fact.value).length);
  if (corrected || typesMore || isFuller) Object.assign(fact, wordingOf(claim));
  fact.before.push(
    ...new Set(outdated.filter((old) => old.until === claim.at && !fact.before.includes(old))),
  );
  ledger.file(fact, claim);
}

/**
 * All that is known of the user, past facts included, from the claims in the order they were made.
 * `ledger` may hold the fold of the first `taken` already.
 */
export function foldFacts(claims: readonly SourcedClaim[], ledger = new Ledger(), taken = 0): Fact[] {
  // Only the later embedded of two twins names the other, and that may be the earlier claim.
  const namedBy = Map.groupBy(
    claims.flatMap(({ id, twins }) => twins.map((twin) => ({ id, twin }))),
    ({ twin }) => twin,
  );
  for (const claim of claims.slice(taken)) {
    const twins = [...claim.twins, ...(namedBy.get(claim.id) ?? []).map(({ id }) => id)];
    take(ledger, { ...claim, twins });
  }
  return ledger.facts;
}
