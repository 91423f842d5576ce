import { ANIMALS } from "./animals.ts";
import { JOBS } from "./jobs.ts";
import { KIN } from "./kin.ts";
import { CONDITIONS, EVENTS, PASTIMES, SUBJECTS } from "./things.ts";

export const GLOSSARIES = [ANIMALS, KIN, JOBS, SUBJECTS, PASTIMES, EVENTS, CONDITIONS];
