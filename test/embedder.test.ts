import { expect, onTestFinished, test } from "vitest";
import { readSettings } from "../lib/config/settings.ts";
import { ENCODER_NAME, openEmbedders, runsEncoderHere } from "../lib/models/open-embedders.ts";
import { SILENT } from "../lib/models/status.ts";
import { client, startServer } from "./server.ts";
import { hubEnv } from "./storage.ts";

const KEY = "only-for-tests";

test.runIf(process.env.TEST_HAS_MODELS)(
  "`perto embedder` stands in for the encoder, with the same vectors under the same name",
  async () => {
    const program = [process.execPath, "bin/embedder.ts"];
    const server = await startServer({ PERTO_EMBEDDING_API_KEY: KEY }, program, "embedder is listening");
    onTestFinished(() => server.stop());
    const settings = readSettings({
      PERTO_EMBEDDING_BASE_URL: `${server.url}/v1`,
      PERTO_EMBEDDING_MODEL: ENCODER_NAME,
      PERTO_EMBEDDING_API_KEY: KEY,
    });
    const remote = openEmbedders(settings, SILENT);
    const local = openEmbedders(readSettings(hubEnv), SILENT).embedder;
    onTestFinished(() => local.close());
    await Promise.all([remote.embedder.load(), local.load()]);

    expect(runsEncoderHere(settings)).toBe(false);
    expect(remote.encoder).toBe(remote.embedder);
    const texts = ["My sister lives in Braga.", "Hoje choveu o dia inteiro."];
    const expected = (await local.embed(texts)).map(({ embedder, vector }) => {
      return { embedder, vector: vector.map((value) => expect.closeTo(value, 4)) };
    });
    expect(await remote.encoder.embed(texts)).toEqual(expected);

    const ask = async (body, key = KEY) => {
      const answer = await client(server.url).call("POST", "/v1/embeddings", body, {
        authorization: `Bearer ${key}`,
      });
      return `${answer.status} ${answer.body.error?.message ?? answer.body.data.length}`;
    };
    const model = ENCODER_NAME;
    expect(await ask({ model, input: "one text" })).toBe("200 1");
    expect(await ask({ model, input: "hi" }, "wrong")).toMatch(/^401 .*PERTO_EMBEDDING_API_KEY/);
    expect(await ask({ model: "another", input: "hi" })).toMatch(/^404 .*MiniLM/);
    expect(await ask({ model, input: Array(33).fill("hi") })).toMatch(/^400 input: /);
    expect(await ask("{")).toMatch(/^400 .*not JSON/);
    expect(await ask({ model, input: "a".repeat(1024 * 1024) })).toMatch(/^413 /);
  },
);
