import { copyFile, readdir, stat, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { readSettings } from "../lib/config/settings.ts";
import { STARTER_CHECKPOINT } from "../lib/models/embedded/catalog.ts";
import { fetchCheckpoint } from "../lib/models/embedded/download.ts";
import { startFakeHub } from "./fake-hub.ts";
import { adult, client, freePort, startServer } from "./server.ts";
import { emptyStorage, hubEnv, scratchFolder } from "./storage.ts";
import { eventually } from "./world.ts";

async function newInstall(hubUrl) {
  const [storage, models] = [await emptyStorage(), await scratchFolder()];
  onTestFinished(() => Promise.all([storage.remove(), models.remove()]));
  const env = {
    ...storage.env,
    PERTO_MODELS_DIR: models.path,
    HF_ENDPOINT: hubUrl,
    PERTO_EMBEDDING_MODEL: "off",
  };
  async function start(extra = {}) {
    const server = await startServer({ ...env, ...extra });
    onTestFinished(() => server.stop("SIGKILL"));
    return { ...server, printed: () => server.output, health: () => client(server.url).get("/api/health") };
  }
  return { models: models.path, start };
}

async function hubWith(file) {
  const hub = await startFakeHub(file);
  onTestFinished(hub.close);
  return hub;
}

describe.skipIf(!process.env.TEST_HAS_MODELS)("with nothing configured", () => {
  const starterFile = () => fetchCheckpoint(readSettings(hubEnv), STARTER_CHECKPOINT, () => {});

  // The starter's weights stand in for the default model's, which are 3 GB.
  test("the default model is downloaded with the page up, resumes after a kill, and answers", {
    tags: "slow",
  }, async () => {
    const { size } = await stat(await starterFile());
    const hub = await hubWith(await starterFile());
    hub.stallAfter = 0.7 * size;
    const install = await newInstall(hub.url);

    const first = await install.start();
    await eventually(async () =>
      expect((await first.health()).body.models.chat.doneBytes).toBeGreaterThan(0.6 * size),
    );
    expect(await first.health()).toMatchObject({
      status: 503,
      body: { status: "starting", models: { chat: { totalBytes: size } } },
    });
    expect(await (await fetch(first.url)).text()).toMatch(
      /Downloading gemma-4-E2B-it-GGUF:Q4_K_M: \d+ of 145 MB/,
    );
    expect(first.printed()).toMatch(/Downloading gemma-4-E2B.* \[#+-+\] \d0% of 145 MB/);
    // The downloader notes its place past the end of the file.
    await eventually(async () => {
      const partial = (await readdir(install.models)).find((name) => name.endsWith(".ipull"));
      expect((await stat(join(install.models, partial))).size).toBeGreaterThan(size);
    });
    await first.stop("SIGKILL");

    hub.release();
    hub.bytesSent = 0;
    const second = await install.start();
    await eventually(async () =>
      expect(await second.health()).toMatchObject({ status: 200, body: { models: { starter: false } } }),
    );
    expect(hub.paths[0]).toBe("/v2/giladgd/gemma-4-E2B-it-GGUF/manifests/Q4_K_M");
    expect(hub.bytesSent).toBeLessThan(size);
    const user = await adult(second.url);
    // It samples at random, and now and then says only what the filters cut.
    await eventually(async () => expect((await user.say("Hello!")).body.reply.text).toMatch(/\S/));
  });

  test("when the hub refuses the default, the starter answers under a banner", async () => {
    const install = await newInstall((await hubWith(undefined)).url);
    await copyFile(await starterFile(), join(install.models, basename(await starterFile())));
    const server = await install.start();

    await eventually(() =>
      expect(server.printed()).toMatch(/Could not get the chat model gemma.*403.*the starter/s),
    );
    expect(await server.health()).toMatchObject({ status: 200, body: { models: { starter: true } } });
    expect(await (await fetch(server.url)).text()).toMatch(
      /<aside(?:(?!<\/aside>).)*>This is the starter model/,
    );
  });
});

test("with no hub it asks to be set up, and a message is kept and told why it has no reply", async () => {
  const install = await newInstall(`http://127.0.0.1:${await freePort()}`);
  // As a compose file passes a setting that was left unfilled.
  const server = await install.start({ OPENAI_BASE_URL: "" });
  await eventually(() =>
    expect(server.printed()).toContain(`There is no chat model. Choose one at ${server.url}/setup`),
  );

  expect(await server.health()).toMatchObject({ status: 503, body: { status: "needs_setup" } });
  expect((await fetch(server.url)).url).toBe(`${server.url}/setup`);
  const user = await adult(server.url);
  expect(await user.say("anyone there?")).toMatchObject({ status: 503, body: { code: "model_missing" } });
  expect(await user.transcript()).toContain("anyone there?");
});

test("a model that was asked for by name is never swapped for another", async () => {
  const hub = await hubWith(undefined);
  const server = await (await newInstall(hub.url)).start({ PERTO_CHAT_MODEL: "hf:someone/model:Q4_K_M" });
  await eventually(() =>
    expect(server.printed()).toContain("There is no chat model. Check PERTO_CHAT_MODEL."),
  );
  expect(hub.paths).toEqual(["/v2/someone/model/manifests/Q4_K_M"]);
});

test("weights that do not match their checksum are thrown away", async () => {
  const models = await scratchFolder();
  onTestFinished(models.remove);
  const checkpoint = { ...STARTER_CHECKPOINT, repository: "someone/model.gguf" };
  await writeFile(join(models.path, "served"), "{}");
  const hub = await hubWith(join(models.path, "served"));

  await expect(
    fetchCheckpoint({ modelsDir: models.path, hubUrl: hub.url }, checkpoint, () => {}),
  ).rejects.toThrow("checksum");
  expect((await readdir(models.path)).filter((name) => !name.endsWith(".lock"))).toEqual(["served"]);
});
