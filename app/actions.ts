"use server";

import { refresh } from "next/cache";
import { cookies, headers } from "next/headers";
import { needsSecureCookies } from "@/lib/accounts/https.ts";
import { profileChangeSchema } from "@/lib/accounts/profile.ts";
import { newLockCode } from "@/lib/care/age/lock-code.ts";
import { DAY, SECOND } from "@/lib/config/clock.ts";
import { LOCALE_COOKIE, toLocale } from "@/lib/i18n/locale.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { browserMark, markBrowser } from "./age-mark.ts";
import { changeOwnProfile } from "./change-profile.ts";
import { type ActionResult, act, parse } from "./edge.ts";
import { currentPerson, requirePerson } from "./session.ts";

export async function saveProfile(change: unknown): Promise<ActionResult<void>> {
  return act(async () => {
    const person = await requirePerson();
    await changeOwnProfile(person, parse(profileChangeSchema, change));
    refresh();
  });
}

/** The welcome's "No". Of a visitor with no account, the server keeps nothing. */
export async function declareMinor(locality: unknown): Promise<ActionResult<void>> {
  return act(async () => {
    const person = await currentPerson();
    const change = parse(profileChangeSchema.pick({ locale: true, timeZone: true }), locality);
    if (person) await changeOwnProfile(person, { ...change, adult: false });
    else await markBrowser((await browserMark()) ?? newLockCode());
    refresh();
  });
}

export async function setVisitorLocale(locale: unknown): Promise<void> {
  (await cookies()).set(LOCALE_COOKIE, toLocale(String(locale)) ?? "en", {
    maxAge: (365 * DAY) / SECOND,
    sameSite: "lax",
    secure: needsSecureCookies((await getRuntime()).settings, await headers()),
  });
}
