import { afterAll, beforeAll, beforeEach } from "vitest";
import { startScriptedModel } from "./scripted-model.ts";
import { scriptedEnv, startServer } from "./server.ts";
import { readyStorage } from "./storage.ts";

/** One production server on an empty database, with a scripted model, for a test file. */
export function useInstall(env = {}) {
  const install = {};
  beforeAll(async () => {
    install.model = await startScriptedModel();
    install.storage = await readyStorage();
    install.server = await startServer({ ...install.storage.env, ...scriptedEnv(install.model), ...env });
    install.url = install.server.url;
  });
  beforeEach(() => install.model.reset());
  afterAll(async () => {
    await install.model.close();
    await install.server.stop();
    await install.storage.remove();
  });
  return install;
}
