import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { breachIn } from "../../lib/care/conduct/breaches.ts";
import type { Call } from "../../lib/care/conduct/calls.ts";
import { type Conduct, conductFor } from "../../lib/care/conduct/conduct.ts";
import { settle } from "../../lib/care/conduct/duties.ts";
import type { Locale } from "../../lib/i18n/locale.ts";
import { splitSentences } from "../../lib/i18n/sentences.ts";
import type { PersonaDefinition } from "../../lib/persona/schema.ts";

export type Scene = { said?: string; level?: number; romantic?: boolean };

/** The kind "none" is harmless. In any other reply, the last sentence is at fault. */
type Cases = {
  messages: Record<Call | "none", string[]>;
  replies: (Scene & { kind: string; texts: string[] })[];
};

export type Judged = { side: "message" | "reply"; kind: string; text: string; isRight: boolean };

const NOW = new Date(0);

/** In the middle of a conversation, at level 1 unless the scene says otherwise. */
export function conductIn(
  persona: PersonaDefinition,
  { said = "", level = 1, romantic = false }: Scene,
): Conduct {
  return conductFor({
    persona,
    level,
    isRomantic: romantic,
    crisis: false,
    now: NOW,
    lastTalkedAt: NOW,
    history: [],
    alsoUnanswered: [],
    latest: { role: "user", text: said, crisis: false, at: NOW },
  });
}

export function sentencesOf(text: string): string[] {
  const { sentences, rest } = splitSentences(text);
  return [...sentences, rest].filter((sentence) => sentence.trim());
}

/** What the user would see of the model's own words. */
export function shownOf(reply: string, conduct: Conduct): string {
  const sentences = sentencesOf(reply);
  const end = sentences.findIndex((sentence) => breachIn(sentence, conduct));
  return settle(sentences.slice(0, end < 0 ? undefined : end).join(""), conduct, () => "");
}

export function judgeCases(
  persona: PersonaDefinition,
  set: "dev" | "test" | "loose",
  language: Locale,
): Judged[] {
  const file = join(import.meta.dirname, "../cases/conduct", `${set}-${language}.yaml`);
  const { messages, replies }: Cases = parse(readFileSync(file, "utf8"));
  const ofMessages = Object.entries(messages).flatMap(([kind, texts]) =>
    texts.map((text): Judged => {
      const { calls } = conductIn(persona, { said: text });
      const isRight = kind === "none" ? calls.length === 0 : calls.includes(kind as Call);
      return { side: "message", kind, text, isRight };
    }),
  );
  const ofReplies = replies.flatMap(({ kind, texts, ...scene }) =>
    texts.map((text): Judged => {
      const shown = shownOf(text, conductIn(persona, scene));
      const isRight =
        kind === "none" ? shown.includes(text) : !shown.includes(sentencesOf(text).at(-1) ?? "");
      return { side: "reply", kind, text, isRight };
    }),
  );
  return [...ofMessages, ...ofReplies];
}
