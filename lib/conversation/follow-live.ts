import type { Locale } from "../i18n/locale.ts";
import type { Conversation } from "../messages/conversations.ts";
import { type Message, toMessage } from "../messages/log.ts";
import { unsealJson, unsealText } from "../messages/sealed-text.ts";
import { STRANGERS } from "../progression/standing.ts";
import type { Perception } from "../signals/perception.ts";
import type { LiveReply } from "./activity.ts";
import type { Additions } from "./additions.ts";
import { type Chat, LIVE_MESSAGES, type Live, readChat, viewChat, withWriter } from "./live.ts";
import { MOOD_REACH } from "./mood.ts";
import type { Bond } from "./relationship.ts";
import type { Services } from "./services.ts";
import { viewPlainly } from "./view-messages.ts";
import type { LiveView, MessagePage } from "./views.ts";

/** Whether all that has happened is what an ordinary turn does: messages added, and a reply begun or ended. */
function isPlain({ pulse: before }: Chat, { pulse, messages, asked }: Additions): boolean {
  return (
    pulse.past === before.past &&
    pulse.told === before.told &&
    // Otherwise the log has gained an event too, or more messages than were read.
    pulse.lastSeq === before.lastSeq + messages.length &&
    messages.every(({ quotedId }) => quotedId === null) &&
    !asked?.hasFailed &&
    (asked?.isOpen ?? false) === (pulse.replyId !== null)
  );
}

function extendPage(
  conversation: Conversation,
  page: MessagePage,
  additions: Additions,
  added: Message[],
): MessagePage {
  const { pulse, asked, messages: rows } = additions;
  const views = added.map((message, index) => viewPlainly(message, rows[index]?.stopped ?? false)).reverse();
  const all = views.length > 0 ? [...views, ...page.messages] : page.messages;
  const isCut = all.length > LIVE_MESSAGES;
  const messages = isCut ? all.slice(0, LIVE_MESSAGES) : all;
  const { replyId, sealedPartial } = pulse;
  const text = replyId && sealedPartial ? unsealText(conversation, replyId, sealedPartial) : "";
  return {
    messages,
    nextCursor: isCut ? String(messages.at(-1)?.seq) : page.nextCursor,
    newerCursor: null,
    unanswered: replyId && asked ? { messageId: asked.id, text, failure: null } : null,
  };
}

function extendBond(conversation: Conversation, bond: Bond, additions: Additions, added: Message[]): Bond {
  const { changed, perceptions, userMessages } = additions;
  const said = [...added.toReversed(), ...bond.said].slice(0, MOOD_REACH).map((message) => {
    const sealed = perceptions.find(({ messageId }) => messageId === message.id)?.sealedPerception;
    if (!sealed) return message;
    return {
      ...message,
      scores: unsealJson<Perception>(conversation, `${message.id}/perception`, sealed).scores,
    };
  });
  return {
    ...bond,
    ...(changed && { tone: changed.tone, standing: changed.standing ?? STRANGERS }),
    said,
    userMessages,
    lastAt: added.findLast(({ role }) => role === "user")?.at ?? bond.lastAt,
  };
}

/**
 * Gives a function that reads a chat's state again and again. It reads the whole only at first and when the past has
 * changed. Otherwise it adds what is new, from a query that it shares with the other streams.
 */
export function followLive(
  services: Services,
  conversation: Conversation,
): (locale: Locale, known?: LiveReply) => Promise<Live<LiveView>> {
  let chat: Chat | undefined;

  async function extend(before: Chat, known?: LiveReply): Promise<Chat | undefined> {
    const { view, pulse } = before;
    const { said } = view.bond;
    const weighedSeq = said.find(({ scores }) => scores)?.seq ?? (said.at(-1)?.seq ?? 1) - 1;
    const writer = services.activity.live.get(conversation.id);
    const additions = await services.lookout.additions.ask({ ...pulse, weighedSeq });
    if (!additions || !isPlain(before, additions)) return undefined;
    const added = additions.messages.map(({ stopped: _, ...row }) => toMessage(conversation, row));
    const extended = {
      ...view,
      lastSeq: additions.pulse.lastSeq,
      page: extendPage(conversation, view.page, additions, added),
      bond: extendBond(conversation, view.bond, additions, added),
    };
    return withWriter(services, extended, additions.pulse, [writer, known]);
  }

  return async (locale, known) => {
    chat = (chat && (await extend(chat, known))) ?? (await readChat(services, conversation, known));
    return { ...chat, view: viewChat(services, conversation, chat, locale) };
  };
}
