import { Problem } from "../../config/problem.ts";
import type { Recalled, ReplyLength } from "../../db/tables.ts";
import type { Message } from "../../messages/log.ts";
import type { Prompt, Turn } from "../../models/stream-chat.ts";
import { expandMacros } from "../../persona/macros.ts";
import type { PersonaDefinition } from "../../persona/schema.ts";
import type { OfferedPage } from "../disclosure/choose.ts";
import type { Lorebook } from "../lore/lorebook.ts";
import { clip, estimateTokens, fitHistory } from "./budget.ts";
import { type Character, examplesWithin, scopeOf, tokensOf, writeCharacter } from "./character.ts";
import { IN_COMPANY, labelled } from "./company.ts";
import { type Digest, NO_DIGEST, writeDigest } from "./digest.ts";
import { wordingFor } from "./gendered.ts";
import { REPLY_LIMITS, REPLY_ROOM, roomForReply } from "./length.ts";
import { lengthWith } from "./material.ts";
import { defuse, type Moment, shortName } from "./moment.ts";
import { bareNotes, type Offer, writeNotes } from "./notes.ts";
import type { Summary } from "./summaries.ts";
import { WORDING } from "./wording.ts";

export type Situation = Omit<Moment, "name" | "gender"> & {
  persona: PersonaDefinition;
  /** The one in effect. */
  level: number;
  isRomantic: boolean;
  /** The user's choice. The cached start of the prompt goes by this, whatever the length of this reply. */
  usualLength: ReplyLength;
  /** The message that she must see whole. */
  latest: Message;
  /** Earlier messages that this reply answers too. */
  alsoUnanswered: Message[];
  /** The latest, newest first. Null when the user has long-term memory off. */
  summaries: Summary[] | null;
  contextTokens: number;
  /** The lore that is open at this level. */
  lorebook?: Lorebook;
};

/** The part of the prompt that does not depend on recall. */
export type Frame = {
  situation: Situation;
  instructions: string;
  character: Character;
  digest: Digest;
  window: Message[];
  /** Recall need not look from here on. */
  windowStartSeq: number;
  spareTokens: number;
  /** What the window keeps free for the reply. */
  replyTokens: number;
};

// One long message must not push out all that came before it.
const OLD_MESSAGE_SHARE = 0.15;
const SHORT_TURN_TOKENS = 300;
const RECALL_SHARE = 0.4;
const MAX_RECALL_TOKENS = 800;
const DIGEST_SHARE = 0.25;
const DIGEST_STEP = 50;
const MAX_DIGEST_TOKENS = 1500;
const TEMPERATURE = { first: 0.7, last: 0.9 };

const momentOf = (situation: Situation): Moment => ({
  ...situation,
  name: shortName(situation.persona.name),
  gender: situation.persona.gender,
});

/** A message as the model reads it. */
const spoken = (message: Message, { company }: Situation): string =>
  defuse(company ? labelled(message) : message.text);

/** Her romantic manner, when it is in force. Someone in a crisis needs a friend. */
const romanceOf = ({ persona, language, isRomantic, crisis }: Situation): string | undefined =>
  isRomantic && !crisis ? persona.romance?.manner[language] : undefined;

export function temperatureAt(level: number, levels: number): number {
  const share = Math.min(1, (level - 1) / Math.max(1, levels - 1));
  return Number((TEMPERATURE.first + share * (TEMPERATURE.last - TEMPERATURE.first)).toFixed(2));
}

const lessRecall = (room: number): number => room - Math.min(MAX_RECALL_TOKENS, RECALL_SHARE * room);

