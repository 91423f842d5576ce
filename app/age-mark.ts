import { cookies, headers } from "next/headers";
import { needsSecureCookies } from "@/lib/accounts/https.ts";
import { getPerson } from "@/lib/accounts/people.ts";
import { markInForce } from "@/lib/care/age/locks.ts";
import { DAY, SECOND } from "@/lib/config/clock.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { currentPerson } from "./session.ts";

// As long as browsers allow.
const LIFETIME = 400 * DAY;

/** Named after the session's, which sets two installs on one host apart. */
async function cookieName(): Promise<string> {
  return (await (await getRuntime()).auth.sessionCookieName()).replace("session_token", "age_lock");
}

/** The code of the lock on this browser, if there is one. */
export async function browserMark(): Promise<string | null> {
  const jar = await cookies();
  return markInForce((await getRuntime()).db, jar.get(await cookieName())?.value);
}

export async function markBrowser(code: string): Promise<void> {
  const { settings } = await getRuntime();
  (await cookies()).set(await cookieName(), code, {
    maxAge: LIFETIME / SECOND,
    httpOnly: true,
    sameSite: "lax",
    secure: needsSecureCookies(settings, await headers()),
  });
}

/** It reads the account again, since this very request may have locked it. */
export async function markBrowserIfLocked(): Promise<void> {
  const person = await currentPerson();
  const code = person && (await getPerson((await getRuntime()).db, person.id)).ageLock;
  if (code) await markBrowser(code);
}
