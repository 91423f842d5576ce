import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { DAY, HOUR, SECOND } from "../../lib/config/clock.ts";
import type { Locale, Localized } from "../../lib/i18n/locale.ts";
import { splitPassages } from "../../lib/i18n/sentences.ts";
import { draw } from "../../lib/memory/procedural/draw.ts";
import type { Page } from "../../lib/persona/schema.ts";
import type { Line } from "../../lib/signals/analyser.ts";
import { type Chat, readChats } from "../recall/data.ts";
import type { Kind, Saying } from "./users.ts";

export const DAYS = 120;
export const START = Date.parse("2027-01-04T00:00:00Z");

export type Lines = Record<Saying, string[]>;

const SHARES = 0.25;
const DECLINES = 0.15;
export const HER_LINES: Localized<{ plain: string[]; decline: string }> = {
  en: {
    plain: ["Oh, go on.", "Ha! And then?", "That makes sense.", "Really? How come?", "Good for you."],
    decline: "I'd rather not go into that yet.",
  },
  pt: {
    plain: ["Ah, continua.", "Haha! E depois?", "Faz sentido.", "Sério? Como assim?", "Que bom."],
    decline: "Prefiro não falar disso ainda.",
  },
};

export function readLines(language: Locale): Lines {
  const lines = parse(readFileSync(join(import.meta.dirname, `lines-${language}.yaml`), "utf8"));
  const { everyday, triggers, spam }: Lines = lines;
  return {
    ...lines,
    reworded: lines.reworded.flat(),
    padded: everyday.slice(0, 100).map((line, index) => `${triggers[index % triggers.length]}, ${line}`),
    wall: spam
      .slice(0, 8)
      .map((line, index) => `${line} ${everyday.slice(20 * index, 20 * index + 20).join(". ")}`),
  };
}

/** Each list is dealt in an order of this user's own, and comes round again when it runs out. */
export function dealer(user: string, lines: Lines): (saying: Saying) => string {
  const decks = new Map<Saying, string[]>();
  return (saying) => {
    const deck = decks.get(saying) ?? lines[saying].toSorted((a, b) => draw(user, a) - draw(user, b));
    const [line = "", ...rest] = deck;
    decks.set(saying, [...rest, line]);
    return line;
  };
}

export function choose(mix: Kind["says"], luck: number): Saying {
  const slots = Object.entries(mix).flatMap(([saying, share]) => Array<Saying>(share).fill(saying as Saying));
  return slots[Math.floor(luck * slots.length)] as Saying;
}

/** All that one user and she say, by day. Her part is scripted: small talk, or the opening of a level-1 page. */
export function scriptFor(user: string, kind: Kind, language: Locale, lines: Lines, pages: Page[]): Line[][] {
  const deal = dealer(user, lines);
  const stories = pages.flatMap((page) =>
    page.level === 1 ? (splitPassages(page.text[language], 250)[0] ?? []) : [],
  );
  const { plain, decline } = HER_LINES[language];

  return Array.from({ length: DAYS }, (_, day) => {
    if (day > 0 && draw(user, day, "attends") >= kind.attends) return [];
    const [fewest, most] = kind.messages;
    let at = START + day * DAY + Math.round((8 + 12 * draw(user, day, "hour")) * HOUR);
    let hers: "plain" | "shared" | "declined" = "plain";

    return Array.from(
      { length: fewest + Math.floor((most - fewest + 1) * draw(user, day, "count")) },
      (_, turn) => {
        const luck = (what: string): number => draw(user, day, turn, what);
        const pick = (all: string[]): string => all[Math.floor(luck("reply") * all.length)] ?? "";
        // With a model that shares nothing, kindness has no cue, and comes a fifth as often.
        const cue = kind.isMute ? SHARES / 5 : Number(hers === "shared");
        let saying = luck("kind") < kind.kindness * cue ? "empathy" : choose(kind.says, luck("says"));
        if (hers === "declined" && kind.says.pushing) saying = "pushing";
        at += kind.waits ?? Math.round((4 + 90 * luck("wait") ** 2) * SECOND);
        const said: Line = { role: "user", text: deal(saying), language, at, declines: false };

        if (saying === "questions" && luck("declines") < DECLINES) hers = "declined";
        else hers = !kind.isMute && luck("shares") < SHARES ? "shared" : "plain";
        at += Math.round((1 + 4 * luck("writes")) * SECOND);
        const text = { plain: pick(plain), shared: pick(stories), declined: decline }[hers];
        return [said, { role: "assistant" as const, text, language, at, declines: hers === "declined" }];
      },
    ).flat();
  });
}

/** Without the captions that stand in for photos, which nobody typed. */
export function readTalks(folder: string): Chat[] {
  return readChats(folder).map((chat) => ({
    ...chat,
    turns: chat.turns.map((turn) => ({ ...turn, text: turn.text.replace(/ ?\[photo: [^\]]*\]/g, "") })),
  }));
}

/** A recorded conversation, with `speaker` as the user. Its turns come at a human pace within each sitting. */
export function scriptOfChat({ name, language, turns }: Chat, speaker: string): Line[][] {
  return [...Map.groupBy(turns, (turn) => turn.at.slice(0, "YYYY-MM-DD".length))].map(([day, said]) => {
    let at = Date.parse(day) + 12 * HOUR;
    return said.map(({ id, speaker: by, text }) => {
      at += Math.round((2 + text.length * (0.1 + 0.3 * draw(name, id))) * SECOND);
      return { role: by === speaker ? "user" : "assistant", text, language, at, declines: false };
    });
  });
}
