import { MINUTE } from "../lib/config/clock.ts";
import type { Locale } from "../lib/i18n/locale.ts";
import { advanceThread } from "../lib/memory/thread/advance.ts";
import { NO_THREAD, type Step } from "../lib/memory/thread/state.ts";

/** The thread's step after each line, by words alone. Hers start with ">", a number is a silence, and ids count from "0". */
export function chat(language: Locale, lines: (string | number)[]): Step[] {
  const steps: Step[] = [];
  let time = 0;
  for (const line of lines) {
    time += typeof line === "number" ? line : MINUTE;
    if (typeof line === "number") continue;
    const role = line.startsWith(">") ? "assistant" : "user";
    const text = line.replace(/^> /, "");
    const turn = { id: String(steps.length), role, text, language, at: new Date(time) } as const;
    steps.push(advanceThread(steps.at(-1)?.thread ?? NO_THREAD, turn, new Map()));
  }
  return steps;
}

export const after = (language: Locale, lines: (string | number)[]): Step =>
  chat(language, lines).at(-1) as Step;
