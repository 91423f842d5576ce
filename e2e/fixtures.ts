import { test as base, expect } from "@playwright/test";
import { writeTestPersona } from "../test/persona.ts";
import { startScriptedModel } from "../test/scripted-model.ts";
import { scriptedEnv, startServer } from "../test/server.ts";
import { readyStorage, scratchFolder } from "../test/storage.ts";
import { chatPage } from "./chat-page.ts";
import { memoryPage } from "./memory-page.ts";

export const test = base.extend({
  /** A server with a scripted model and a second persona, shared by the tests. Each test is a new guest on it. */
  shared: [
    async ({ browserName: _ }, use) => {
      const model = await startScriptedModel();
      const storage = await readyStorage();
      const personas = await scratchFolder();
      await writeTestPersona(personas.path);
      const server = await startServer({
        ...storage.env,
        ...scriptedEnv(model),
        PERTO_PERSONAS_DIR: personas.path,
      });
      await use({ model, server });
      await model.close();
      await server.stop();
      await Promise.all([storage.remove(), personas.remove()]);
    },
    { scope: "worker", timeout: 180_000 },
  ],
  baseURL: ({ shared }, use) => use(shared.server.url),
  async model({ shared }, use) {
    shared.model.reset();
    await use(shared.model);
  },
  /** Starts a server of the test's own. Calling it again restarts on the same data. */
  async startOwn({ browserName: _ }, use) {
    const storage = await readyStorage();
    let server = null;
    await use(async (env) => {
      await server?.stop();
      server = await startServer({ ...storage.env, PORT: server?.port, ...env });
      return server;
    });
    await server?.stop();
    await storage.remove();
  },
  memory: ({ page }, use) => use(memoryPage(page)),
  async chat({ page }, use) {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (line) => line.text().includes("Content Security Policy") && errors.push(line.text()));
    await use(chatPage(page));
    expect(errors).toEqual([]);
  },
});

/** For `test.use`: a server of the test's own, whose embeddings come from the scripted model's `embeds`. */
export const WITH_EMBEDDER = {
  async baseURL({ model, startOwn }, use) {
    model.embeds = (texts) => texts.map(() => [1, 0]);
    const embedder = { PERTO_EMBEDDING_BASE_URL: model.url, PERTO_EMBEDDING_MODEL: "scripted" };
    await use((await startOwn({ ...scriptedEnv(model), ...embedder })).url);
  },
};

export { expect };
