import { MessageSquareText } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { MemoryView } from "@/lib/conversation/views.ts";
import { usePersona } from "../ui/persona.ts";
import { Details } from "../ui/section.tsx";
import { useDay } from "../ui/use-day.ts";
import { Sources } from "./sources.tsx";

type Props = {
  text: string;
  details?: Parameters<typeof Details>[0]["parts"];
  messageIds: string[];
  /** For a text that is not itself a message, and so cannot be read in full by opening it. */
  isWhole?: boolean;
};

/** A piece of text that opens the messages behind it, if it has any. */
export function Quote({ text, details = [], messageIds, isWhole }: Props): ReactNode {
  const t = useTranslations("sources");
  const [isOpen, setOpen] = useState(false);
  const hasSources = messageIds.length > 0;
  const words = (
    <span className="flex min-w-0 grow flex-col gap-0.5">
      <span
        dir="auto"
        className={`wrap-anywhere whitespace-pre-wrap ${hasSources && !isWhole ? "line-clamp-4" : ""}`}
      >
        {text}
      </span>
      {details.some(Boolean) && <Details parts={details} />}
    </span>
  );
  if (!hasSources) return <div className="px-4 py-3">{words}</div>;
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
        className="flex w-full items-center gap-3 px-4 py-3 text-start hover:bg-canvas focus-visible:rounded-2xl focus-visible:-outline-offset-2"
      >
        {words}
        <MessageSquareText size={18} role="img" aria-label={t("open")} className="shrink-0 text-accent" />
      </button>
      {isOpen && <Sources ids={messageIds} onClose={() => setOpen(false)} />}
    </>
  );
}

export function useAuthor(): (role: "user" | "assistant") => string {
  const t = useTranslations("chat");
  const { name } = usePersona();
  return (role) => (role === "user" ? t("you") : name);
}

/** Messages, or pages that she has told. */
export function MemoryRows({ memories }: { memories: MemoryView[] }): ReactNode {
  const author = useAuthor();
  const day = useDay();
  return memories.map(({ kind, text, at, messageIds, role = "assistant", speaker }) => (
    <li key={messageIds[0] + text}>
      <Quote
        text={text}
        details={[speaker || author(role), day(at)]}
        messageIds={messageIds}
        isWhole={kind !== "episode"}
      />
    </li>
  ));
}
