import type { Locale } from "../i18n/locale.ts";
import { toldPages } from "../memory/disclosures.ts";
import type { Conversation } from "../messages/conversations.ts";
import { countUserMessages, lastUserMessage } from "../messages/log.ts";
import { levelOf } from "../persona/schema.ts";
import { atPace, progressToNext } from "../progression/engine.ts";
import { getStanding, levelHistory } from "../progression/store.ts";
import type { Services } from "./services.ts";
import type { RelationshipView } from "./views.ts";

export async function describeRelationship(
  services: Services,
  conversation: Conversation,
  locale: Locale,
): Promise<RelationshipView> {
  const { db, clock, settings } = services;
  const { persona, id } = conversation;
  const [standing, history, told, messages, last] = await Promise.all([
    getStanding(db, id),
    levelHistory(db, id),
    toldPages(db, id),
    countUserMessages(db, id),
    lastUserMessage(db, conversation),
  ]);
  const stage = (level: number): string => levelOf(persona, level).name[locale];
  return {
    level: standing.level,
    levels: persona.levels.length,
    stage: stage(standing.level),
    score: standing.score,
    progress: progressToNext(standing, atPace(persona.progression, settings.pace), clock.now()),
    history: history.map(({ level, at }) => ({ level, stage: stage(level), at: at.toISOString() })),
    subjects: [...new Set(told.flatMap(({ subject }) => persona.subjects[subject]?.[locale] ?? []))],
    engagement: { messages, activeDays: standing.activeDays, lastAt: last?.at.toISOString() ?? null },
  };
}
