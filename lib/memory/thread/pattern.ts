import { anywhere } from "../../i18n/lists.ts";
import { isComplaint } from "./asides.ts";
import { type Reading, says } from "./reading.ts";
import type { Pattern } from "./state.ts";

const DISAGREES = anywhere(`
  i disagree, (dont|do not) (agree|think so|buy (it|that)), (youre|you are|thats|that is) (just )?(wrong|not (true|right|it|correct)), i doubt, nonsense, i never said
  discordo, nao concordo, acho que nao, nao acho, nao e (verdade|bem assim|assim|isso), (esta|ta|estas) (errad|enganad)[ao], duvido, nada disso, nunca (disse|falei)
`);

const REMEMBERED = 6;
const NARRATION_WORDS = 5;

function mannerOf(reading: Reading): Pattern | null {
  if (says(reading.all, DISAGREES) || reading.all.some(isComplaint)) return "disagreeing";
  if (reading.asks) return "questioner";
  return reading.clauses.flatMap(({ words }) => words).length >= NARRATION_WORDS ? "narrator" : null;
}

export function addManner(manners: Pattern[], reading: Reading): Pattern[] {
  const manner = mannerOf(reading);
  return manner ? [...manners, manner].slice(-REMEMBERED) : manners;
}

/** Two objections in the last three messages, or else the manner of most of the last few. */
export function patternOf(manners: Pattern[]): Pattern | null {
  const count = (among: Pattern[], manner: Pattern): number => among.filter((one) => one === manner).length;
  if (count(manners.slice(-3), "disagreeing") >= 2) return "disagreeing";
  const usual = (["questioner", "narrator"] as const).find(
    (manner) => count(manners, manner) >= Math.max(2, 0.6 * manners.length),
  );
  return usual ?? null;
}
