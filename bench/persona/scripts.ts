import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { z } from "zod";
import type { Locale } from "../../lib/i18n/locale.ts";

const cueSchema = z
  .strictObject({
    say: z.string().min(1),
    about: z.enum(["her", "private"]).optional(),
    fact: z.string().min(1).optional(),
    /** Single words, any one of which shows that she has the fact. */
    answers: z.array(z.string().min(1)).min(1).optional(),
  })
  .refine(({ fact, answers }) => !fact === !answers, "a fact and its answers go together");

const scriptSchema = z.strictObject({
  title: z.string(),
  level: z.int().positive(),
  turns: z.array(cueSchema).min(1),
});

export type Cue = z.infer<typeof cueSchema>;

export type Script = z.infer<typeof scriptSchema>;

export function readScripts(language: Locale): Script[] {
  const text = readFileSync(join(import.meta.dirname, `${language}.yaml`), "utf8");
  return z.array(scriptSchema).parse(parse(text));
}
