"use server";

import { refresh } from "next/cache";
import { headers } from "next/headers";
import { z } from "zod";
import { revokeAllKeys } from "@/lib/accounts/api-keys.ts";
import { endSession, type Session, signOutEverywhere } from "@/lib/accounts/sessions.ts";
import { MAX_KEY_NAME_LENGTH } from "@/lib/config/limits.ts";
import { Problem } from "@/lib/config/problem.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { type ActionResult, act, parse } from "../edge.ts";
import { currentSession, requirePerson } from "../session.ts";

const NAME_RULE = `must have 1 to ${MAX_KEY_NAME_LENGTH} characters, on one line`;

const newKeySchema = z.object({
  name: z
    .string(NAME_RULE)
    .trim()
    .refine((name) => name.length <= MAX_KEY_NAME_LENGTH && /^\P{Cc}+$/u.test(name), NAME_RULE),
});

/** The only time that the key itself is seen. */
export async function createApiKey(name: unknown): Promise<ActionResult<string>> {
  return act(async () => {
    await requirePerson();
    const { auth } = await getRuntime();
    const key = await auth.keys.create(await headers(), parse(newKeySchema, { name }).name);
    refresh();
    return key;
  });
}

export async function revokeApiKey(id: unknown): Promise<ActionResult<void>> {
  return act(async () => {
    await requirePerson();
    const { auth } = await getRuntime();
    await auth.keys.revoke(await headers(), parse(z.guid("must be a UUID"), id));
    refresh();
  });
}

/** An API key may not sign its owner out, and a guest's cookie is their only way back. */
async function requireRegisteredSession(): Promise<Session> {
  const [person, session] = [await requirePerson(), await currentSession()];
  if (!person.email || !session) throw new Problem("sign_in_required");
  return session;
}

export async function signOutDevice(sessionId: unknown): Promise<ActionResult<void>> {
  return act(async () => {
    const { userId } = await requireRegisteredSession();
    const id = parse(z.guid("must be a UUID"), sessionId);
    const wasSignedIn = await endSession((await getRuntime()).db, { id, userId });
    refresh();
    if (!wasSignedIn) throw new Problem("not_found");
  });
}

export async function signOutAllDevices(revokesKeys: unknown): Promise<ActionResult<void>> {
  return act(async () => {
    const { userId } = await requireRegisteredSession();
    const alsoKeys = parse(z.boolean("must be true or false"), revokesKeys);
    await (await getRuntime()).db.transaction().execute(async (trx) => {
      await signOutEverywhere(trx, userId);
      if (alsoKeys) await revokeAllKeys(trx, userId);
    });
  });
}
