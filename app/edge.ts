import type { z } from "zod";
import { isProblem, Problem } from "@/lib/config/problem.ts";
import { isDatabaseOutage } from "@/lib/db/outage.ts";
import { getRuntime } from "@/lib/runtime.ts";
import { markBrowserIfLocked } from "./age-mark.ts";

/** Input is parsed once, here, and a mistake is named by its field. */
export function parse<T>(schema: z.ZodType<T>, input: unknown): T {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const mistakes = parsed.error.issues.map(({ path, message }) => `${path.join(".") || "body"}: ${message}`);
  throw new Problem("invalid_input", { detail: mistakes.slice(0, 5).join("; ") });
}

/** An unexpected error is logged, and the caller learns only that there was one. A lock marks the browser. */
export async function asProblem(error: unknown): Promise<Problem> {
  if (isProblem(error) && error.code === "age_locked") await markBrowserIfLocked();
  if (isProblem(error)) return error;
  (await getRuntime()).log.error({ error }, "a request failed");
  return new Problem(isDatabaseOutage(error) ? "database_unavailable" : "internal");
}

export type ActionResult<T = undefined> =
  { ok: true; value: T } | { ok: false; code: Problem["code"]; detail?: string };

/** The body of a server action. Next hides a thrown error from the browser, so a failure is returned. */
export async function act<T>(work: () => Promise<T>): Promise<ActionResult<T>> {
  try {
    return { ok: true, value: await work() };
  } catch (error) {
    const { code, detail } = await asProblem(error);
    return { ok: false, code, detail };
  }
}
