import { z } from "zod";
import { isProblem, Problem } from "../config/problem.ts";
import { admit } from "../conversation/admit.ts";
import type { Services } from "../conversation/services.ts";
import { detectLanguage } from "../i18n/detect-language.ts";
import type { Locale, Localized } from "../i18n/locale.ts";
import { terms } from "../i18n/words.ts";
import { askJson, type JsonPrompt } from "../models/ask-json.ts";
import { type Editor, reach } from "../persona/access.ts";
import { checkDraft } from "../persona/check.ts";
import { blankDraft } from "../persona/draft.ts";
import { MAX_LEVELS } from "../persona/limits.ts";
import { refusalsIn } from "../persona/refusal.ts";
import { isGrave } from "./grave.ts";
import { type Layer, MAX_PASSAGE_CHARACTERS, sentencesOf } from "./layers.ts";
import { inBoth } from "./levels.ts";
import { countModelCall } from "./throttle.ts";

export const layersSchema = z.object({
  passage: z
    .string()
    .trim()
    .min(1)
    .max(2 * MAX_PASSAGE_CHARACTERS),
  /** How many the editor has, which may not be saved yet. */
  levels: z.int().min(1).max(MAX_LEVELS),
});

// A small model can say who would be told a thing. It cannot place it on a scale of the author's.
const LISTENERS = ["anyone", "friend", "close friend", "nobody"];
// A subject is shown while its page is locked, so it comes from a harmless list and is not the model's to word.
const SUBJECTS = {
  family: { en: "family", pt: "família" },
  friends: { en: "friends", pt: "amizades" },
  love: { en: "love", pt: "amor" },
  work: { en: "work", pt: "trabalho" },
  tastes: { en: "tastes", pt: "gostos" },
  places: { en: "places", pt: "lugares" },
  past: { en: "the past", pt: "o passado" },
  future: { en: "the future", pt: "o futuro" },
} satisfies Record<string, Localized>;
type Subject = keyof typeof SUBJECTS;
const SUBJECT_NAMES = Object.keys(SUBJECTS) as Subject[];
const TYPES: Partial<Record<Subject, Layer["type"]>> = {
  family: "relational",
  friends: "relational",
  love: "relational",
  past: "experiential",
  future: "fantasy",
};

const MAX_PAGES = 6;
const MAX_TAGS = 6;
const MAX_TAG_LENGTH = 40;
const MAX_TEXT_LENGTH = 2000;
const ANSWER_TOKENS = 700;
const TRIES_PER_MODEL = 2;
// Of a page's words that must be the author's, and of a sentence's that a page must have to retell it.
const MIN_GROUNDED = 0.4;
const MIN_RETOLD = 0.5;

// A worked example and not an empty form, which gave a small model nothing to follow.
const INSTRUCTIONS: Localized<(name: string) => string> = {
  en: (name) => `You split a description of a fictional character, ${name}, into short pages. Answer in JSON.
Write one page for each separate fact or story, at most ${MAX_PAGES}. Add nothing that the description does not say.
"text": the fact in one to three sentences, as ${name} would tell it, with "I" and "my".
"tells": who ${name} would tell. "anyone" for jobs, hobbies and tastes. "friend" for family and memories. "close friend" for fears, losses and regrets. "nobody" for secrets and shame.
"subject": one of ${SUBJECT_NAMES.join(", ")}.
"tags": three words that someone would use to ask about it.
For example, from "Tom is a baker. He stole from his sister and hides it." comes:
{"pages": [{"text": "I am a baker.", "tells": "anyone", "subject": "work", "tags": ["job", "baker", "bread"]}, {"text": "I stole from my sister, and I hide it.", "tells": "nobody", "subject": "family", "tags": ["sister", "theft", "secret"]}]}`,
  pt: (
    name,
  ) => `Você divide a descrição de uma personagem fictícia, ${name}, em páginas curtas. Responda em JSON.
Escreva uma página para cada fato ou história, no máximo ${MAX_PAGES}. Não acrescente nada que a descrição não diga.
"text": o fato em uma a três frases, em português, como ${name} contaria, com "eu" e "meu".
"tells": a quem ${name} contaria. "anyone" para trabalho, passatempos e gostos. "friend" para família e lembranças. "close friend" para medos, perdas e arrependimentos. "nobody" para segredos e vergonhas.
"subject": um destes: ${SUBJECT_NAMES.join(", ")}.
"tags": três palavras em português que alguém usaria para perguntar sobre isso.
Por exemplo, de "Tomás é padeiro. Roubou a irmã e esconde isso." sai:
{"pages": [{"text": "Eu sou padeiro.", "tells": "anyone", "subject": "work", "tags": ["trabalho", "padeiro", "pão"]}, {"text": "Roubei minha irmã, e escondo isso.", "tells": "nobody", "subject": "family", "tags": ["irmã", "roubo", "segredo"]}]}`,
};

