import { HOUR } from "../../config/clock.ts";
import { contentWords, words } from "../../i18n/words.ts";
import type { Message } from "../../messages/log.ts";
import { resolveDates } from "./dates.ts";
import { keyWords } from "./same.ts";
import { statementsOf } from "./statements.ts";

/** What a message is read in the light of: her question just before it, and the user's own in this sitting. */
export type Setting = { asked: string | null; earlier: Message[] };

/** A message as the chat model reads it: only its sincere statements, with real dates. */
export type Source = { statements: { text: string; date: string | null }[]; asked: string | null };

/** How many messages before one can change how it is read. */
export const LOOK_BACK = 12;

const SITTING_GAP = HOUR;
const SHORT_ANSWER_WORDS = 8;

const lastQuestion = (text: string): string | undefined =>
  text
    .match(/[^.!?\n]{1,200}\?/g)
    ?.at(-1)
    ?.trim();

/** Of a withheld reply, only a question that gives nothing away: "Where do you live?" */
function askedIn({ text, language, withheld }: Message): string | null {
  if (!withheld) return text;
  const question = lastQuestion(text);
  return question && keyWords({ text: question, language }).length === 0 ? question : null;
}

/** `before` is the messages just before it, oldest first. */
export function settingOf(message: Message, before: Message[]): Setting {
  const previous = before.at(-1);
  const isNear = ({ at }: Message): boolean => Math.abs(message.at.getTime() - at.getTime()) < SITTING_GAP;
  return {
    asked: previous?.role === "assistant" ? askedIn(previous) : null,
    earlier: before.filter((other) => other.role === "user" && isNear(other)),
  };
}

/** Null when it states nothing, and so is not worth a model call. */
export function sourceOf(message: Message, { asked, earlier }: Setting): Source | null {
  const { text, language } = message;
  const statements = statementsOf(
    text,
    language,
    earlier.map((other) => other.text),
  ).filter((statement) => contentWords(statement, language).length > 0);
  // Only a short answer needs her words, and a model that sees them is tempted to note them down.
  const question = asked && words(text).length <= SHORT_ANSWER_WORDS ? lastQuestion(asked) : null;
  if (statements.length === 0 || (!question && words(statements.join(" ")).length < 2)) return null;
  return {
    statements: statements.map((statement) => resolveDates(statement, message)),
    asked: question ?? null,
  };
}
