import type { Analyser } from "../analyser.ts";

/** It tells something of their own life. */
export const analyser: Analyser = { effect: "earns", read: ({ scores }) => scores.disclosure };
