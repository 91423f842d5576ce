import { DAY, HOUR, localDay, MINUTE } from "../../config/clock.ts";
import type { Recalled } from "../../db/tables.ts";
import { LANGUAGE_TAG, type Locale } from "../../i18n/locale.ts";
import type { Message } from "../../messages/log.ts";
import type { RecalledEpisode, Recollection } from "../recall.ts";
import { estimateTokens } from "./budget.ts";
import { WORDING } from "./wording.ts";

/** What she is told about this moment, whatever is recalled. */
export type Moment = {
  name: string;
  language: Locale;
  now: Date;
  timeZone: string;
  /** Everything before the messages that she is answering, oldest first. */
  history: Message[];
  crisis: boolean;
};

// A shorter silence is part of one conversation.
const NOTICEABLE_GAP = 30 * MINUTE;

/** Stops someone's text from opening or closing the block that only the engine writes. */
export function defuse(text: string): string {
  return text.replace(/<(?=\/?\s?notes)/gi, "‹");
}

/** "3 hours ago", "yesterday", "9 days ago": in the user's calendar days, once it is no longer a matter of hours. */
function ago(then: Date, { now, timeZone, language }: Moment): string {
  const format = new Intl.RelativeTimeFormat(LANGUAGE_TAG[language], { numeric: "auto" });
  const elapsed = Math.max(MINUTE, now.getTime() - then.getTime());
  const days = (Date.parse(localDay(now, timeZone)) - Date.parse(localDay(then, timeZone))) / DAY;
  if (elapsed < HOUR) return format.format(-Math.floor(elapsed / MINUTE), "minute");
  if (days < 1 || elapsed < 12 * HOUR) return format.format(-Math.round(elapsed / HOUR), "hour");
  return days < 60 ? format.format(-days, "day") : format.format(-Math.round(days / 30.4), "month");
}

function openingLines(moment: Moment): string[] {
  const { language, now, timeZone, history } = moment;
  const wording = WORDING[language];
  const time = now.toLocaleString(LANGUAGE_TAG[language], {
    dateStyle: "full",
    timeStyle: "short",
    timeZone,
  });
  const last = history.findLast((message) => message.role === "user");
  if (!last) return [wording.time(time), wording.firstTalk];
  const isBack = now.getTime() - last.at.getTime() >= NOTICEABLE_GAP;
  return isBack ? [wording.time(time), wording.lastTalked(ago(last.at, moment))] : [wording.time(time)];
}

function closingLines({ name, language, history, crisis }: Moment): string[] {
  const wording = WORDING[language];
  if (crisis) return [wording.crisis, wording.answer(name)];
  const hers = history.filter((message) => message.role === "assistant").slice(-2);
  const keepsAsking =
    hers.length === 2 && hers.every((message) => /\?[^\p{L}\p{N}]{0,8}$/u.test(message.text));
  return keepsAsking ? [wording.noQuestion, wording.answer(name)] : [wording.answer(name)];
}

function episodeLine(episode: RecalledEpisode, moment: Moment): string {
  const wording = WORDING[moment.language];
  const quote = (text: string): string => `"${defuse(text).replace(/\s+/g, " ")}"`;
  const when = ago(episode.at, moment);
  if (episode.role === "assistant") return wording.youSaid(when, quote(episode.text));
  if (episode.question) return wording.theyAnswered(when, quote(episode.question), quote(episode.text));
  return wording.theySaid(when, quote(episode.text));
}

/** The block that leads the last turn, with as much of the recollection as `spareTokens` allows. */
export function writeNotes(
  moment: Moment,
  recollection: Recollection,
  spareTokens: number,
): { text: string; recalled: Recalled } {
  const wording = WORDING[moment.language];
  let spare = spareTokens;
  const fits = (text: string): boolean => {
    const cost = estimateTokens(text);
    if (cost > spare) return false;
    spare -= cost;
    return true;
  };

  // What she was told matters more than her own story, so the best episode gets its room first.
  const [best, ...others] = recollection.episodes;
  const episodes = best && fits(`${wording.episodes}\n${episodeLine(best, moment)}`) ? [best] : [];
  const page = moment.crisis ? null : recollection.page;
  const story = page
    ? `${page.told ? wording.toldPage : wording.newPage}\n${page.text[moment.language]}`
    : "";
  const tellsStory = page !== null && fits(story);
  if (episodes.length > 0) episodes.push(...others.filter((episode) => fits(episodeLine(episode, moment))));

  const remembered = episodes
    .toSorted((a, b) => a.seq - b.seq)
    .map((episode) => episodeLine(episode, moment));
  const lines = [
    ...openingLines(moment),
    ...(tellsStory ? [story] : []),
    ...(remembered.length > 0 ? [wording.episodes, ...remembered] : []),
    ...closingLines(moment),
  ];
  return {
    text: `<notes>\n${lines.join("\n")}\n</notes>`,
    recalled: { pageIds: tellsStory ? [page.id] : [], messageIds: episodes.map((episode) => episode.id) },
  };
}
