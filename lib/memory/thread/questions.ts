import { anywhere } from "../../i18n/lists.ts";
import { isContent } from "./clauses.ts";
import { OPEN_QUESTION, YES_OR_NO } from "./cues.ts";
import { expire } from "./expiry.ts";
import { quote } from "./phrases.ts";
import { type Reading, says } from "./reading.ts";
import type { OpenQuestion, Thread } from "./state.ts";

const OPEN_QUESTIONS = 3;
const LIFETIME = 4;

const RHETORICAL =
  /^(really|right|seriously|huh|you know|isnt it|oh really|no way|serio|ne|nao e|sabe|mesmo|e mesmo|jura|hein)$/;
const PUTS_OFF = anywhere("let me think, one (sec|moment), deixa eu (ver|pensar), deixa me (ver|pensar)");

function questionIn({ turn, clauses }: Reading): OpenQuestion[] {
  // People leave the mark out and she does not, so her "which can be painful" asks nothing.
  if (turn.role === "assistant" && !turn.text.includes("?")) return [];
  const asked = clauses.filter(
    ({ isQuestion, plain }) => isQuestion && !RHETORICAL.test(plain) && !OPEN_QUESTION.test(plain),
  );
  if (asked.length === 0) return [];
  return [{ ...quote(turn, asked.map(({ text }) => text).join(" ")), by: turn.role }];
}

/** Code cannot tell a good answer from a bad one: any statement that keeps to the subject counts. */
function answers(reading: Reading, keepsToSubject: boolean): boolean {
  if (says(reading.all.slice(0, 1), YES_OR_NO)) return true;
  if (!keepsToSubject || says(reading.all, PUTS_OFF)) return false;
  const isByUser = reading.turn.role === "user";
  const statements = reading.clauses.filter(({ isQuestion }) => !isQuestion);
  if (isByUser && reading.isAside) return statements.some(({ plain }) => /\d/.test(plain));
  return statements.some(({ words }) => words.some(isContent) || words.length > (isByUser ? 1 : 4));
}

export function trackQuestions(thread: Thread, reading: Reading, keepsToSubject: boolean): Thread {
  const { role } = reading.turn;
  const isAnswer = answers(reading, keepsToSubject);
  const open = thread.unanswered.filter(({ by }) => by === role || !isAnswer);
  const all = [...open, ...questionIn(reading)].slice(-OPEN_QUESTIONS);
  const { kept, left } = expire(
    all,
    ({ messageId }) => messageId,
    thread.workings.questionsLeft,
    role,
    LIFETIME,
  );
  return { ...thread, unanswered: kept, workings: { ...thread.workings, questionsLeft: left } };
}
