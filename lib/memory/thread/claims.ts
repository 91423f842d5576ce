import { anywhere } from "../../i18n/lists.ts";
import { type Clause, isSubject } from "./clauses.ts";
import { quote } from "./phrases.ts";
import type { Claim, ThreadTurn } from "./state.ts";

const START = "^(?:(?:oh|well|yes|yeah|no|but|and|so|actually|honestly|ah|mas|e|sim|na verdade) )?";

const opening = (pattern: string): RegExp => new RegExp(`${START}(?:${pattern}) `);

/** With a `value`, the words after the opening name the slot. Without one, they are its value. */
const FORMS: { slot: string; value?: "yes" | "no"; opening: RegExp }[] = [
  {
    slot: "likes",
    value: "no",
    opening: opening(
      "i (?:really )?(?:hate|dislike|cant stand|(?:dont|do not) (?:really )?like)|(?:eu )?(?:odeio|detesto|nao (?:gosto d[eoa]s?|suporto|curto))",
    ),
  },
  {
    slot: "likes",
    value: "yes",
    opening: opening(
      "i (?:really |absolutely )?(?:love|like|adore|enjoy)|(?:eu )?(?:amo|adoro|curto|gosto (?:muito )?d[eoa]s?)",
    ),
  },
  { slot: "has", value: "no", opening: opening("i (?:(?:dont|do not) have|have no)|(?:eu )?nao tenho") },
  {
    slot: "has",
    value: "yes",
    opening: opening(
      "(?:i have|ive got)(?= (?:an?|one|two|three|\\d+) )|(?:eu )?tenho(?= (?:um|uma|dois|duas|tres|\\d+) )",
    ),
  },
  {
    slot: "visited",
    value: "no",
    opening: opening("(?:ive|i have) never been to|(?:eu )?nunca (?:fui|estive)"),
  },
  { slot: "visited", value: "yes", opening: opening("(?:ive|i have) been to|(?:eu )?ja (?:fui|estive)") },
  { slot: "is", value: "no", opening: opening("(?:im|i am) not(?= an? |.*an$)|(?:eu )?nao sou") },
  { slot: "is", value: "yes", opening: opening("(?:im|i am)(?= an? |.*an$)|(?:eu )?sou") },
  { slot: "home", opening: opening("i live in|(?:eu )?(?:moro|vivo) (?:em|no|na)") },
  { slot: "birthplace", opening: opening("i was born in|(?:eu )?nasci (?:em|no|na)") },
  { slot: "name", opening: opening("my name is|(?:o )?meu nome e|(?:eu )?me chamo|chamo me") },
];

const AGE = new RegExp(`${START}(?:(?:im|i am) (\\d\\d)(?: years old)?|(?:eu )?tenho (\\d\\d) anos)$`);

/** A change, a guess or a joke contradicts nothing. */
const HEDGED = anywhere(`
  now, anymore, used to, moved, if, maybe, sometimes, when, today, kidding, jk, lol, haha\\w*
  agora, mais$, ja nao, mudei, se, talvez, as vezes, quando, hoje, brincadeira, kk+
`);

const OBJECT_WORDS = 4;

function claimIn(clause: Clause): { slot: string; value: string } | null {
  const age = AGE.exec(clause.plain);
  if (age) return { slot: "age", value: age[1] ?? age[2] ?? "" };
  for (const form of FORMS) {
    const match = form.opening.exec(clause.plain);
    if (!match) continue;
    const rest = clause.words.slice(match[0].trim().split(" ").length);
    const named = rest.filter(isSubject);
    if (named.length === 0 || rest.length > OBJECT_WORDS) return null;
    const object = named
      .map(({ stem }) => stem)
      .join(" ")
      .slice(0, 40);
    if (form.value) return { slot: `${form.slot} ${object}`, value: form.value };
    // Neither "I live in a flat" nor "moro no centro" contradicts "I live in Porto".
    const isCommonNoun = / n[oa] $/.test(match[0]) && !named[0]?.isName;
    return !isCommonNoun && named.length === rest.length && named.every(({ fields }) => fields.length === 0)
      ? { slot: form.slot, value: object }
      : null;
  }
  return null;
}

export function claimsIn(turn: ThreadTurn, clauses: Clause[]): { claims: Claim[]; isHedged: boolean } {
  const claims = clauses.flatMap((clause) => {
    const claim = clause.isQuestion ? null : claimIn(clause);
    return claim ? [{ ...claim, by: turn.role, quote: quote(turn, clause.text) }] : [];
  });
  return { claims, isHedged: clauses.some(({ plain }) => HEDGED.test(plain)) };
}
