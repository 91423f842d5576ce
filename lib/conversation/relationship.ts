import { Problem } from "../config/problem.ts";
import type { Db, Tone } from "../db/tables.ts";
import type { Locale } from "../i18n/locale.ts";
import { toldPages } from "../memory/disclosures.ts";
import type { Conversation } from "../messages/conversations.ts";
import { countUserMessages, isImported, lastUserMessage, latestMessages } from "../messages/log.ts";
import { levelOf } from "../persona/schema.ts";
import { lacking, progressToNext } from "../progression/gates.ts";
import { mannerNow } from "../progression/manner.ts";
import { isPaused } from "../progression/standing.ts";
import { getRelationship, levelHistory, saveTone, weighedNear } from "../progression/store.ts";
import { MOOD_REACH, moodOf } from "./mood.ts";
import type { Said } from "./mood-cues.ts";
import type { Services } from "./services.ts";
import { rulesOf } from "./trust.ts";
import type { RelationshipView } from "./views.ts";

/** Newest first. */
async function latelySaid(db: Db, conversation: Conversation): Promise<Said[]> {
  const latest = (await latestMessages(db, conversation, MOOD_REACH)).filter(
    (message) => !isImported(message),
  );
  const weighed = await weighedNear(db, conversation, "from", latest.at(-1)?.seq ?? 0, MOOD_REACH);
  return latest.map((message) => ({
    ...message,
    scores: weighed.find(({ messageId }) => messageId === message.id)?.perception.scores,
  }));
}

export async function describeRelationship(
  services: Services,
  conversation: Conversation,
  locale: Locale,
): Promise<RelationshipView> {
  const { db, clock } = services;
  const { persona, id } = conversation;
  const [{ standing, tone }, history, told, messages, last, said] = await Promise.all([
    getRelationship(db, id),
    levelHistory(db, id),
    toldPages(db, id),
    countUserMessages(db, id),
    lastUserMessage(db, conversation),
    latelySaid(db, conversation),
  ]);
  const now = clock.now().getTime();
  const rules = rulesOf(services, conversation);
  const { level, isGuarded, isRomantic } = mannerNow({ standing, tone }, persona, now);
  const stage = (of: number): string => levelOf(persona, of).name[locale];
  const { romance } = persona;
  return {
    level,
    levelReached: standing.level,
    levels: persona.levels.length,
    stage: stage(level),
    score: standing.score,
    progress: progressToNext(standing, rules, now),
    helps: lacking(standing, rules),
    guarded: isGuarded,
    mood: moodOf(said, isGuarded, now),
    paused: isPaused(standing, now),
    tone,
    romance: romance
      ? { fromLevel: romance.fromLevel, fromStage: stage(romance.fromLevel), active: isRomantic }
      : null,
    history: history.map((reached) => ({
      ...reached,
      stage: stage(reached.level),
      at: reached.at.toISOString(),
    })),
    subjects: [...new Set(told.flatMap(({ subject }) => persona.subjects[subject]?.[locale] ?? []))],
    engagement: { messages, activeDays: standing.activeDays, lastAt: last?.at.toISOString() ?? null },
  };
}

/** It holds from her next reply. */
export async function setTone(
  { db, activity }: Services,
  { id, persona }: Conversation,
  tone: Tone,
): Promise<void> {
  if (tone === "romantic" && !persona.romance)
    throw new Problem("invalid_input", { detail: "tone: this persona offers friendship only" });
  await saveTone(db, id, tone);
  activity.announce(id);
}
