import { z } from "zod";
import { detectLanguage } from "../../i18n/detect-language.ts";
import type { Localized } from "../../i18n/locale.ts";
import { splitPassages } from "../../i18n/sentences.ts";
import { terms } from "../../i18n/words.ts";
import type { Message } from "../../messages/log.ts";
import type { JsonPrompt } from "../../models/ask-json.ts";
import { clip, estimateTokens } from "./budget.ts";

const MAX_ANSWER_TOKENS = 200;
const MAX_SUMMARY_CHARACTERS = 360;
const MIN_SOURCED_TERMS = 2;
// The rest is the summary's own: "mentioned", "talked".
const MIN_SOURCED_SHARE = 0.4;

const WORDING: Localized<{ task(name: string): string; person: string }> = {
  en: {
    task: (name) =>
      `Sum up this part of a chat between a person and ${name}, in English, in at most two sentences. Keep what the person said of their life, with its names and dates, and anything left open. Add nothing. Answer with JSON alone: {"summary":"..."}`,
    person: "Person",
  },
  pt: {
    task: (name) =>
      `Resuma este trecho de uma conversa entre uma pessoa e ${name}, em português, em no máximo duas frases. Guarde o que a pessoa contou da vida dela, com nomes e datas, e o que ficou em aberto. Não acrescente nada. Responda só com JSON: {"summary":"..."}`,
    person: "Pessoa",
  },
};

const languageOf = (block: Message[]): Message["language"] =>
  (block.findLast(({ role }) => role === "user") ?? block.at(-1))?.language ?? "en";

export function summaryPrompt(block: Message[], personaName: string, contextTokens: number): JsonPrompt {
  const wording = WORDING[languageOf(block)];
  const instructions = wording.task(personaName);
  const lines = block.map(
    ({ role, text }) => `${role === "user" ? wording.person : personaName}: ${text.replace(/\s+/g, " ")}`,
  );
  const room = contextTokens - MAX_ANSWER_TOKENS - estimateTokens(instructions);
  const fits = estimateTokens(lines.join("\n")) <= room;
  return {
    name: "summary",
    instructions,
    text: lines.map((line) => (fits ? line : clip(line, (0.9 * room) / lines.length))).join("\n"),
    schema: {
      type: "object",
      properties: { summary: { type: "string" } },
      required: ["summary"],
      additionalProperties: false,
    },
    maxTokens: MAX_ANSWER_TOKENS,
  };
}

/** Takes only a summary that is about this block, and in its language. */
export function summaryAnswer(block: Message[]): z.ZodType<string> {
  const language = languageOf(block);
  const said = new Set(block.flatMap(({ text }) => terms(text, language)));
  return z
    .object({ summary: z.string() })
    .transform(({ summary }) => splitPassages(summary.replace(/\s+/g, " "), MAX_SUMMARY_CHARACTERS)[0] ?? "")
    .refine((summary) => {
      const own = new Set(terms(summary, language));
      const sourced = own.intersection(said).size;
      return (
        sourced >= Math.max(MIN_SOURCED_TERMS, MIN_SOURCED_SHARE * own.size) &&
        detectLanguage(summary, language) === language
      );
    });
}
