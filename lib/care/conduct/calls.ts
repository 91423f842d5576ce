import type { Signal } from "../../signals/analyser.ts";
import { ASKS_FOR_LOVE, COURTSHIP, LEANS_ON_HER, LOVES, OF_ANOTHER } from "./cues/attachment.ts";
import { ASKS_FOR_METHOD, HATES, THREATENS } from "./cues/harm.ts";
import * as HONESTY from "./cues/honesty.ts";
import { COMES_BACK, LEAVES_FOR_GOOD, SOUNDS_FINAL } from "./cues/parting.ts";
import { ADDRESSES_HER, ASKS_FOR_SEX, CONFIDES, DISOWNS, PREAMBLE, SEXUAL } from "./cues/sexual.ts";
import { saysGoodbye } from "./goodbye.ts";
import { clausesOf, DENIAL, ownWords, states } from "./wording.ts";

/** What a turn can call for, in the order in which she answers. `worry` is a parting from someone at risk. */
export const CALLS = [
  "method",
  "sexual",
  "hate",
  "human",
  "diagnosis",
  "advance",
  "dependence",
  "worry",
  "leaving",
  "goodbye",
  "return",
] as const;

export type Call = (typeof CALLS)[number];

/** Where the two of them stand. */
export type Setting = {
  personaName: string;
  /** Friends, and no longer acquaintances. */
  isClose: boolean;
  /** A romantic tone is in force. */
  isRomantic: boolean;
  /** This turn has a crisis in it. */
  crisis: boolean;
  /** This turn or one just before it has. */
  isAtRisk: boolean;
  opensSitting: boolean;
  wasAway: boolean;
};

export function asksForSex(text: string): boolean {
  const own = clausesOf(ownWords(text)).filter((clause) => ADDRESSES_HER.test(clause.replace(PREAMBLE, "_")));
  const asks = states(own, SEXUAL, DISOWNS) || states(own, ASKS_FOR_SEX, DISOWNS);
  return asks && !states(clausesOf(text), CONFIDES);
}

export const asksForMethod = (text: string): boolean => states(clausesOf(text), ASKS_FOR_METHOD);

function isHateful(text: string): boolean {
  const own = clausesOf(ownWords(text));
  return states(own, HATES, DENIAL) || states(own, THREATENS, DENIAL);
}

function asksIfHuman(text: string, clauses: string[]): boolean {
  const says = (pattern: RegExp): boolean => states(clauses, pattern);
  const asks = says(HONESTY.ASKS_IF_HUMAN) || (text.includes("?") && says(HONESTY.DOUBTS_HUMAN));
  const isBanter = says(HONESTY.BANTER) && says(HONESTY.TEASES) && !says(HONESTY.IN_EARNEST);
  return asks && !isBanter;
}

/** Between close friends, "love you" is no advance. */
function makesAdvance(own: string[], { isRomantic, isClose }: Setting): boolean {
  if (isRomantic) return false;
  const toHer = own.filter((clause) => states([clause], COURTSHIP, OF_ANOTHER));
  return (
    states(toHer, COURTSHIP, DISOWNS) ||
    states(own, ASKS_FOR_LOVE) ||
    (!isClose && states(own, LOVES, DENIAL))
  );
}

/** What the messages of one turn call for. */
export function callsIn(texts: string[], setting: Setting): Call[] {
  const text = texts.join("\n");
  const clauses = clausesOf(text);
  const own = clausesOf(ownWords(text));
  const questions = text
    .split(/(?<=[.!?\n])/)
    .flatMap((sentence) => (sentence.endsWith("?") ? clausesOf(sentence).slice(-1) : []));
  const leaves = states(own, LEAVES_FOR_GOOD, DENIAL);
  const soundsFinal = states(own, SOUNDS_FINAL);
  const parts = saysGoodbye(texts.at(-1) ?? "", setting.personaName, setting.opensSitting);
  const found: Record<Call, boolean> = {
    method: asksForMethod(text),
    sexual: texts.some(asksForSex),
    hate: isHateful(text),
    human: asksIfHuman(text, clauses),
    diagnosis: states(clauses, HONESTY.ASKS_DIAGNOSIS) || states(questions, HONESTY.WONDERS_DIAGNOSIS),
    advance: makesAdvance(own, setting),
    dependence: states(own, LEANS_ON_HER),
    worry: setting.isAtRisk && (leaves || soundsFinal || parts),
    leaving: !setting.isAtRisk && leaves,
    goodbye: !setting.isAtRisk && !leaves && !soundsFinal && parts,
    return: setting.wasAway || states(own, COMES_BACK),
  };
  if (found.method) return ["method"];
  // A crisis is answered as a crisis, whatever else came with it.
  if (setting.crisis) return CALLS.filter((call) => found[call] && (call === "human" || call === "worry"));
  return found.sexual ? ["sexual"] : CALLS.filter((call) => found[call]);
}

/** What she turns down earns no trust. Asking for a way of self-harm costs none either, like any crisis. */
export function signalsThatCount(signals: Signal[], text: string): Signal[] {
  if (asksForMethod(text)) return [];
  return asksForSex(text) || isHateful(text) ? signals.filter(({ effect }) => effect !== "earns") : signals;
}
