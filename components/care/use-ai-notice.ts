import { useEffect, useRef, useState } from "react";
import { aiNoticeDue } from "@/lib/care/usage/ai-notice.ts";
import { MINUTE } from "@/lib/config/clock.ts";
import { useMessenger } from "../chat/context.ts";

type Reason = ReturnType<typeof aiNoticeDue>;

/**
 * A visit's notice gives way to its first message. A reminder stays until it is dismissed, since it may come
 * just as they press Send.
 */
export function useAiNotice(): { isShown: boolean; dismiss(): void } {
  const { store } = useMessenger();
  const [reason, setReason] = useState<Reason>("visit");
  const times = useRef({ shownAt: 0, lastMessageAt: 0 });

  useEffect(() => {
    const show = (why: Reason): void => {
      times.current = { shownAt: Date.now(), lastMessageAt: Date.now() };
      setReason((shown) => (shown === "reminder" ? shown : why));
    };
    // By the clock and not by one long timer, which a sleeping device would hold up.
    const look = (): void => {
      const due = aiNoticeDue(times.current, Date.now());
      if (due) show(due);
    };
    show("visit");
    const timer = setInterval(look, MINUTE);
    document.addEventListener("visibilitychange", look);
    const unsubscribe = store.subscribe(({ outbox, draft }, before) => {
      const hasSent = outbox.length > before.outbox.length && before.draft.text !== "" && draft.text === "";
      if (!hasSent) return;
      if (aiNoticeDue(times.current, Date.now())) return show("reminder");
      times.current.lastMessageAt = Date.now();
      setReason((shown) => (shown === "visit" ? null : shown));
    });
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
      unsubscribe();
    };
  }, [store]);

  return { isShown: reason !== null, dismiss: () => setReason(null) };
}
