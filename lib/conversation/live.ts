import { Problem } from "../config/problem.ts";
import type { Db } from "../db/tables.ts";
import type { Locale } from "../i18n/locale.ts";
import type { Conversation } from "../messages/conversations.ts";
import { type Pulse, readPulses } from "../messages/pulse.ts";
import type { LiveReply } from "./activity.ts";
import { inSnapshot, readPage } from "./history.ts";
import { type Bond, readBond, viewBond } from "./relationship.ts";
import type { Services } from "./services.ts";
import type { LiveView } from "./views.ts";

/** What the state of a chat and of a room have in common. */
export type Latest = Omit<LiveView, "relationship">;

/** `writer` is there when this process writes the reply under way. */
export type Live<View extends Latest> = { view: View; pulse: Pulse; writer: LiveReply | undefined };

/** A chat as it was read. What it shows of the relationship also depends on the time and the language. */
export type Chat = Live<Latest & { bond: Bond }>;

export const LIVE_MESSAGES = 30;

/**
 * The saved text is up to a heartbeat old, so the writer's own takes its place. `earlier` are writers from before the
 * reading, since one may have finished during it.
 */
export function withWriter<View extends Latest>(
  { activity }: Services,
  view: View,
  pulse: Pulse,
  earlier: (LiveReply | undefined)[],
): Live<View> {
  const writer = [activity.live.get(pulse.conversationId), ...earlier].find(
    (each) => each?.id === pulse.replyId,
  );
  if (writer && view.page.unanswered) view.page.unanswered.text = writer.text;
  return { view, pulse, writer };
}

/** `known` is the writer from an earlier look, which may have let go of the reply without ending it. */
export async function readLatest<View extends Latest>(
  services: Services,
  conversation: Conversation,
  known: LiveReply | undefined,
  complete: (snapshot: Db, latest: Latest) => Promise<View>,
): Promise<Live<View>> {
  const before = services.activity.live.get(conversation.id);
  const { pulse, view } = await inSnapshot(services.db, async (snapshot) => {
    const [pulse] = await readPulses(snapshot, [conversation.id]);
    if (!pulse) throw new Problem("not_found", { detail: "The conversation was deleted." });
    const page = await readPage(snapshot, conversation, { limit: LIVE_MESSAGES });
    const { conversationId, lastSeq, past } = pulse;
    return { pulse, view: await complete(snapshot, { conversationId, page, lastSeq, past }) };
  });
  return withWriter(services, view, pulse, [before, known]);
}

export function readChat(services: Services, conversation: Conversation, known?: LiveReply): Promise<Chat> {
  return readLatest(services, conversation, known, async (snapshot, latest) => ({
    ...latest,
    bond: await readBond(snapshot, conversation),
  }));
}

export function viewChat(
  services: Services,
  conversation: Conversation,
  chat: Chat,
  locale: Locale,
): LiveView {
  const { bond, ...latest } = chat.view;
  return { ...latest, relationship: viewBond(services, conversation, bond, locale) };
}

/** All that a chat shows when it opens. */
export async function viewLive(
  services: Services,
  conversation: Conversation,
  locale: Locale,
): Promise<LiveView> {
  return viewChat(services, conversation, await readChat(services, conversation), locale);
}
