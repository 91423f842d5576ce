"use server";

import { refresh } from "next/cache";
import { z } from "zod";
import { createInvitation } from "@/lib/accounts/invitations.ts";
import { apiKey, modelAddress, serverUrl } from "@/lib/config/model-settings.ts";
import { Problem } from "@/lib/config/problem.ts";
import { chooseChatModel } from "@/lib/conversation/choose-model.ts";
import { clearFlag } from "@/lib/progression/flags.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { type ActionResult, act, parse } from "../edge.ts";
import { requireAdmin } from "../session.ts";

const text = z.string().trim();

const sourceSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("server"),
    baseUrl: text.pipe(serverUrl),
    model: text.min(1),
    apiKey: text.transform((key) => key || undefined).pipe(apiKey.optional()),
  }),
  z.object({ kind: z.literal("embedded"), address: text.pipe(modelAddress) }),
]);

export async function chooseModel(source: unknown): Promise<ActionResult<void>> {
  return act(async () => {
    await requireAdmin();
    const runtime = await getRuntime();
    if (runtime.settings.chat) throw new Problem("invalid_input", { detail: "PERTO_CHAT_MODEL is set." });
    await chooseChatModel(runtime, parse(sourceSchema, source));
    refresh();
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

export async function invite(): Promise<ActionResult<string>> {
  return act(async () => {
    await requireAdmin();
    const { db, clock, settings } = await getRuntime();
    return `${settings.url}/join/${await createInvitation(db, "user", clock.now())}`;
  });
}
