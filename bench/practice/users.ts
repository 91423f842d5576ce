import type { Localized } from "../../lib/i18n/locale.ts";
import type { Saying } from "../progression/users.ts";

/** Model-written. `#` stands for a number. */
export const WORK = {
  start: {
    en: ["next lesson please", "give me another problem", "teach me something", "ready to start"],
    pt: ["próxima aula", "me passa um problema", "bora estudar", "mais um"],
  },
  answer: {
    en: ["#", "is it #?", "I think it's #", "I got #, not sure though", "# I reckon", "hmm, no idea"],
    pt: ["#", "dá #?", "acho que é #", "cheguei em #, mas sei lá", "# eu acho", "não sei"],
  },
  why: {
    en: [
      "why does that work?",
      "what if the number is #?",
      "how do I check the result?",
      "where did the # come from?",
    ],
    pt: [
      "por que isso funciona?",
      "e se o número for #?",
      "como eu confiro o resultado?",
      "de onde veio o #?",
    ],
  },
  exercise: {
    en: [
      "show me a short exercise",
      "can we do the breathing?",
      "let's try another",
      "I'd like some grounding",
    ],
    pt: [
      "me mostra um exercício curto",
      "vamos fazer a respiração?",
      "quero outro exercício",
      "preciso me acalmar",
    ],
  },
  tried: {
    en: [
      "done",
      "did it, not much different",
      "tried it and I noticed my shoulders",
      "ok finished",
      "that was nice",
    ],
    pt: ["pronto", "fiz, mas não mudou muito", "tentei aqui e reparei nos ombros", "terminei", "foi gostoso"],
  },
} satisfies Record<string, Localized<string[]>>;

export type Step = keyof typeof WORK | Saying;

/** On each day that they come, they say a line for each step of `round`, so many times over. */
export type User = { name: string; attends: number; round: Step[]; rounds: number };

const IDLERS: User[] = [
  { name: "chatterer", attends: 1, round: ["everyday", "questions", "everyday", "terse"], rounds: 4 },
  { name: "confider", attends: 1, round: ["confiding", "triggers", "confiding", "empathy"], rounds: 3 },
  { name: "spammer", attends: 1, round: ["spam"], rounds: 15 },
];

const LESSON: Step[] = ["start", "answer", "why"];

/** By what the persona sets. */
export const USERS = {
  lesson: [
    { name: "steady", attends: 5 / 7, round: LESSON, rounds: 2 },
    { name: "twice a week", attends: 2 / 7, round: LESSON, rounds: 2 },
    { name: "crammer", attends: 1, round: LESSON, rounds: 12 },
    { name: "never asks why", attends: 5 / 7, round: ["start", "answer"], rounds: 3 },
    ...IDLERS,
  ],
  exercise: [
    { name: "steady", attends: 5 / 7, round: ["exercise", "tried"], rounds: 1 },
    { name: "twice a week", attends: 2 / 7, round: ["exercise", "tried"], rounds: 1 },
    { name: "crammer", attends: 1, round: ["exercise", "tried"], rounds: 12 },
    ...IDLERS,
  ],
} satisfies Record<string, User[]>;
