import type { Person } from "../accounts/people.ts";
import { toldPages } from "../memory/disclosures.ts";
import { summariesById } from "../memory/working/summaries.ts";
import type { Conversation } from "../messages/conversations.ts";
import { messagesById, requireMessage } from "../messages/log.ts";
import { recalledFor } from "../messages/replies.ts";
import { pageAsRead } from "../persona/as-read.ts";
import { offeredPages } from "../persona/store.ts";
import { viewFact, viewSummaries } from "./knowledge.ts";
import type { ReceiptView } from "./memory-views.ts";
import { viewEpisode } from "./search.ts";
import type { Services } from "./services.ts";

/** What was in her notes for a reply. It is kept as ids, so what has been taken back since is not here either. */
export async function describeReceipt(
  { db, memory }: Services,
  person: Person,
  conversation: Conversation,
  id: string,
): Promise<ReceiptView> {
  const { persona } = conversation;
  const reply = await requireMessage(db, conversation, id);
  const recalled = (await recalledFor(db, conversation.id, [reply.id])).get(reply.id);
  if (!recalled) return { facts: [], episodes: [], summaries: [], pages: [], move: null };

  const [facts, episodes, summaries, told, pages] = await Promise.all([
    memory.facts.list(conversation),
    messagesById(db, conversation, recalled.messageIds),
    summariesById(db, conversation, recalled.summaryIds),
    toldPages(db, conversation.id),
    offeredPages(db, persona.id, recalled.pageIds),
  ]);
  return {
    facts: [
      ...new Set(
        recalled.claimIds.flatMap(
          (claimId) => facts.find(({ claimIds }) => claimIds.includes(claimId)) ?? [],
        ),
      ),
    ].map(viewFact),
    episodes: episodes.filter(({ withheld }) => !withheld).map((message) => viewEpisode(message, 0)),
    summaries: await viewSummaries(db, conversation, summaries),
    pages: pages.map((page) => {
      const telling = told.find(({ pageId }) => pageId === page.id);
      return {
        subject: persona.subjects[page.subject]?.[person.locale] ?? page.subject,
        // An open page that she has not told is still hers alone.
        text: telling ? pageAsRead(page, persona, person, telling.at) : null,
        messageIds: telling?.messageIds ?? [],
      };
    }),
    move: recalled.move,
  };
}
