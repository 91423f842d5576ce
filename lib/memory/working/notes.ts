import { MINUTE } from "../../config/clock.ts";
import type { Recalled } from "../../db/tables.ts";
import type { Localized } from "../../i18n/locale.ts";
import type { Message } from "../../messages/log.ts";
import type { Sharing } from "../disclosure/choose.ts";
import type { NextMove } from "../procedural/next-move.ts";
import type { Recollection } from "../recall.ts";
import type { Character } from "./character.ts";
import { companyLines, IN_COMPANY } from "./company.ts";
import { formatDate } from "./formats.ts";
import { wordingFor } from "./gendered.ts";
import { pageLines } from "./her-life.ts";
import { type Bearings, episodeLine, factLine, quotedLine, threadLines, topicLine } from "./lines.ts";
import { laterLine } from "./material.ts";
import { ago, asksTooMuch, type Moment, quote } from "./moment.ts";
import { Section } from "./section.ts";
import { WORDING } from "./wording.ts";

/** All that may go in her notes if there is room. `shown` are the messages that the prompt has word for word. */
export type Offer = {
  recollection: Recollection;
  sharing: Sharing;
  /** The persona's, by key. */
  subjects: Record<string, Localized>;
  endsRomance: boolean;
  bearings: Bearings;
  move: NextMove | null;
  shown: Set<string>;
  /** Her lore and her author's reminder, which have room of their own. */
  character: Pick<Character, "lore" | "loreIds" | "reminder">;
};

// A shorter silence is part of one conversation.
const NOTICEABLE_GAP = 30 * MINUTE;
const FIRST_FACTS = 3;
const FIRST_EPISODES = 3;
const FIRST_THREAD_LINES = 3;

function openingLines(moment: Moment, remembers = false): string[] {
  const { language, now, userName, company } = moment;
  const wording = WORDING[language];
  const time = formatDate(now, "moment", moment);
  const who =
    userName && (company ? companyLines(company, userName, language) : wording.theirName(quote(userName)));
  const always = [wording.time(time), who || []].flat();
  // After an import she has a past with them, though none of it was here.
  if (!moment.lastTalkedAt) return remembers ? always : [...always, wording.firstTalk];
  const isBack = now.getTime() - moment.lastTalkedAt.getTime() >= NOTICEABLE_GAP;
  return isBack ? [...always, wording.lastTalked(ago(moment.lastTalkedAt, moment))] : always;
}

function closingLines(moment: Moment, setsWork = false): string[] {
  const { name, language, history, crisis, isGuarded, careNotes = [], length } = moment;
  const wording = wordingFor(moment, language);
  const inCrisis = moment.company ? IN_COMPANY[language].crisis : wording.crisis;
  if (crisis) return [inCrisis, ...careNotes, wording.answer(name, length)];
  return [
    ...(isGuarded ? [wording.guarded] : []),
    ...(asksTooMuch(history) && !setsWork ? [wording.noQuestion] : []),
    ...careNotes,
    wording.answer(name, length),
  ];
}

const inBlock = (lines: string[]): string => `<notes>\n${lines.join("\n")}\n</notes>`;

/** The notes when there is room for nothing else. */
export const bareNotes = (moment: Moment): string =>
  inBlock([...openingLines(moment), ...closingLines(moment)]);

/** The block that leads the last turn, with as much of the offer as `spareTokens` allows. */
export function writeNotes(
  moment: Moment,
  offer: Offer,
  spareTokens: number,
): { text: string; recalled: Omit<Recalled, "summaryIds"> } {
  const { recollection, bearings } = offer;
  const { page, declined, later, mayLackAnswer } = offer.sharing;
  const wording = wordingFor(moment, moment.language);
  // Material comes with its own directions, and a move would only compete.
  const move = page?.kind || later ? null : offer.move;
  const budget = { spare: spareTokens };
  const facts = new Section((fact: Recollection["facts"][number]) => factLine(fact, moment), wording.facts);
  const episodes = new Section(
    (episode: Recollection["episodes"][number]) => episodeLine(episode, moment),
    wording.episodes,
  );
  const story = new Section((lines: string) => lines);
  const cautions = new Section((line: string) => line);
  const limit = new Section((key: string) => {
    const subject = offer.subjects[key]?.[moment.language] ?? key;
    return story.taken.length > 0 ? wording.notReadyForMore(subject) : wording.notReady(subject);
  });
  const quoted = new Section((message: Message) => quotedLine(message, moment));
  const thread = new Section((line: string) => line);
  const manner = new Section(({ move, avoid }: NextMove) =>
    [wording.moves[move], ...avoid.map((each) => wording.avoid[each])].join(" "),
  );
  // It would tell her to answer what she is turning down, or to stay on the last lesson.
  const topic = declined || later || page?.kind ? null : topicLine(bearings, moment);
  const followed = moment.crisis ? [] : threadLines(bearings, recollection.related, offer.shown, moment);
  // "They already know the basics" would talk her out of a lesson. How they feel still matters.
  const others = followed.filter(
    (line) => !(page?.kind || later) || Object.values(wording.emotion).includes(line),
  );

  // In order of need. What she must not say comes first, and what she was told before her own story.
  limit.take(declined ? [declined] : [], budget);
  cautions.take(offer.endsRomance ? [wording.romanceIsOver] : [], budget);
  cautions.take(
    later ? [laterLine(offer.subjects[later]?.[moment.language] ?? later, moment.language)] : [],
    budget,
  );
  story.take(page?.kind ? [pageLines(page, moment, budget.spare)] : [], budget);
  quoted.take(bearings.quoted, budget);
  thread.take(topic ? [topic] : [], budget);
  facts.take(recollection.facts.slice(0, 1), budget);
  episodes.take(recollection.episodes.slice(0, 1), budget);
  facts.take(recollection.facts.slice(1, FIRST_FACTS), budget);
  story.take(page && !page.kind ? [pageLines(page, moment, budget.spare)] : [], budget);
  cautions.take(mayLackAnswer ? [wording.dontMakeUp] : [], budget);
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
  // A small model does what it is told last, so a plain no takes the place of the closing "answer the message".
  const isPlainNo = limit.taken.length > 0 && story.taken.length === 0;
  const sections = [
    facts,
    episodes,
    thread,
    story,
    quoted,
    ...(isPlainNo ? [] : [limit]),
    manner,
    cautions,
  ].flatMap(({ lines }) => lines);
  const material = page?.kind && story.taken.length > 0 && { kind: page.kind, use: page.use };
  const closing = isPlainNo
    ? [...closingLines(moment).slice(0, -1), ...limit.lines]
    : closingLines(moment, Boolean(material));
  return {
    text: inBlock([
      ...openingLines(moment, facts.taken.length + episodes.taken.length > 0),
      ...offer.character.lore,
      ...offer.character.reminder,
      ...sections,
      ...closing,
    ]),
    recalled: {
      pageIds: [...(page && story.taken.length > 0 ? [page.id] : []), ...offer.character.loreIds],
      messageIds: episodes.taken.flatMap(({ messageIds }) => messageIds),
      claimIds: facts.taken.map(({ id }) => id),
      move: manner.taken[0]?.move ?? null,
      ...(quoted.taken.length > 0 && { quotedIds: quoted.taken.map(({ id }) => id) }),
      ...(material && { material }),
      ...(limit.taken[0] && { declined: limit.taken[0] }),
    },
  };
}
