"use client";

import { type ReactNode, useEffect } from "react";
import { create } from "zustand";

const SHOWN_FOR_MS = 3500;

const useToast = create<{ news: { text: string } | null }>(() => ({ news: null }));

/** A few words on what was just done, for the eye and for a screen reader. */
export const showToast = (text: string): void => useToast.setState({ news: { text } });

export function Toaster(): ReactNode {
  const news = useToast((state) => state.news);
  useEffect(() => {
    if (!news) return;
    const timer = setTimeout(() => useToast.setState({ news: null }), SHOWN_FOR_MS);
    return () => clearTimeout(timer);
  }, [news]);
  return (
    <div
      aria-live="polite"
      className="pointer-events-none fixed inset-x-4 bottom-24 z-20 flex justify-center"
    >
      {news && (
        <p className="rounded-2xl bg-ink px-4 py-2 text-sm text-surface shadow-float motion-safe:animate-arrive">
          {news.text}
        </p>
      )}
    </div>
  );
}
