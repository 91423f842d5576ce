"use server";

import { z } from "zod";
import { claimAdmin } from "@/lib/accounts/invitations.ts";
import { Problem } from "@/lib/config/problem.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { type ActionResult, act, parse } from "../edge.ts";
import { requirePerson } from "../session.ts";

export async function becomeAdmin(token: unknown): Promise<ActionResult<void>> {
  return act(async () => {
    const person = await requirePerson();
    // A guest could lose the role with a cookie, and then nobody would have it.
    if (!person.email) throw new Problem("sign_in_required");
    const { db, clock } = await getRuntime();
    if (!(await claimAdmin(db, parse(z.string(), token), person.id, clock.now())))
      throw new Problem("link_invalid");
  });
}
