import type { Analyser } from "../analyser.ts";
import { linesBy, plain } from "../talk.ts";

/** They said just this a moment ago. People do that with "good night" and "thanks", so it is not held against them. */
export const analyser: Analyser = {
  effect: "voids",
  read(heard) {
    const said = plain(heard.text);
    return Number(linesBy("user", heard).some(({ text }) => plain(text) === said));
  },
};
