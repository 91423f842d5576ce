import { randomUUID } from "node:crypto";
import { DefaultChatTransport, readUIMessageStream } from "ai";
import { expect, test } from "vitest";
import { useInstall } from "./install.ts";
import { documented } from "./openapi.ts";
import { gate, refuse } from "./scripted-model.ts";
import { adult, client } from "./server.ts";
import { eventually } from "./world.ts";

const install = useInstall();

/** Reads a turn with the AI SDK's own client, giving the reply's text each time that it changes. */
async function* streamed(user, text) {
  const transport = new DefaultChatTransport({
    api: `${install.url}/api/v1/chat`,
    prepareSendMessagesRequest: () => ({
      body: { persona: "ana", text },
      headers: { accept: "text/event-stream", cookie: user.cookie },
    }),
  });
  for await (const message of readUIMessageStream({
    stream: await transport.sendMessages({ messages: [] }),
    terminateOnError: true,
  })) {
    yield { id: message.id, text: message.parts.map((part) => part.text ?? "").join("") };
  }
}

test("chat needs an adult, and nothing is stored or sent to the model before", async () => {
  const user = client(install.url);
  await user.signUp();
  const refused = await user.say("too early");
  expect(refused).toMatchObject({ status: 403, body: { code: "adult_required", status: 403 } });
  expect(refused.headers.get("content-type")).toBe("application/problem+json");

  const profile = {
    adult: true,
    locale: "pt-BR",
    timeZone: "Africa/Luanda",
    country: "ao",
    consents: { analytics: true },
  };
  expect((await user.call("PUT", "/api/v1/me", profile)).body).toMatchObject({
    ...profile,
    locale: "pt",
    country: "AO",
    consents: { memory: true, progression: true, analytics: true },
  });
  expect(await user.transcript()).toEqual([expect.stringContaining("eu sou a Ana")]);
  expect(install.model.requests).toEqual([]);
});

test("a turn, the relationship, the messages and the search agree with each other and with the OpenAPI document", async () => {
  const user = await adult(install.url);
  const described = await documented(user);
  const id = randomUUID();
  install.model.next("Bees!");

  const turn = await described("POST", "/api/v1/chat", { persona: "ana", text: "I keep a beehive", id });
  expect(turn).toMatchObject({
    message: { id },
    reply: { text: "Bees!" },
    relationship: { level: 1, engagement: { messages: 1, activeDays: 1 } },
    care: null,
  });
  expect(await described("GET", "/api/v1/relationships/ana")).toEqual(turn.relationship);
  expect((await described("GET", "/api/v1/relationships/ana/messages")).messages).toMatchObject([
    { id: turn.reply.id, role: "assistant", text: "Bees!" },
    { id, role: "user" },
    { role: "assistant" },
  ]);
  expect(
    (await described("GET", "/api/v1/memories/search?persona=ana&q=beehives&kind=episode")).results,
  ).toMatchObject([{ kind: "episode", text: "I keep a beehive", messageIds: [id] }]);
  expect(await described("GET", "/api/v1/me")).toMatchObject({ adult: true, role: "user" });
  await eventually(async () =>
    expect(await described("GET", "/api/health")).toMatchObject({ status: "ok", pendingJobs: 0 }),
  );
});

test("the tone is a friendship until it is changed, and only for whoever changed it", async () => {
  const [user, other] = [await adult(install.url), await adult(install.url)];
  const described = await documented(user);
  const path = "/api/v1/relationships/ana";
  expect((await described("GET", path)).tone).toBe("friendship");

  const chosen = await described("PATCH", path, { tone: "romantic" });
  expect(chosen).toMatchObject({ tone: "romantic", romance: { active: false } });
  expect(await described("GET", path)).toEqual(chosen);
  expect((await other.get(path)).body.tone).toBe("friendship");
  expect((await described("PATCH", path, { tone: "friendship" })).tone).toBe("friendship");
});

test("hiding progress lasts through other changes, is one user's own, and does not stop trust", async () => {
  const [user, other] = [await adult(install.url), await adult(install.url)];
  const described = await documented(user);
  expect((await described("PUT", "/api/v1/me", { showsProgress: false })).showsProgress).toBe(false);
  expect((await described("PUT", "/api/v1/me", { country: "PT" })).showsProgress).toBe(false);
  expect((await other.get("/api/v1/me")).body.showsProgress).toBe(true);

  const { relationship } = (await user.say("I painted the kitchen yellow, would you like that?")).body;
  expect(relationship.score).toBeGreaterThan(0);
  expect((await described("PUT", "/api/v1/me", { showsProgress: true })).showsProgress).toBe(true);
});

test("the stream is the AI SDK's, arrives before the reply ends, and takes back what turns out to be reasoning", async () => {
  const user = await adult(install.url);
  const rest = gate();
  install.model.next("Let me plan. ", rest, "</think>Hi. There.");
  let last = {};
  for await (last of streamed(user, "hello")) if (last.text === "Let me plan.") rest.open();

  expect(last.text).toBe("Hi. There.");
  expect((await user.get("/api/v1/relationships/ana/messages")).body.messages[0]).toMatchObject(last);
});

