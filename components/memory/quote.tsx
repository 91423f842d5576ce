import { ChevronRight } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useMemo, useState } from "react";
import type { MemoryView } from "@/lib/conversation/views.ts";
import { plainText } from "../text/plain-text.ts";
import { Details } from "../ui/section.tsx";
import { ShowInChat } from "./show-in-chat.tsx";
import { Sources } from "./sources.tsx";
import { useAuthor } from "./use-author.ts";
import { useDate } from "./use-date.ts";

type Props = {
  text: string;
  details?: Parameters<typeof Details>[0]["parts"];
  messageIds: string[];
  /** For a text that is not itself a message, and so cannot be read in full by opening it. */
  isWhole?: boolean;
  /** Has a link to the chat beside it. */
  linksToChat?: boolean;
};

/** A piece of text that opens the messages behind it, if it has any. */
export function Quote({ text, details = [], messageIds, isWhole, linksToChat }: Props): ReactNode {
  const t = useTranslations("sources");
  const [isOpen, setOpen] = useState(false);
  const [source] = messageIds;
  const shown = useMemo(() => (isWhole ? text : plainText(text)), [text, isWhole]);
  const words = (
    <span className="flex min-w-0 grow flex-col gap-0.5">
      <span
        dir="auto"
        className={`wrap-anywhere whitespace-pre-wrap ${source && !isWhole ? "line-clamp-4" : ""}`}
      >
        {shown}
      </span>
      {details.some(Boolean) && <Details parts={details} />}
    </span>
  );
  if (!source) return <div className="px-4 py-3">{words}</div>;
  return (
    <>
      <div className="flex items-center hover:bg-ink/3">
        <button
          type="button"
          aria-haspopup="dialog"
          onClick={() => setOpen(true)}
          className="flex min-w-0 grow items-center gap-3 px-4 py-3 text-start focus-visible:rounded-2xl focus-visible:-outline-offset-2"
        >
          {words}
          {!linksToChat && (
            <ChevronRight size={18} role="img" aria-label={t("open")} className="shrink-0 text-muted" />
          )}
        </button>
        {linksToChat && (
          <div className="shrink-0 pr-2">
            <ShowInChat id={source} isCompact />
          </div>
        )}
      </div>
      {isOpen && <Sources ids={messageIds} onClose={() => setOpen(false)} />}
    </>
  );
}

type RowsProps = { memories: MemoryView[]; linksToChat?: boolean };

/** Messages, or pages that she has told. */
export function MemoryRows({ memories, linksToChat }: RowsProps): ReactNode {
  const author = useAuthor();
  const day = useDate();
  return memories.map(({ kind, text, at, messageIds, role = "assistant", speaker }) => (
    <li key={messageIds[0] + text}>
      <Quote
        text={kind === "page" ? plainText(text) : text}
        linksToChat={linksToChat}
        details={[speaker || author(role), day(at)]}
        messageIds={messageIds}
        isWhole={kind !== "episode"}
      />
    </li>
  ));
}
