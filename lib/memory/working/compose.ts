import { Problem } from "../../config/problem.ts";
import type { Recalled } from "../../db/tables.ts";
import type { Message } from "../../messages/log.ts";
import type { Prompt, Turn } from "../../models/stream-chat.ts";
import { levelOf, type PersonaDefinition } from "../../persona/schema.ts";
import type { Recollection } from "../recall.ts";
import { clip, estimateTokens, fitHistory } from "./budget.ts";
import { defuse, type Moment, writeNotes } from "./notes.ts";
import { WORDING } from "./wording.ts";

export type Situation = Omit<Moment, "name"> & {
  persona: PersonaDefinition;
  level: number;
  /** The message that she must see whole. */
  latest: Message;
  /** Earlier messages that this reply answers too. */
  alsoUnanswered: Message[];
  contextTokens: number;
};

/** The part of the prompt that does not depend on recall. */
export type Frame = {
  situation: Situation;
  instructions: string;
  window: Message[];
  /** Recall need not look from here on. */
  windowStartSeq: number;
  spareTokens: number;
};

const REPLY_TOKENS = 300;
// One long message must not push out all that came before it.
const OLD_MESSAGE_SHARE = 0.15;
const RECALL_SHARE = 0.4;
const MAX_RECALL_TOKENS = 800;
const TEMPERATURE = { first: 0.7, last: 0.9 };
const NOTHING: Recollection = { episodes: [], page: null };

const momentOf = (situation: Situation): Moment => ({ ...situation, name: situation.persona.name });

export function temperatureAt(level: number, levels: number): number {
  const share = Math.min(1, (level - 1) / Math.max(1, levels - 1));
  return Number((TEMPERATURE.first + share * (TEMPERATURE.last - TEMPERATURE.first)).toFixed(2));
}

/** Shares out the window. Old history gives way first; the persona and the latest message never do. */
export function framePrompt(situation: Situation): Frame {
  const { persona, language, latest } = situation;
  const wording = WORDING[language];
  const instructions = [
    persona.identity[language],
    persona.voice[language],
    levelOf(persona, situation.level).manner[language],
    wording.rules(persona.name),
  ].join("\n\n");

  const bareNotes = writeNotes(momentOf(situation), NOTHING, 0).text;
  const required = [instructions, wording.opensChat, bareNotes, defuse(latest.text)].map(estimateTokens);
  const room = situation.contextTokens - REPLY_TOKENS - required.reduce((sum, tokens) => sum + tokens);
  if (room < 0) throw new Problem("prompt_too_long");

  const safe = [...situation.history, ...situation.alsoUnanswered].map((message) => ({
    ...message,
    text: clip(defuse(message.text), OLD_MESSAGE_SHARE * situation.contextTokens),
  }));
  const window = fitHistory(safe, room - Math.min(MAX_RECALL_TOKENS, RECALL_SHARE * room));
  return {
    situation,
    instructions,
    window,
    windowStartSeq: Math.min(latest.seq, ...window.map((message) => message.seq)),
    spareTokens: window.reduce((left, message) => left - estimateTokens(message.text), room),
  };
}

function alternate(turns: Turn[]): Turn[] {
  const merged: Turn[] = [];
  for (const { role, content } of turns) {
    const previous = merged.at(-1);
    if (previous?.role === role) previous.content += `\n\n${content}`;
    else merged.push({ role, content });
  }
  return merged;
}

/** What changes each turn (the time, the recall) goes last, so that all before it is a cached prefix. */
export function composePrompt(
  frame: Frame,
  recollection: Recollection,
): { prompt: Prompt; recalled: Recalled } {
  const { situation, instructions, window } = frame;
  const notes = writeNotes(momentOf(situation), recollection, frame.spareTokens);
  const opening: Turn[] =
    window[0]?.role === "assistant" ? [{ role: "user", content: WORDING[situation.language].opensChat }] : [];
  const turns = alternate([
    ...opening,
    ...window.map(({ role, text }) => ({ role, content: text })),
    { role: "user", content: defuse(situation.latest.text) },
  ]);
  return {
    prompt: {
      instructions,
      turns: turns.map((turn) =>
        turn === turns.at(-1) ? { ...turn, content: `${notes.text}\n\n${turn.content}` } : turn,
      ),
      temperature: temperatureAt(situation.level, situation.persona.levels.length),
    },
    recalled: notes.recalled,
  };
}
