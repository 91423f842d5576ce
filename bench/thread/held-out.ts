import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import type { Locale } from "../../lib/i18n/locale.ts";
import { words } from "../../lib/i18n/words.ts";
import { type Line, play } from "./play.ts";
import type { Vectors } from "./vectors.ts";

export const KINDS = ["aside", "change", "return", "follow-up"] as const;

export type ThreadCase = {
  language: Locale;
  kind: (typeof KINDS)[number];
  turns: ({ user: string } | { persona: string })[];
  about?: string[];
  notAbout?: string[];
};

export const readThreadCases = (): ThreadCase[] =>
  parse(readFileSync(join(import.meta.dirname, "../cases/thread.yaml"), "utf8"));

export const linesOf = ({ turns }: ThreadCase): Line[] =>
  turns.map((turn) =>
    "user" in turn ? { role: "user", text: turn.user } : { role: "assistant", text: turn.persona },
  );

/** Right when the topic and `leansOn` after the last turn hold every word of `about` and none of `notAbout`. */
export function judge(threadCase: ThreadCase, vectors: Vectors): { holdsAll: boolean; holdsStale: boolean } {
  const note = play(linesOf(threadCase), threadCase.language, vectors).at(-1)?.note;
  const held = ` ${words(`${note?.topic?.label ?? ""} ${note?.leansOn ?? ""}`).join(" ")}`;
  // From the start of a word, so that "dog" is found in "dogs" and "cat" is not in "vacation".
  const holds = (word: string): boolean => held.includes(` ${words(word).join(" ")}`);
  return {
    holdsAll: (threadCase.about ?? []).every(holds),
    holdsStale: (threadCase.notAbout ?? []).some(holds),
  };
}
