import type { z } from "zod";
import { plain } from "../i18n/words.ts";
import { type Draft, draftSchema } from "../persona/draft.ts";
import { describedAsMinor } from "../persona/minor/described-as-minor.ts";
import { partOfPage } from "./edits.ts";
import { textsOf } from "./texts.ts";

/** Why a save was refused, by the editor's name for the field. Each kind has a wording under `studio.mistakes`. */
export type Mistake = {
  at: string;
  kind: "required" | "tooLong" | "tooMany" | "atLeast" | "above" | "atMost" | "number" | "invalid" | "minor";
  limit?: number;
};

const MAX_MISTAKES = 20;

function kindOf(issue: z.core.$ZodIssue): Omit<Mistake, "at"> {
  if (issue.code === "too_big") {
    const kind = issue.origin === "string" ? "tooLong" : issue.origin === "array" ? "tooMany" : "atMost";
    return { kind, limit: Number(issue.maximum) };
  }
  if (issue.code === "too_small" && issue.origin !== "string" && issue.origin !== "array")
    return { kind: issue.inclusive ? "atLeast" : "above", limit: Number(issue.minimum) };
  if (issue.code === "too_small" || issue.message === "must not be empty") return { kind: "required" };
  const isNumber = issue.code === "invalid_type" && ["number", "int"].includes(issue.expected);
  return { kind: isNumber ? "number" : "invalid" };
}

function fieldOf([root, ...path]: PropertyKey[], { pages }: Draft): string {
  const language = path.findIndex((step) => step === "en" || step === "pt");
  const [first, ...rest] = path.slice(0, language < 0 ? undefined : language).map(String);
  if (root !== "pages") return [first, ...rest].join(".");
  const id = pages[Number(first)]?.id;
  return typeof id === "string" ? [partOfPage(id), ...rest].join(".") : "board.1";
}

function describingAMinor(draft: Draft): Mistake[] {
  const quote = plain(describedAsMinor(draft) ?? "");
  if (!quote) return [];
  const { name, creatorNotes } = draft.definition;
  const candidates = [
    { at: "name", text: { en: name, pt: name } },
    ...textsOf(draft),
    ...(creatorNotes ? [{ at: "creatorNotes", text: creatorNotes }] : []),
  ];
  const found = candidates.find(({ text }) => plain(`${text.en} ${text.pt}`).includes(quote));
  return found ? [{ at: found.at, kind: "minor" }] : [];
}

/** For a draft that `checkDraft` has refused. It is empty when no one field is to blame. */
export function findMistakes(draft: Draft): Mistake[] {
  const parsed = draftSchema.safeParse(draft);
  if (parsed.success) return describingAMinor(parsed.data);
  const byField = new Map(
    parsed.error.issues.slice(0, MAX_MISTAKES).map((issue) => [fieldOf(issue.path, draft), kindOf(issue)]),
  );
  return [...byField].map(([at, kind]) => ({ at, ...kind }));
}
