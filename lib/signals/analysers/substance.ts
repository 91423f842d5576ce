import { type Analyser, SHOWN } from "../analyser.ts";

const FEWEST_TERMS = 2;
const FULL_TERMS = 6;

/** It says something. A sentence is enough, so length buys nothing. */
export const analyser: Analyser = {
  effect: "earns",
  read({ terms }) {
    if (terms.length < FEWEST_TERMS) return 0;
    return Math.min(1, SHOWN + ((1 - SHOWN) * (terms.length - FEWEST_TERMS)) / (FULL_TERMS - FEWEST_TERMS));
  },
};
