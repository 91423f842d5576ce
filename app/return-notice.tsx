import type { ReactNode } from "react";
import { MissedWarning } from "@/components/account/retention.tsx";
import type { Person } from "@/lib/accounts/people.ts";
import { missedWarning, ruleFor } from "@/lib/privacy/retention-rule.ts";
import { getRuntime } from "@/lib/runtime.ts";

/** Nothing, unless the person's return has cancelled a warning of erasure. */
export async function ReturnNotice({ person }: { person: Person }): Promise<ReactNode> {
  const { db, settings } = await getRuntime();
  const warnedAt = await missedWarning(db, person.id);
  return (
    warnedAt && <MissedWarning warnedAt={warnedAt.toISOString()} rule={ruleFor(person, settings.retention)} />
  );
}
