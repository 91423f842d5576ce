import type { Person } from "../accounts/people.ts";
import { splitPassages } from "../i18n/sentences.ts";
import type { Topic } from "../memory/thread/state.ts";
import { latestTopics, notesOf, relatedTopics } from "../memory/thread/store.ts";
import { MAX_HISTORY_MESSAGES } from "../memory/working/budget.ts";
import type { Conversation } from "../messages/conversations.ts";
import { isImported, latestMessages, type Message, messagesById } from "../messages/log.ts";
import { currentThread } from "./follow-thread.ts";
import type { ContextView } from "./memory-views.ts";
import { searchCue } from "./search-cue.ts";
import type { Services } from "./services.ts";

const MESSAGES_SHOWN = 20;
const TOPICS_SHOWN = 50;
const KEY_MESSAGES_SHOWN = 3;
const RELATED_SHOWN = 3;
const RELATED_CANDIDATES = 30;
const MIN_RELATED_SCORE = 0.15;
const QUOTE_CHARACTERS = 200;

const viewTopic = ({ id, label, at }: Topic): ContextView["related"][number] => ({
  topic: label,
  messageId: id,
  at,
});

function quoteOf({ id, text }: Message): { messageId: string; text: string } {
  const [start = "", ...rest] = splitPassages(text, QUOTE_CHARACTERS);
  return { messageId: id, text: rest.length > 0 ? `${start} …` : start };
}

const plainQuote = ({
  messageId,
  text,
}: {
  messageId: string;
  text: string;
}): { messageId: string; text: string } => ({ messageId, text });

async function describeTimeline(
  { db }: Services,
  conversation: Conversation,
): Promise<ContextView["timeline"]> {
  const spans = await latestTopics(db, conversation.id, TOPICS_SHOWN);
  const notes = await notesOf(
    db,
    conversation,
    spans.map(({ lastId }) => lastId),
  );
  const keys = await messagesById(
    db,
    conversation,
    spans.flatMap(({ keyIds }) => keyIds.slice(-KEY_MESSAGES_SHOWN)),
  );
  return spans.flatMap(({ lastId, messages, keyIds }) => {
    const topic = notes.get(lastId)?.topic;
    return topic
      ? {
          ...viewTopic(topic),
          messages,
          keyMessages: keys.filter(({ id }) => keyIds.includes(id)).map(quoteOf),
        }
      : [];
  });
}

async function findRelated(
  services: Services,
  person: Person,
  conversation: Conversation,
  topic: Topic | null,
): Promise<Topic[]> {
  if (!topic) return [];
  const [cue, [opening]] = await Promise.all([
    searchCue(services, person, conversation, topic.label),
    messagesById(services.db, conversation, [topic.id]),
  ]);
  const found = await services.memory.episodes.search(conversation, cue, {
    beforeSeq: opening?.seq,
    limit: RELATED_CANDIDATES,
  });
  const ids = found
    .filter(({ score, isRelated }) => isRelated && score >= MIN_RELATED_SCORE)
    .map(({ id }) => id);
  return (await relatedTopics(services.db, conversation, topic, ids)).slice(0, RELATED_SHOWN);
}

/** The thread, as the next reply would have it, with its history. */
export async function describeContext(
  services: Services,
  person: Person,
  conversation: Conversation,
): Promise<ContextView> {
  const usesMemory = person.consents.memory;
  const latest = (await latestMessages(services.db, conversation, MAX_HISTORY_MESSAGES)).filter(
    (message) => !isImported(message) && !message.withheld,
  );
  const shown = latest.slice(0, MESSAGES_SHOWN);
  const { thread, notes } = await currentThread(services, conversation, {
    recent: latest.toReversed(),
    wanted: shown.map(({ id }) => id),
    usesMemory,
  });
  return {
    topic: thread.topic?.label ?? null,
    subtopics: thread.subtopics,
    path: thread.path.map(({ label }) => label),
    switches: thread.switches,
    emotion: thread.emotion,
    pattern: thread.pattern,
    unanswered: thread.unanswered.map((question) => ({ ...plainQuote(question), by: question.by })),
    knows: thread.knows,
    keyMessage: thread.keyMessage && plainQuote(thread.keyMessage),
    contradictions: thread.contradictions.map(({ earlier, later, by }) => ({
      earlier: plainQuote(earlier),
      later: plainQuote(later),
      by,
    })),
    related: usesMemory
      ? (await findRelated(services, person, conversation, thread.topic)).map(viewTopic)
      : [],
    timeline: usesMemory ? await describeTimeline(services, conversation) : [],
    messages: shown.flatMap((message) => {
      const note = notes.get(message.id);
      return note
        ? {
            ...quoteOf(message),
            role: message.role,
            parentId: note.parentId,
            change: note.change,
            relevance: note.relevance,
          }
        : [];
    }),
  };
}
