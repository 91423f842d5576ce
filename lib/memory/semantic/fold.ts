import type { ClaimOrigin } from "../../db/tables.ts";
import type { Locale } from "../../i18n/locale.ts";
import type { Claim } from "./claim.ts";
import { addsNothing, conflicts, fingerprint, holdsValue, sharesValue } from "./same.ts";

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
// In hundredths, since sums of 0.05 drift.
const FIRST_CONFIDENCE = 70;
const CONFIRMATION = 5;

function wordingOf({
  category,
  text,
  slot,
  value,
  single,
  ends,
  tags,
  date,
  language,
}: SourcedClaim): Claim & { language: Locale } {
  return { category, text, slot, value, single, ends, tags, date, language };
}

/** The facts so far, filed so that a claim meets only those that could concern it. */
class Ledger {
  readonly facts: Fact[] = [];
  readonly #byClaim = new Map<string, Fact>();
  readonly #shelves = new Map<string, Set<Fact>>();

  current(shelf: string): Fact[] {
    const facts = this.#shelves.get(shelf) ?? new Set();
    for (const fact of facts) if (fact.until) facts.delete(fact);
    return [...facts];
  }

  holding(claimIds: string[]): Fact[] {
    return [...new Set(claimIds.flatMap((id) => this.#byClaim.get(id) ?? []))];
  }

  open(claim: SourcedClaim): Fact {
    const fact = {
      ...wordingOf(claim),
      id: claim.id,
      claimIds: [],
      messageIds: [],
      confidence: 0,
      pinned: false,
      byUser: false,
      since: claim.at,
      until: null,
      before: [],
    };
    this.facts.push(fact);
    return fact;
  }

  file(fact: Fact, claim: SourcedClaim): void {
    fact.claimIds.push(claim.id);
    if (claim.messageId && fact.messageIds.at(-1) !== claim.messageId) fact.messageIds.push(claim.messageId);
    fact.pinned ||= claim.pinned;
    fact.byUser ||= claim.origin === "user";
    const earned = FIRST_CONFIDENCE + CONFIRMATION * (fact.messageIds.length - 1);
    fact.confidence = fact.byUser ? 1 : Math.min(100, earned) / 100;

    this.#byClaim.set(claim.id, fact);
    const place = fact.slot ? `slot ${fact.slot}` : `loose ${fact.category}`;
    for (const shelf of [place, `message ${claim.messageId}`, `words ${fingerprint(claim)}`])
      this.#shelves.set(shelf, (this.#shelves.get(shelf) ?? new Set()).add(fact));
  }
}

function findDuplicate(ledger: Ledger, claim: SourcedClaim): Fact | undefined {
  const inSlot = claim.slot ? ledger.current(`slot ${claim.slot}`) : [];
  // The rules and the model often read the same thing in a message.
  const inMessage = claim.origin === "model" ? ledger.current(`message ${claim.messageId}`) : [];
  const alike = [...ledger.current(`words ${fingerprint(claim)}`), ...ledger.holding(claim.twins)];
  return (
    inSlot.findLast((fact) => fact.ends === claim.ends && sharesValue(fact, claim)) ??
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
  const byValue = inSlot.filter((fact) => claim.single && (fact.ends || !sharesValue(fact, claim)));
  const direct = claim.ends ? byEnding : byValue;
  // "Lives in Porto with a friend" goes with "Lives in Porto".
  const dependent = direct.flatMap((old) =>
    ledger.current(`loose ${old.category}`).filter((fact) => holdsValue(fact, old.value)),
  );
  return [...direct, ...dependent, ...ledger.holding(claim.replaces)];
}

function take(ledger: Ledger, claim: SourcedClaim): void {
  const [corrected] = ledger.holding(claim.corrects);
  const known = corrected ?? (claim.text ? findDuplicate(ledger, claim) : undefined);
  const outdated = corrected ? [] : findOutdated(ledger, claim).filter((fact) => fact !== known);
  for (const fact of outdated) fact.until ??= claim.at;
  if (!claim.text) return;

  const fact = known ?? ledger.open(claim);
  const isFuller =
    claim.slot !== null && !fact.byUser && (!fact.slot || claim.value.length > fact.value.length);
  if (corrected || isFuller) Object.assign(fact, wordingOf(claim));
  fact.before.push(
    ...new Set(outdated.filter((old) => old.until === claim.at && !fact.before.includes(old))),
  );
  ledger.file(fact, claim);
}

/** All that is known of the user, past facts included, from the claims in the order they were made. */
export function foldFacts(claims: readonly SourcedClaim[]): Fact[] {
  // Only the later embedded of two twins names the other, and that may be the earlier claim.
  const namedBy = Map.groupBy(
    claims.flatMap(({ id, twins }) => twins.map((twin) => ({ id, twin }))),
    ({ twin }) => twin,
  );
  const ledger = new Ledger();
  for (const claim of claims) {
    const twins = [...claim.twins, ...(namedBy.get(claim.id) ?? []).map(({ id }) => id)];
    take(ledger, { ...claim, twins });
  }
  return ledger.facts;
}
