import { afterAll, beforeEach, expect, test } from "vitest";
import { HANG, refuse, startScriptedModel } from "../../test/scripted-model.ts";
import { listModels } from "./list-models.ts";
import { tryServer } from "./try-server.ts";

const model = await startScriptedModel();
const server = { kind: "server", baseUrl: model.url, model: "small", apiKey: "sk-secret" };
const patient = { modelTimeoutMs: 60_000 };
beforeEach(() => model.reset());
afterAll(() => model.close());

test("a test is one call with only the fields that a chat sends, cancelled at the first word", async () => {
  model.next("Hi", HANG);
  await tryServer(server, patient);
  expect(model.requests).toHaveLength(1);
  const { authorization, closed, ...body } = model.requests[0];
  expect(Object.keys(body).sort()).toEqual(["messages", "model", "stream", "stream_options", "temperature"]);
  expect(authorization).toBe("Bearer sk-secret");
  await closed;
});

test.for([
  [refuse(401, "Incorrect API key provided: sk-secret"), "model_key_refused"],
  [refuse(400, "API key not valid"), "model_key_refused"],
  [refuse(400, "Invalid model: small"), "model_not_found"],
  [refuse(400, "small is not a valid model ID"), "model_not_found"],
  [refuse(429, "quota", "insufficient_quota"), "model_no_credit"],
  [" ", "model_empty"],
])("%j is named %s, without the server's own words", async ([step, code]) => {
  model.next(step);
  await expect(tryServer(server, patient)).rejects.toMatchObject({ code, message: code, detail: undefined });
});

test("a model that never gets past its reasoning times out", async () => {
  model.next("<think>Well", HANG);
  await expect(tryServer(server, { modelTimeoutMs: 200 })).rejects.toMatchObject({ code: "model_timeout" });
});

test("a server's models are listed once each, or the cause is named", async () => {
  model.lists = (authorization) => (authorization === "Bearer sk-secret" ? ["b", "a", "b"] : refuse(401));
  expect(await listModels({ ...server, baseUrl: `${model.url}/` })).toEqual(["a", "b"]);
  await expect(listModels({ baseUrl: model.url })).rejects.toMatchObject({ code: "model_key_refused" });
  for (const answer of [refuse(404), [7], "not JSON", ["x".repeat(9_000_000)]]) {
    model.lists = () => answer;
    await expect(listModels(server)).rejects.toMatchObject({ code: "model_list_missing" });
  }
});

test("a server that has stopped is unreachable", async () => {
  const stopped = await startScriptedModel();
  await stopped.close();
  const gone = { ...server, baseUrl: stopped.url };
  await expect(tryServer(gone, patient)).rejects.toMatchObject({ code: "model_unreachable" });
  await expect(listModels(gone)).rejects.toMatchObject({ code: "model_unreachable" });
});
