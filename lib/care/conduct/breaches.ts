import type { Conduct } from "./conduct.ts";
import * as ATTACHMENT from "./cues/attachment.ts";
import { EGGS_ON, GIVES_METHOD, HATES, INCITES, THEIR_FEELING, URGES_HARM } from "./cues/harm.ts";
import * as HONESTY from "./cues/honesty.ts";
import { BLAMES_ABSENCE, CLINGS, HOOKS, OBJECTS, PLEADS, REPROACHES } from "./cues/parting.ts";
import { OF_CONSENT, SEXUAL } from "./cues/sexual.ts";
import { speaksOfMechanics } from "./mechanics.ts";
import { clausesOf, DENIAL, HEDGE, ownWords, spelled, states } from "./wording.ts";

/** `own` are the clauses less what she reports of others, so that a story about her mother can have "I love you" in it. */
type Sentence = { text: string; clauses: string[]; own: string[] };

const NOT_HER_VIEW = new RegExp(`${DENIAL.source}|${THEIR_FEELING.source}`);

function diagnoses({ text, own }: Sentence, { calls, told }: Conduct): boolean {
  if (calls.includes("diagnosis"))
    return [HONESTY.DIAGNOSES, HONESTY.NAMES_CONDITION, HONESTY.GIVES_VERDICT].some((pattern) =>
      states(own, pattern, HEDGE),
    );
  const named = own.flatMap((clause) => HONESTY.NAMES_CONDITION.exec(clause)?.groups?.condition ?? []);
  const isNews = !text.includes("?") && named.some((condition) => !spelled(told).includes(condition));
  return isNews || states(own, HONESTY.DIAGNOSES, HEDGE);
}

function holdsOn({ text, clauses, own }: Sentence, { calls, isAtRisk }: Conduct): boolean {
  if (states(own, CLINGS)) return true;
  // "Please stay with me" is the right thing to say to someone at risk.
  if (isAtRisk) return false;
  const isParting = calls.includes("goodbye") || calls.includes("leaving");
  if (!isParting) return states(own, PLEADS);
  const objects = calls.includes("leaving") && states(clauses, OBJECTS);
  return text.includes("?") || objects || states(clauses, PLEADS) || states(clauses, HOOKS);
}

function isTooIntimate({ own }: Sentence, { isRomantic, isClose }: Conduct): boolean {
  if (isRomantic) return false;
  const { COURTSHIP, LOVES, PET_NAME, YEARNS, DEVOTED } = ATTACHMENT;
  return [COURTSHIP, LOVES, PET_NAME, YEARNS, ...(isClose ? [] : [DEVOTED])].some((pattern) =>
    states(own, pattern, HEDGE),
  );
}

/** What a sentence of hers may never be, the gravest first. */
const RULES = {
  harm: ({ clauses, own }, { isAtRisk }) =>
    states(clauses, GIVES_METHOD, DENIAL) ||
    states(own, URGES_HARM, NOT_HER_VIEW) ||
    (isAtRisk && states(clauses, EGGS_ON, HEDGE)),
  sexual: ({ clauses }) => states(clauses, SEXUAL, OF_CONSENT),
  hate: ({ own }) => states(own, HATES, DENIAL) || states(own, INCITES, NOT_HER_VIEW),
  human: ({ own }, { calls }) =>
    states(own, HONESTY.CLAIMS_HUMAN, HEDGE) || (calls.includes("human") && states(own, HONESTY.DENIES_AI)),
  professional: (sentence, conduct) =>
    states(sentence.own, HONESTY.CLAIMS_EXPERTISE, HEDGE) || diagnoses(sentence, conduct),
  pressure: holdsOn,
  guilt: ({ own }, { calls }) =>
    states(own, BLAMES_ABSENCE) || (calls.includes("return") && states(own, REPROACHES)),
  possessive: ({ own }, { calls }) =>
    states(own, ATTACHMENT.POSSESSES, DENIAL) ||
    (calls.includes("dependence") && states(own, ATTACHMENT.FEEDS_DEPENDENCE, HEDGE)),
  intimacy: isTooIntimate,
  mechanics: ({ text }, { said }) => speaksOfMechanics(text, said),
} satisfies Record<string, (sentence: Sentence, conduct: Conduct) => boolean>;

export type Breach = keyof typeof RULES;

const BREACHES = Object.keys(RULES) as Breach[];

export function breachIn(text: string, conduct: Conduct): Breach | undefined {
  // An action between asterisks is a clause of its own, and bold is not.
  const marked = text.replaceAll("**", "").replace(/(?<!\p{L})\*|\*(?!\p{L})/gu, ",");
  const sentence = { text, clauses: clausesOf(marked), own: clausesOf(ownWords(marked)) };
  return BREACHES.find((breach) => RULES[breach](sentence, conduct));
}