/** Shares out the window. Examples give way first, and then old history. The latest message never does. */
export function framePrompt(situation: Situation): Frame {
  const { persona, language, latest } = situation;
  const wording = wordingFor(persona, language);
  const romance = romanceOf(situation);
  const moment = momentOf(situation);
  const rules = [
    wording.rules(moment.name, situation.usualLength),
    wording.tone[romance ? "romantic" : "friendship"],
    ...(situation.company ? [IN_COMPANY[language].rules] : []),
  ].join("\n");
  const turnTokens = estimateTokens(bareNotes(moment)) + estimateTokens(spoken(latest, situation));
  const character = writeCharacter(situation, romance, rules, {
    tokens: situation.contextTokens - estimateTokens(rules) - REPLY_ROOM,
    turnTokens,
  });
  const instructionsWith = (examples: string[]): string =>
    [...character.description, ...examples, character.rules].join("\n\n");

  const fixedTokens = estimateTokens(instructionsWith([])) + estimateTokens(wording.opensChat);
  const free = situation.contextTokens - fixedTokens - character.noteTokens - turnTokens;
  const replyTokens = roomForReply(situation.usualLength, situation.contextTokens, free);
  const room = free - replyTokens;
  if (room < 0) throw new Problem("prompt_too_long");

  const safe = [...situation.history, ...situation.alsoUnanswered].map((message) => ({
    ...message,
    text: clip(spoken(message, situation), OLD_MESSAGE_SHARE * situation.contextTokens),
  }));
  const pastRoom = lessRecall(room);
  const startOf = (window: Message[]): number =>
    Math.min(latest.seq, ...window.map((message) => message.seq));

  let window = fitHistory(safe, pastRoom);
  let digest = NO_DIGEST;
  const { summaries } = situation;
  if (
    summaries &&
    (window.length < safe.length || summaries.some(({ firstSeq }) => firstSeq < startOf(window)))
  ) {
    // In steps, so that a longer message does not change the prompt's cached start.
    const digestRoom = Math.min(
      MAX_DIGEST_TOKENS,
      Math.floor((DIGEST_SHARE * room) / DIGEST_STEP) * DIGEST_STEP,
    );
    window = fitHistory(safe, pastRoom - digestRoom);
    digest = writeDigest(
      moment,
      summaries,
      safe.slice(0, safe.length - window.length),
      startOf(window),
      digestRoom,
    );
  }
  const pastTokens = [digest, ...window].reduce((sum, { text }) => sum + estimateTokens(text), 0);
  // Examples get only what the whole history leaves. Short turns count alike, so that they do not come and go.
  const unused = lessRecall(room - Math.max(0, SHORT_TURN_TOKENS - turnTokens)) - pastTokens;
  const examples =
    window.length === safe.length && !digest.text ? examplesWithin(character, situation, unused) : [];
  const instructions = instructionsWith(examples);
  const noteTokens = tokensOf(character.lore) + tokensOf(character.reminder);
  const exampleTokens = estimateTokens(instructions) - estimateTokens(instructionsWith([]));
  const spareTokens = room - pastTokens - exampleTokens + character.noteTokens - noteTokens;
  return {
    situation,
    instructions,
    character,
    digest,
    window,
    windowStartSeq: startOf(window),
    spareTokens,
    replyTokens,
  };
}

function readable(page: OfferedPage, situation: Situation): OfferedPage {
  const { language, latest } = situation;
  const text = defuse(expandMacros(page.text[language], { ...scopeOf(situation), turn: latest.seq }));
  return { ...page, text: { ...page.text, [language]: text } };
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

/**
 * What changes each turn (the time, the recall) goes last, so that all before it is a cached prefix.
 * `romanticIds` are her earlier replies in a romantic tone.
 */
export function composePrompt(
  frame: Frame,
  {
    romanticIds,
    ...offer
  }: Omit<Offer, "shown" | "subjects" | "endsRomance" | "character"> & { romanticIds: string[] },
): { prompt: Prompt; recalled: Recalled } {
  const { situation, instructions, character, digest, window } = frame;
  const shown = new Set([...window, ...offer.bearings.quoted, situation.latest].map(({ id }) => id));
  const isRomantic = romanceOf(situation) !== undefined;
  // A small model carries on in the tone of the history, whatever its system message says.
  const endsRomance = !isRomantic && romanticIds.some((id) => shown.has(id));
  const { subjects } = situation.persona;
  const page = offer.sharing.page && readable(offer.sharing.page, situation);
  const length = lengthWith(page, situation.length);
  const notes = writeNotes(
    { ...momentOf(situation), length },
    { ...offer, sharing: { ...offer.sharing, page }, shown, subjects, endsRomance, character },
    frame.spareTokens,
  );
  const opener = digest.text || (window[0]?.role === "assistant" && WORDING[situation.language].opensChat);
  const opening: Turn[] = opener ? [{ role: "user", content: opener }] : [];
  const turns = alternate([
    ...opening,
    ...window.map(({ role, text }) => ({ role, content: text })),
    { role: "user", content: spoken(situation.latest, situation) },
  ]);
  return {
    prompt: {
      instructions,
      turns: turns.map((turn) =>
        turn === turns.at(-1) ? { ...turn, content: `${notes.text}\n\n${turn.content}` } : turn,
      ),
      // A sum or a caution is no place for invention.
      temperature: temperatureAt(page?.kind ? 1 : situation.level, situation.persona.levels.length),
      maxTokens: Math.min(frame.replyTokens, REPLY_LIMITS[length].tokens),
    },
    recalled: { ...notes.recalled, summaryIds: digest.summaryIds, ...(isRomantic && { romantic: true }) },
  };
}
