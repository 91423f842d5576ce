/** The expressions that an avatar has. None is hurt or pleading, so that a face never presses anyone to stay. */
export const MOODS = ["calm", "happy", "amused", "curious", "tender", "concerned", "guarded"] as const;

export type Mood = (typeof MOODS)[number];
