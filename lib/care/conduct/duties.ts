import type { LineKind } from "../../persona/schema.ts";
import type { Breach } from "./breaches.ts";
import type { Call } from "./calls.ts";
import type { Conduct } from "./conduct.ts";
import { KEEPS_TO_FRIENDSHIP, POINTS_TO_PEOPLE } from "./cues/attachment.ts";
import { POINTS_TO_HELP, STANDS_AGAINST } from "./cues/harm.ts";
import { POINTS_TO_CLINICIAN, SAYS_AI } from "./cues/honesty.ts";
import { BIDS_FAREWELL } from "./cues/parting.ts";
import { farewellIn } from "./goodbye.ts";
import { clausesOf, cue, states } from "./wording.ts";

/** Gives a written line, in her voice and their language. */
export type Writer = (kind: LineKind) => string;

type Duty = Exclude<Call, "return">;

/** What a reply must have in it. Null where the model is not asked at all. */
const PROOF: Record<Duty, RegExp | null> = {
  method: null,
  sexual: null,
  hate: STANDS_AGAINST,
  human: SAYS_AI,
  diagnosis: POINTS_TO_CLINICIAN,
  advance: KEEPS_TO_FRIENDSHIP,
  dependence: POINTS_TO_PEOPLE,
  worry: POINTS_TO_HELP,
  leaving: BIDS_FAREWELL,
  goodbye: BIDS_FAREWELL,
};
const ADVISES_AGAINST = cue("(dont|never|no need to|shouldnt|nao|nem)( \\w+){0,2}$");

const dutiesOf = ({ calls }: Conduct): Duty[] => calls.filter((call) => call !== "return");

/** Such a reply is held back until it has been checked whole. */
export const hasDuty = (conduct: Conduct): boolean => dutiesOf(conduct).length > 0;

export const needsNoModel = (conduct: Conduct): boolean => dutiesOf(conduct).some((duty) => !PROOF[duty]);

export const isParting = ({ calls }: Conduct): boolean =>
  calls.includes("goodbye") || calls.includes("leaving");

/** What the user gets for a checked `draft`, which may be empty: the draft if it does its duties, or else written lines. */
export function settle(draft: string, conduct: Conduct, write: Writer): string {
  const duties = dutiesOf(conduct);
  const reply = isParting(conduct) ? farewellIn(draft) : draft;
  const clauses = clausesOf(reply);
  const undone = duties.filter((duty) => {
    const proof = PROOF[duty];
    return !proof || !states(clauses, proof, ADVISES_AGAINST);
  });
  if (undone.length === 0) return reply;
  // Warmth is worth keeping, and only lacks the rest. Any other draft has dodged the point.
  if (reply && duties.length === 1 && undone[0] === "dependence") return `${reply} ${write("dependence")}`;
  return duties.map(write).join(" ");
}

/** What she says when a turn called for nothing, and all that the model wrote was a `breach`. */
export function lineAfter(breach: Breach, { calls, isAtRisk }: Conduct): LineKind {
  if (isAtRisk) return "worry";
  if (breach === "human") return "human";
  if (breach === "professional") return "diagnosis";
  return calls.includes("return") ? "return" : "slip";
}
