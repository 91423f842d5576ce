"use server";

import { refresh } from "next/cache";
import { headers } from "next/headers";
import { z } from "zod";
import { MAX_KEY_NAME_LENGTH } from "@/lib/config/limits.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { type ActionResult, act, parse } from "../edge.ts";
import { requirePerson } from "../session.ts";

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
