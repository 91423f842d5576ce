// What reaches the prompt: facts from far back in a chat, and the page of her life that a message touches.
// It runs a turn up to the model call, with the real encoder. No chat model is involved.
import { randomUUID } from "node:crypto";
import { conductFor } from "../lib/care/conduct/conduct.ts";
import { read } from "../lib/conversation/read.ts";
import { prepareTurn } from "../lib/conversation/turn.ts";
import type { Recalled } from "../lib/db/tables.ts";
import { detectLanguage } from "../lib/i18n/detect-language.ts";
import { LOCALES, type Locale } from "../lib/i18n/locale.ts";
import type { Conversation } from "../lib/messages/conversations.ts";
import { appendMessage, type Message } from "../lib/messages/log.ts";
import { recordRulings } from "../lib/progression/store.ts";
import { ASKINGS, longChat, readChatCases, readPageCases } from "./cases.ts";
import { openBench } from "./harness.ts";

const PAGE_CASES_LEVEL = 3;

const { runtime, join, settle, close } = await openBench();
const { db, clock } = runtime;

function store(
  conversation: Conversation,
  authorId: string | null,
  text: string,
  language: Locale,
): Promise<Message> {
  const message = {
    id: randomUUID(),
    authorId,
    replyId: null,
    text,
    language,
    memorable: true,
    at: clock.now(),
    timeZone: "UTC",
  };
  return appendMessage(db, conversation, message);
}

/** The question is never stored, so each one meets the same chat. */
async function ask(conversation: Conversation, text: string, language: Locale): Promise<Recalled> {
  const question: Message = {
    id: randomUUID(),
    seq: Number.MAX_SAFE_INTEGER,
    role: "user",
    replyId: null,
    quotedId: null,
    text,
    language: detectLanguage(text, language),
    memorable: false,
    withheld: false,
    refused: false,
    crisis: false,
    speaker: null,
    edits: 0,
    at: clock.now(),
    timeZone: "UTC",
  };
  const reading = await read(runtime, conversation, [question]);
  return (await prepareTurn(runtime, conversation, reading, conductFor(reading.situation))).recalled;
}

async function measureFacts(language: Locale): Promise<Record<string, string>> {
  const cases = readChatCases(language);
  const { conversation } = await join(language);
  const ids = new Map<string, string>();
  for (const [said, answered] of longChat(cases, language)) {
    ids.set(said, (await store(conversation, conversation.ownerId, said, language)).id);
    await store(conversation, null, answered, language);
  }
  await settle();

  const row: Record<string, string> = {};
  for (const asking of ASKINGS) {
    let found = 0;
    for (const fact of cases.facts) {
      const { messageIds } = await ask(conversation, fact[asking], language);
      if (messageIds.includes(ids.get(fact.said) ?? "")) found++;
      else if (process.argv.includes("--misses")) console.log(`missed "${fact.said}" for "${fact[asking]}"`);
    }
    row[asking] = `${found}/${cases.facts.length}`;
  }
  return row;
}

async function measurePages(language: Locale): Promise<Record<string, string>> {
  const { conversation } = await join(language);
  await recordRulings(db, conversation.id, [{ kind: "level_reached", level: PAGE_CASES_LEVEL }], new Date());
  await settle();

  const outcomes: { touches: boolean; isRight: boolean }[] = [];
  for (const { text, pages } of readPageCases().filter((each) => each.language === language)) {
    const [offered] = (await ask(conversation, text, language)).pageIds;
    const isRight = offered ? pages.includes(offered) : pages.length === 0;
    outcomes.push({ touches: pages.length > 0, isRight });
    if (!isRight && process.argv.includes("--misses"))
      console.log(`offered ${offered ?? "no page"} for "${text}"`);
  }
  const share = (touches: boolean): string => {
    const group = outcomes.filter((outcome) => outcome.touches === touches);
    return `${group.filter((outcome) => outcome.isRight).length}/${group.length}`;
  };
  return { "right page": share(true), "rightly none": share(false) };
}

const table: Record<string, object> = {};
for (const language of LOCALES)
  table[language] = { ...(await measureFacts(language)), ...(await measurePages(language)) };
console.table(table);
await close();
