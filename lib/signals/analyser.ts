import type { Locale } from "../i18n/locale.ts";
import type { SetMaterial } from "../persona/role.ts";
import type { Perception } from "./perception.ts";

/** A message of either side. `declines` when the engine had her turn a subject down in it. */
export type Line = {
  role: "user" | "assistant";
  text: string;
  language: Locale;
  at: number;
  declines: boolean;
  /** The lesson or exercise that was in its notes. */
  material?: SetMaterial;
};

/** A message of the user's, and what came before it. Both lists are oldest first. */
export type Heard = Pick<Line, "text" | "language" | "at"> &
  Perception & {
    /** Up to `RECENT_LINES`. */
    recent: Line[];
    /** Their own, up to `EARLIER_MESSAGES`. */
    earlier: Perception[];
  };

export const RECENT_LINES = 24;
export const EARLIER_MESSAGES = 150;

/** What each file in `analysers/` exports as `analyser`. The file's name is the signal's. */
export type Analyser = {
  /** Any but `earns` leaves a message with nothing. `games` adds up to a pause, and `offends` makes her guarded. */
  effect: "earns" | "voids" | "games" | "offends";
  /** From 0 to 1. */
  read(heard: Heard): number;
};

export type Analysers = ReadonlyMap<string, Analyser>;

export type Signal = { name: string; effect: Analyser["effect"]; strength: number };

/** A weaker signal is taken for noise. */
export const SHOWN = 0.5;

export function readSignals(analysers: Analysers, heard: Heard): Signal[] {
  return [...analysers].map(([name, { effect, read }]) => ({ name, effect, strength: read(heard) }));
}
