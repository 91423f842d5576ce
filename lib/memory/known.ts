import type { Recalled } from "../db/tables.ts";
import type { Message } from "../messages/log.ts";

/** What a turn has read of its conversation, all in one statement, so that recall need not ask again. */
export type Known = {
  revision: number;
  claimsRevision: number;
  lastSeq: number;
  /** The latest that were said here, oldest first, with none left out up to `lastSeq`. */
  messages: readonly Message[];
  /** What was in the notes of the replies among them. */
  recalled: ReadonlyMap<string, Recalled>;
};
