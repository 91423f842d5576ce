import { expect, onTestFinished, test, vi } from "vitest";
import { freePort } from "../test/server.ts";
import { scratchFolder } from "../test/storage.ts";
import { getRuntime } from "./runtime.ts";

test("a start that failed is tried again by the next request", async () => {
  const { path, remove } = await scratchFolder();
  onTestFinished(remove);
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv("PERTO_DATA_DIR", path);
  vi.stubEnv("PERTO_MODELS_DIR", path);
  for (const port of [await freePort(), await freePort()]) {
    vi.stubEnv("DATABASE_URL", `postgres://perto@127.0.0.1:${port}/perto`);
    await expect(getRuntime()).rejects.toThrow(`127.0.0.1:${port}`);
  }
});
