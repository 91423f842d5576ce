import type { Person } from "../accounts/people.ts";
import type { Db } from "../db/tables.ts";
import { LOCALES } from "../i18n/locale.ts";
import { terms } from "../i18n/words.ts";
import { consolidate } from "../memory/consolidation.ts";
import type { Cue } from "../memory/cue.ts";
import { scoreMoves } from "../memory/procedural/scores.ts";
import { readOutcomes } from "../memory/procedural/store.ts";
import { countUnread } from "../memory/semantic/extraction-store.ts";
import type { Fact } from "../memory/semantic/fold.ts";
import { insightId, insightText } from "../memory/semantic/insights.ts";
import { latestSummaries, type Summary } from "../memory/working/summaries.ts";
import type { Conversation } from "../messages/conversations.ts";
import { messagesById, rememberedBetween } from "../messages/log.ts";
import type { FactView, KnowledgeView, SummaryView } from "./memory-views.ts";
import { reflectsWithModel } from "./reflect-with-model.ts";
import { searchCue } from "./search-cue.ts";
import type { Services } from "./services.ts";

export type FoundFact = FactView & { score: number };

const SUMMARIES = 30;
const INSIGHT_SCORE = 0.4;

export function viewFact(fact: Fact): FactView {
  const { id, category, text, tags, confidence, pinned, byUser, date, messageIds } = fact;
  return {
    id,
    category,
    text,
    tags,
    confidence,
    pinned,
    byUser,
    date,
    messageIds,
    since: fact.since.toISOString(),
    until: fact.until?.toISOString() ?? null,
  };
}

export function viewSummaries(
  db: Db,
  conversation: Conversation,
  summaries: Summary[],
): Promise<SummaryView[]> {
  return Promise.all(
    summaries.map(async ({ id, text, at, status, firstSeq, lastSeq }) => {
      const block = await rememberedBetween(db, conversation, firstSeq - 1, lastSeq);
      return {
        id,
        text,
        at: at.toISOString(),
        isQuotes: status !== "written",
        messageIds: block.map((message) => message.id),
      };
    }),
  );
}

async function findInsights(
  { db, clock }: Services,
  person: Person,
  conversation: Conversation,
  cue: Cue,
): Promise<FoundFact[]> {
  const wanted = new Set(cue.words.flat());
  const found: FoundFact[] = [];
  for (const insight of consolidate(await readOutcomes(db, conversation.id))) {
    const text = insightText(insight);
    if (cue.text && !LOCALES.some((locale) => terms(text[locale], locale).some((term) => wanted.has(term))))
      continue;
    // A reply that was regenerated or deleted still counts, and can no longer be shown.
    const replies = await messagesById(db, conversation, insight.replyIds);
    found.push({
      id: insightId(insight.move),
      category: "insight",
      text: text[person.locale],
      tags: [insight.move],
      confidence: Number((insight.works ? insight.successRate : 1 - insight.successRate).toFixed(2)),
      pinned: false,
      byUser: false,
      date: null,
      since: (replies[0]?.at ?? clock.now()).toISOString(),
      until: null,
      messageIds: replies.map(({ id }) => id),
      score: cue.text ? INSIGHT_SCORE : 0,
    });
  }
  return found;
}

/** Facts and insights. With no text in the cue it is all of them: pinned first, then the newest. */
export async function findFacts(
  services: Services,
  person: Person,
  conversation: Conversation,
  cue: Cue,
): Promise<FoundFact[]> {
  const { facts } = services.memory;
  const found = cue.text
    ? await facts.search(conversation, cue)
    : (await facts.list(conversation))
        .map((fact) => ({ fact, score: 0 }))
        .reverse()
        .sort((a, b) => Number(b.fact.pinned) - Number(a.fact.pinned));
  const insights = await findInsights(services, person, conversation, cue);
  return [...found.map(({ fact, score }) => ({ ...viewFact(fact), score })), ...insights].sort(
    (a, b) => b.score - a.score,
  );
}

/** The memory page. It shows what is held even with memory switched off, so that it can be forgotten. */
export async function describeKnowledge(
  services: Services,
  person: Person,
  conversation: Conversation,
  q = "",
): Promise<KnowledgeView> {
  const { db } = services;
  const [facts, summaries, outcomes, unread] = await Promise.all([
    findFacts(services, person, conversation, await searchCue(services, person, conversation, q)),
    latestSummaries(db, conversation, SUMMARIES),
    readOutcomes(db, conversation.id),
    countUnread(db, conversation.id),
  ]);
  const isBeingRead = reflectsWithModel(services) && person.consents.memory;
  return {
    facts: facts.map(({ score: _, ...fact }) => fact),
    summaries: await viewSummaries(
      db,
      conversation,
      summaries.filter(({ text }) => text),
    ),
    moves: scoreMoves(outcomes),
    unread: { ...unread, waiting: isBeingRead ? unread.waiting : 0 },
  };
}
