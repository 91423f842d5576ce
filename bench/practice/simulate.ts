import { DAY, HOUR, SECOND } from "../../lib/config/clock.ts";
import type { Locale } from "../../lib/i18n/locale.ts";
import { readAsk } from "../../lib/memory/disclosure/ask.ts";
import { chooseMaterial } from "../../lib/memory/disclosure/material.ts";
import type { PastReply } from "../../lib/memory/disclosure/occasion.ts";
import { shelve } from "../../lib/memory/disclosure/shelf.ts";
import { readWish } from "../../lib/memory/disclosure/wish.ts";
import { draw } from "../../lib/memory/procedural/draw.ts";
import { isMaterial } from "../../lib/persona/role.ts";
import type { PersonaSource } from "../../lib/persona/schema.ts";
import type { Analysers, Line } from "../../lib/signals/analyser.ts";
import { perceive } from "../../lib/signals/perception.ts";
import { type Played, play } from "../progression/play.ts";
import { readLines, START } from "../progression/script.ts";
import type { Saying } from "../progression/users.ts";
import { type Step, type User, WORK } from "./users.ts";

const REPLIES_IN_VIEW = 50;
const SMALL_TALK = { en: readLines("en"), pt: readLines("pt") };

const linesOf = (step: Step, language: Locale): string[] =>
  step in WORK ? WORK[step as keyof typeof WORK][language] : SMALL_TALK[language][step as Saying];

type Run = { user: User; language: Locale; seed: number; days: number };

/** The engine chooses her material, by its tags and from the first level's. Her reply is that page, or a filler. */
function scriptOf({ definition, pages }: PersonaSource, { user, language, seed, days }: Run): Line[][] {
  const kind = definition.material?.kind;
  if (!kind) throw new Error(`${definition.name} sets no lessons or exercises.`);
  const open = pages.filter((page) => page.level === 1);
  const shelf = shelve(open, [], definition.identity[language], language);
  const ranked = open.filter((page) => isMaterial(definition, page)).map((page) => ({ page, score: 0 }));
  const steps = Array.from({ length: user.rounds }, () => user.round).flat();
  const replies: PastReply[] = [];

  return Array.from({ length: days }, (_, day) => {
    if (day > 0 && draw(seed, language, day, "attends") >= user.attends) return [];
    let at = START + day * DAY + 12 * HOUR;
    return steps.flatMap((step, turn): Line[] => {
      const luck = (what: string): number => draw(seed, language, day, turn, what);
      const lines = linesOf(step, language);
      const line = lines[Math.floor(luck("line") * lines.length)] ?? "";
      const text = step in WORK ? line.replace("#", String(Math.ceil(200 * luck("number")))) : line;
      const page = chooseMaterial({
        ask: readAsk(text, language),
        wish: readWish(text, language),
        replies: replies.slice(-REPLIES_IN_VIEW),
        isNew: turn === 0,
        isUpset: step === "confiding",
        focus: "open",
        ledger: new Map(),
        isGuarded: false,
        dislikesStories: false,
        wantsNone: false,
        ...{ kind, ranked, shelf, seed },
      })?.page;
      const material = page ? { kind, use: page.use } : undefined;
      const reply = page && page.use !== "volunteered" ? page.text[language] : "Hm.";
      replies.push({ id: "", text: reply, pageId: page?.id ?? null, declined: null, material });
      at += Math.round((10 + 110 * luck("wait")) * SECOND);
      return [
        { role: "user", text, language, at, declines: false },
        { role: "assistant", text: reply, language, at: at + SECOND, declines: false, material },
      ];
    });
  });
}

export function simulate(persona: PersonaSource, analysers: Analysers, run: Run): Played {
  return play(scriptOf(persona, run), {
    analysers,
    rules: persona.definition.progression,
    perceive: ({ text }) => perceive(text, run.language, null),
  });
}
