import { type ReactNode, useEffect, useState } from "react";

const SHOWN_FOR_MS = 3000;

/** A few words on what was just done, for the eye and for a screen reader. */
export function useToast(): { toast: ReactNode; announce(text: string): void } {
  const [news, setNews] = useState<{ text: string } | null>(null);
  useEffect(() => {
    if (!news) return;
    const timer = setTimeout(() => setNews(null), SHOWN_FOR_MS);
    return () => clearTimeout(timer);
  }, [news]);
  return {
    announce: (text) => setNews({ text }),
    toast: (
      <div
        aria-live="polite"
        className="pointer-events-none fixed inset-x-4 bottom-24 z-10 flex justify-center"
      >
        {news && <p className="rounded-2xl bg-ink px-4 py-2 text-sm text-surface shadow-lg">{news.text}</p>}
      </div>
    ),
  };
}
