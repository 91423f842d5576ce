"use server";

import { z } from "zod";
import { markWarningRead } from "@/lib/privacy/retention-rule.ts";
import { markHostsTold } from "@/lib/privacy/told-hosts.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { type ActionResult, act, parse } from "./edge.ts";
import { requirePerson } from "./session.ts";

export async function dismissMissedWarning(): Promise<ActionResult<void>> {
  return act(async () => {
    const { id } = await requirePerson();
    await markWarningRead((await getRuntime()).db, id);
  });
}

export async function dismissNewHosts(shown: unknown): Promise<ActionResult<void>> {
  return act(async () => {
    const { id } = await requirePerson();
    await markHostsTold(await getRuntime(), id, parse(z.array(z.string()), shown));
  });
}
