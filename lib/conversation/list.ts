import { requireNoBarrier } from "../accounts/barrier.ts";
import type { Person } from "../accounts/people.ts";
import { wordNotice } from "../care/usage/notices.ts";
import { previewOf } from "../i18n/preview.ts";
import { conversationsOfPerson } from "../messages/conversations.ts";
import { latestMessages } from "../messages/log.ts";
import { allPersonas } from "../persona/store.ts";
import type { Services } from "./services.ts";
import type { ConversationView } from "./views.ts";

const newestFirst = (a: ConversationView, b: ConversationView): number =>
  Number(b.id !== null) - Number(a.id !== null) || (b.last?.at ?? "").localeCompare(a.last?.at ?? "");

/** Every persona that the person may see, those that they have a conversation with first. It opens none. */
export async function listConversations(services: Services, person: Person): Promise<ConversationView[]> {
  const { db } = services;
  requireNoBarrier(person);
  const conversations = await conversationsOfPerson(services, person);
  const views = (await allPersonas(db, person.id)).map(async ({ id, slug, name, tagline }) => {
    const conversation = conversations.find(({ persona }) => persona.id === id);
    const [last] = conversation ? await latestMessages(db, conversation, 1) : [];
    return {
      id: conversation?.id ?? null,
      persona: { slug, name, tagline: tagline[person.locale] },
      aiNotice: wordNotice("ai", person.locale, name),
      last: last ? { role: last.role, text: previewOf(last.text), at: last.at.toISOString() } : null,
    };
  });
  return (await Promise.all(views)).sort(newestFirst);
}
