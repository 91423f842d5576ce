"use server";

import { refresh } from "next/cache";
import { z } from "zod";
import { createInvitation } from "@/lib/accounts/invitations.ts";
import { readLockCode } from "@/lib/care/age/lock-code.ts";
import { liftLock } from "@/lib/care/age/locks.ts";
import { Problem } from "@/lib/config/problem.ts";
import { chooseChatModel, withStoredKey } from "@/lib/conversation/choose-model.ts";
import { listModels } from "@/lib/models/list-models.ts";
import { tryServer } from "@/lib/models/try-server.ts";
import { clearFlag } from "@/lib/progression/flags.ts";
import { getRuntime, type Runtime } from "@/lib/runtime.ts";
import { type ActionResult, act, parse } from "../edge.ts";
import { requireAdmin } from "../staff.ts";
import { addressSchema, serverSchema, sourceSchema } from "./inputs.ts";

async function modelAdmin(): Promise<Runtime> {
  await requireAdmin();
  const runtime = await getRuntime();
  if (runtime.settings.chat) throw new Problem("invalid_input", { detail: "PERTO_CHAT_MODEL is set." });
  return runtime;
}

export async function chooseModel(input: unknown): Promise<ActionResult<void>> {
  return act(async () => {
    const runtime = await modelAdmin();
    const source = parse(sourceSchema, input);
    await chooseChatModel(runtime, source.kind === "server" ? await withStoredKey(runtime, source) : source);
    refresh();
  });
}

/** Saves nothing. Returns the milliseconds until the model's first word. */
export async function testConnection(input: unknown): Promise<ActionResult<number>> {
  return act(async () => {
    const runtime = await modelAdmin();
    return tryServer(await withStoredKey(runtime, parse(serverSchema, input)), runtime.settings);
  });
}

export async function suggestModels(input: unknown): Promise<ActionResult<string[]>> {
  return act(async () => {
    const runtime = await modelAdmin();
    return listModels(await withStoredKey(runtime, parse(addressSchema, input)));
  });
}

export async function dismissFlag(conversationId: unknown): Promise<ActionResult<void>> {
  return act(async () => {
    await requireAdmin();
    const { db, clock } = await getRuntime();
    await clearFlag(db, parse(z.guid("must be a UUID"), conversationId), clock.now());
    refresh();
  });
}

export async function unlockAge(typed: unknown): Promise<ActionResult<void>> {
  return act(async () => {
    await requireAdmin();
    const code = readLockCode(parse(z.string(), typed));
    if (!code) throw new Problem("lock_code_mistyped");
    const { db, clock } = await getRuntime();
    await liftLock(db, code, clock.now());
    refresh();
  });
}

export async function invite(): Promise<ActionResult<string>> {
  return act(async () => {
    await requireAdmin();
    const { db, clock, settings } = await getRuntime();
    return `${settings.url}/join/${await createInvitation(db, "user", clock.now())}`;
  });
}
