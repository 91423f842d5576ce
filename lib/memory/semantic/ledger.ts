import type { Locale } from "../../i18n/locale.ts";
import type { Claim } from "./claim.ts";
import type { Fact, SourcedClaim } from "./fold.ts";
import { fingerprint } from "./same.ts";

// In hundredths, since sums of 0.05 drift.
const FIRST_CONFIDENCE = 70;
const CONFIRMATION = 5;

export function wordingOf({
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
export class Ledger {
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
