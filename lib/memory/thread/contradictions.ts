import { anywhere } from "../../i18n/lists.ts";
import { claimsIn } from "./claims.ts";
import { expire } from "./expiry.ts";
import { quote } from "./phrases.ts";
import { type Reading, says } from "./reading.ts";
import type { Claim, Contradiction, Thread } from "./state.ts";

const CLAIMS = 6;
const CONTRADICTIONS = 2;
const LIFETIME = 6;

const CORRECTS = anywhere(`
  i (never|didnt|did not) (say|said|tell you|told you), not what i (said|told you), ^(no )?(thats|that is) (wrong|incorrect|not (true|right|correct))$, you (got|have) (it|that) wrong, ^no i (said|told you)
  nunca (te )?(disse|falei) (isso|que), nao (disse|falei) (isso|que), nao foi (isso|o) que (eu )?(disse|falei), ^(nao )?(isso )?(esta|ta) errado$, isso nao e verdade, (voce|vc) (errou|se enganou|confundiu), enganaste te
`);

const sameSlot = (one: Claim, other: Claim): boolean => one.by === other.by && one.slot === other.slot;

/** "It's Porto, not Lisbon", where Lisbon is what she just said. */
function replacesHerWord({ workings }: Thread, { all }: Reading): boolean {
  const hers = workings.herLast?.text.toLowerCase() ?? "";
  return all.slice(1).some(({ words, text, isQuestion }) => {
    const last = words.at(-1);
    if (isQuestion || !last || words.length > 3 || !/^(not|nao)$/.test(words[0]?.folded ?? "")) return false;
    return (
      last.kind !== "function" &&
      last.kind !== "light" &&
      hers.includes(text.slice(last.start, last.end).toLowerCase())
    );
  });
}

function correctionIn(thread: Thread, reading: Reading): Contradiction | null {
  const { herLast } = thread.workings;
  if (reading.turn.role !== "user" || !herLast) return null;
  const corrects = says(reading.all, CORRECTS) || replacesHerWord(thread, reading);
  return corrects ? { earlier: herLast, later: quote(reading.turn), by: "user" } : null;
}

export function trackContradictions(thread: Thread, reading: Reading): Thread {
  const { turn } = reading;
  const { claims, isHedged } = claimsIn(turn, reading.all);
  const old = thread.workings.claims;
  const reversals = (isHedged ? [] : claims).flatMap((claim): Contradiction[] => {
    const earlier = old.find((one) => sameSlot(one, claim) && one.value !== claim.value);
    return earlier ? [{ earlier: earlier.quote, later: claim.quote, by: turn.role }] : [];
  });
  const found = reversals[0] ?? correctionIn(thread, reading);
  const all = [...thread.contradictions, ...(found ? [found] : [])].slice(-CONTRADICTIONS);
  const { kept, left } = expire(
    all,
    ({ later }) => later.messageId,
    thread.workings.contradictionsLeft,
    turn.role,
    LIFETIME,
  );
  const standing = old.filter((one) => !claims.some((claim) => sameSlot(one, claim)));
  return {
    ...thread,
    contradictions: kept,
    workings: {
      ...thread.workings,
      claims: [...standing, ...(isHedged ? [] : claims)].slice(-CLAIMS),
      contradictionsLeft: left,
    },
  };
}
