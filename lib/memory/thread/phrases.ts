import { wordSet } from "../../i18n/lists.ts";
import type { Localized } from "../../i18n/locale.ts";
import { type Clause, isContent, isSubject, type Word } from "./clauses.ts";
import { eventOf, ownEvent } from "./events.ts";
import type { Quote, ThreadTurn } from "./state.ts";

export type Phrase = { text: string; stems: string[] };

const LABEL_WORDS = 6;
const PHRASE_WORDS = 4;
const PHRASE_LENGTH = 56;
const QUOTE_LENGTH = 120;

const WORTH: Record<Word["kind"], number> = { subject: 1, person: 0.5, aspect: 0.15, light: 0, function: 0 };
// What comes first is usually the subject, and the rest is detail.
const LATER_DISCOUNT = 0.85;

const AND: Localized = { en: " and ", pt: " e " };
const JOINS = wordSet("de da do das dos");
/** What may stand between two nouns of one label: "trip to Japan", "casamento da minha irmã". */
const ATTACHES =
  /^(of|in|to|for|at|with|and|named|called|chamad[ao]|de|d[ao]s?|em|n[ao]s?|pr[ao]|para|ao|com|e)( (the|an?|my|[ao]s?|uma?|meu|minha))?$/;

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
  WORTH[word.kind] + (word.isName ? 0.4 : 0) + (word.kind === "subject" && word.fields.length > 0 ? 0.2 : 0);

/** The runs of words that `belongs` accepts: "blood test", "exame de sangue". */
function runsOf({ words }: Clause, belongs: (word: Word) => boolean): Word[][] {
  const runs: Word[][] = [[]];
  for (const [index, word] of words.entries()) {
    const run = runs.at(-1) ?? [];
    const next = words[index + 1];
    const joins = run.length > 0 && JOINS.has(word.folded) && next !== undefined && belongs(next);
    if (run.length < PHRASE_WORDS && belongs(word)) run.push(word);
    else if (run.length < PHRASE_WORDS - 1 && joins) run.push(word);
    else runs.push(belongs(word) ? [word] : []);
  }
  return runs.filter((run) => run.length > 0);
}

/** The noun phrases made of words that `belongs` accepts. */
export function phrasesOf(clause: Clause, belongs: (word: Word) => boolean): Phrase[] {
  return runsOf(clause, (word) => word.isNoun && belongs(word)).map((run) => cut(clause, run));
}

/** Each noun phrase, with the next one if that hangs on it. */
function nounGroups(clause: Clause): Word[][] {
  const { words } = clause;
  const event = ownEvent(clause);
  if (event) return [event];
  const runs = runsOf(clause, ({ isNoun }) => isNoun).filter((run) => run.some(isSubject));
  return runs.map((run, index) => {
    const next = runs[index + 1] ?? [];
    const from = words.indexOf(run[0] as Word);
    const to = words.indexOf(next[0] as Word);
    const link = words.slice(from + run.length, Math.max(0, to)).map(({ folded }) => folded);
    const whole = words.slice(from, to + next.length);
    return ATTACHES.test(link.join(" ")) && whole.length <= LABEL_WORDS ? whole : run;
  });
}

const isKnownThing = ({ kind, isName, fields }: Word): boolean =>
  kind === "person" || isName || fields.length > 0;

type Group = { clause: Clause; words: Word[]; worth: number };

/** The best first. */
function ranked(clauses: Clause[], groupsOf: (clause: Clause) => Word[][]): Group[] {
  return clauses
    .flatMap((clause) => groupsOf(clause).map((words) => ({ clause, words })))
    .map(({ clause, words }, index) => {
      const [best = 0, ...others] = words.map(worthOf).sort((one, other) => other - one);
      const worth = best + others.reduce((sum, other) => sum + other, 0) / 3;
      return { clause, words, worth: worth * LATER_DISCOUNT ** index };
    })
    .sort((one, other) => other.worth - one.worth);
}

/**
 * What the clauses are about, in the words typed: their best noun phrase, with a second from the same clause if
 * both are short. Unlike a sentence, such a label cannot become untrue.
 */
export function labelOf(clauses: Clause[]): Phrase | null {
  const [best, ...others] = ranked(clauses, nounGroups);
  if (!best) {
    const [told] = ranked(clauses, (clause) => runsOf(clause, isContent));
    return told ? cut(told.clause, told.words) : null;
  }
  const { clause } = best;
  const event = eventOf(clause, best.words);
  if (event) return { ...cut(clause, best.words), text: clip(event, PHRASE_LENGTH) };
  const isOfSomeone = best.words.some(({ kind }) => kind === "person");
  const opening = clause.words.find(({ isNoun }) => isNoun);
  const second = others
    .filter((other) => other.clause === clause && !other.words.some((word) => best.words.includes(word)))
    .find(({ words }) => words.some((word) => isOfSomeone || word === opening || isKnownThing(word)));
  if (!second || best.words.length + second.words.length > PHRASE_WORDS) return cut(clause, best.words);
  const parts = [best.words, second.words]
    .sort(([one], [other]) => (one?.start ?? 0) - (other?.start ?? 0))
    .map((words) => cut(clause, words));
  return {
    text: clip(parts.map(({ text }) => text).join(AND[clause.language]), PHRASE_LENGTH),
    stems: parts.flatMap(({ stems }) => stems),
  };
}