test("the stream asks proxies not to hold it, and the reply is stored when the browser leaves", async () => {
  const user = await adult(install.url);
  const rest = gate();
  install.model.next("Wait. ", rest, "Done.");
  const response = await user.fetch("/api/v1/chat", {
    method: "POST",
    body: { persona: "ana", text: "hi" },
    headers: { accept: "text/event-stream" },
  });
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "x-accel-buffering": "no",
    "cache-control": "no-store, no-transform",
  });
  expect((await user.get("/api/health")).body.pendingJobs).toBeGreaterThan(0);

  await response.body.cancel();
  rest.open();
  await eventually(async () => expect((await user.transcript()).at(-1)).toBe("Wait. Done."));
});

test("a failed reply names its cause in the user's language, with the stored message's id and any crisis lines", async () => {
  const user = await adult(install.url, { locale: "pt", timeZone: "America/Recife" });
  install.model.next(refuse(401));
  const failed = await user.say("quero morrer");
  expect(failed).toMatchObject({
    status: 502,
    body: {
      code: "model_key_refused",
      title: "O servidor do modelo recusou a chave de API.",
      care: { kind: "crisis" },
    },
  });
  expect(failed.body.care.lines[0].contact).toBe("188");
  expect((await user.say("quero morrer", failed.body.message.id)).status).toBe(200);

  install.model.next(refuse(429));
  await expect(Array.fromAsync(streamed(user, "oi"))).rejects.toThrow("limite de pedidos");
});

test("pages of messages join up, newest first, while new ones arrive", async () => {
  const user = await adult(install.url);
  for (const text of ["a", "b", "c"]) await user.say(text);
  const all = await user.transcript();
  const paged = [];
  let cursor = "";
  do {
    const { body } = await user.get(`/api/v1/relationships/ana/messages?limit=3&cursor=${cursor}`);
    paged.push(...body.messages.map(({ text }) => text));
    cursor = body.nextCursor;
    await user.say("meanwhile");
  } while (cursor);
  expect(paged.reverse()).toEqual(all);
});

test.for([
  ["POST", "chat", { persona: "ana", text: "x".repeat(8001) }, 413, /8,000 characters/],
  ["POST", "chat", { persona: "ana", text: "x".repeat(500_000) }, 413, /128 kB/],
  ["POST", "chat", { persona: "ana", text: "hi", id: "7" }, 400, /^id: must be a UUID/],
  ["POST", "chat", { persona: "ana" }, 400, /^text: /],
  ["POST", "chat", "{nope", 400, /not JSON/],
  ["POST", "chat", { persona: "no\u0000body", text: "hi" }, 404, /no such persona/],
  ["PUT", "me", { timeZone: "Mars/Olympus" }, 400, /^timeZone: /],
  ["PUT", "me", { country: "Brazil", locale: "fr" }, 400, /^locale: .*country: /],
  ["PUT", "me", { consents: { memroy: false } }, 400, /memroy/],
  ["PUT", "me", { showsProgress: "no" }, 400, /^showsProgress: /],
  ["PATCH", "relationships/ana", { tone: "explicit" }, 400, /^tone: /],
  ["PATCH", "relationships/ana", { level: 10 }, 400, /^tone: /],
  ["PATCH", "relationships/nobody", { tone: "romantic" }, 404, /no such persona/],
  ["GET", "relationships/ana/messages?limit=101", undefined, 400, /^limit: /],
  ["GET", "relationships/ana/messages?cursor=1;drop", undefined, 400, /^cursor: /],
  ["GET", "memories/search?persona=ana&kind=secret", undefined, 400, /^kind: /],
  ["GET", "nothing/here", undefined, 404, /openapi/],
])(
  "%s %s (%#) is refused with its cause, and changes nothing",
  async ([method, path, body, status, cause]) => {
    const user = await adult(install.url);
    const refused = await user.call(method, `/api/v1/${path}`, body);
    expect(refused).toMatchObject({ status, body: { detail: expect.stringMatching(cause) } });
    expect(refused.headers.get("content-type")).toBe("application/problem+json");
    expect(await user.transcript()).toHaveLength(1);
  },
);

test("a personal API key stands in for the cookie until it is deleted", async () => {
  const user = await adult(install.url);
  const { id, key } = (await user.call("POST", "/api/auth/api-key/create", { name: "script" })).body;
  const script = client(install.url, { authorization: `Bearer ${key}` });
  expect((await script.say("from a script")).status).toBe(200);
  expect(await client(install.url, { "x-api-key": key }).transcript()).toEqual(await user.transcript());

  expect((await user.call("POST", "/api/auth/api-key/delete", { keyId: "no id" })).status).toBe(400);
  await user.call("POST", "/api/auth/api-key/delete", { keyId: id });
  expect((await script.get("/api/v1/me")).status).toBe(401);
});
