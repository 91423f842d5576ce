import { fold } from "../../../i18n/words.ts";
import type { Claim } from "../claim.ts";
import type { Moment } from "../dates.ts";
import { statementsOf } from "../statements.ts";

const RULES = [
  ["home", "home", /I live in (\p{Lu}\p{L}+)/u, "Lives in"],
  ["home", "home", /[Mm]oro em (\p{Lu}\p{L}+)/u, "Mora em"],
  ["name", "name", /[Mm]y name is (\p{L}+)/u, "Is called"],
  ["name", "name", /[Mm]e chamo (\p{L}+)/u, "Chama-se"],
  ["pets", "pet:dog", /I have a dog named (\p{L}+)/u, "Has a dog named"],
] as const;

export function readClaims(
  message: { text: string } & Moment,
  context: { asked: string | null; earlier: readonly string[] },
): Claim[] {
  return statementsOf(message.text, message.language, context.earlier).flatMap((statement) =>
    RULES.flatMap(([category, slot, pattern, lead]) => {
      const value = pattern.exec(statement)?.[1];
      if (!value) return [];
      const single = category !== "pets";
      return {
        category,
        slot,
        text: `${lead} ${value}`,
        value: fold(value),
        single,
        ends: false,
        tags: [],
        date: null,
      };
    }),
  );
}
