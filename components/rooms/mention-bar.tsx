import { AtSign, Check } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useDeferredValue, useId, useMemo } from "react";
import { addressesHer } from "@/lib/rooms/addressing.ts";
import { useChat, useMessenger } from "../chat/context.ts";
import { focusComposer } from "../chat/focus-composer.ts";
import { useLive } from "../ui/use-live.ts";
import { withMention } from "./mention.ts";
import { useRoom } from "./use-room.ts";

const BAR =
  "mx-auto flex min-h-11 w-full max-w-3xl shrink-0 items-center gap-2 px-2.5 text-muted text-xs sm:px-5";

/** Says when she answers, and by the server's own rules whether she will answer the draft. */
export function MentionBar(): ReactNode {
  const t = useTranslations("rooms.mention");
  const { store } = useMessenger();
  const { persona, members } = useRoom();
  const { text, quote } = useDeferredValue(useChat((state) => state.draft));
  const isLive = useLive();
  const hintId = useId();
  const { name } = persona;
  const isForHer = useMemo(() => {
    const names = members.map((member) => member.name);
    return quote?.role === "assistant" || addressesHer(text, persona, names);
  }, [text, quote, persona, members]);

  function mention(): void {
    store.setState(({ draft }) => ({ draft: { ...draft, text: withMention(draft.text, name) } }));
    focusComposer();
  }

  if (persona.isGone) return <p className={`${BAR} justify-center`}>{t("gone", { name })}</p>;
  return (
    <div className={BAR}>
      <button
        type="button"
        disabled={!isLive}
        aria-label={t("action", { name })}
        aria-describedby={hintId}
        // A press would take focus from the text, and with it a phone's keyboard.
        onMouseDown={(event) => event.preventDefault()}
        onClick={mention}
        className="group flex min-h-11 max-w-2/5 shrink-0 items-center rounded-full focus-visible:-outline-offset-4"
      >
        <span
          className={`flex h-8 min-w-0 items-center gap-1 rounded-full pr-3 pl-2.5 font-medium text-sm ${isForHer ? "bg-brand text-white" : "border border-accent/30 bg-surface text-accent group-hover:bg-wash"}`}
        >
          {isForHer ? <Check size={15} className="shrink-0" /> : <AtSign size={15} className="shrink-0" />}
          <bdi className="truncate">{name}</bdi>
        </span>
      </button>
      <p id={hintId} className="line-clamp-2">
        {t(isForHer ? "willAnswer" : "hint", { name })}
      </p>
    </div>
  );
}
