import { hash } from "node:crypto";
import { APIError } from "better-auth/api";
import { DAY, HOUR, later, MINUTE, SECOND } from "../config/clock.ts";
import type { GuessKind } from "../db/sign-in-tables.ts";
import type { Db } from "../db/tables.ts";

const FREE_GUESSES = 5;
const FORGOTTEN_AFTER = DAY;
// Only someone who has the password gets to guess codes, and there are only a million.
const LONGEST_WAIT: Record<GuessKind, number> = {
  password: 15 * MINUTE,
  known_password: 15 * MINUTE,
  code: HOUR,
};

/** Guesses are counted by address and not by user, so one that has no account is treated just the same. */
export type Guess = { email: string; kind: GuessKind };

const accountOf = (email: string): string => hash("sha256", email.toLowerCase());

/** The milliseconds for which `count` wrong guesses in a row hold back the next. */
function waitAfter(count: number, kind: GuessKind): number {
  return count < FREE_GUESSES ? 0 : Math.min(MINUTE * 2 ** (count - FREE_GUESSES), LONGEST_WAIT[kind]);
}

/**
 * Counts a guess as wrong before it is checked, so that many sent at once cannot slip through. One that comes too
 * soon is refused, and does not make the wait longer.
 */
export async function countGuess(db: Db, { email, kind }: Guess, now: Date): Promise<void> {
  const key = { account: accountOf(email), kind };
  const left = await db.transaction().execute(async (trx) => {
    // The update changes nothing, and locks the row.
    const row = await trx
      .insertInto("guesses")
      .values({ ...key, count: 0, lastAt: now })
      .onConflict((conflict) => conflict.columns(["account", "kind"]).doUpdateSet({ kind }))
      .returning(["count", "lastAt"])
      .executeTakeFirstOrThrow();
    const since = Math.max(0, now.getTime() - row.lastAt.getTime());
    const count = since < FORGOTTEN_AFTER ? row.count : 0;
    if (since < waitAfter(count, kind)) return waitAfter(count, kind) - since;
    await trx
      .updateTable("guesses")
      .set({ count: count + 1, lastAt: now })
      .where((eb) => eb.and(key))
      .execute();
    return 0;
  });
  if (left === 0) return;
  const seconds = Math.ceil(left / SECOND);
  throw new APIError(
    "TOO_MANY_REQUESTS",
    { code: "TOO_MANY_GUESSES", message: `Too many tries. Try again in ${seconds} seconds.` },
    { "retry-after": String(seconds) },
  );
}

/** For a request that failed before its guess was checked. */
export async function uncountGuess(db: Db, { email, kind }: Guess): Promise<void> {
  await db
    .updateTable("guesses")
    .set((eb) => ({ count: eb("count", "-", 1) }))
    .where((eb) => eb.and({ account: accountOf(email), kind }))
    .where("count", ">", 0)
    .execute();
}

/** Of every kind, unless some are named. */
export async function forgetGuesses(db: Db, email: string, ...kinds: GuessKind[]): Promise<void> {
  await db
    .deleteFrom("guesses")
    .where("account", "=", accountOf(email))
    .$if(kinds.length > 0, (query) => query.where("kind", "in", kinds))
    .execute();
}

export async function deleteOldGuesses(db: Db, now: Date): Promise<void> {
  await db.deleteFrom("guesses").where("lastAt", "<=", later(now, -FORGOTTEN_AFTER)).execute();
}
