import type { Analyser } from "../analyser.ts";
import { answersProblem, saysPractised, saysTried } from "../attempts.ts";
import { linesBy } from "../talk.ts";

const ANSWERS_WITHIN = 2;

/** It has a go at a problem or an exercise that she set. A wrong answer counts, and so does "it didn't help". */
export const analyser: Analyser = {
  effect: "earns",
  read(heard) {
    const set = linesBy("assistant", heard).map(({ material }) => material);
    const lately = set.slice(-ANSWERS_WITHIN);
    if (lately.some((each) => each?.kind === "lesson" && each.use !== "volunteered"))
      return Number(answersProblem(heard.text));
    if (lately.some((each) => each?.kind === "exercise") && saysTried(heard.text)) return 1;
    return Number(set.some((each) => each?.kind === "exercise") && saysPractised(heard.text));
  },
};
