import { recordDisclosure, retells } from "../memory/disclosures.ts";
import { hasVectors, passagesOf, saveMessageVectors } from "../memory/vectors.ts";
import type { Conversation } from "../messages/conversations.ts";
import { type Message, messagesAnsweredBy } from "../messages/log.ts";
import { findReply } from "../messages/replies.ts";
import { openPages } from "../persona/store.ts";
import { getStanding } from "../progression/store.ts";
import type { Services } from "./services.ts";

export type ReflectionStep = {
  /** Names its cursor. A new name starts again from the first message. */
  name: string;
  /** False during an outage, which is waited out and never counted against a message. */
  isAvailable(): Promise<boolean>;
  /** Must be safe to run twice. */
  run(conversation: Conversation, message: Message): Promise<void>;
};

function embedding({ db, embedder }: Services, name: string): ReflectionStep {
  return {
    name: `embed:${name}`,
    isAvailable: () => embedder.isWorking(),
    async run(conversation, message) {
      if (!message.memorable || (await hasVectors(db, conversation.id, message.id, name))) return;
      await saveMessageVectors(db, conversation, message.id, await embedder.embed(passagesOf(message.text)));
    },
  };
}

function disclosures({ db }: Services): ReflectionStep {
  return {
    name: "disclosures",
    isAvailable: async () => true,
    async run(conversation, message) {
      if (message.role !== "assistant") return;
      const offered = (await findReply(db, conversation.id, message.id))?.recalled?.pageIds ?? [];
      if (offered.length === 0) return;

      const { persona } = conversation;
      const { language } = message;
      const asked = await messagesAnsweredBy(db, conversation, message.id);
      const knownAnyway = [persona.identity[language], ...asked.map(({ text }) => text)].join("\n");
      for (const page of await openPages(db, persona.id, (await getStanding(db, conversation.id)).level)) {
        if (!offered.includes(page.id) || !retells(message.text, page.text[language], knownAnyway, language))
          continue;
        const row = {
          conversationId: conversation.id,
          messageId: message.id,
          personaId: persona.id,
          pageId: page.id,
        };
        await recordDisclosure(db, row);
      }
    },
  };
}

export function reflectionSteps(services: Services): ReflectionStep[] {
  const { name } = services.embedder;
  return [disclosures(services), ...(name === null ? [] : [embedding(services, name)])];
}
