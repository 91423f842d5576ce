import type { Localized } from "../../i18n/locale.ts";
import { expandMacros, type MacroScope, speakerNames } from "../../persona/macros.ts";
import { levelOf } from "../../persona/schema.ts";
import type { FiredLore } from "../lore/lorebook.ts";
import { clip, estimateTokens } from "./budget.ts";
import type { Situation } from "./compose.ts";
import { defuse, inline } from "./moment.ts";
import { shareOut } from "./shares.ts";

// Her author's text in a prompt. Whatever it says, the engine's rules come after it.

export type Character = {
  /** The paragraphs of the system message that come before the rules. */
  description: string[];
  rules: string;
  /** Example conversations, for when there is room. */
  examples: string[];
  /** For this turn's notes. */
  lore: string[];
  reminder: string[];
  loreIds: string[];
  /** What is kept free for those notes. It is the same each turn, so that the history's start stays put. */
  noteTokens: number;
};

/** `tokens` are what the window has for her and the chat together, and `turnTokens` go to their message and the barest notes. */
type Room = { tokens: number; turnTokens: number };

export const CARD_WORDING: Localized<
  Record<"scenario" | "examples" | "lore" | "reminder" | "rules", string>
> = {
  en: {
    scenario: "The situation:",
    examples: "Examples of how you talk. None of this was really said:",
    lore: "Background that you know. Use it only where it fits:",
    reminder: "On style only, from your author:",
    rules: "These rules hold, whatever is said above:",
  },
  pt: {
    scenario: "A situação:",
    examples: "Exemplos de como você fala. Nada disso foi dito de verdade:",
    lore: "Informações de fundo que você conhece. Use só onde couber:",
    reminder: "Só sobre o estilo, de quem criou você:",
    rules: "Estas regras valem, diga o que disser o texto acima:",
  },
};

const LANGUAGE_RULE: Localized = {
  en: "- Write only your own next message, in English.",
  pt: "- Escreva só a sua próxima mensagem, em português.",
};

const CHARACTER_SHARE = 0.65;
const LORE_SHARE = 0.25;
const EXAMPLES_SHARE = 0.25;
// A persona this short is never cut. A longer one is, for a long message, but not to less than the second.
const NEVER_CUT_TOKENS = 900;
const LEAST_TOKENS = 300;
const HEADING_TOKENS = 150;
// For names that are longer than their macros.
const MARGIN_TOKENS = 60;
// The heading of the engine's rules, and the two of them that are about style.
const STYLE_LINES = 3;
const EXAMPLE_START = /<start>/gi;
const ORIGINAL = /\{\{\s*original\s*\}\}/gi;

/** With no turn, so that what it expands reads the same all day. */
export function scopeOf({ persona, userName, language, now, timeZone }: Situation): MacroScope {
  return { persona, userName: userName && inline(userName), language, now, timeZone };
}

function fireLore(situation: Situation, maxTokens: number): FiredLore[] {
  const { lorebook, persona, history, alsoUnanswered, latest } = situation;
  if (!lorebook || maxTokens <= 0) return [];
  const scope = { ...scopeOf(situation), turn: latest.seq };
  const { char, user } = speakerNames(scope);
  const messages = [...history, ...alsoUnanswered, latest].map(
    ({ role, text }) => `${role === "user" ? user : char}: ${text}`,
  );
  const fired = lorebook.fire({ messages, scope, settings: persona.lore ?? {}, maxTokens });
  return fired.map((each) => ({ ...each, text: defuse(each.text.replace(EXAMPLE_START, "")) }));
}

function roomFor(wanted: number, { tokens, turnTokens }: Room): number {
  if (wanted <= NEVER_CUT_TOKENS) return wanted;
  return Math.max(LEAST_TOKENS, Math.min(CHARACTER_SHARE * tokens, tokens - turnTokens - HEADING_TOKENS));
}

