import { isDeepStrictEqual } from "node:util";
import { MINUTE, SECOND } from "../config/clock.ts";
import type { Locale } from "../i18n/locale.ts";
import type { Conversation } from "../messages/conversations.ts";
import { unsealText } from "../messages/sealed-text.ts";
import type { LiveReply } from "./activity.ts";
import { followLive } from "./follow-live.ts";
import type { Latest, Live } from "./live.ts";
import { News, type Timing } from "./news.ts";
import type { Services } from "./services.ts";
import type { LiveEvent, LiveView } from "./views.ts";

export type Viewer = {
  /** Their language, or null once they are signed out. It is asked before every state. */
  identify(): Promise<Locale | null>;
  signal: AbortSignal;
};

/**
 * A stream ends before its host would cut it off: at five minutes if it is serverless, and at fifteen behind some
 * proxies. Each has a length of its own, so that those which began together do not come back together.
 */
function usualTiming({ settings }: Services): Timing {
  const longest = (settings.role === "serverless" ? 4 : 14) * MINUTE;
  return { pingEveryMs: 10 * SECOND, lifetimeMs: longest * (1 - Math.random() / 2) };
}

/** A reply's text has events of its own, so more of it is no reason for a state. */
function withoutReplyText({ view, pulse }: Live<Latest>): unknown {
  const { unanswered } = view.page;
  const page: LiveView["page"] = { ...view.page, unanswered: unanswered && { ...unanswered, text: "" } };
  return pulse.replyId ? [{ ...view, page }, pulse.replyId] : view;
}

/** A conversation's state, and then its changes in order, from this instance or any other. It changes nothing. */
export function watchLive(
  services: Services,
  conversation: Conversation,
  viewer: Viewer,
  timing?: Timing,
): AsyncGenerator<LiveEvent> {
  return watchWith(followLive(services, conversation), services, conversation, viewer, timing);
}

/** Null ends the stream. */
export type Reader<View extends Latest> = (locale: Locale, known?: LiveReply) => Promise<Live<View> | null>;

export async function* watchWith<View extends Latest>(
  read: Reader<View>,
  services: Services,
  conversation: Conversation,
  { identify, signal }: Viewer,
  timing = usualTiming(services),
): AsyncGenerator<{ type: "state"; state: View } | Exclude<LiveEvent, { type: "state" }>> {
  const { activity, lookout } = services;
  const news = new News(services, conversation.id, signal, timing);
  let live: Live<View> | null = null;
  let readAt = 0;
  let shown = "";
  const readIfAllowed = async (known?: LiveReply): Promise<Live<View> | null> => {
    const locale = await identify();
    if (!locale) return null;
    return live ? read(locale, known) : lookout.openings.run(async () => (news.isOver ? null : read(locale)));
  };
  try {
    // A browser that hears nothing for some seconds begins to poll, which would only add to the queue.
    if (lookout.openings.isFull) yield { type: "ping" };
    for (; !news.isOver; await news.next()) {
      const { pulse: polled, askedAt = 0 } = news.polled ?? {};
      news.polled = undefined;
      const isLast = news.isClosing && !activity.live.has(conversation.id);
      let saved = shown;
      if (news.isStale || isLast || !live || (polled && polled.stamp !== live.pulse.stamp)) {
        news.isStale = false;
        const previous: Live<View> | null = live;
        live = await readIfAllowed(previous?.writer);
        if (!live) return;
        readAt = performance.now();
        saved = live.view.page.unanswered?.text ?? "";
        if (!previous || !isDeepStrictEqual(withoutReplyText(previous), withoutReplyText(live))) {
          shown = saved;
          yield { type: "state", state: live.view };
        }
      } else if (polled?.replyId && polled.sealedPartial && askedAt > readAt) {
        // A poll that began before the last reading ended may be behind it.
        saved = unsealText(conversation, polled.replyId, polled.sealedPartial);
      }

      // Only ever the reply that the last state has as under way, which is what keeps the events in order.
      const writer = activity.live.get(conversation.id);
      if (writer?.id === live.pulse.replyId) live.writer = writer;
      const text = live.writer?.text ?? saved;
      if (live.pulse.replyId && live.view.page.unanswered && text !== shown) {
        shown = text;
        yield { type: "reply", text };
      }
      if (isLast) return;
      if (news.isPingDue) {
        news.isPingDue = false;
        yield { type: "ping" };
      }
    }
  } finally {
    news.end();
  }
}
