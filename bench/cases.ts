import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import type { Locale } from "../lib/i18n/locale.ts";

export const ASKINGS = ["direct", "paraphrase", "translated"] as const;

export type Fact = { said: string; nearMisses: string[] } & Record<(typeof ASKINGS)[number], string>;

export type Exchange = [user: string, persona: string];

export type ChatCases = { facts: Fact[]; filler: Exchange[] };

export type PageCase = { language: Locale; text: string; pages: string[] };

function readCases<T>(name: string): T {
  return parse(readFileSync(join(import.meta.dirname, "cases", `${name}.yaml`), "utf8"));
}

export const readChatCases = (language: Locale): ChatCases => readCases(`chat-${language}`);

export const readPageCases = (): PageCase[] => readCases("pages");

/** The facts first, then 240 messages of near misses and small talk, shuffled together. */
export function longChat({ facts, filler }: ChatCases, language: Locale): Exchange[] {
  const noted = language === "en" ? "Oh, really." : "Ah, é mesmo.";
  const nearMisses = facts.flatMap((fact) => fact.nearMisses);
  return [
    ...facts.map(({ said }): Exchange => [said, noted]),
    // 7 shares no factor with the 60 near misses, so each comes up once.
    ...filler.flatMap((exchange, index): Exchange[] => [
      [nearMisses[(index * 7) % nearMisses.length] ?? "", noted],
      exchange,
    ]),
  ];
}
