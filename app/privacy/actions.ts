"use server";

import { refresh } from "next/cache";
import { z } from "zod";
import { eraseAccount, eraseRelationship } from "@/lib/privacy/erase.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { type ActionResult, act, parse } from "../edge.ts";
import { requirePerson } from "../session.ts";

/** Gives the id of the conversation that went, under which the browser keeps its drafts. */
export async function eraseMyRelationship(persona: unknown): Promise<ActionResult<string | null>> {
  return act(async () => {
    const { id } = await requirePerson();
    const erased = await eraseRelationship(await getRuntime(), id, parse(z.string(), persona));
    refresh();
    return erased;
  });
}

export async function eraseMyAccount(): Promise<ActionResult<void>> {
  return act(async () => {
    const { id } = await requirePerson();
    await eraseAccount(await getRuntime(), id);
  });
}
