import { after } from "next/server";
import type { Runtime } from "@/lib/runtime.ts";

/** On a serverless host, keeps the function running until the reply, the jobs and the mail of this request are done. */
export function stayAwake({ settings, errands }: Runtime): void {
  if (settings.role !== "serverless") return;
  const ended = Promise.withResolvers<void>();
  after(() => ended.resolve());
  after(errands.accompany(ended.promise));
}
