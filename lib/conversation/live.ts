import { Problem } from "../config/problem.ts";
import type { Db } from "../db/tables.ts";
import type { Locale } from "../i18n/locale.ts";
import type { Conversation } from "../messages/conversations.ts";
import { type Pulse, readPulses } from "../messages/pulse.ts";
import type { LiveReply } from "./activity.ts";
import { inSnapshot, readPage } from "./history.ts";
import { describeRelationship } from "./relationship.ts";
import type { Services } from "./services.ts";
import type { LiveView } from "./views.ts";

/** What the state of a chat and of a room have in common. */
export type Latest = Omit<LiveView, "relationship">;

/** `writer` is there when this process writes the reply under way. */
export type Live<View extends Latest> = { view: View; pulse: Pulse; writer: LiveReply | undefined };

const LIVE_MESSAGES = 30;

/** `known` is the writer from an earlier look, which may have let go of the reply without ending it. */
export async function readLatest<View extends Latest>(
  { db, activity }: Services,
  conversation: Conversation,
  known: LiveReply | undefined,
  complete: (snapshot: Db, latest: Latest) => Promise<View>,
): Promise<Live<View>> {
  const before = activity.live.get(conversation.id);
  const { pulse, view } = await inSnapshot(db, async (snapshot) => {
    const [pulse] = await readPulses(snapshot, [conversation.id]);
    if (!pulse) throw new Problem("not_found", { detail: "The conversation was deleted." });
    const page = await readPage(snapshot, conversation, { limit: LIVE_MESSAGES });
    const { conversationId, lastSeq, past } = pulse;
    return { pulse, view: await complete(snapshot, { conversationId, page, lastSeq, past }) };
  });

  // The saved text is up to a heartbeat old, and the writer may have begun or finished during the reading.
  const writer = [before, activity.live.get(conversation.id), known].find(
    (each) => each?.id === pulse.replyId,
  );
  if (writer && view.page.unanswered) view.page.unanswered.text = writer.text;
  return { view, pulse, writer };
}

export async function readLive(
  services: Services,
  conversation: Conversation,
  locale: Locale,
  known?: LiveReply,
): Promise<Live<LiveView>> {
  const { view, ...live } = await readLatest(services, conversation, known, async (_, latest) => latest);
  return {
    ...live,
    view: { ...view, relationship: await describeRelationship(services, conversation, locale) },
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
