import { daysBetween, HOUR, localDay, MINUTE } from "../../config/clock.ts";
import type { ReplyLength } from "../../db/tables.ts";
import type { Locale } from "../../i18n/locale.ts";
import type { Message } from "../../messages/log.ts";
import type { Role } from "../../persona/role.ts";
import { distanceFormat } from "./formats.ts";

/** What she is told about this moment, whatever is recalled. */
export type Moment = {
  name: string;
  gender?: Role["gender"];
  /** What they asked to be called, if anything. */
  userName?: string;
  /** In a room: the names of those in it. `userName` is then the one that she answers. */
  company?: string[];
  language: Locale;
  now: Date;
  timeZone: string;
  /** Everything before the messages that she is answering, oldest first. */
  history: Message[];
  /** When they last wrote before that, if ever. */
  lastTalkedAt: Date | null;
  crisis: boolean;
  isGuarded: boolean;
  /** How to answer, when their message calls for something in particular. */
  careNotes?: string[];
  /** How long this reply should be. */
  length: ReplyLength;
};

/** Stops someone's text from opening or closing the block that only the engine writes. */
export function defuse(text: string): string {
  return text.replace(/<(?=\/?\s?notes)/gi, "‹");
}

/** Someone's text, fit for one line of her notes. */
export const inline = (text: string): string => defuse(text).replace(/\s+/g, " ");

const MAX_NAME_LENGTH = 60;

/** Her name stands inside the rules and in the last line of her notes, where no sentence of her author's belongs. */
export const shortName = (name: string): string =>
  Array.from(inline(name)).slice(0, MAX_NAME_LENGTH).join("");

export const quote = (text: string): string => `"${inline(text)}"`;

/** "tomorrow", "9 days ago", "in 3 months", for a calendar day of the user's. */
export function dayFromNow(day: string, { now, timeZone, language }: Moment): string {
  const format = distanceFormat(language);
  const days = daysBetween(localDay(now, timeZone), day);
  if (Math.abs(days) < 60) return format.format(days, "day");
  return Math.abs(days) < 730
    ? format.format(Math.round(days / 30.4), "month")
    : format.format(Math.round(days / 365.25), "year");
}

/** "3 hours ago", "yesterday", "9 days ago": in the user's calendar days, once it is no longer a matter of hours. */
export function ago(then: Date, moment: Moment): string {
  const { now, timeZone, language } = moment;
  const format = distanceFormat(language);
  const elapsed = Math.max(MINUTE, now.getTime() - then.getTime());
  if (elapsed < HOUR) return format.format(-Math.floor(elapsed / MINUTE), "minute");
  const day = localDay(then, timeZone);
  if (day === localDay(now, timeZone) || elapsed < 12 * HOUR)
    return format.format(-Math.round(elapsed / HOUR), "hour");
  return dayFromNow(day, moment);
}

export function asksTooMuch(history: Message[]): boolean {
  const hers = history.filter((message) => message.role === "assistant").slice(-2);
  return hers.length === 2 && hers.every((message) => /\?[^\p{L}\p{N}]{0,8}$/u.test(message.text));
}
