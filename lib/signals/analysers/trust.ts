import type { Analyser } from "../analyser.ts";

/** It says that they trust her, or value the talk. */
export const analyser: Analyser = { effect: "earns", read: ({ scores }) => scores.trust };
