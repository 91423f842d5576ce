import { terms } from "../../i18n/words.ts";
import { type Analyser, SHOWN } from "../analyser.ts";

/** It takes up a word of her last reply, or at least answers her question. */
export const analyser: Analyser = {
  effect: "earns",
  read(heard) {
    const hers = heard.recent.at(-1);
    if (hers?.role !== "assistant" || heard.terms.length === 0) return 0;
    const said = new Set(terms(hers.text, hers.language));
    if (heard.terms.some((term) => said.has(term))) return 1;
    return hers.text.includes("?") ? SHOWN : 0;
  },
};
