import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Avatar } from "../ui/avatar.tsx";
import { usePersona } from "../ui/persona.ts";
import { useChat, useMessenger } from "./context.ts";
import { focusComposer } from "./focus-composer.ts";

const OPENERS = ["day", "her", "mind"] as const;

export function Beginning(): ReactNode {
  const t = useTranslations("chat");
  const persona = usePersona();
  return (
    <div className="m-auto flex max-w-xs flex-col items-center gap-3 pt-8 pb-4 text-center">
      <Avatar persona={persona} mood="happy" className="size-24 shadow-float sm:size-28" />
      <p className="pt-1 font-semibold text-xl tracking-tight">{t("beginning", { name: persona.name })}</p>
      <p className="text-balance text-muted text-sm">{t("beginningAbout", { name: persona.name })}</p>
    </div>
  );
}

/** Ways to begin, until something has been said. One fills the composer, and is not sent for the user. */
export function Openers({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations("chat.openers");
  const { store } = useMessenger();
  const isNew = useChat(
    ({ latest, outbox }) => outbox.length === 0 && !latest.messages.some(({ role }) => role === "user"),
  );
  const hasDraft = useChat(({ draft }) => draft.text !== "");
  if (!isNew) return null;
  function choose(text: string): void {
    store.setState(({ draft }) => ({ draft: { ...draft, text } }));
    focusComposer();
  }
  return (
    <>
      {children}
      <ul
        aria-label={t("title")}
        className={`mt-4 flex flex-wrap justify-end gap-2 ${hasDraft ? "invisible" : ""}`}
      >
        {OPENERS.map((opener) => (
          <li key={opener}>
            <button
              type="button"
              onClick={() => choose(t(opener))}
              className="min-h-11 rounded-full border border-accent/30 bg-surface px-4 text-accent text-sm hover:bg-wash"
            >
              {t(opener)}
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
