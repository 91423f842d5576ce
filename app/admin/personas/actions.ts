"use server";

import { refresh } from "next/cache";
import { z } from "zod";
import type { Editor } from "@/lib/persona/access.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { approve, turnDown } from "@/lib/studio/review.ts";
import { type ActionResult, act, parse } from "../../edge.ts";
import { requireAdmin } from "../../staff.ts";

async function requireReviewer(): Promise<Editor> {
  const { id, locale } = await requireAdmin();
  return { id, locale, isAdmin: true };
}

export async function approvePersona(slug: unknown, version: unknown): Promise<ActionResult<void>> {
  return act(async () => {
    const admin = await requireReviewer();
    await approve(await getRuntime(), admin, parse(z.string(), slug), parse(z.string(), version));
    refresh();
  });
}

export async function turnPersonaDown(slug: unknown): Promise<ActionResult<void>> {
  return act(async () => {
    const admin = await requireReviewer();
    await turnDown(await getRuntime(), admin, parse(z.string(), slug));
  });
}
