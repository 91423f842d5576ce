import { type RawBuilder, sql } from "kysely";
import { Problem } from "../config/problem.ts";
import type { Settings } from "../config/settings.ts";
import type { Person } from "./people.ts";

export type Barrier = "age_locked" | "adult_required" | "consent_withdrawn";

/** What in their own account keeps someone out of the chat. None of it stands before export or erasure. */
export function barrierOf({ ageLock, adult, chatConsent }: Person): Barrier | null {
  if (ageLock) return "age_locked";
  if (!adult) return "adult_required";
  return chatConsent ? null : "consent_withdrawn";
}

export function requireNoBarrier(person: Person): void {
  const barrier = barrierOf(person);
  if (barrier) throw new Problem(barrier);
}

/** In SQL: whether a lock or a withdrawal has come since they were let in. */
export const isBarredSince = (userId: string): RawBuilder<boolean> =>
  sql`(select age_lock is not null or (select granted from perto.consents
    where user_id = users.id and purpose = 'chat' order by seq desc limit 1) is false
    from perto.users where id = ${userId})`;

export function mayChat(person: Person, { ageCheck }: Pick<Settings, "ageCheck">): boolean {
  return barrierOf(person) === null && (!ageCheck || person.ageChecked);
}
