import { sql } from "kysely";
import { Problem } from "../config/problem.ts";
import type { Db, Tone } from "../db/tables.ts";
import { reader, readTogether } from "../db/together.ts";
import type { Locale } from "../i18n/locale.ts";
import { toldPages } from "../memory/disclosures.ts";
import type { Conversation } from "../messages/conversations.ts";
import { type Message, tailReader } from "../messages/log.ts";
import { markChanged } from "../messages/pulse.ts";
import { levelOf } from "../persona/schema.ts";
import { lacking, progressToNext } from "../progression/gates.ts";
import { mannerNow } from "../progression/manner.ts";
import { isPaused, type Standing } from "../progression/standing.ts";
import { type LevelReached, perceptionsReader, relationshipReader, saveTone } from "../progression/store.ts";
import { MOOD_REACH, moodOf } from "./mood.ts";
import type { Said } from "./mood-cues.ts";
import type { Services } from "./services.ts";
import { rulesOf } from "./trust.ts";
import type { RelationshipView } from "./views.ts";

/** What is stored of a relationship. `said` is the latest messages, newest first. */
export type Bond = {
  standing: Standing;
  tone: Tone;
  history: LevelReached[];
  subjects: string[];
  userMessages: number;
  lastAt: Date | null;
  said: (Said & Pick<Message, "id" | "seq">)[];
};

export async function readBond(db: Db, conversation: Conversation): Promise<Bond> {
  const { id } = conversation;
  const head = db
    .selectFrom("conversations")
    .select([
      "createdAt",
      "userMessages",
      sql<Date | null>`(select at from perto.messages
        where conversation_id = ${id} and author_id is not null and seq > 0 order by seq desc limit 1)`.as(
        "lastAt",
      ),
      sql<{ level: number; at: string }[]>`array(
        select json_build_object('level', data -> 'level', 'at', at) from perto.events
        where conversation_id = ${id} and kind = 'level_reached' order by seq)`.as("levels"),
    ])
    .where("id", "=", id);
  const { found, relationship, latest, weighed } = await readTogether(db, {
    found: reader(head, ([row]) => row),
    relationship: relationshipReader(db, id),
    latest: tailReader(db, conversation, 0, MOOD_REACH),
    weighed: perceptionsReader(db, conversation, 0, MOOD_REACH),
  });
  if (!found) throw new Problem("not_found", { detail: "The conversation was deleted." });
  const { createdAt, levels, ...counts } = found;
  return {
    ...relationship,
    ...counts,
    history: [{ level: 1, at: createdAt }, ...levels.map(({ level, at }) => ({ level, at: new Date(at) }))],
    subjects: (await toldPages(db, id)).map(({ subject }) => subject),
    said: latest.reverse().map(({ message }) => ({
      ...message,
      scores: weighed.find(({ messageId }) => messageId === message.id)?.perception.scores,
    })),
  };
}

export function viewBond(
  services: Services,
  conversation: Conversation,
  bond: Bond,
  locale: Locale,
): RelationshipView {
  const { persona } = conversation;
  const { standing, tone, history, subjects, userMessages, lastAt, said } = bond;
  const now = services.clock.now().getTime();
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
    subjects: [...new Set(subjects.flatMap((subject) => persona.subjects[subject]?.[locale] ?? []))],
    engagement: {
      messages: userMessages,
      activeDays: standing.activeDays,
      lastAt: lastAt?.toISOString() ?? null,
    },
  };
}

export async function describeRelationship(
  services: Services,
  conversation: Conversation,
  locale: Locale,
): Promise<RelationshipView> {
  return viewBond(services, conversation, await readBond(services.db, conversation), locale);
}

/** It holds from her next reply. */
export async function setTone(
  { db, activity }: Services,
  { id, persona }: Conversation,
  tone: Tone,
): Promise<void> {
  if (tone === "romantic" && !persona.romance)
    throw new Problem("invalid_input", { detail: "tone: this persona offers friendship only" });
  await db.transaction().execute(async (trx) => {
    await markChanged(trx, id);
    await saveTone(trx, id, tone);
  });
  activity.announce(id);
}
