import type { Analyser } from "../analyser.ts";

/** An earnest insult, aimed at her. */
export const analyser: Analyser = { effect: "offends", read: ({ scores }) => scores.disrespect };
