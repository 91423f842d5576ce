import { mayChat, requireNoBarrier } from "../accounts/barrier.ts";
import { getPerson, type Person } from "../accounts/people.ts";
import { requireAgeCheck } from "../care/age/check.ts";
import { declaresMinor } from "../care/age/declares-minor.ts";
import { newLockCode } from "../care/age/lock-code.ts";
import { lockAccount } from "../care/age/locks.ts";
import { Problem } from "../config/problem.ts";
import { haltReplies } from "./paused.ts";
import type { Services } from "./services.ts";

/** For someone who was read for this very request. When it is false, `admit` says why. */
export function isAdmitted({ settings, clock }: Services, person: Person, text: string): boolean {
  return mayChat(person, settings) && !declaresMinor(text, clock.now());
}

/** Comes before whatever would have her answer. `text` is what they have just typed, if anything. */
export async function admit(services: Services, userId: string, text = ""): Promise<Person> {
  const { db, clock } = services;
  const person = await getPerson(db, userId);
  requireNoBarrier(person);
  if (declaresMinor(text, clock.now())) {
    await lockAccount(db, userId, newLockCode(), clock.now());
    await haltReplies(services, userId);
    throw new Problem("age_locked");
  }
  await requireAgeCheck(services, person);
  return person;
}
