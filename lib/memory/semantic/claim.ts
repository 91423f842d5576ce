export const CATEGORIES = [
  "name",
  "family",
  "pets",
  "home",
  "work",
  "study",
  "likes",
  "plans",
  "health",
  "other",
] as const;

export type Category = (typeof CATEGORIES)[number];

/** One thing that one message says about the user. */
export type Claim = {
  category: Category;
  /** In the message's language, third person with no subject: "Lives in Porto". */
  text: string;
  /** What it is about, the same in both languages where that can be: "home", "pet:dog". */
  slot: string | null;
  /** Folded words. Empty when the message gives none, as in "I have a dog". */
  value: string;
  /** The slot holds one value at a time, so another value supersedes this one. */
  single: boolean;
  /** What the slot held is over. With a value, only that one is. */
  ends: boolean;
  /** Words to find it by, in both languages. */
  tags: string[];
  /** The day that a plan or event is for, as YYYY-MM-DD. */
  date: string | null;
};
