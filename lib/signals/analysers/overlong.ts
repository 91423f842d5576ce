import type { Analyser } from "../analyser.ts";

const MAX_LENGTH = 1500;

/** Too long to be a turn in a talk. It may be a letter that they want read, so it is not held against them. */
export const analyser: Analyser = { effect: "voids", read: ({ text }) => Number(text.length > MAX_LENGTH) };
