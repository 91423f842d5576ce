import type { Analyser } from "../analyser.ts";

/** It is said with feeling, of any kind. */
export const analyser: Analyser = { effect: "earns", read: ({ scores }) => scores.intensity };
