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

export function mayChat(person: Person, { ageCheck }: Pick<Settings, "ageCheck">): boolean {
  return barrierOf(person) === null && (!ageCheck || person.ageChecked);
}
