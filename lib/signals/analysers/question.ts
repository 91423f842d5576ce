import { SECOND_PERSON } from "../../i18n/function-words.ts";
import type { Analyser } from "../analyser.ts";
import { questionsIn } from "../talk.ts";

const ABOUT_ANYTHING_ELSE = 0.7;

/** It asks something, with or without the mark, and best of all about her. */
export const analyser: Analyser = {
  effect: "earns",
  read(heard) {
    const asked = questionsIn(heard).flatMap((question) => question.split(" "));
    if (asked.length < 2) return 0;
    return asked.some((word) => SECOND_PERSON.has(word)) ? 1 : ABOUT_ANYTHING_ELSE;
  },
};
