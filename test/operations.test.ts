import { get } from "node:http";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { useInstall } from "./install.ts";
import { gate, refuse, usage } from "./scripted-model.ts";
import { adult, client, logLines } from "./server.ts";
import { eventually } from "./world.ts";

const TOKEN = "a-token-for-prometheus";
const install = useInstall({ PERTO_METRICS_TOKEN: TOKEN });

const askForMetrics = (authorization) =>
  fetch(`${install.url}/api/metrics`, { headers: authorization ? { authorization } : {} });
const scrape = async () => (await askForMetrics(`Bearer ${TOKEN}`)).text();
const linesOf = (id) => logLines(install.server).filter(({ requestId }) => requestId === id);

/** `fetch` would unpack the answer. */
async function raw(path, headers = {}) {
  const response = await new Promise((resolve) =>
    get(install.url + path, { headers: { "accept-encoding": "gzip, deflate, br", ...headers } }, resolve),
  );
  return { headers: response.headers, bytes: await buffer(response) };
}

test("the probes name their checks, and a model's outage is reported without taking the instance out", async () => {
  const user = await adult(install.url);
  expect(await user.get("/api/health/live")).toMatchObject({ status: 200, body: { status: "alive" } });
  expect((await user.get("/api/health/ready")).body).toEqual({
    status: "ready",
    checks: { database: "ok", queue: "ok", models: { chat: "ok", embedder: "off" } },
  });

  install.model.next(refuse(401));
  await user.say("hello");
  expect(await user.get("/api/health/ready")).toMatchObject({
    status: 200,
    body: { status: "degraded", checks: { models: { chat: "failing" } } },
  });
  await user.say("hello again");
  expect((await user.get("/api/health/ready")).body.status).toBe("ready");
});

test("the metrics need their token, and name routes by their patterns, as the log does", async () => {
  for (const wrong of [undefined, "Bearer", `Bearer ${TOKEN}x`, `Basic ${TOKEN}`, TOKEN])
    expect((await askForMetrics(wrong)).status).toBe(401);

  const user = await adult(install.url);
  install.model.next("Hello.", usage(70, 3));
  await user.say("hi");
  const paths = ["/claim/okapi", "/reset/okapi", "/rooms/join/okapi", "/api/v1/personas/okapi?q=okapi"];
  for (const path of [...paths, "/okapi", "/_next/static/okapi.js", "/api/auth/okapi", "/%okapi"])
    await (await user.fetch(path, { headers: { "x-request-id": "paths" } })).text();

  await eventually(() => expect(linesOf("paths").filter(({ msg }) => msg === "request")).toHaveLength(8));
  const routes = linesOf("paths").flatMap(({ route }) => route ?? []);
  expect(routes.slice(0, 4)).toEqual([
    "/claim/[token]",
    "/reset/[token]",
    "/rooms/join/[token]",
    "/api/v1/personas/[slug]",
  ]);
  const metrics = await scrape();
  expect(metrics).toContain('perto_http_requests_total{method="GET",route="/claim/[token]",status="200"} 1');
  expect(metrics).toContain('perto_model_tokens_total{side="input"} 70');
  expect(metrics).toMatch(/^perto_sign_ups_total\{kind="email"\} [1-9]/m);
  expect(metrics + JSON.stringify(logLines(install.server))).not.toMatch(/okapi|127\.0\.0\.1/);
});

test("a request's id is in its answer, its problem and the lines of the reply that it began", async () => {
  const user = await adult(install.url);
  install.model.next(refuse(401));
  const body = { persona: "ana", text: "hello" };
  const failed = await user.call("POST", "/api/v1/chat", body, { "x-request-id": "trace-1" });
  expect([failed.headers.get("x-request-id"), failed.body.requestId]).toEqual(["trace-1", "trace-1"]);
  await eventually(() =>
    expect(linesOf("trace-1")).toMatchObject([
      { msg: "a chat model failed" },
      {
        msg: "request",
        method: "POST",
        route: "/api/v1/chat",
        status: failed.status,
        ms: expect.any(Number),
      },
    ]),
  );

  for (const given of ['a "quote"', "x".repeat(129), ""]) {
    const refused = await client(install.url, { "x-request-id": given }).get("/api/v1/me");
    expect(refused.body.requestId).toMatch(/^[\da-f-]{36}$/);
    expect(refused.headers.get("x-request-id")).toBe(refused.body.requestId);
  }
});

test("pages, assets and large JSON are gzipped, and nothing small, packed or streamed is", async () => {
  const { cookie, fetch: fetchAs } = await adult(install.url);
  const page = gunzipSync((await raw("/sign-in")).bytes).toString();
  for (const path of [/\/_next\/static\/[^"]+\.js/.exec(page)[0], "/api/v1/openapi.json"]) {
    const [packed, plain] = [await raw(path), await raw(path, { "accept-encoding": "gzip;q=0" })];
    expect(packed.headers.vary).toMatch(/accept-encoding/i);
    expect(gunzipSync(packed.bytes).equals(plain.bytes), path).toBe(true);
  }
  for (const path of ["/api/v1/me", "/api/v1/me/export", "/apple-icon.png"]) {
    const { headers, bytes } = await raw(path, { cookie });
    expect([headers["content-encoding"], bytes.length > 0], path).toEqual([undefined, true]);
  }

  const rest = gate();
  install.model.next("First. ", rest, "Last.");
  const stream = await fetchAs("/api/v1/chat", {
    method: "POST",
    body: { persona: "ana", text: "hello" },
    headers: { accept: "text/event-stream" },
  });
  expect(stream.headers.get("content-encoding")).toBeNull();
  let text = "";
  for await (const chunk of stream.body.pipeThrough(new TextDecoderStream())) {
    text += chunk;
    if (text.includes("First.")) rest.open();
  }
  expect(text).toContain("Last.");
});
