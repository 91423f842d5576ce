import type { JSONSchema7 } from "@ai-sdk/provider";
import { z } from "zod";
import type { Locale, Localized } from "../../i18n/locale.ts";
import type { JsonPrompt } from "../../models/ask-json.ts";
import { CATEGORIES } from "./claim.ts";
import type { Source } from "./source.ts";

const MAX_ANSWER_TOKENS = 400;

// Zero and not null means "none", since the embedded model's grammar has no nullable types.
const SCHEMA: JSONSchema7 = {
  type: "object",
  properties: {
    facts: {
      type: "array",
      items: {
        type: "object",
        properties: {
          message: { type: "integer" },
          text: { type: "string" },
          category: { type: "string", enum: [...CATEGORIES] },
          tags: { type: "array", items: { type: "string" } },
          replaces: { type: "integer" },
        },
        required: ["message", "text", "category", "tags", "replaces"],
        additionalProperties: false,
      },
    },
  },
  required: ["facts"],
  additionalProperties: false,
};

const proposal = z.object({
  message: z.coerce.number().catch(0),
  text: z.string().trim().min(1),
  category: z.string().toLowerCase().pipe(z.enum(CATEGORIES)).catch("other"),
  tags: z.array(z.string()).catch([]),
  replaces: z.coerce.number().catch(0),
});

/** What the model says is a fact. Its numbers count from 1, and nothing in it is trusted yet. */
export type Proposal = z.infer<typeof proposal>;

/** A fact or two of the wrong shape are dropped. Nothing but those is a failure, and not "no facts". */
export const extractionAnswer: z.ZodType<Proposal[]> = z
  .union([z.array(z.unknown()), z.object({ facts: z.array(z.unknown()) }).transform(({ facts }) => facts)])
  .refine((facts) => facts.length === 0 || facts.some((fact) => proposal.safeParse(fact).success))
  .transform((facts) => facts.flatMap((fact) => proposal.safeParse(fact).data ?? []));

const WORDING: Localized<{ task: string; known: string; messages: string; asked: string }> = {
  en: {
    task: `You keep notes on a person, from messages that they wrote. List the lasting facts that each message states about their own life.
- Write each as a short phrase with no subject, in the message's own words and language. Keep names and dates. Add nothing.
- Leave out moods, small talk, and anything about whoever they are talking to. Many messages have no fact.
- "message" is the number of the message. "tags" are one to three words to find it by.
- "category" is one of: ${CATEGORIES.join(", ")}.
- "replaces" is the number of a known fact that this one makes untrue, or else 0. Never copy a known fact.
Answer with JSON alone. For "1. so tired, my choir rehearsed until late" it is:
{"facts":[{"message":1,"text":"Is in a choir","category":"likes","tags":["music","hobby"],"replaces":0}]}
With no facts it is {"facts":[]}`,
    known: "Known facts:",
    messages: "Messages:",
    asked: "answering",
  },
  pt: {
    task: `Você faz anotações sobre uma pessoa, a partir de mensagens que ela escreveu. Liste os fatos duradouros que cada mensagem afirma sobre a vida dela.
- Escreva cada um como uma frase curta, sem sujeito, com as palavras e no idioma da mensagem. Mantenha nomes e datas. Não acrescente nada.
- Deixe de fora o humor do momento, conversa fiada e tudo sobre com quem ela fala. Muitas mensagens não têm fato nenhum.
- "message" é o número da mensagem. "tags" são de uma a três palavras para achar o fato.
- "category" é uma destas: ${CATEGORIES.join(", ")}.
- "replaces" é o número de um fato conhecido que deixa de ser verdade, ou então 0. Nunca copie um fato conhecido.
Responda só com JSON. Para "1. que cansaço, meu coral ensaiou até tarde" fica:
{"facts":[{"message":1,"text":"Está em um coral","category":"likes","tags":["música","passatempo"],"replaces":0}]}
Sem fatos, fica {"facts":[]}`,
    known: "Fatos conhecidos:",
    messages: "Mensagens:",
    asked: "respondendo a",
  },
};

const numbered = (lines: string[]): string[] =>
  lines.map((line, index) => `${index + 1}. ${line.replace(/\s+/g, " ")}`);

export function extractionPrompt(sources: Source[], known: string[], language: Locale): JsonPrompt {
  const wording = WORDING[language];
  const messages = sources.map(
    ({ statements, asked }) =>
      `${asked ? `(${wording.asked} "${asked}") ` : ""}${statements.map(({ text }) => text).join(" ")}`,
  );
  const lines = [
    ...(known.length > 0 ? [wording.known, ...numbered(known), ""] : []),
    wording.messages,
    ...numbered(messages),
  ];
  return {
    name: "facts",
    instructions: wording.task,
    text: lines.join("\n"),
    schema: SCHEMA,
    maxTokens: MAX_ANSWER_TOKENS,
  };
}
