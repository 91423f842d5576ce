import { MINUTE } from "../../config/clock.ts";
import type { Recalled } from "../../db/tables.ts";
import { LANGUAGE_TAG } from "../../i18n/locale.ts";
import type { NextMove } from "../procedural/next-move.ts";
import type { Recollection } from "../recall.ts";
import { estimateTokens } from "./budget.ts";
import { type Bearings, episodeLine, factLine, threadLines, topicLine } from "./lines.ts";
import { ago, asksTooMuch, type Moment } from "./moment.ts";
import { WORDING } from "./wording.ts";

/** All that may go in her notes if there is room. `shown` are the messages that the prompt has word for word. */
export type Offer = {
  recollection: Recollection;
  bearings: Bearings;
  move: NextMove | null;
  shown: Set<string>;
};

// A shorter silence is part of one conversation.
const NOTICEABLE_GAP = 30 * MINUTE;
const FIRST_FACTS = 3;
const FIRST_EPISODES = 3;
const FIRST_THREAD_LINES = 3;

function openingLines(moment: Moment, remembers = false): string[] {
  const { language, now, timeZone } = moment;
  const wording = WORDING[language];
  const time = now.toLocaleString(LANGUAGE_TAG[language], {
    dateStyle: "full",
    timeStyle: "short",
    timeZone,
  });
  // After an import she has a past with them, though none of it was here.
  if (!moment.lastTalkedAt) return remembers ? [wording.time(time)] : [wording.time(time), wording.firstTalk];
  const isBack = now.getTime() - moment.lastTalkedAt.getTime() >= NOTICEABLE_GAP;
  return isBack
    ? [wording.time(time), wording.lastTalked(ago(moment.lastTalkedAt, moment))]
    : [wording.time(time)];
}

function closingLines({ name, language, history, crisis }: Moment): string[] {
  const wording = WORDING[language];
  if (crisis) return [wording.crisis, wording.answer(name)];
  return asksTooMuch(history) ? [wording.noQuestion, wording.answer(name)] : [wording.answer(name)];
}

const inBlock = (lines: string[]): string => `<notes>\n${lines.join("\n")}\n</notes>`;

/** The notes when there is room for nothing else. */
export const bareNotes = (moment: Moment): string =>
  inBlock([...openingLines(moment), ...closingLines(moment)]);

/** Lines under one heading, which costs room only once there is a line. */
class Section<Item> {
  readonly taken: Item[] = [];
  readonly #heading: string[];
  readonly #word: (item: Item) => string;

  constructor(word: (item: Item) => string, heading?: string) {
    this.#word = word;
    this.#heading = heading ? [heading] : [];
  }

  take(items: Item[], budget: { spare: number }): void {
    for (const item of items) {
      const cost = estimateTokens(
        [...(this.taken.length === 0 ? this.#heading : []), this.#word(item)].join("\n"),
      );
      if (cost > budget.spare) continue;
      budget.spare -= cost;
      this.taken.push(item);
    }
  }

  get lines(): string[] {
    return this.taken.length > 0 ? [...this.#heading, ...this.taken.map(this.#word)] : [];
  }
}

/** The block that leads the last turn, with as much of the offer as `spareTokens` allows. */
export function writeNotes(
  moment: Moment,
  offer: Offer,
  spareTokens: number,
): { text: string; recalled: Omit<Recalled, "summaryIds"> } {
  const { recollection, bearings, move } = offer;
  const wording = WORDING[moment.language];
  const budget = { spare: spareTokens };
  const facts = new Section((fact: Recollection["facts"][number]) => factLine(fact, moment), wording.facts);
  const episodes = new Section(
    (episode: Recollection["episodes"][number]) => episodeLine(episode, moment),
    wording.episodes,
  );
  const story = new Section(
    (page: NonNullable<Recollection["page"]>) =>
      `${page.told ? wording.toldPage : wording.newPage}\n${page.text[moment.language]}`,
  );
  const thread = new Section((line: string) => line);
  const manner = new Section(({ move, avoid }: NextMove) =>
    [wording.moves[move], ...avoid.map((each) => wording.avoid[each])].join(" "),
  );
  const topic = topicLine(bearings, moment);
  const others = moment.crisis ? [] : threadLines(bearings, recollection.related, offer.shown, moment);

  // In order of need. What she was told matters more than her own story.
  thread.take(topic ? [topic] : [], budget);
  facts.take(recollection.facts.slice(0, 1), budget);
  episodes.take(recollection.episodes.slice(0, 1), budget);
  facts.take(recollection.facts.slice(1, FIRST_FACTS), budget);
  story.take(recollection.page && !moment.crisis ? [recollection.page] : [], budget);
  manner.take(move && (move.move !== "story" || story.taken.length > 0) ? [move] : [], budget);
  episodes.take(recollection.episodes.slice(1, FIRST_EPISODES), budget);
  facts.take(
    recollection.facts.slice(FIRST_FACTS).filter(({ pinned }) => pinned),
    budget,
  );
  thread.take(others.slice(0, FIRST_THREAD_LINES), budget);
  episodes.take(recollection.episodes.slice(FIRST_EPISODES), budget);
  facts.take(
    recollection.facts.slice(FIRST_FACTS).filter(({ pinned }) => !pinned),
    budget,
  );
  thread.take(others.slice(FIRST_THREAD_LINES), budget);

  episodes.taken.sort((a, b) => a.seq - b.seq);
  const sections = [story, facts, episodes, thread, manner].flatMap(({ lines }) => lines);
  return {
    text: inBlock([
      ...openingLines(moment, facts.taken.length + episodes.taken.length > 0),
      ...sections,
      ...closingLines(moment),
    ]),
    recalled: {
      pageIds: story.taken.map(({ id }) => id),
      messageIds: episodes.taken.flatMap(({ messageIds }) => messageIds),
      claimIds: facts.taken.map(({ id }) => id),
      move: manner.taken[0]?.move ?? null,
    },
  };
}
