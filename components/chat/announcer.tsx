import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { plainText } from "../text/plain-text.ts";
import { usePersona } from "../ui/persona.ts";
import { useMessenger } from "./context.ts";
import { isOwn, ownName } from "./store.ts";

// Long enough for a screen reader to take it. After that it would only be a second copy to stumble on.
const KEPT_FOR_MS = 5000;

/** Reads out what others say once, when it is whole. The log itself is silent, or older pages would be read too. */
export function Announcer(): ReactNode {
  const t = useTranslations("care");
  const { store } = useMessenger();
  const { name } = usePersona();
  const [news, setNews] = useState<{ key: number; text: string } | null>(null);
  const help = t("title");

  useEffect(
    () =>
      store.subscribe((state, before) => {
        const { latest, lastSeq } = state;
        if (lastSeq === before.lastSeq) return;
        const lines = latest.messages
          .filter(({ seq }) => seq > before.lastSeq)
          .flatMap((message) => {
            if (isOwn(message, ownName(state))) return message.crisis ? help : [];
            return `${message.speaker ?? name}: ${plainText(message.text)}`;
          });
        if (lines.length > 0) setNews({ key: lastSeq, text: lines.join("\n") });
      }),
    [store, name, help],
  );
  useEffect(() => {
    const timer = news && setTimeout(() => setNews(null), KEPT_FOR_MS);
    return () => clearTimeout(timer ?? undefined);
  }, [news]);

  return (
    <div aria-live="polite" data-testid="announcer" className="sr-only">
      {news && <p key={news.key}>{news.text}</p>}
    </div>
  );
}
