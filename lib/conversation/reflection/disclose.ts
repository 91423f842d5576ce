import { type Disclosure, replaceDisclosures, retells } from "../../memory/disclosures.ts";
import { messagesAnsweredBy } from "../../messages/log.ts";
import { recalledFor } from "../../messages/replies.ts";
import { openPages } from "../../persona/store.ts";
import { getStanding } from "../../progression/store.ts";
import type { ReflectionStep } from "./catch-up.ts";

/** Which of the pages that she was offered she really told. */
export const DISCLOSURES: ReflectionStep = {
  name: "disclosures",
  batch: 200,
  async prepare({ db }, conversation, { messages }) {
    const { persona } = conversation;
    const ids = messages.map(({ id }) => id);
    const recalled = await recalledFor(db, conversation.id, ids);
    const offers = messages.filter(({ id }) => recalled.get(id)?.pageIds.length);
    const pages =
      offers.length > 0
        ? await openPages(db, persona.id, (await getStanding(db, conversation.id)).level)
        : [];

    const told: Disclosure[] = [];
    for (const { id, text, language } of offers) {
      const asked = await messagesAnsweredBy(db, conversation, id);
      const knownAnyway = [persona.identity[language], ...asked.map((message) => message.text)].join("\n");
      for (const page of pages) {
        if (
          recalled.get(id)?.pageIds.includes(page.id) &&
          retells(text, page.text[language], knownAnyway, language)
        )
          told.push({ messageId: id, personaId: persona.id, pageId: page.id });
      }
    }
    return (trx) => replaceDisclosures(trx, conversation.id, ids, told);
  },
};
