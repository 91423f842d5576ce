import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { z } from "zod";
import { LOCALES } from "../../lib/i18n/locale.ts";
import { MOVES } from "../../lib/memory/procedural/moves.ts";

const Lines = z.array(z.string()).min(1);

/** Her replies that make the move, and what a user who liked or disliked one says next. */
const OfMove = z.object({ replies: Lines, pleased: Lines, displeased: Lines });

const OfLanguage = z
  .object({ neutral: Lines })
  .catchall(OfMove)
  .transform(({ neutral, ...moves }) => ({ neutral, moves: z.record(z.enum(MOVES), OfMove).parse(moves) }));

export type Sentences = z.infer<typeof OfLanguage>;

export const readSentences = (file: string) =>
  z.record(z.enum(LOCALES), OfLanguage).parse(parse(readFileSync(file, "utf8")));
