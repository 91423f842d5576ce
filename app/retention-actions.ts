"use server";

import { markWarningRead } from "@/lib/privacy/retention-rule.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { type ActionResult, act } from "./edge.ts";
import { requirePerson } from "./session.ts";

export async function dismissMissedWarning(): Promise<ActionResult<void>> {
  return act(async () => {
    const { id } = await requirePerson();
    await markWarningRead((await getRuntime()).db, id);
  });
}
