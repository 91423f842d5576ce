"use server";

import { refresh } from "next/cache";
import { z } from "zod";
import { startRotation } from "@/lib/privacy/key-upkeep.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { ROTATIONS } from "@/lib/vault/rotate-keys.ts";
import { type ActionResult, act, parse } from "../edge.ts";
import { requireAdmin } from "../staff.ts";

export async function rotateKeys(rotation: unknown): Promise<ActionResult<void>> {
  return act(async () => {
    const admin = await requireAdmin();
    await startRotation(await getRuntime(), parse(z.enum(ROTATIONS), rotation), admin.id);
    refresh();
  });
}
