import { useEffect, useState } from "react";

// What is typed and not saved waits in the browser. Signing out clears it, with the chats' drafts.

const keyOf = (name: string): string => `perto.studio.${name}`;

export function readKept<T>(name: string): T | null {
  try {
    return JSON.parse(localStorage.getItem(keyOf(name)) ?? "null");
  } catch {
    return null;
  }
}

/** False when the browser has no room for it. Null removes it. */
export function keep(name: string, value: unknown): boolean {
  try {
    if (value === null) localStorage.removeItem(keyOf(name));
    else localStorage.setItem(keyOf(name), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** State that outlives its dialog and the page. Only for what is first rendered in the browser. */
export function useKept<T>(name: string, initial: T): [T, (change: (old: T) => T) => void] {
  const [value, setValue] = useState(() => readKept<T>(name) ?? initial);
  const [untouched] = useState(value);
  useEffect(() => {
    if (value !== untouched) keep(name, value);
  }, [name, value, untouched]);
  return [value, setValue];
}
