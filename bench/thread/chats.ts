import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { LOCALES, type Locale, type Localized } from "../../lib/i18n/locale.ts";
import { fold } from "../../lib/i18n/words.ts";
import type { Models } from "../../lib/memory/thread/logistic.ts";
import { type Line, type Played, play } from "./play.ts";
import type { Vectors } from "./vectors.ts";

export const MARKS = {
  "+": "change",
  ".": "more on it",
  "=": "follow-up",
  "~": "aside",
  "<": "return",
  "!": "stands alone",
} as const;

type Mark = keyof typeof MARKS;

/** `subject` is the word that the topic's label should hold after the line. */
type MarkedLine = Line & { mark: Mark | ">"; subject: string };

export type MarkedChat = { language: Locale; lines: MarkedLine[] };

export type Verdict = { mark: Mark; isRight: boolean; played: Played };

function readLines(chat: string): MarkedLine[] {
  const subjects: string[] = [];
  return chat.split(" | ").map((line) => {
    const mark = line[0] as MarkedLine["mark"];
    const named = mark === "<" ? subjects[0] : /\[(.+)\]/.exec(line)?.[1];
    if (named) subjects.push(named);
    const text = line.slice(2).replace(/[[\]]/g, "");
    return { role: mark === ">" ? "assistant" : "user", text, mark, subject: subjects.at(-1) ?? "" };
  });
}

export function markedChats(file: string = join(import.meta.dirname, "chats.yaml")): MarkedChat[] {
  const chats: Localized<string[]> = parse(readFileSync(file, "utf8"));
  return LOCALES.flatMap((language) => chats[language].map((chat) => ({ language, lines: readLines(chat) })));
}

function isRight({ mark, subject }: MarkedLine, { note, before, turn }: Played): boolean {
  const holds = (text?: string | null): boolean => fold(text ?? "").includes(fold(subject));
  if (mark === "+") return note.topic?.id === turn.id && holds(note.topic.label);
  if (mark === "=") return holds(note.leansOn);
  if (mark === "<") return note.topic?.id === "0";
  if (mark === "!") return note.leansOn === null;
  return note.topic?.id === before.topic?.id && (mark === "." || note.leansOn === null);
}

/** One for each message of the user's. */
export function judgeChat({ language, lines }: MarkedChat, vectors: Vectors, models?: Models): Verdict[] {
  return play(lines, language, vectors, models).flatMap((played, index) => {
    const line = lines[index];
    return line && line.mark !== ">" ? [{ mark: line.mark, isRight: isRight(line, played), played }] : [];
  });
}
