import { Problem } from "../config/problem.ts";
import type { Locale } from "../i18n/locale.ts";
import type { Conversation } from "../messages/conversations.ts";
import { type Pulse, readPulses } from "../messages/pulse.ts";
import type { LiveReply } from "./activity.ts";
import { inSnapshot, readPage } from "./history.ts";
import { describeRelationship } from "./relationship.ts";
import type { Services } from "./services.ts";
import type { LiveView } from "./views.ts";

/** `writer` is there when this process writes the reply under way. */
export type Live = { view: LiveView; pulse: Pulse; writer: LiveReply | undefined };

const LIVE_MESSAGES = 30;

/** `known` is the writer from an earlier look, which may have let go of the reply without ending it. */
export async function readLive(
  services: Services,
  conversation: Conversation,
  locale: Locale,
  known?: LiveReply,
): Promise<Live> {
  const { db, activity } = services;
  const before = activity.live.get(conversation.id);
  const { pulse, page } = await inSnapshot(db, async (snapshot) => ({
    pulse: (await readPulses(snapshot, [conversation.id]))[0],
    page: await readPage(snapshot, conversation, { limit: LIVE_MESSAGES }),
  }));
  if (!pulse) throw new Problem("not_found", { detail: "The conversation was deleted." });
  const relationship = await describeRelationship(services, conversation, locale);

  // The saved text is up to a heartbeat old, and the writer may have begun or finished during the reading.
  const writer = [before, activity.live.get(conversation.id), known].find(
    (each) => each?.id === pulse.replyId,
  );
  if (writer && page.unanswered) page.unanswered.text = writer.text;
  return {
    view: { conversationId: conversation.id, page, lastSeq: pulse.lastSeq, past: pulse.past, relationship },
    pulse,
    writer,
  };
}

/** All that a chat shows when it opens. */
export async function viewLive(
  services: Services,
  conversation: Conversation,
  locale: Locale,
): Promise<LiveView> {
  return (await readLive(services, conversation, locale)).view;
}
