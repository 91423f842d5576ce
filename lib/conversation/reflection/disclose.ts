import type { Db, Recalled } from "../../db/tables.ts";
import { retells } from "../../memory/disclosure/retells.ts";
import { type Disclosure, replaceDisclosures } from "../../memory/disclosures.ts";
import type { Conversation } from "../../messages/conversations.ts";
import { type Message, messagesAnsweredBy } from "../../messages/log.ts";
import { markChanged } from "../../messages/pulse.ts";
import { offeredPages } from "../../persona/store.ts";
import type { ReflectionStep } from "./pass.ts";

export async function findDisclosures(
  db: Db,
  conversation: Conversation,
  messages: Message[],
  recalled: ReadonlyMap<string, Recalled>,
): Promise<Disclosure[]> {
  const { id: personaId, identity, greeting } = conversation.persona;
  const offeredTo = ({ id }: Message): string[] => recalled.get(id)?.pageIds ?? [];
  const offers = messages.filter((message) => offeredTo(message).length > 0);
  if (offers.length === 0) return [];
  const pages = await offeredPages(db, personaId, offers.flatMap(offeredTo));

  const told: Disclosure[] = [];
  for (const reply of offers) {
    const asked = (await messagesAnsweredBy(db, conversation, reply.id)).map(({ text }) => text).join("\n");
    const knownAnyway = {
      en: [identity.en, greeting.en, asked].join("\n"),
      pt: [identity.pt, greeting.pt, asked].join("\n"),
    };
    for (const page of pages) {
      if (offeredTo(reply).includes(page.id) && retells(reply.text, page, knownAnyway))
        told.push({ messageId: reply.id, personaId, pageId: page.id });
    }
  }
  return told;
}

/** Which of the pages that she was offered she really told. */
export const DISCLOSURES: ReflectionStep = {
  name: "disclosures",
  batch: 200,
  async prepare({ services, conversation, progress }, { messages, isNew }) {
    const recalled = await progress.excerpt.recalledFor(messages);
    const told = await findDisclosures(services.db, conversation, messages, recalled);
    if (isNew && told.length === 0) return null;
    const ids = messages.map(({ id }) => id);
    return async (trx) => {
      await replaceDisclosures(trx, conversation.id, ids, told);
      await markChanged(trx, conversation.id);
      services.metrics.pagesTold(told.length);
    };
  },
};
