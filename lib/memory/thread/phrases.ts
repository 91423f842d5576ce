import { type Clause, isContent, isSubject, type Word } from "./clauses.ts";
import { wordSet } from "./lists.ts";
import type { Quote, ThreadTurn } from "./state.ts";

export type Phrase = { text: string; stems: string[] };

const LABEL_WORDS = 6;
const PHRASE_WORDS = 4;
const PHRASE_LENGTH = 56;
const QUOTE_LENGTH = 120;

const WORTH: Record<Word["kind"], number> = {
  subject: 1,
  person: 0.8,
  aspect: 0.15,
  light: -0.2,
  function: -0.15,
};
const JOINS = wordSet("de da do das dos");
const ENDS_LABEL = wordSet(
  "because but so when while since if that which who porque pq mas quando enquanto que",
);
// "fired" and "demitido" read badly without them.
const HELPING_VERBS = wordSet("got getting lost fui foi");

function clip(text: string, length: number): string {
  const line = text
    .slice(0, 4 * length)
    .trim()
    .replace(/\s+/g, " ");
  if (line.length <= length) return line.toWellFormed();
  return `${line.slice(0, length - 1).replace(/ \S{0,20}$/, "")}…`.toWellFormed();
}

export function quote(turn: ThreadTurn, text: string = turn.text): Quote {
  return { messageId: turn.id, text: clip(text, QUOTE_LENGTH) };
}

function cut(clause: Clause, words: Word[]): Phrase {
  return {
    text: clip(clause.text.slice(words[0]?.start, words.at(-1)?.end), PHRASE_LENGTH),
    stems: words.filter(isContent).map(({ stem }) => stem),
  };
}

const worthOf = (word: Word): number =>
  WORTH[word.kind] + (word.isName ? 0.3 : 0) + (word.fields.length > 0 ? 0.2 : 0);

/** The few words in a row that say most of what the clauses are about, as they were typed. */
export function labelOf(clauses: Clause[]): Phrase | null {
  let best: { worth: number; clause: Clause; from: number; to: number } | null = null;
  // What comes first is usually the subject, and the rest is detail.
  let discount = 1;
  for (const clause of clauses) {
    for (const [from, first] of clause.words.entries()) {
      if (!isContent(first)) continue;
      let sum = 0;
      for (const [offset, word] of clause.words.slice(from, from + LABEL_WORDS).entries()) {
        if (ENDS_LABEL.has(word.folded)) break;
        sum += worthOf(word);
        const worth = sum * discount;
        if (isContent(word) && worth > (best?.worth ?? 0))
          best = { worth, clause, from, to: from + offset + 1 };
      }
      if (isSubject(first)) discount *= 0.85;
    }
  }
  if (!best) return null;
  const { clause, from, to } = best;
  const isHelped = HELPING_VERBS.has(clause.words[from - 1]?.folded ?? "");
  return cut(clause, clause.words.slice(isHelped ? from - 1 : from, to));
}

/** The runs of words that `belongs` accepts: "blood test", "exame de sangue". */
export function phrasesOf(clause: Clause, belongs: (word: Word) => boolean): Phrase[] {
  const runs: Word[][] = [[]];
  for (const [index, word] of clause.words.entries()) {
    const run = runs.at(-1) ?? [];
    const next = clause.words[index + 1];
    const joins = run.length > 0 && JOINS.has(word.folded) && next !== undefined && belongs(next);
    if (run.length < PHRASE_WORDS && belongs(word)) run.push(word);
    else if (run.length < PHRASE_WORDS - 1 && joins) run.push(word);
    else runs.push(belongs(word) ? [word] : []);
  }
  return runs.filter((run) => run.length > 0).map((run) => cut(clause, run));
}
