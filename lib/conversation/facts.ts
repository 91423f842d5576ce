import { randomUUID } from "node:crypto";
import type { Person } from "../accounts/people.ts";
import { Problem } from "../config/problem.ts";
import type { Db } from "../db/tables.ts";
import { words } from "../i18n/words.ts";
import { MOVES } from "../memory/procedural/moves.ts";
import type { Category } from "../memory/semantic/claim.ts";
import { retryExtractions } from "../memory/semantic/extraction-store.ts";
import { type Fact, foldFacts, type KeptClaim } from "../memory/semantic/fold.ts";
import { insightId } from "../memory/semantic/insights.ts";
import { keyTerms } from "../memory/semantic/same.ts";
import { addClaims, deleteClaims, pinClaims, readClaims } from "../memory/semantic/store.ts";
import { BLANK_CLAIM, readTyped } from "../memory/semantic/typed.ts";
import type { Conversation } from "../messages/conversations.ts";
import { appendEvent } from "../messages/events.ts";
import { lockConversation, takeSeq } from "../messages/log.ts";
import { viewFact } from "./knowledge.ts";
import type { FactView } from "./memory-views.ts";
import { catchUp } from "./reflection/catch-up.ts";
import { FACTS } from "./reflection/read-facts.ts";
import type { Services } from "./services.ts";
import { withhold } from "./take-back.ts";
import { tracesOfFact } from "./traces.ts";
import { undo } from "./undo.ts";

// What the user can do to a fact on the memory page.

/** Any of its claims' ids will do, since a fact's own goes when its first source is deleted. */
function pick(facts: readonly Fact[], id: string): Fact {
  const fact = facts.find(({ claimIds }) => claimIds.includes(id.toLowerCase()));
  if (!fact) throw new Problem("not_found", { detail: "There is no such fact." });
  return fact;
}

async function findFact({ memory }: Services, conversation: Conversation, id: string): Promise<Fact> {
  return pick(await memory.facts.list(conversation), id);
}

function typedClaim({ locale, timeZone }: Person, text: string, at: Date): KeptClaim {
  const claim = readTyped(text, { language: locale, at, timeZone });
  if (!claim.text) throw new Problem("invalid_input", { detail: "A fact needs some text." });
  return claim;
}

async function write(trx: Db, conversation: Conversation, claim: KeptClaim, at: Date): Promise<string> {
  const id = randomUUID();
  const seq = await takeSeq(trx, conversation.id);
  await addClaims(trx, conversation, [{ id, messageId: null, origin: "user", seq, position: 0, at, claim }]);
  return id;
}

export async function addFact(
  services: Services,
  person: Person,
  conversation: Conversation,
  { text, category }: { text: string; category?: Category },
): Promise<FactView> {
  if (!person.consents.memory) throw new Problem("memory_off");
  const now = services.clock.now();
  const claim = typedClaim(person, text, now);
  const id = await services.db
    .transaction()
    .execute((trx) => write(trx, conversation, { ...claim, category: category ?? claim.category }, now));
  return viewFact(await findFact(services, conversation, id));
}

export async function changeFact(
  services: Services,
  person: Person,
  conversation: Conversation,
  id: string,
  { text, pinned }: { text?: string; pinned?: boolean },
): Promise<FactView> {
  const now = services.clock.now();
  await services.db.transaction().execute(async (trx) => {
    await lockConversation(trx, conversation.id);
    // Under the lock, or an edit could bring back a fact that has just been forgotten.
    const claims = await readClaims(trx, conversation, services.embedder.name);
    const fact = pick(foldFacts(claims), id);
    const claimIds = [...fact.claimIds];
    if (text !== undefined && text !== fact.text) {
      const typed = typedClaim(person, text, now);
      const { category, slot, single, ends } = fact;
      // It keeps its slot, so that a later change still supersedes it.
      const place = typed.slot ? {} : { slot, single, ends, value: words(text).join(" "), tags: fact.tags };
      // A past fact is reworded in its own time, so that it stays past even if its messages are deleted.
      const lastSaid = claims.findLast((claim) => fact.claimIds.includes(claim.id))?.at;
      const at = (fact.until && lastSaid) ?? now;
      claimIds.push(
        await write(trx, conversation, { ...typed, category, ...place, corrects: fact.claimIds }, at),
      );
    }
    await pinClaims(trx, conversation.id, claimIds, pinned ?? fact.pinned);
  });
  return viewFact(await findFact(services, conversation, id));
}

/** Its claims are deleted, and the messages that say it are withheld, so nothing can bring it back. */
export async function forgetFact(services: Services, conversation: Conversation, id: string): Promise<void> {
  // A withheld message is never read, so one that is still waiting would lose its other facts.
  while (await catchUp(services, conversation, FACTS));
  return undo(services, conversation, async (trx) => {
    const move = MOVES.find((each) => insightId(each) === id);
    if (move) return appendEvent(trx, conversation.id, "insight_forgotten", { move }, services.clock.now());

    const claims = await readClaims(trx, conversation, services.embedder.name);
    const fact = pick(foldFacts(claims), id);
    const own = claims.filter((claim) => fact.claimIds.includes(claim.id));

    const traces = await tracesOfFact(trx, conversation, fact, claims);
    // It may have been noted twice, once with more detail: "Has a dog named Rex", "Lives with their dog Rex".
    const traced = new Set(traces.map((message) => message.id));
    const restates = (claim: KeptClaim): boolean =>
      own.map(keyTerms).some((key) => key.size > 0 && key.isSubsetOf(keyTerms(claim)));
    const restated = claims.filter((claim) => traced.has(claim.messageId ?? "") && restates(claim));
    await deleteClaims(
      trx,
      conversation.id,
      [...own, ...restated].map((claim) => claim.id),
    );
    await withhold(trx, conversation.id, traces);

    const [first] = own;
    if (!first || fact.before.length === 0) return;
    const { messageId, origin, seq, at, language } = first;
    const claim = {
      ...BLANK_CLAIM,
      language,
      replaces: fact.before.flatMap((old) => old.claimIds),
    };
    await addClaims(trx, conversation, [
      { id: randomUUID(), messageId, origin, seq, position: 0, at, claim },
    ]);
  });
}

/** Has the chat model try again on the messages that it failed to read. */
export async function readAgain({ db, jobs }: Services, conversation: Conversation): Promise<void> {
  await retryExtractions(db, conversation.id);
  await jobs.enqueue(db, "reflect-with-model", conversation.id);
  jobs.wake();
}
