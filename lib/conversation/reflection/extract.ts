import type { Db } from "../../db/tables.ts";
import { extractionAnswer, extractionPrompt } from "../../memory/semantic/extraction.ts";
import { countExtractionFailure, finishExtractions } from "../../memory/semantic/extraction-store.ts";
import type { Fact } from "../../memory/semantic/fold.ts";
import { groundClaim } from "../../memory/semantic/ground.ts";
import { LOOK_BACK, type Source, settingOf, sourceOf } from "../../memory/semantic/source.ts";
import { addClaims, type NewClaim } from "../../memory/semantic/store.ts";
import { wordQuery } from "../../memory/word-index.ts";
import { clip, estimateTokens } from "../../memory/working/budget.ts";
import type { Conversation } from "../../messages/conversations.ts";
import { lockConversation, type Message } from "../../messages/log.ts";
import { idOfContent } from "../../messages/sealed-text.ts";
import type { Services } from "../services.ts";
import type { Ask, ModelTask } from "./model-task.ts";
import { MESSAGES_PER_CALL, type ModelWork } from "./model-work.ts";
import { MAX_FAILURES } from "./pass.ts";

type Part = { message: Message; source: Source };

const KNOWN_FACTS = 6;
const KNOWN_FACT_TOKENS = 40;
// The instructions, the known facts, her questions and the answer.
const RESERVED_TOKENS = 1100;

/** As a rule one call. More only when the statements overflow the window. */
function packCalls(parts: Part[], room: number): Part[][] {
  const calls: Part[][] = [];
  let left = 0;
  for (const { message, source } of parts) {
    for (const statement of source.statements) {
      const text = clip(statement.text, room / 2);
      const cost = estimateTokens(text + (source.asked ?? ""));
      if (cost > left) {
        calls.push([]);
        left = room;
      }
      left -= cost;
      const call = calls.at(-1) ?? [];
      if (call.at(-1)?.message !== message) call.push({ message, source: { ...source, statements: [] } });
      call.at(-1)?.source.statements.push({ ...statement, text });
    }
  }
  return calls;
}

/** The facts that these messages might make untrue: those from before them that share their words, then the newest. */
async function knownFacts({ memory }: Services, conversation: Conversation, parts: Part[]): Promise<Fact[]> {
  const words = parts.flatMap(({ message }) => wordQuery(message.text, message.language));
  const touched = await memory.facts.search(conversation, { words, threadWords: [], embedding: null });
  const candidates = new Set([
    ...touched.map(({ fact }) => fact),
    ...(await memory.facts.list(conversation)).toReversed(),
  ]);
  const isEarlier = (fact: Fact): boolean =>
    parts.every(({ message }) => fact.since <= message.at && fact.messageIds[0] !== message.id);
  return [...candidates].filter((fact) => !fact.until && isEarlier(fact)).slice(0, KNOWN_FACTS);
}

async function readParts(
  services: Services,
  conversation: Conversation,
  parts: Part[],
  ask: Ask,
): Promise<Omit<NewClaim, "position">[]> {
  const known = await knownFacts(services, conversation, parts);
  const prompt = extractionPrompt(
    parts.map(({ source }) => source),
    known.map(({ text }) => clip(text, KNOWN_FACT_TOKENS)),
    parts[0]?.message.language ?? "en",
  );
  return (await ask(prompt, extractionAnswer)).flatMap((proposal) => {
    // Small models miscount, so the message that it names is only the first to be tried.
    const named = parts[proposal.message - 1];
    for (const { message, source } of named ? [named, ...parts] : parts) {
      const claim = groundClaim(proposal, source, message, known);
      if (!claim) continue;
      const id = idOfContent(conversation, "claim", message.id, "model", claim.text);
      return { id, messageId: message.id, origin: "model", seq: message.seq, at: message.at, claim };
    }
    return [];
  });
}

/** Gives how many claims it added. */
function saveExtraction(
  db: Db,
  conversation: Conversation,
  { revision, ids }: { revision: number; ids: string[] },
  claims: Omit<NewClaim, "position">[],
): Promise<number> {
  return db.transaction().execute(async (trx) => {
    if ((await lockConversation(trx, conversation.id))?.revision !== revision) return 0;
    const finished = await finishExtractions(trx, conversation.id, ids);
    const added = claims.filter(({ messageId }) => finished.has(messageId ?? ""));
    await addClaims(
      trx,
      conversation,
      added.map((claim, position) => ({ ...claim, position })),
    );
    return added.length;
  });
}

/** The next messages for the chat model to read for facts. */
export function extractionTask(
  services: Services,
  conversation: Conversation,
  { revision, awaited, awaitsSummary, excerpt }: ModelWork,
): ModelTask | null {
  const { db, settings, metrics } = services;
  if (awaited.length === 0) return null;
  // After a failure it goes one message at a time, to find the one at fault.
  const ids = awaited
    .slice(0, awaited[0]?.failures ? 1 : MESSAGES_PER_CALL)
    .map(({ messageId }) => messageId);

  return {
    async run(ask) {
      const parts: Part[] = [];
      for (const message of await excerpt.byId(ids)) {
        const before = await excerpt.before(message.seq, LOOK_BACK);
        const source = !message.withheld && sourceOf(message, settingOf(message, before));
        if (source) parts.push({ message, source });
      }
      const claims: Omit<NewClaim, "position">[] = [];
      for (const call of packCalls(parts, settings.contextTokens - RESERVED_TOKENS))
        claims.push(...(await readParts(services, conversation, call, ask)));
      const added = await saveExtraction(db, conversation, { revision, ids }, claims);
      metrics.factsLearned("model", added);
      return added > 0;
    },
    leavesMore: awaited.length > ids.length || awaitsSummary,
    countFailure: () => countExtractionFailure(db, conversation.id, ids, MAX_FAILURES),
  };
}
