import { localDay } from "../../lib/config/clock.ts";
import type { ProgressionRules } from "../../lib/persona/schema.ts";
import { advance } from "../../lib/progression/engine.ts";
import { type Ruling, STRANGERS, type TrustEvent } from "../../lib/progression/standing.ts";
import { weigh } from "../../lib/progression/weigh.ts";
import {
  type Analysers,
  EARLIER_MESSAGES,
  type Line,
  RECENT_LINES,
  readSignals,
} from "../../lib/signals/analyser.ts";
import type { Perception } from "../../lib/signals/perception.ts";

/** `levels` has the level reached by the end of each day. */
export type Played = { levels: number[]; events: (TrustEvent & { text: string })[]; rulings: Ruling[] };

export type Engine = { analysers: Analysers; rules: ProgressionRules; perceive(line: Line): Perception };

/** `script` has what both sides say, by day. */
export function play(script: Line[][], { analysers, rules, perceive }: Engine): Played {
  const played: Played = { levels: [], events: [], rulings: [] };
  let standing = STRANGERS;
  let recent: Line[] = [];
  let earlier: Perception[] = [];
  for (const lines of script) {
    for (const said of lines) {
      const before = recent;
      recent = [...recent, said].slice(-RECENT_LINES);
      if (said.role === "assistant") continue;
      const perception = perceive(said);
      const signals = readSignals(analysers, { ...said, ...perception, recent: before, earlier });
      const event = weigh(signals, { at: said.at, day: localDay(new Date(said.at), "UTC") }, rules);
      const next = advance(standing, event, rules);
      ({ standing } = next);
      played.events.push({ ...event, text: said.text });
      played.rulings.push(...next.rulings);
      earlier = [...earlier, perception].slice(-EARLIER_MESSAGES);
    }
    played.levels.push(standing.level);
  }
  return played;
}
