import { z } from "zod";
import type { Person } from "../../accounts/people.ts";
import type { AgeCheck } from "../../config/age-check-settings.ts";
import { type Clock, SECOND } from "../../config/clock.ts";
import { Problem } from "../../config/problem.ts";
import type { Settings } from "../../config/settings.ts";
import type { Db } from "../../db/tables.ts";
import type { Log } from "../../telemetry/log.ts";

type Parts = { db: Db; clock: Clock; log: Log; settings: Settings };

/** `url` is the provider's page, where the person can do the check. */
export type AgeRefusal = {
  code: "age_check_required" | "age_check_failed" | "age_check_unavailable";
  url?: string;
};

const TIMEOUT = 10 * SECOND;

// It becomes a link.
const page = z.url({ protocol: /^https?$/ });
const answerSchema = z.discriminatedUnion("status", [
  z.object({ status: z.literal("passed") }),
  z.object({ status: z.literal("pending"), url: page }),
  z.object({ status: z.literal("failed"), url: page.nullish() }),
]);

async function ask(
  check: AgeCheck,
  person: Person,
  returnUrl: string,
): Promise<z.infer<typeof answerSchema>> {
  const response = await fetch(check.url, {
    method: "POST",
    headers: { authorization: `Bearer ${check.secret}`, "content-type": "application/json" },
    body: JSON.stringify({ subject: person.id, locale: person.locale, country: person.country, returnUrl }),
    redirect: "error",
    signal: AbortSignal.timeout(TIMEOUT),
  });
  if (response.ok) return answerSchema.parse(await response.json());
  await response.body?.cancel();
  throw new Error(`It answered ${response.status}.`);
}

/** Null when the operator has no check, or the person has passed it. Only a pass is kept, so the rest can try again. */
export async function checkAge(
  { db, clock, log, settings }: Parts,
  person: Person,
): Promise<AgeRefusal | null> {
  if (!settings.ageCheck || person.ageChecked) return null;
  const answer = await ask(settings.ageCheck, person, `${settings.url}/`).catch((error) =>
    log.warn({ error }, "the age check at PERTO_AGE_CHECK_URL gave no usable answer"),
  );
  if (!answer) return { code: "age_check_unavailable" };
  if (answer.status === "pending") return { code: "age_check_required", url: answer.url };
  if (answer.status === "failed") return { code: "age_check_failed", url: answer.url ?? undefined };
  await db.updateTable("users").set({ ageCheckedAt: clock.now() }).where("id", "=", person.id).execute();
  return null;
}

export async function requireAgeCheck(parts: Parts, person: Person): Promise<void> {
  const refusal = await checkAge(parts, person);
  if (refusal) throw new Problem(refusal.code, { detail: refusal.url });
}
