import { setImmediate as letOthersRun } from "node:timers/promises";
import type { Person } from "../accounts/people.ts";
import { Problem } from "../config/problem.ts";
import { detectLanguage } from "../i18n/detect-language.ts";
import type { Conversation } from "../messages/conversations.ts";
import { appendImported, countImported, type ImportedMessage } from "../messages/imported.ts";
import { lockConversation } from "../messages/log.ts";
import { idOfContent } from "../messages/sealed-text.ts";
import { type FileMessage, readChatFile } from "../messages/sillytavern/read-chat.ts";
import type { ImportProgress, ImportReport } from "./memory-views.ts";
import { changePast, slowestCursor } from "./reflection/cursors.ts";
import { stepNames } from "./reflection/steps.ts";
import type { Services } from "./services.ts";

// Each batch is a transaction, and on PGlite everyone else waits for it.
const BATCH = 250;
const MAX_LINES_REPORTED = 1000;

/** The file has no ids, so a message is known by what it says and when, and by how often that came before. */
function* identify(
  conversation: Conversation,
  person: Person,
  file: FileMessage[],
): Generator<ImportedMessage> {
  const timesSeen = new Map<string, number>();
  let language = person.locale;
  for (const [index, { role, speaker, text, at }] of file.entries()) {
    const content = idOfContent(conversation, "imported", role, at, text);
    const times = timesSeen.get(content) ?? 0;
    timesSeen.set(content, times + 1);
    language = detectLanguage(text, language, index === 0);
    const id = times === 0 ? content : idOfContent(conversation, content, times);
    yield { id, role, speaker, text, language, at, timeZone: person.timeZone };
  }
}

/** Brings in a SillyTavern chat. If it is cut off, sending the file again adds just the rest. */
export async function importChat(
  { db, jobs, activity }: Services,
  person: Person,
  conversation: Conversation,
  text: string,
): Promise<ImportReport> {
  if (!person.consents.memory) throw new Problem("memory_off");
  const { messages, skipped } = readChatFile(text, person.timeZone, person.locale);
  const unstored = identify(conversation, person, messages);

  let imported = 0;
  for (let start = 0; start < messages.length; start += BATCH) {
    const batch = Array.from(
      { length: Math.min(BATCH, messages.length - start) },
      () => unstored.next().value,
    );
    imported += await db.transaction().execute(async (trx) => {
      await lockConversation(trx, conversation.id);
      const { added, firstSeq } = await appendImported(trx, conversation, batch);
      if (added > 0) await changePast(trx, conversation.id, firstSeq);
      return added;
    });
    await letOthersRun();
  }
  activity.announce(conversation.id);
  await jobs.enqueue(db, "reflect", conversation.id);
  jobs.wake();
  return {
    imported,
    duplicates: messages.length - imported,
    skipped: skipped.slice(0, MAX_LINES_REPORTED),
    skippedCount: skipped.length,
  };
}

/** Imported messages are found by their words at once. This says how far the rest has got. */
export async function importProgress(
  services: Services,
  conversation: Conversation,
): Promise<ImportProgress> {
  const seq = await slowestCursor(services.db, conversation.id, stepNames(services));
  const { all, upTo } = await countImported(services.db, conversation.id, seq);
  return { messages: all, indexed: upTo };
}
