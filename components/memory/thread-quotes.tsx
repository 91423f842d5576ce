import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { ContextView } from "@/lib/conversation/memory-views.ts";
import { plainText } from "../text/plain-text.ts";
import { Fold } from "../ui/fold.tsx";
import { usePersona } from "../ui/persona.ts";
import { Rows, Section } from "../ui/section.tsx";
import { Quote } from "./quote.tsx";
import { useAuthor } from "./use-author.ts";
import { useDate } from "./use-date.ts";

const PARENT_CHARACTERS = 40;

function shorten(text: string): string {
  const characters = Array.from(text);
  return characters.length > PARENT_CHARACTERS
    ? `${characters.slice(0, PARENT_CHARACTERS).join("").trim()}…`
    : text;
}

/** The parts of the thread that point at messages. */
export function ThreadQuotes({ keyMessage, unanswered, contradictions, related }: ContextView): ReactNode {
  const t = useTranslations("thread");
  const { name } = usePersona();
  const day = useDate();
  return (
    <>
      {keyMessage && (
        <Section title={t("keyMessage")}>
          <Rows>
            <li>
              <Quote text={keyMessage.text} messageIds={[keyMessage.messageId]} />
            </li>
          </Rows>
        </Section>
      )}
      {unanswered.length > 0 && (
        <Section title={t("unanswered")}>
          <Rows>
            {unanswered.map(({ messageId, text, by }) => (
              <li key={messageId + text}>
                <Quote text={text} details={[t("askedBy", { by, name })]} messageIds={[messageId]} />
              </li>
            ))}
          </Rows>
        </Section>
      )}
      {contradictions.length > 0 && (
        <Section title={t("contradictions")}>
          <Rows>
            {contradictions.map(({ earlier, later, by }) => (
              <li key={earlier.messageId + later.messageId + later.text}>
                <Quote text={earlier.text} details={[t("earlier")]} messageIds={[earlier.messageId]} />
                <Quote
                  text={later.text}
                  details={[t("later", { by, name })]}
                  messageIds={[later.messageId]}
                />
              </li>
            ))}
          </Rows>
        </Section>
      )}
      {related.length > 0 && (
        <Section title={t("related")}>
          <Rows>
            {related.map(({ topic, messageId, at }) => (
              <li key={messageId}>
                <Quote text={topic} details={[day(at)]} messageIds={[messageId]} />
              </li>
            ))}
          </Rows>
        </Section>
      )}
    </>
  );
}

/** What each of the latest messages did to the subject, for whoever is curious. */
export function FollowedMessages({ messages }: ContextView): ReactNode {
  const t = useTranslations("thread");
  const author = useAuthor();
  function follows(parentId: string): string {
    const parent = messages.find(({ messageId }) => messageId === parentId);
    return parent ? t("parent", { text: shorten(plainText(parent.text)) }) : t("olderParent");
  }
  return (
    <Fold summary={t("messages")} className="px-4 font-semibold text-muted text-sm">
      <Rows>
        {messages.map(({ messageId, text, role, parentId, change, relevance }) => (
          <li key={messageId} className="text-sm">
            <Quote
              text={text}
              details={[
                author(role),
                t(`changes.${change}`),
                t("relevance", { relevance }),
                parentId && follows(parentId),
              ]}
              messageIds={[messageId]}
            />
          </li>
        ))}
      </Rows>
    </Fold>
  );
}
