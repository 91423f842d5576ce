import { once } from "node:events";
import { Agent, request } from "node:http";
import { connect } from "node:net";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { gate, HANG, lastTurn, startScriptedModel } from "./scripted-model.ts";
import { adult, client, scriptedEnv, startServer } from "./server.ts";
import { readyStorage } from "./storage.ts";
import { eventually } from "./world.ts";

const streamed = (user, text) =>
  user.fetch("/api/v1/chat", {
    method: "POST",
    body: { persona: "ana", text },
    headers: { accept: "text/event-stream" },
  });

const answerTo = async (sent) => (await once(sent, "response"))[0];

function tryConnecting(port) {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect").finally(() => socket.destroy());
}

test("shutdown answers all that is in flight and leaves the rest, and a second signal does not wait", async () => {
  const [model, storage] = await Promise.all([startScriptedModel(), readyStorage()]);
  onTestFinished(() => model.close().then(storage.remove));
  async function start() {
    // Longer than the test may take, so that nothing passes by running out of time.
    const server = await startServer({ ...storage.env, ...scriptedEnv(model), PERTO_SHUTDOWN_GRACE: "3600" });
    onTestFinished(() => server.stop("SIGKILL"));
    return server;
  }
  const server = await start();
  const [ada, ben, cy] = [await adult(server.url), await adult(server.url), await adult(server.url)];
  const rest = gate();
  model.usually = () => ["First. ", rest, "Last."];

  const whole = ada.say("one");
  const stream = await streamed(ben, "one");
  await eventually(() => expect(model.requests).toHaveLength(2));
  const awaited = await streamed(ada, "queued, and waited for");
  await (await streamed(ben, "queued, and left")).body.cancel();
  const watching = await ben.watch();
  const idle = await cy.watch();
  const upload = request(`${server.url}/api/v1/chat`, {
    method: "POST",
    headers: { cookie: cy.cookie, expect: "100-continue" },
  });
  await once(upload, "continue");
  upload.write('{"persona": "ana",');
  const ready = (agent) => answerTo(request(`${server.url}/api/health/ready`, { agent }).end());
  // One of them stays open and idle to the end.
  const proxies = [new Agent({ keepAlive: true }), new Agent({ keepAlive: true })];
  for (const agent of proxies) expect((await json(await ready(agent))).status).toBe("ready");

  const stopped = server.stop();
  await idle.text();
  await expect(tryConnecting(server.port)).rejects.toThrow("ECONNREFUSED");
  const draining = await ready(proxies[0]);
  expect([draining.statusCode, draining.headers.connection]).toEqual([503, "close"]);
  expect((await json(draining)).status).toBe("draining");

  const uploaded = answerTo(upload.end('"text": "sent slowly"}'));
  rest.open();
  expect((await whole).body.reply.text).toBe("First. Last.");
  expect((await json(await uploaded)).reply.text).toBe("First. Last.");
  for (const response of [stream, awaited]) expect(await response.text()).toContain('"type":"finish"');
  expect(await watching.text()).toContain("First. Last.");
  expect(await stopped).toBe(0);
  expect(model.requests.map(lastTurn).join()).not.toContain("queued, and left");

  model.reset();
  model.usually = () => ["Half. ", HANG];
  const next = await start();
  await eventually(() => expect(model.requests.map(lastTurn).join()).toContain("queued, and left"));

  // Nobody reads its log any more, which must not matter.
  next.child.stderr.destroy();
  for (let n = 0; n < 3; n++) expect((await client(next.url).get("/api/health/live")).status).toBe(200);
  const cutOff = await streamed(client(next.url, { cookie: cy.cookie }), "two");
  const signals = setInterval(() => next.child.kill("SIGINT"), 200);
  expect(await next.stop().finally(() => clearInterval(signals))).toBe(0);
  expect(await cutOff.text()).toContain('"type":"data-problem"');
});
