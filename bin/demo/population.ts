import { DateTime } from "luxon";
import type { Consents } from "../../lib/accounts/profile.ts";
import { DAY, HOUR, SECOND } from "../../lib/config/clock.ts";
import type { Locale, Localized } from "../../lib/i18n/locale.ts";
import { draw } from "../../lib/memory/procedural/draw.ts";
import { CLIMBING, HABITS, type Habit, type Range } from "./habits.ts";
import type { Recipe } from "./options.ts";

export type SimulatedUser = {
  /** Seeds all that is drawn for them. */
  seed: string;
  habit: Habit;
  locale: Locale;
  timeZone: string;
  consents: Consents;
  /** When they write, in order. */
  times: number[];
  /** A climber has more times than this, to be sure of their goal. */
  expectedMessages: number;
  /** The level at which they stop writing, for an account that shows that level. */
  goal?: number;
};

/** How many messages each level takes, roughly. */
const MESSAGES_TO_LEVEL = [1, 3, 8, 14, 22, 33, 46, 62, 82, 105];
/** For a climber who is still short of their level after the last visit. */
const SPARE = { messages: 120, apart: [20, 90] as Range };
/** Long enough for any visit, so that none runs past the end. */
const LAST_VISIT_BEFORE_END = 4 * HOUR;
const ZONES: Localized<string[]> = {
  en: ["America/New_York", "Europe/London", "America/Los_Angeles", "Australia/Sydney"],
  pt: ["America/Sao_Paulo", "America/Recife", "America/Manaus"],
};

const between = ([least, most]: Range, luck: number): number => least + Math.floor((most - least + 1) * luck);

/** Each next user takes the habit that is furthest behind its share, so that any size has the right mix. */
function dealHabits(count: number): Habit[] {
  const dealt = Object.values<Habit>(HABITS).map((habit) => ({ habit, count: 0 }));
  return Array.from({ length: count }, () => {
    const next = dealt.reduce((a, b) => (b.count / b.habit.share < a.count / a.habit.share ? b : a));
    next.count++;
    return next.habit;
  });
}

type Period = { days: number; end: number };
type Who = Omit<SimulatedUser, "times" | "expectedMessages">;

function burst(seed: string, start: number, count: number, secondsApart: Range): number[] {
  let at = start;
  return Array.from({ length: count }, (_, turn) => {
    at += between(secondsApart, draw(seed, turn, "pause")) * SECOND;
    return at;
  });
}

/** On a day counted from the period's first. Each day holds every hour of the user's clock once. */
function visit(
  { seed, habit, timeZone }: Who,
  { days, end }: Period,
  day: number,
  messages: number,
): number[] {
  const [earliest, latest] = habit.hours;
  const dayEnds = end - LAST_VISIT_BEFORE_END - (days - 1 - day) * DAY;
  const midnight = DateTime.fromMillis(dayEnds, { zone: timeZone }).startOf("day").toMillis();
  const start = midnight + Math.round((earliest + (latest - earliest) * draw(seed, day, "hour")) * HOUR);
  return burst(`${seed}:${day}`, start > dayEnds ? start - DAY : start, messages, habit.secondsApart);
}

function ordinaryTimes(who: Who, period: Period): number[] {
  const { seed, habit } = who;
  const times: number[] = [];
  const [soonest, latest] = habit.joins;
  let day = Math.floor(period.days * (soonest + (latest - soonest) * draw(seed, "joins")));
  for (let left = between(habit.visits, draw(seed, "visits")); left > 0 && day < period.days; left--) {
    times.push(...visit(who, period, day, between(habit.messagesPerVisit, draw(seed, day, "messages"))));
    // Short absences are the commonest.
    day += between(habit.daysApart, draw(seed, day, "absence") ** 2);
  }
  return times;
}

/** The higher their goal, the earlier they joined. */
function climbingTimes(who: Who, period: Period, goal: number): number[] {
  const messages = MESSAGES_TO_LEVEL[goal - 1] ?? 1;
  const span = Math.ceil((period.days * goal) / MESSAGES_TO_LEVEL.length);
  const visits = Math.min(span, Math.ceil(messages / between(who.habit.messagesPerVisit, draw(who.seed))));
  const [first, each] = [period.days - span, Math.ceil(messages / visits)];
  const times = Array.from({ length: visits }, (_, index) =>
    visit(who, period, first + Math.floor((span * index) / visits), each),
  )
    .flat()
    .filter((at) => at < period.end - LAST_VISIT_BEFORE_END / 2);
  return [...times, ...burst(who.seed, times.at(-1) ?? period.end, SPARE.messages, SPARE.apart)].filter(
    (at) => at < period.end,
  );
}

function someone(index: number, habit: Habit): Who {
  const seed = `user-${index}`;
  const locale = index % 5 === 1 || index % 5 === 3 ? "pt" : "en";
  return {
    seed,
    habit,
    locale,
    timeZone: ZONES[locale][Math.floor(draw(seed, "zone") * ZONES[locale].length)] ?? "UTC",
    consents: { analytics: index % 12 !== 5, memory: index % 17 !== 16, progression: index % 29 !== 28 },
  };
}

/** The same people for the same recipe. Up to a third of them are there to show one level each. */
export function population({ users, days }: Pick<Recipe, "users" | "days">, end: number): SimulatedUser[] {
  const period = { days, end };
  const levels = Math.min(MESSAGES_TO_LEVEL.length, Math.ceil(users / 3));
  const climbers = MESSAGES_TO_LEVEL.slice(0, levels).map((expectedMessages, index) => {
    const who = {
      ...someone(index, CLIMBING),
      consents: { analytics: true, memory: true, progression: true },
    };
    return { ...who, goal: index + 1, expectedMessages, times: climbingTimes(who, period, index + 1) };
  });
  const others = dealHabits(users - levels).map((habit, index) => {
    const who = someone(levels + index, habit);
    const times = ordinaryTimes(who, period);
    return { ...who, times, expectedMessages: times.length };
  });
  return [...climbers, ...others];
}