function promptFor(name: string, passage: string, language: Locale): JsonPrompt {
  const page = z.strictObject({
    text: z.string(),
    tells: z.enum(LISTENERS),
    subject: z.enum(SUBJECT_NAMES),
    tags: z.array(z.string()).max(MAX_TAGS),
  });
  const { $schema, ...schema } = z.toJSONSchema(
    z.strictObject({ pages: z.array(page).min(1).max(MAX_PAGES) }),
  );
  return {
    name: "pages",
    instructions: INSTRUCTIONS[language](name.slice(0, MAX_TAG_LENGTH).toWellFormed()),
    text: passage,
    schema: schema as JsonPrompt["schema"],
    maxTokens: ANSWER_TOKENS,
  };
}

const choice = z.string().trim().toLowerCase();
const proposedSchema = z.object({
  text: z.string().trim().max(MAX_TEXT_LENGTH),
  tells: choice.pipe(z.enum(LISTENERS)).catch("friend"),
  subject: choice.pipe(z.enum(SUBJECT_NAMES)).catch("past"),
  tags: z.array(choice).catch([]),
});
/** One malformed page does not cost the others. */
const listSchema = z
  .array(z.unknown())
  .transform((all) => all.flatMap((each) => proposedSchema.safeParse(each).data ?? []));
const answerSchema = z.union([listSchema, z.object({ pages: listSchema }).transform(({ pages }) => pages)]);

const shareIn = (some: Set<string>, all: Set<string>): number =>
  some.intersection(all).size / (some.size || 1);

/** What the model proposed, less what it made up or said twice. */
export function toLayers(
  proposed: z.infer<typeof proposedSchema>[],
  { passage, levels }: z.infer<typeof layersSchema>,
  language: Locale,
): Layer[] {
  const termsOf = (text: string): Set<string> => new Set(terms(text, language));
  const given = termsOf(passage);
  const grounded = proposed.filter(({ text }) => shareIn(termsOf(text), given) >= MIN_GROUNDED);
  const distinct = new Map(grounded.map((page) => [[...termsOf(page.text)].sort().join(" "), page]));
  return [...distinct.values()].slice(0, MAX_PAGES).map(({ text, tells, subject, tags }) => {
    const said = termsOf(text);
    const sources = sentencesOf(passage).filter((sentence) => shareIn(termsOf(sentence), said) >= MIN_RETOLD);
    // A small model would tell anyone anything, and too high a level is the safer mistake.
    const depth = Math.max(LISTENERS.indexOf(tells), isGrave([text, ...sources].join(" ")) ? 2 : 0);
    return {
      text,
      level: 1 + Math.ceil((depth * (levels - 1)) / (LISTENERS.length - 1)),
      type: TYPES[subject] ?? "personal",
      subject: SUBJECTS[subject][language],
      tags: [...new Set(tags)].filter((tag) => tag && tag.length <= MAX_TAG_LENGTH).slice(0, MAX_TAGS),
      sources: sources.map((sentence) => sentence.trim()),
    };
  });
}

/** Proposes pages for one passage of a description, and saves nothing. */
export async function draftLayers(
  services: Services,
  editor: Editor,
  slug: string,
  request: z.infer<typeof layersSchema>,
  signal: AbortSignal,
): Promise<Layer[]> {
  const refuse = refusalsIn(editor.locale);
  await admit(services, editor.id);
  const { persona, isAuthor } = await reach(services.db, editor, slug);
  if (!isAuthor) throw refuse("notAuthor");
  const { definition } = blankDraft(persona.name);
  checkDraft(
    { definition: { ...definition, identity: inBoth(request.passage) }, pages: [] },
    services.analysers,
    refuse,
  );
  await countModelCall(services, editor.id);

  const language = detectLanguage(request.passage, editor.locale, true);
  const prompt = promptFor(persona.name, request.passage, language);
  let firstFailure: Problem | undefined;
  for (const chat of await services.chat.chain()) {
    for (let tries = 0; tries < TRIES_PER_MODEL && !signal.aborted; tries++) {
      try {
        const layers = toLayers(await askJson(chat, prompt, answerSchema, signal), request, language);
        if (layers.length > 0) return layers;
      } catch (error) {
        if (!isProblem(error)) throw error;
        if (error.code === "model_empty") continue;
        firstFailure ??= error;
        break;
      }
    }
  }
  throw firstFailure ?? new Problem("model_empty");
}
