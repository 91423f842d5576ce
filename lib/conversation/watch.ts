import { MINUTE, SECOND } from "../config/clock.ts";
import type { Locale } from "../i18n/locale.ts";
import type { Conversation } from "../messages/conversations.ts";
import { unsealText } from "../messages/sealed-text.ts";
import type { LiveReply } from "./activity.ts";
import { type Latest, type Live, readLive } from "./live.ts";
import { News, type Timing } from "./news.ts";
import type { Services } from "./services.ts";
import type { LiveEvent, LiveView } from "./views.ts";

export type Viewer = {
  /** Their language, or null once they are signed out. It is asked before every state. */
  identify(): Promise<Locale | null>;
  signal: AbortSignal;
};

// It ends before the five minutes at which hosts tend to cut a response off.
const TIMING: Timing = { pingEveryMs: 10 * SECOND, lifetimeMs: 4 * MINUTE };

/** A reply's text has events of its own, so more of it is no reason for a state. */
function withoutReplyText({ view, pulse }: Live<Latest>): string {
  const { unanswered } = view.page;
  const page: LiveView["page"] = { ...view.page, unanswered: unanswered && { ...unanswered, text: "" } };
  return JSON.stringify(pulse.replyId ? [{ ...view, page }, pulse.replyId] : view);
}

/** A conversation's state, and then its changes in order, from this instance or any other. It changes nothing. */
export function watchLive(
  services: Services,
  conversation: Conversation,
  viewer: Viewer,
  timing?: Timing,
): AsyncGenerator<LiveEvent> {
  const read: Reader<LiveView> = (locale, known) => readLive(services, conversation, locale, known);
  return watchWith(read, services, conversation, viewer, timing);
}

/** Null ends the stream. */
export type Reader<View extends Latest> = (locale: Locale, known?: LiveReply) => Promise<Live<View> | null>;

export async function* watchWith<View extends Latest>(
  read: Reader<View>,
  services: Services,
  conversation: Conversation,
  { identify, signal }: Viewer,
  timing = TIMING,
): AsyncGenerator<{ type: "state"; state: View } | Exclude<LiveEvent, { type: "state" }>> {
  const news = new News(services, conversation.id, signal, timing);
  let live: Live<View> | null = null;
  let readAt = 0;
  let shown = "";
  try {
    for (; !news.isOver; await news.next()) {
      // A poll that began before the last reading ended may be behind it.
      const polled = news.polled && news.polled.askedAt > readAt ? news.polled.pulse : undefined;
      let saved = shown;
      if (news.isStale || !live || (polled && polled.stamp !== live.pulse.stamp)) {
        news.isStale = false;
        const locale = await identify();
        if (!locale) return;
        const previous: Live<View> | null = live;
        live = await read(locale, previous?.writer);
        if (!live) return;
        readAt = performance.now();
        saved = live.view.page.unanswered?.text ?? "";
        if (!previous || withoutReplyText(previous) !== withoutReplyText(live)) {
          shown = saved;
          yield { type: "state", state: live.view };
        }
      } else if (polled?.replyId && polled.sealedPartial) {
        saved = unsealText(conversation, polled.replyId, polled.sealedPartial);
      }

      // Only ever the reply that the last state has as under way, which is what keeps the events in order.
      const writer = services.activity.live.get(conversation.id);
      if (writer?.id === live.pulse.replyId) live.writer = writer;
      const text = live.writer?.text ?? saved;
      if (live.pulse.replyId && live.view.page.unanswered && text !== shown) {
        shown = text;
        yield { type: "reply", text };
      }
      if (news.isPingDue) {
        news.isPingDue = false;
        yield { type: "ping" };
      }
    }
  } finally {
    news.end();
  }
}
