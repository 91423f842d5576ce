"use server";

import { refresh } from "next/cache";
import { z } from "zod";
import { inviteSomeone, revokeInvitation } from "@/lib/accounts/invitations.ts";
import { ANSWERS } from "@/lib/accounts/requests.ts";
import { ROLES } from "@/lib/accounts/roles.ts";
import { signSomeoneOut } from "@/lib/accounts/sign-someone-out.ts";
import { Problem } from "@/lib/config/problem.ts";
import { answerRequest, changeRole, type Effect, eraseSomeone } from "@/lib/privacy/two-admins.ts";
import { getRuntime, type Runtime } from "@/lib/runtime.ts";
import { type ActionResult, act, parse } from "../../edge.ts";
import { requireAdmin } from "../../staff.ts";

// Ids are compared as text too, and Postgres would take one in capitals for the same.
const idSchema = z.guid("must be a UUID").toLowerCase();

function asAdmin<T>(work: (runtime: Runtime, adminId: string) => Promise<T>): Promise<ActionResult<T>> {
  return act(async () => {
    const { id } = await requireAdmin();
    const result = await work(await getRuntime(), id);
    refresh();
    return result;
  });
}

export async function assignRole(userId: unknown, role: unknown): Promise<ActionResult<Effect>> {
  return asAdmin((runtime, adminId) =>
    changeRole(runtime, adminId, parse(idSchema, userId), parse(z.enum(ROLES), role)),
  );
}

export async function erasePerson(userId: unknown): Promise<ActionResult<Effect>> {
  return asAdmin((runtime, adminId) => eraseSomeone(runtime, adminId, parse(idSchema, userId)));
}

export async function signPersonOut(userId: unknown): Promise<ActionResult<void>> {
  return asAdmin(({ db, clock }, adminId) =>
    signSomeoneOut(db, adminId, parse(idSchema, userId), clock.now()),
  );
}

export async function decideRequest(id: unknown, answer: unknown): Promise<ActionResult<void>> {
  return asAdmin((runtime, adminId) =>
    answerRequest(runtime, adminId, parse(idSchema, id), parse(z.enum(ANSWERS), answer)),
  );
}

export async function invite(): Promise<ActionResult<string>> {
  return asAdmin(async ({ db, clock, settings }, adminId) => {
    if (settings.signup !== "invite")
      throw new Problem("invalid_input", { detail: "Invitations need PERTO_SIGNUP=invite." });
    return `${settings.url}/join/${await inviteSomeone(db, adminId, clock.now())}`;
  });
}

export async function cancelInvitation(id: unknown): Promise<ActionResult<void>> {
  return asAdmin(({ db, clock }, adminId) => revokeInvitation(db, adminId, parse(idSchema, id), clock.now()));
}
