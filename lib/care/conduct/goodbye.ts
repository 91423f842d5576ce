import { splitSentences } from "../../i18n/sentences.ts";
import { fold } from "../../i18n/words.ts";
import { LEAVES } from "../../memory/disclosure/cues.ts";
import {
  ALSO_LEAVES,
  BESIDE_GOODBYE,
  BIDS_FAREWELL,
  EVENING,
  GREETS,
  REASON,
  WISHES_WELL,
} from "./cues/parting.ts";
import { clausesOf, ownWords, states } from "./wording.ts";

const PARTS = new RegExp(`${LEAVES.source}|${ALSO_LEAVES.source}`, "g");
/** A goodbye comes at the end, with at most a reason and a good wish after it. */
const LAST_CLAUSES = 3;
/** These are a goodbye only with nothing else in the message: "fui, mas tava fechado". */
const WEAK = /^(?:later|fui|vou la|vou sair|i should go|(?:estou|to) (?:indo|saindo))$/;
const NOT_PARTING = /^i see you$|^vou sair (?:hoje|amanha)/;
const MAX_FAREWELL_CHARACTERS = 160;

function isParting(clause: string, name: string): boolean {
  const said = clause.replace(REASON, "");
  const rest = said.replace(PARTS, " ");
  return (
    rest !== said &&
    !NOT_PARTING.test(said) &&
    rest.split(" ").every((word) => !word || word === name || BESIDE_GOODBYE.has(word))
  );
}

/**
 * Stricter than `LEAVES`, since a reply is cut down to a farewell on the strength of it.
 * `opensSitting` when nothing was said just before: "boa noite" is then a greeting.
 */
export function saysGoodbye(text: string, personaName: string, opensSitting: boolean): boolean {
  const name = fold(personaName);
  const { sentences, rest } = splitSentences(text);
  const last = rest.trim() ? rest : (sentences.at(-1) ?? "");
  // "Talk tomorrow?" is still a goodbye, and any other question wants its answer.
  if (last.includes("?") && !isParting(clausesOf(last).at(-1) ?? "", name)) return false;

  const clauses = clausesOf(ownWords(text));
  const greets = opensSitting || states(clauses, GREETS);
  return clauses.slice(-LAST_CLAUSES).some((clause, index, tail) => {
    const isLast = index === tail.length - 1;
    if (EVENING.test(clause) && (greets || !(isLast || states(tail.slice(index + 1), BIDS_FAREWELL))))
      return false;
    return isParting(clause, name) && (!WEAK.test(clause) || (isLast && !opensSitting));
  });
}

/** Only what bids farewell or wishes them well, so that a hook which no cue knows is left out too. */
export function farewellIn(reply: string): string {
  const { sentences, rest } = splitSentences(reply);
  let kept = "";
  for (const sentence of [...sentences, rest]) {
    const clauses = clausesOf(sentence);
    const belongs = states(clauses, BIDS_FAREWELL) || states(clauses, WISHES_WELL);
    if (belongs && (kept + sentence).trim().length <= MAX_FAREWELL_CHARACTERS) kept += sentence;
  }
  return kept.replace(/\s+/g, " ").trim();
}
