import { changeProfile, type Person } from "../accounts/people.ts";
import type { ProfileChange } from "../accounts/profile.ts";
import { newLockCode } from "../care/age/lock-code.ts";
import { lockAccount } from "../care/age/locks.ts";
import { Problem } from "../config/problem.ts";
import { haltReplies } from "./paused.ts";
import type { Services } from "./services.ts";

/**
 * A change that the person asks for, with what follows from their answer about their age.
 * `mark` is their browser's. It stops new answers there, and not an adult who had already given theirs.
 */
export async function updateProfile(
  services: Services,
  person: Person,
  change: ProfileChange,
  mark: string | null,
): Promise<Person> {
  const { db, clock, settings } = services;
  if (change.adult && !person.adult && (person.ageLock || mark)) {
    if (mark) await lockAccount(db, person.id, mark, clock.now());
    throw new Problem("age_locked");
  }
  if (change.adult === false) await lockAccount(db, person.id, mark ?? newLockCode(), clock.now());
  const changed = await changeProfile(db, person.id, change, clock.now(), settings.defaults);
  if (change.adult === false || change.chatConsent === false) await haltReplies(services, person.id);
  return changed;
}
