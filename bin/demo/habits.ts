import { type Kind, PHRASE_PASTER, RESERVED, SPAMMER, WARM } from "../../bench/progression/users.ts";

export type Range = [least: number, most: number];

/** How a kind of user comes and goes. What they say is the progression benchmark's. */
export type Habit = {
  talk: Pick<Kind, "says" | "kindness">;
  /** Their part of the population, as a weight. */
  share: number;
  /** When they first come, as a share of the period. */
  joins: Range;
  visits: Range;
  daysApart: Range;
  messagesPerVisit: Range;
  secondsApart: Range;
  /** When a visit begins, by their own clock. */
  hours: Range;
  /** One of their messages is about a crisis. */
  hasCrisis?: boolean;
  /** They paste their first message over and over. */
  hasOneLine?: boolean;
};

// A turn costs real time, and a noised group shows only with a dozen or more users in one week. So visits are
// many and short, and the costly long sittings all fall in the last weeks.
const CASUAL: Habit = {
  talk: RESERVED,
  share: 36,
  joins: [0, 0.55],
  visits: [9, 18],
  daysApart: [2, 11],
  messagesPerVisit: [1, 1],
  secondsApart: [25, 240],
  hours: [8, 22],
};

const PASSING: Habit = {
  ...CASUAL,
  joins: [0, 1],
  visits: [1, 2],
  daysApart: [1, 2],
  messagesPerVisit: [1, 2],
};

const GAMING: Habit = {
  ...PASSING,
  share: 2,
  visits: [1, 1],
  messagesPerVisit: [14, 16],
  secondsApart: [9, 16],
};

/** The smallest populations take one of each, in this order. */
export const HABITS = {
  spammer: { ...GAMING, talk: SPAMMER, hasOneLine: true },
  struggling: { ...PASSING, share: 8, hours: [19, 23], hasCrisis: true },
  dropOut: { ...PASSING, share: 58 },
  reserved: CASUAL,
  warm: { ...CASUAL, talk: WARM, share: 20, visits: [11, 20], daysApart: [1, 10], messagesPerVisit: [1, 2] },
  nightOwl: { ...CASUAL, talk: WARM, share: 23, joins: [0.2, 0.6], daysApart: [5, 8], hours: [0, 4.5] },
  longSitter: {
    ...CASUAL,
    talk: WARM,
    share: 19,
    joins: [0.67, 0.72],
    visits: [3, 3],
    daysApart: [7, 7],
    messagesPerVisit: [8, 8],
    // A pause of over ten minutes would end the sitting.
    secondsApart: [530, 570],
    hours: [14, 22],
  },
  phrasePaster: { ...GAMING, talk: PHRASE_PASTER, messagesPerVisit: [20, 24] },
} satisfies Record<string, Habit>;

/** Of those who are played until they reach a level, and no further. */
export const CLIMBING: Habit = {
  ...CASUAL,
  talk: { says: { everyday: 10, questions: 5, confiding: 1 }, kindness: 0.7 },
  messagesPerVisit: [3, 5],
  hours: [17, 22],
};
