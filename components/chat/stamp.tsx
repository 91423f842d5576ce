import { Check, CircleAlert, Clock3 } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { MessageView } from "@/lib/conversation/views.ts";
import { useDates } from "../ui/dates.tsx";
import { hasFailed, type Unsent } from "./store.ts";

const SMALL = "whitespace-nowrap text-[0.6875rem] leading-4";

/** The time in a bubble's corner, and the room that its last line of text leaves for it. */
export function useStamp(
  message: MessageView,
  status: Unsent["status"],
  isMine: boolean,
): { stamp: ReactNode; room: ReactNode } {
  const t = useTranslations("message");
  const dates = useDates();
  const mark = message.edited ? t("edited") : message.stopped ? t("stopped") : "";
  const time = dates.time(message.at);
  const [Icon, state] = hasFailed(status)
    ? [CircleAlert, t("notSent")]
    : status === "sending"
      ? [Clock3, t("sending")]
      : [Check, t("sent")];
  return {
    // The server's and the browser's locale data can differ by a space.
    room: (
      <span
        suppressHydrationWarning
        data-room={`${mark} ${time}`}
        className={`invisible float-right pl-2.5 after:content-[attr(data-room)] ${SMALL} ${isMine ? "pr-3" : ""}`}
      />
    ),
    stamp: (
      <span
        className={`absolute right-3 bottom-1.5 flex select-none items-center gap-0.75 ${SMALL} ${isMine ? "text-white/90" : "text-muted"}`}
      >
        {mark && <span>{mark}</span>}
        <time dateTime={message.at} suppressHydrationWarning>
          {time}
        </time>
        {isMine && <Icon size={12} strokeWidth={2.5} role="img" aria-label={state} />}
      </span>
    ),
  };
}
