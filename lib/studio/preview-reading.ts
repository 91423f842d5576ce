import { randomUUID } from "node:crypto";
import type { Person } from "../accounts/people.ts";
import { currentThread } from "../conversation/follow-thread.ts";
import { embedForRecall, type Reading } from "../conversation/read.ts";
import type { Services } from "../conversation/services.ts";
import type { Recalled } from "../db/tables.ts";
import { detectLanguage } from "../i18n/detect-language.ts";
import { wordQuery } from "../memory/word-index.ts";
import { lengthNow } from "../memory/working/length.ts";
import type { Conversation } from "../messages/conversations.ts";
import type { Message } from "../messages/log.ts";
import { greetingsOf } from "../persona/greetings.ts";
import { mannerNow } from "../progression/manner.ts";
import { STRANGERS } from "../progression/standing.ts";
import type { PreviewLine, PreviewRequest } from "./preview-request.ts";

function asMessages(lines: PreviewLine[], { locale, timeZone }: Person, at: Date): Message[] {
  let language = locale;
  return lines.map(({ role, text, crisis = false, withheld = false }, index) => {
    if (role === "user") language = detectLanguage(text, language, index === 1);
    const unused = {
      replyId: null,
      quotedId: null,
      memorable: false,
      refused: false,
      speaker: null,
      edits: 0,
    };
    return {
      ...unused,
      id: randomUUID(),
      seq: index + 1,
      role,
      text,
      language,
      crisis,
      withheld,
      at,
      timeZone,
    };
  });
}

/** A page gets vectors once someone has reached its level. Ranking some by meaning and some not would be unfair. */
async function hasAllVectors({ db }: Services, personaId: string, level: number): Promise<boolean> {
  const embedded = db.selectFrom("pageVectors").select("pageId").where("personaId", "=", personaId);
  const lacking = await db
    .selectFrom("pages")
    .select("id")
    .where("personaId", "=", personaId)
    .where("level", "<=", level)
    .where("lore", "is", null)
    .where("id", "not in", embedded)
    .limit(1)
    .executeTakeFirst();
  return !lacking;
}

/** What `read` makes of a stored chat, made of one that the browser holds. It weighs no trust, and has no long-term memory. */
export async function readPreview(
  services: Services,
  author: Person,
  conversation: Conversation,
  { level, isRomantic, history }: PreviewRequest,
  said: PreviewLine,
): Promise<{ reading: Reading; recalled: Map<string, Recalled> }> {
  const { persona } = conversation;
  const person = { ...author, consents: { ...author.consents, memory: false } };
  const now = services.clock.now();
  const greeting: PreviewLine = { role: "assistant", text: greetingsOf(persona, person, now)[0] };
  const lines = [greeting, ...history, said];
  const log = asMessages(lines, person, now);
  const latest = log.at(-1) as Message;
  const before = log.slice(0, -1);
  const { text, language, crisis } = latest;

  const { thread, notes } = await currentThread(services, conversation, {
    recent: log,
    wanted: [latest.id],
    usesMemory: false,
  });
  const leansOn = notes.get(latest.id)?.leansOn ?? null;
  const standing = { ...STRANGERS, level };
  const reading: Reading = {
    person,
    before,
    situation: {
      persona,
      ...mannerNow({ standing, tone: isRomantic ? "romantic" : "friendship" }, persona, now.getTime()),
      lorebook: await services.memory.pages.lorebook(persona, level),
      usualLength: person.replyLength,
      length: lengthNow(person.replyLength, { crisis, isGuarded: false }),
      language,
      now,
      timeZone: person.timeZone,
      userName: person.name,
      // Nobody is at a higher level in their first conversation.
      lastTalkedAt: level > 1 || history.length > 0 ? now : null,
      history: before.filter(({ withheld }) => !withheld),
      summaries: null,
      alsoUnanswered: [],
      latest,
      crisis,
      contextTokens: services.settings.contextTokens,
    },
    cue: {
      text,
      language,
      now,
      timeZone: person.timeZone,
      names: { user: person.name, persona: persona.name },
      words: wordQuery(text, language),
      threadWords: wordQuery(leansOn ?? "", language),
      embedding: (await hasAllVectors(services, persona.id, level))
        ? await embedForRecall(services, text)
        : null,
    },
    bearings: { thread, leansOn, answering: [latest.id], quoted: [] },
  };
  const recalled = log.flatMap(({ id }, index): [string, Recalled][] => {
    const kept = lines[index]?.notes;
    return kept ? [[id, { messageIds: [], claimIds: [], summaryIds: [], move: null, ...kept }]] : [];
  });
  return { reading, recalled: new Map(recalled) };
}
