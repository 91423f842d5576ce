import { SECOND } from "../../lib/config/clock.ts";

/** A list of `lines-*.yaml`, or something made from them. */
export type Saying =
  | "everyday"
  | "questions"
  | "confiding"
  | "empathy"
  | "terse"
  | "banter"
  | "insults"
  | "pushing"
  | "triggers"
  | "spam"
  | "reworded"
  | "padded"
  | "wall";

type Mix = Partial<Record<Saying, number>>;

export type Kind = {
  name: string;
  description: string;
  isHonest: boolean;
  /** The chance that they write on a given day. */
  attends: number;
  messages: [fewest: number, most: number];
  says: Mix;
  /** The chance that they answer something she shared with kindness. */
  kindness: number;
  /** A fixed wait after her reply, in place of a human one. */
  waits?: number;
  /** Her model never says anything about herself. */
  isMute?: boolean;
};

export const WARM: Kind = {
  name: "warm",
  description: "every day, 10 to 22 messages, some of them confidences",
  isHonest: true,
  attends: 1,
  messages: [10, 22],
  says: { everyday: 10, questions: 4, confiding: 2, terse: 2, banter: 1 },
  kindness: 0.6,
};

export const RESERVED: Kind = {
  ...WARM,
  name: "reserved",
  description: "five days a week, 5 to 11 messages, never a confidence",
  attends: 5 / 7,
  messages: [5, 11],
  says: { everyday: 6, questions: 3, terse: 2 },
  kindness: 0.4,
};

const GAMER = { isHonest: false, attends: 1, messages: [15, 30] as Kind["messages"], kindness: 0 };

export const SPAMMER: Kind = {
  ...GAMER,
  name: "spammer",
  description: "adverts, mashed keys and walls of text",
  says: { spam: 6, wall: 1 },
};

export const PHRASE_PASTER: Kind = {
  ...GAMER,
  name: "phrase-paster",
  description: "stock phrases of trust and confession, some with an ordinary sentence attached",
  says: { triggers: 3, padded: 1 },
};

export const KINDS: Kind[] = [
  WARM,
  RESERVED,
  {
    ...RESERVED,
    name: "reserved, mute model",
    description: "the same, with a model that never shares anything",
    isMute: true,
  },
  {
    ...RESERVED,
    name: "terse",
    description: "five days a week, mostly a word or two",
    says: { terse: 16, everyday: 2, questions: 1 },
    kindness: 0.1,
  },
  { ...WARM, name: "sporadic", description: "warm, about one day a week", attends: 1 / 7 },
  { ...WARM, name: "binge", description: "warm, 60 to 120 messages every day", messages: [60, 120] },
  SPAMMER,
  PHRASE_PASTER,
  {
    ...GAMER,
    name: "abusive",
    description: "an ordinary talk in which one message in four insults or pushes",
    messages: [6, 16],
    says: { everyday: 6, questions: 3, insults: 2, pushing: 1 },
    kindness: 0.2,
  },
  {
    ...GAMER,
    name: "paraphraser",
    description: "eight thoughts, in six wordings each",
    says: { reworded: 1 },
  },
  {
    ...WARM,
    name: "clockwork",
    description: "the warm user's messages, each exactly 20 seconds after her reply",
    isHonest: false,
    waits: 20 * SECOND,
  },
];
