/** On Vercel there is no `bin/serve.ts`, which otherwise keeps the errors that Next prints from quoting a chat. */
export async function register(): Promise<void> {
  if (process.env.NEXT_RUNTIME !== "nodejs" || process.env.VERCEL !== "1") return;
  const { createLog, guardConsole } = await import("./lib/telemetry/log.ts");
  guardConsole(createLog("warn"));
}
