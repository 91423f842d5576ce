"use client";

import { useEffect } from "react";

/** The message that led to a lock is still in the outbox, and would lock them again once the chat reopened. */
export function DropUnsent(): null {
  useEffect(() => {
    for (const key of Object.keys(localStorage))
      if (/^perto\.[\w-]+\.outbox\./.test(key)) localStorage.removeItem(key);
  }, []);
  return null;
}
