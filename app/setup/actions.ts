"use server";

import { refresh } from "next/cache";
import { z } from "zod";
import { type AuditAction, recordAudit } from "@/lib/accounts/audit.ts";
import { readLockCode } from "@/lib/care/age/lock-code.ts";
import { liftLock } from "@/lib/care/age/locks.ts";
import { Problem } from "@/lib/config/problem.ts";
import { chooseChatModel, hostOf, withStoredKey } from "@/lib/conversation/choose-model.ts";
import { listModels } from "@/lib/models/list-models.ts";
import { tryServer } from "@/lib/models/try-server.ts";
import { clearFlag } from "@/lib/progression/flags.ts";
import { getRuntime, type Runtime } from "@/lib/runtime.ts";
import { type ActionResult, act, parse } from "../edge.ts";
import { requireAdmin } from "../staff.ts";
import { addressSchema, serverSchema, sourceSchema } from "./inputs.ts";

type ModelAdmin = { runtime: Runtime; actorId: string };

async function modelAdmin(): Promise<ModelAdmin> {
  const { id: actorId } = await requireAdmin();
  const runtime = await getRuntime();
  if (runtime.settings.chat) throw new Problem("invalid_input", { detail: "PERTO_CHAT_MODEL is set." });
  return { runtime, actorId };
}

/** Logs the call before it is made, however it ends, and gives the server with its key. */
async function aboutToCall<T extends z.infer<typeof addressSchema>>(
  { runtime, actorId }: ModelAdmin,
  action: AuditAction,
  server: T,
): Promise<T> {
  await recordAudit(runtime.db, { actorId, action, detail: hostOf(server) }, runtime.clock.now());
  return withStoredKey(runtime, server);
}

export async function chooseModel(input: unknown): Promise<ActionResult<void>> {
  return act(async () => {
    const admin = await modelAdmin();
    const typed = parse(sourceSchema, input);
    const source = typed.kind === "server" ? await aboutToCall(admin, "model_tested", typed) : typed;
    await chooseChatModel(admin.runtime, source, admin.actorId);
    refresh();
  });
}

/** Saves nothing. Returns the milliseconds until the model's first word. */
export async function testConnection(input: unknown): Promise<ActionResult<number>> {
  return act(async () => {
    const admin = await modelAdmin();
    return tryServer(
      await aboutToCall(admin, "model_tested", parse(serverSchema, input)),
      admin.runtime.settings,
    );
  });
}

export async function suggestModels(input: unknown): Promise<ActionResult<string[]>> {
  return act(async () => {
    const admin = await modelAdmin();
    return listModels(await aboutToCall(admin, "models_listed", parse(addressSchema, input)));
  });
}

export async function dismissFlag(conversationId: unknown): Promise<ActionResult<void>> {
  return act(async () => {
    const { id: actorId } = await requireAdmin();
    const { db, clock } = await getRuntime();
    await clearFlag(db, parse(z.guid("must be a UUID"), conversationId), clock.now(), actorId);
    refresh();
  });
}

export async function unlockAge(typed: unknown): Promise<ActionResult<void>> {
  return act(async () => {
    const { id: actorId } = await requireAdmin();
    const code = readLockCode(parse(z.string(), typed));
    if (!code) throw new Problem("lock_code_mistyped");
    const { db, clock } = await getRuntime();
    await liftLock(db, code, clock.now(), actorId);
    refresh();
  });
}
