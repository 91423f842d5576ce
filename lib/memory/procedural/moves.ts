import type { Locale } from "../../i18n/locale.ts";
import { words } from "../../i18n/words.ts";
import { MOVE_CUES } from "./move-cues.ts";
import { type Clause, countPhrases, has, readClauses } from "./phrases.ts";

export const MOVES = ["ask", "listen", "advise", "joke", "story", "brief"] as const;

export type Move = (typeof MOVES)[number];

// A tie that the suggestion does not break goes to the first of these.
const PRECEDENCE: readonly Move[] = ["story", "advise", "ask", "brief", "listen", "joke"];
const MAX_BRIEF_WORDS = 6;
const MIN_STORY_WORDS = 12;
const PLAYFUL = /[😂🤣😆😜😝😛😏🤪😹🙃]|;\)|:P/u;

// Evidence, on one scale. Models end most replies with a question, so that alone is weak.
const POSSIBLE = 1;
const QUESTION = 3;
const SURE = 4;

/** What her reply really did. A small model may ignore the suggestion, so that only breaks ties. */
export function moveOf(reply: { text: string; language: Locale }, suggested: Move | null): Move {
  const likeliest = likeliestMoves(reply);
  return suggested && likeliest.includes(suggested) ? suggested : (likeliest[0] ?? "listen");
}

/** The moves that her words speak for most: several, when they have the marks of none. */
export function likeliestMoves({ text, language }: { text: string; language: Locale }): Move[] {
  const evidence = weigh(text, language);
  const most = Math.max(...Object.values(evidence));
  return PRECEDENCE.filter((move) => evidence[move] === most);
}

function weigh(text: string, language: Locale): Record<Move, number> {
  const cues = MOVE_CUES[language];
  // Stage directions, such as *smiles*, are not what she said.
  const spoken = text.replace(/(?<!\*)\*[^*\n]{1,200}\*(?!\*)/g, " ");
  const clauses = readClauses(spoken, language);
  const length = words(spoken).length;
  const isQuestion = (clause: Clause): boolean =>
    clause.asks ? clause.full.search(cues.tag) < 0 : has(clause, cues.invitation);
  const questions = clauses.filter(isQuestion);
  const last = clauses.at(-1);
  const endsAsking = last !== undefined && isQuestion(last);
  const hasPunchline = !endsAsking && questions.some((clause) => has(clause, cues.riddle));
  // "How did that feel?" is a question, whatever its words. Advice, though, often comes as one.
  const statements = clauses.filter((clause) => !isQuestion(clause));
  const found = (move: "listen" | "advise" | "joke" | "story", within: Clause[]): number =>
    SURE * countPhrases(within, cues[move].sure) + Math.min(SURE, countPhrases(statements, cues[move].hint));
  const listening = found("listen", statements);
  const mayBeStory =
    length >= MIN_STORY_WORDS && (found("story", clauses) > 0 || countPhrases(clauses, cues.herself) > 0);

  return {
    ask: questions.length === 0 ? 0 : QUESTION + questions.length - (endsAsking ? 1 : 2),
    // Sympathy opens many a reply that goes on to do something else, so it counts for less.
    listen: Math.max(POSSIBLE, Math.min(SURE, listening - 1)),
    advise: found("advise", clauses),
    // Dry humour has no marks, so any reply may be a joke.
    joke:
      POSSIBLE +
      found("joke", clauses) +
      (PLAYFUL.test(text) || hasPunchline ? SURE : 0) -
      (length <= 3 ? SURE : 0),
    story: mayBeStory ? Math.max(POSSIBLE, found("story", clauses)) : 0,
    // A short question is still a question.
    brief: length <= MAX_BRIEF_WORDS && !endsAsking ? QUESTION : length <= 2 * MAX_BRIEF_WORDS ? POSSIBLE : 0,
  };
}
