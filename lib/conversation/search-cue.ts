import type { Person } from "../accounts/people.ts";
import { detectLanguage } from "../i18n/detect-language.ts";
import type { Cue } from "../memory/cue.ts";
import type { Opened } from "../memory/episodic/episodic-memory.ts";
import { withoutSpeakers } from "../memory/episodic/speakers.ts";
import { wordQuery } from "../memory/word-index.ts";
import type { Conversation } from "../messages/conversations.ts";
import { embedForRecall } from "./read.ts";
import type { Services } from "./services.ts";

/** The cue for something typed into a search box, which has no thread to lean on. */
export async function searchCue(
  services: Services,
  person: Person,
  conversation: Conversation,
  text: string,
  opened?: Opened,
): Promise<Cue> {
  const language = detectLanguage(text, person.locale, true);
  const speakers =
    text && person.consents.memory
      ? (opened ?? (await services.memory.episodes.open(conversation))).index.speakers
      : [];
  return {
    text,
    language,
    words: wordQuery(text, language),
    threadWords: [],
    embedding: text ? await embedForRecall(services, withoutSpeakers(text, language, speakers)) : null,
    now: services.clock.now(),
    timeZone: person.timeZone,
    names: { user: person.name, persona: conversation.persona.name },
  };
}
