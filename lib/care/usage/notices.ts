import { z } from "zod";
import type { Person } from "../../accounts/people.ts";
import { DAY, later } from "../../config/clock.ts";
import type { Db } from "../../db/tables.ts";
import { readTogether } from "../../db/together.ts";
import { CATALOGS } from "../../i18n/catalog.ts";
import type { Locale } from "../../i18n/locale.ts";
import { looksLikeDependence } from "./dependence.ts";
import { claimNudge, noticedReader, postponeNudge, weekReader } from "./store.ts";
import { hasReachedCap } from "./usage.ts";

export const noticeView = z.object({ kind: z.enum(["ai", "cap", "nudge"]), text: z.string() });

export type Notice = z.infer<typeof noticeView>;

const BETWEEN_NUDGES = 7 * DAY;
// Right after a crisis, "talk to someone else" would read as being sent away.
const QUIET_AFTER_CRISIS = DAY;

export function wordNotice(kind: Notice["kind"], locale: Locale, name: string): string {
  return CATALOGS[locale].notices[kind].replace("{name}", () => name);
}

/** What the app, and not the persona, has to say beside a stored message. */
export async function noticesFor(
  db: Db,
  person: Person,
  message: { id: string; crisis: boolean },
  now: Date,
): Promise<Notice["kind"][]> {
  const { noticed, week } = await readTogether(db, {
    noticed: noticedReader(db, person.id),
    week: weekReader(db, person, now),
  });
  const kinds: Notice["kind"][] = noticed?.aiNoticeFor === message.id ? ["ai"] : [];
  if (message.crisis) {
    await postponeNudge(db, person.id, later(now, QUIET_AFTER_CRISIS));
    return kinds;
  }
  if (hasReachedCap(person, week)) return [...kinds, "cap"];
  const nudges =
    noticed?.nudgeFor === message.id ||
    (looksLikeDependence(week) &&
      (await claimNudge(db, person.id, message.id, now, later(now, BETWEEN_NUDGES))));
  return nudges ? [...kinds, "nudge"] : kinds;
}
