import { EyeOff, ThumbsDown, ThumbsUp } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { MessageView } from "@/lib/conversation/views.ts";
import { RichText } from "../text/rich-text.tsx";
import { useDates } from "../ui/dates.tsx";
import { reveal } from "../ui/reveal.ts";
import { useAuthor } from "./use-author.ts";

type Props = { message: MessageView; isSource: boolean };

function Marks({ message: { at, edited, withheld, refused, thumb }, isSource }: Props): ReactNode {
  const t = useTranslations("sources");
  const { date, time } = useDates();
  const Thumb = thumb === "up" ? ThumbsUp : ThumbsDown;
  return (
    <p className="flex flex-wrap items-center gap-x-2 px-2 text-muted text-xs empty:hidden">
      {edited && <span>{t("edited")}</span>}
      {withheld && (
        <span className="flex items-center gap-1">
          <EyeOff size={12} className="shrink-0" />
          {t(refused ? "refused" : "forgotten")}
        </span>
      )}
      {thumb && <Thumb size={12} role="img" aria-label={t(thumb)} fill="currentColor" />}
      {isSource && (
        <time dateTime={at}>
          {date(at)}, {time(at)}
        </time>
      )}
    </p>
  );
}

/** One message of a passage. The source stands out from those around it. */
export function Said({ message, isSource }: Props): ReactNode {
  const author = useAuthor();
  const { role, speaker, text } = message;
  const [side, look] =
    role === "user"
      ? ["items-end", "rounded-br-md bg-brand text-white"]
      : ["items-start", "rounded-bl-md bg-bubble shadow-soft"];
  return (
    <li
      ref={isSource ? reveal : undefined}
      aria-current={isSource}
      className={`flex scroll-my-20 flex-col gap-1 px-3 ${side} ${isSource ? "my-1 bg-wash py-2.5 shadow-[inset_3px_0_var(--accent)]" : ""}`}
    >
      <bdi className={speaker ? "wrap-anywhere px-2 font-medium text-muted text-xs" : "sr-only"}>
        {speaker || author(role)}
      </bdi>
      <div className={`max-w-[85%] rounded-[1.125rem] px-3.5 py-2 leading-snug ${look}`}>
        <RichText text={text} />
      </div>
      <Marks message={message} isSource={isSource} />
    </li>
  );
}
