import { LOCALES } from "../../i18n/locale.ts";
import { terms } from "../../i18n/words.ts";
import type { Sealable } from "../../messages/sealed-text.ts";
import { NearestFinder } from "../nearest.ts";
import { WordIndex } from "../word-index.ts";
import { type Fact, foldFacts, type SourcedClaim } from "./fold.ts";
import { Ledger } from "./ledger.ts";
import { type ClaimRow, openClaim } from "./store.ts";

/** A conversation's facts, ready to be searched. */
export type OpenedFacts = {
  /** Oldest first, past ones included. */
  facts: readonly Fact[];
  /** By a message's id, its reasons to matter: a current fact came from it, and such a fact is pinned. */
  reasons: ReadonlyMap<string, number>;
  /** The messages behind facts that were superseded or corrected. */
  outdatedIds: ReadonlySet<string>;
  words: WordIndex;
  finder: NearestFinder;
};

type Folded = { row: ClaimRow; claim: SourcedClaim };

// Twins are written once, and to have none is the same as not to be embedded yet.
const isSame = (a: ClaimRow, b: ClaimRow | undefined): boolean =>
  a.sealed === b?.sealed && a.pinned === b.pinned && (a.twins?.length ?? 0) === (b.twins?.length ?? 0);

/** The ledger goes on changing its own, while a turn may still be reading these. */
function copyOf(facts: readonly Fact[]): Fact[] {
  const copies = new Map<Fact, Fact>(
    facts.map((fact) => [fact, { ...fact, claimIds: [...fact.claimIds], messageIds: [...fact.messageIds] }]),
  );
  for (const copy of copies.values()) copy.before = copy.before.flatMap((old) => copies.get(old) ?? []);
  return [...copies.values()];
}

function termsOf({ text, tags, language }: Fact): string[] {
  const said = terms(text, language);
  const tagged = LOCALES.flatMap((locale) => terms(tags.join(" "), locale));
  // The text counts twice: tags only say what kind of fact it is.
  return [...said, ...said, ...new Set(tagged)];
}

function reasonsOf(facts: readonly Fact[]): Map<string, number> {
  const reasons = new Map<string, number>();
  for (const { until, pinned, messageIds } of facts)
    for (const id of until ? [] : messageIds) reasons.set(id, Math.max(reasons.get(id) ?? 0, pinned ? 2 : 1));
  return reasons;
}

/** Follows one conversation's claims. Nearly every change adds some at the end, and then only those are folded. */
export class FactIndex {
  #folded: Folded[] = [];
  #ledger = new Ledger();
  #terms = new Map<string, string[]>();
  #finder = new NearestFinder("claims");

  /** `rows` are all that there are now, in order. */
  update(conversation: Sealable, rows: ClaimRow[]): OpenedFacts {
    const earlier = new Map(this.#folded.map((each) => [each.row.id, each]));
    const goesOn = this.#folded.every(({ row }, at) => isSame(row, rows[at]));
    const folded = rows.map((row) => {
      const known = earlier.get(row.id);
      return known && isSame(row, known.row) ? known : { row, claim: openClaim(conversation, row) };
    });
    if (!goesOn) this.#ledger = new Ledger();
    const claims = folded.map(({ claim }) => claim);
    const facts = copyOf(foldFacts(claims, this.#ledger, goesOn ? this.#folded.length : 0));
    this.#folded = folded;

    const kept = rows.filter(({ id, sealed }) => earlier.get(id)?.row.sealed === sealed);
    const hasLostAny = kept.length < earlier.size;
    if (hasLostAny) this.#finder = new NearestFinder("claims");
    for (const { id } of rows) if (hasLostAny || !earlier.has(id)) this.#finder.add(id);

    const outdatedIds = new Set(facts.flatMap((fact) => (fact.until || fact.byUser ? fact.messageIds : [])));
    return { facts, reasons: reasonsOf(facts), outdatedIds, words: this.#index(facts), finder: this.#finder };
  }

  /** Stemming is most of the work, so each wording's terms are kept for as long as a fact has it. */
  #index(facts: readonly Fact[]): WordIndex {
    const [known, words] = [this.#terms, new WordIndex()];
    this.#terms = new Map();
    for (const fact of facts) {
      const wording = `${fact.language}\n${fact.text}\n${fact.tags}`;
      const own = known.get(wording) ?? termsOf(fact);
      this.#terms.set(wording, own);
      words.add(own);
    }
    return words;
  }
}
