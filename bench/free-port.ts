import { randomInt } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";

/** Below the range that the system hands out, or a connection could take it while its server is down. */
export async function freePort(): Promise<number> {
  const port = randomInt(12_000, 32_000);
  const probe = createServer().listen(port, "127.0.0.1");
  if (!(await once(probe, "listening").catch(() => null))) return freePort();
  await new Promise((resolve) => probe.close(resolve));
  return port;
}