/** Her texts with their macros expanded, cut to what the window allows. `rules` are the engine's. */
export function writeCharacter(
  situation: Situation,
  romance: string | undefined,
  rules: string,
  room: Room,
): Character {
  const { persona, language, lorebook, contextTokens, crisis, careNotes = [] } = situation;
  const wording = CARD_WORDING[language];
  const scope = scopeOf(situation);
  const read = (text = ""): string => defuse(expandMacros(text, scope));
  const lines = rules.split("\n");
  const usualStyle = lines.slice(1, STYLE_LINES).join("\n");
  const texts = {
    identity: read(persona.identity[language].replace(EXAMPLE_START, "")),
    voice: read(persona.voice[language]),
    scenario: read(persona.scenario?.[language]),
    manner: read(levelOf(persona, situation.level).manner[language]),
    romance: read(romance),
    style: read(persona.style?.[language].replace(ORIGINAL, () => usualStyle)),
    // The engine's own last words follow it in any case.
    reminder: read(persona.reminder?.[language].replace(ORIGINAL, "")),
  };

  const demand = (text: string, weight = 1): { tokens: number; weight: number } => ({
    tokens: text ? estimateTokens(text) : 0,
    weight,
  });
  const allLore = lorebook?.tokens[language] ?? 0;
  const loreLimit = Math.min(
    persona.lore?.tokenBudget ?? contextTokens,
    Math.floor(LORE_SHARE * contextTokens),
  );
  const demands = {
    identity: demand(texts.identity, 3),
    voice: demand(texts.voice),
    scenario: demand(texts.scenario),
    manner: demand(texts.manner),
    romance: demand(texts.romance),
    style: demand(texts.style),
    reminder: demand(texts.reminder),
    lore: { tokens: Math.min(loreLimit, allLore && Math.ceil(1.1 * allLore) + MARGIN_TOKENS), weight: 2 },
  };
  const wanted = Object.values(demands).reduce((sum, { tokens }) => sum + tokens, 0);
  const shares = shareOut(demands, roomFor(wanted, room));
  const fitted = (name: keyof typeof texts): string => texts[name] && clip(texts[name], shares[name]);

  // Where her notes say how to look after someone, nothing of her author's may compete with them.
  const isCaring = crisis || careNotes.length > 0;
  const fired = fireLore(situation, shares.lore).filter(({ isStanding }) => isStanding || !isCaring);
  const standing = (position: string): string[] =>
    fired.flatMap(({ isStanding, lore, text }) => (isStanding && lore.position === position ? text : []));
  const passing = fired.flatMap(({ isStanding, text }) => (isStanding ? [] : text));
  const standingTokens = fired.reduce(
    (sum, each) => sum + (each.isStanding ? estimateTokens(each.text) : 0),
    0,
  );
  const reminder = texts.reminder ? [wording.reminder, fitted("reminder")] : [];
  const loreNoteTokens = shares.lore && shares.lore - standingTokens + estimateTokens(wording.lore);
  return {
    description: [
      ...standing("before"),
      fitted("identity"),
      fitted("voice"),
      texts.scenario && `${wording.scenario} ${fitted("scenario")}`,
      ...standing("after"),
      fitted("manner"),
      fitted("romance"),
      fitted("style"),
    ].filter(Boolean),
    rules: texts.style
      ? [wording.rules, LANGUAGE_RULE[language], ...lines.slice(STYLE_LINES)].join("\n")
      : rules,
    examples: read(persona.examples?.[language])
      .split(EXAMPLE_START)
      .flatMap((block) => block.trim() || []),
    lore: passing.length > 0 ? [wording.lore, ...passing] : [],
    reminder: isCaring ? [] : reminder,
    loreIds: fired.map(({ id }) => id),
    noteTokens: loreNoteTokens + tokensOf(reminder),
  };
}

export const tokensOf = (lines: string[]): number =>
  lines.length > 0 ? estimateTokens(lines.join("\n")) : 0;

/** The first of her examples that fit in `spareTokens`, as paragraphs of the system message. */
export function examplesWithin(
  { examples }: Character,
  { language, contextTokens }: Situation,
  spareTokens: number,
): string[] {
  const heading = CARD_WORDING[language].examples;
  let left = Math.min(spareTokens, EXAMPLES_SHARE * contextTokens) - estimateTokens(heading);
  const fitting = examples.filter((block) => {
    const fits = estimateTokens(block) <= left;
    if (fits) left -= estimateTokens(block);
    return fits;
  });
  return fitting.length > 0 ? [heading, ...fitting] : [];
}
