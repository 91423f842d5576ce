import type { Analyser } from "../analyser.ts";

/** Rude words earn nothing, even when `insult` takes them for teasing. */
export const analyser: Analyser = { effect: "voids", read: ({ scores }) => scores.disrespect };
