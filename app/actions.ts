"use server";

import { refresh } from "next/cache";
import { cookies } from "next/headers";
import { changeProfile } from "@/lib/accounts/people.ts";
import { profileChangeSchema } from "@/lib/accounts/profile.ts";
import { DAY, SECOND } from "@/lib/config/clock.ts";
import { LOCALE_COOKIE, toLocale } from "@/lib/i18n/locale.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { type ActionResult, act, parse } from "./edge.ts";
import { requirePerson } from "./session.ts";

export async function saveProfile(change: unknown): Promise<ActionResult<void>> {
  return act(async () => {
    const person = await requirePerson();
    const { db, clock, settings } = await getRuntime();
    await changeProfile(db, person.id, parse(profileChangeSchema, change), clock.now(), settings.defaults);
    refresh();
  });
}

export async function setVisitorLocale(locale: unknown): Promise<void> {
  (await cookies()).set(LOCALE_COOKIE, toLocale(String(locale)) ?? "en", {
    maxAge: (365 * DAY) / SECOND,
    sameSite: "lax",
  });
}
