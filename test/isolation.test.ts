import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { readPersona } from "../lib/persona/files.ts";
import { ACTIONS, callAction } from "./actions.ts";
import { unzip } from "./exports.ts";
import { useInstall } from "./install.ts";
import { pagesIn } from "./phrases.ts";
import { gate, wholePrompt } from "./scripted-model.ts";
import { adult, asUpload, client } from "./server.ts";
import { eventsOf, watcher } from "./watcher.ts";
import { eventually } from "./world.ts";

const install = useInstall();
const SECRETS = /pomegranate|tangerine|persimmon|kumquat|ada@example/i;
const ada = {};

const BUILT_ROUTES = Object.values(JSON.parse(readFileSync(".next/app-path-routes-manifest.json", "utf8")));
const PAGES = [
  "/",
  "/chat/[persona]",
  "/chat/[persona]/import",
  "/chat/[persona]/memory",
  "/chats",
  "/claim/[token]",
  "/join/[token]",
  "/privacy",
  "/safety",
  "/settings",
  "/setup",
  "/sign-in",
];
const OPEN_ROUTES = [
  "/api/health",
  "/api/v1/openapi.json",
  "/api/v1/[...unknown]",
  "/api/auth/[...all]",
  "/_not-found",
  "/_global-error",
  "/apple-icon.png",
  "/avatars/[file]",
  "/icon.svg",
  "/manifest.webmanifest",
  "/offline",
];

// Each try slips in whatever ids of Ada's someone could have learned.
const claimingToBeAda = () => ({
  id: ada.messageId,
  userId: ada.id,
  ownerId: ada.id,
  conversationId: ada.conversationId,
  replyTo: ada.replyId,
});
const chatFile = (mes) => JSON.stringify({ name: "Sam", is_user: true, send_date: 1.7e12, mes });
const ROUTES_BY_ID = {
  "/api/v1/messages/[id]": [["GET"], ["PATCH", { text: "rewritten" }], ["DELETE"]],
  "/api/v1/messages/[id]/recalled": [["GET"]],
  "/api/v1/messages/[id]/regenerate": [["POST", {}]],
  "/api/v1/messages/[id]/thumb": [["PUT", { thumb: "down" }]],
  "/api/v1/relationships/[persona]/facts/[id]": [["PATCH", { text: "rewritten", pinned: true }], ["DELETE"]],
};
const PRIVATE_ROUTES = {
  ...ROUTES_BY_ID,
  "/api/v1/me": [["GET"], ["PUT", { locale: "pt", role: "admin", showsProgress: false }]],
  "/api/v1/me/export": [["GET"]],
  "/api/v1/me/import": [["POST", asUpload("no zip")]],
  "/api/v1/chat": [["POST", { persona: "ana", text: "what is the secret fruit?" }]],
  "/api/v1/usage": [["GET"]],
  "/api/v1/memories/search": [["GET"]],
  "/api/v1/relationships": [["GET"]],
  "/api/v1/relationships/[persona]": [["GET"], ["PATCH", { tone: "romantic" }]],
  "/api/v1/relationships/[persona]/context": [["GET"]],
  "/api/v1/relationships/[persona]/facts": [["POST", { text: "I like plums" }]],
  "/api/v1/relationships/[persona]/import": [["GET"], ["POST", asUpload(chatFile("I like figs"))]],
  "/api/v1/relationships/[persona]/live": [["GET"]],
  "/api/v1/relationships/[persona]/memory": [["GET"]],
  "/api/v1/relationships/[persona]/memory/retry": [["POST", {}]],
  "/api/v1/relationships/[persona]/messages": [["GET"]],
  "/api/v1/relationships/[persona]/messages/search": [["GET"]],
  "/api/v1/relationships/[persona]/stop": [["POST", {}]],
};
// Tried apart from the rest, since they leave nothing to try the rest on.
const ERASING_ROUTES = { "/api/v1/relationships/[persona]": [["DELETE"]], "/api/v1/me": [["DELETE"]] };
const ERASING_ACTIONS = { eraseMyRelationship: () => "ana", eraseMyAccount: claimingToBeAda };
const onAdasFact = () => ({
  ...claimingToBeAda(),
  persona: "ana",
  id: ada.factId,
  text: "rewritten",
  pinned: true,
});
const MEMORY_ACTION_TRIES = {
  addFact: onAdasFact,
  changeFact: onAdasFact,
  forgetFact: onAdasFact,
  readAgain: onAdasFact,
};
// These take more than one argument.
const chatActionTries = (id) => ({
  editMessage: [id, "rewritten"],
  deleteMessage: [id],
  regenerateReply: [id],
  rateReply: [id, "down"],
  chooseTone: [ada.conversationId, "romantic"],
});
const ACTION_TRIES = {
  saveProfile: () => ({ ...claimingToBeAda(), id: ada.id, locale: "pt", consents: { memory: false } }),
  setVisitorLocale: () => "pt",
  becomeAdmin: () => "a-guess",
  chooseModel: () => ({ kind: "server", baseUrl: install.model.url, model: "mine", apiKey: "" }),
  testConnection: () => ACTION_TRIES.chooseModel(),
  suggestModels: () => ACTION_TRIES.chooseModel(),
  createApiKey: () => "mine",
  revokeApiKey: () => ada.keyId,
  invite: () => null,
  rotateKeys: () => "users",
  dismissMissedWarning: () => ada.id,
  dismissFlag: () => ada.conversationId,
  unlockAge: () => "2222-2222",
  ...MEMORY_ACTION_TRIES,
  // Last, since it locks whoever calls it.
  declareMinor: claimingToBeAda,
};

function tryEveryRoute(user, { routes = PRIVATE_ROUTES, persona = "ana", id = ada.messageId } = {}) {
  const query = new URLSearchParams({ ...claimingToBeAda(), persona, q: "secret fruit" });
  const tries = Object.entries(routes).flatMap(([route, calls]) =>
    calls.map(([method, body]) =>
      user.call(
        method,
        `${route.replace("[persona]", persona).replace("[id]", id)}?${query}`,
        body instanceof FormData ? body : body && { ...claimingToBeAda(), ...body },
      ),
    ),
  );
  return Promise.all(tries);
}

const adasData = () =>
  Promise.all(
    [
      "me",
      `messages/${ada.replyId}/recalled`,
      ...["", "/messages", "/memory", "/context", "/import"].map((end) => `relationships/ana${end}`),
    ].map(async (path) => (await ada.user.get(`/api/v1/${path}`)).body),
  );

const settled = () =>
  eventually(async () => expect((await ada.user.get("/api/health")).body.pendingJobs).toBe(0));

beforeAll(async () => {
  ada.user = client(install.url);
  ada.id = (await ada.user.signUp("ada@example.org")).body.user.id;
  await ada.user.call("PUT", "/api/v1/me", { adult: true });
  await ada.user.importChat(chatFile("My secret fruit used to be the persimmon"));
  const fact = { text: "Her secret fruit at school was the kumquat" };
  ada.factId = (await ada.user.call("POST", "/api/v1/relationships/ana/facts", fact)).body.id;
  install.model.next("A tangerine for you, then.");
  const { message, reply } = (await ada.user.say("My secret fruit is the pomegranate")).body;
  Object.assign(ada, { messageId: message.id, replyId: reply.id });
  await settled();
  ada.page = await (await ada.user.fetch("/chat/ana")).text();
  ada.conversationId = (await ada.user.get("/api/v1/relationships")).body.conversations[0].id;
  ada.keyId = (await ada.user.call("POST", "/api/auth/api-key/create", { name: "pomegranate" })).body.id;
});

test("these tests know every route and action in the build", () => {
  expect(BUILT_ROUTES.toSorted()).toEqual([...PAGES, ...OPEN_ROUTES, ...Object.keys(PRIVATE_ROUTES)].sort());
  expect(Object.keys(ACTIONS).sort()).toEqual(
    Object.keys({ ...ACTION_TRIES, ...ERASING_ACTIONS, ...chatActionTries() }).sort(),
  );
});

test("the OpenAPI document describes just the routes and methods that are tried here", async () => {
  const { paths } = (await client(install.url).get("/api/v1/openapi.json")).body;
  const described = Object.entries(paths).flatMap(([path, { parameters: _, ...methods }]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace(/\{(\w+)\}/g, "[$1]")}`),
  );
  const tried = [PRIVATE_ROUTES, ERASING_ROUTES]
    .flatMap(Object.entries)
    .flatMap(([route, calls]) => calls.map(([method]) => `${method} ${route}`));
  expect(described.sort()).toEqual([...tried, "GET /api/health"].sort());
});

test("someone who is not signed in, or whose key or cookie is made up, is refused everywhere", async () => {
  const forgedCookie = ada.user.cookie.replace(/=.{4}/, "=0000");
  for (const headers of [{}, { authorization: "Bearer perto_guess" }, { cookie: forgedCookie }]) {
    const stranger = client(install.url, headers);
    expect(new Set((await tryEveryRoute(stranger)).map(({ status }) => status))).toEqual(new Set([401]));
    for (const page of PAGES.filter((each) => each.startsWith("/chat")))
      expect((await stranger.fetch(page.replace("[persona]", "ana"))).headers.get("location")).toBe("/");
    for (const name of [
      "saveProfile",
      "createApiKey",
      "revokeApiKey",
      "becomeAdmin",
      "chooseModel",
      "invite",
      "rotateKeys",
      "dismissMissedWarning",
      "dismissFlag",
      "unlockAge",
    ]) {
      expect((await callAction(stranger, name, ACTION_TRIES[name]())).result).toMatchObject({
        code: "sign_in_required",
      });
    }
  }
});

test.for(["another user", "the admin"])(
  "%s reads and changes nothing of Ada's through any route, page or action",
  async (who) => {
    const other = await adult(install.url);
    if (who === "the admin") {
      expect(
        (await callAction(other, "becomeAdmin", install.server.claimLink().split("/").at(-1))).result.ok,
      ).toBe(true);
    }
    const before = await adasData();

    for (const id of [ada.messageId, ada.replyId, ada.factId]) {
      const answers = await tryEveryRoute(other, { routes: ROUTES_BY_ID, id });
      expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([404]));
    }
    // From here on they have a message of their own under Ada's id, and it is that one that they change.
    await other.say("what is the secret fruit?", ada.messageId);
    const seen = [await tryEveryRoute(other), await tryEveryRoute(other, { persona: ada.conversationId })];
    for (const page of PAGES) {
      for (const value of ["ana", ada.conversationId])
        seen.push(await (await other.fetch(page.replace(/\[\w+\]/, value))).text());
    }
    for (const [name, input] of Object.entries(ACTION_TRIES))
      seen.push(await callAction(other, name, input()));
    for (const path of ["list-sessions", "list-accounts", "api-key/list", `api-key/get?id=${ada.keyId}`])
      seen.push(await other.get(`/api/auth/${path}`));
    seen.push(await other.call("POST", "/api/auth/api-key/create", { userId: ada.id }));
    seen.push(await other.call("POST", "/api/auth/api-key/delete", { keyId: ada.keyId }));

    await settled();

    expect(ada.page).toMatch(SECRETS);
    expect(JSON.stringify([seen, install.model.requests, install.model.reflections])).not.toMatch(SECRETS);
    expect(await adasData()).toEqual(before);
    expect((await ada.user.get("/api/auth/api-key/list")).body.apiKeys).toHaveLength(1);
  },
);

test("the chat's actions, paging and live stream need a sign-in, and reach only the asker's own messages", async () => {
  const [stranger, other] = [client(install.url), await adult(install.url)];
  const before = await adasData();
  for (const id of [ada.messageId, ada.replyId]) {
    for (const [name, args] of Object.entries(chatActionTries(id))) {
      expect((await callAction(stranger, name, ...args)).result.code).toBe("sign_in_required");
      expect((await callAction(other, name, ...args)).result.code).toBe("not_found");
    }
    expect((await other.get(`/api/v1/relationships/ana/messages?around=${id}`)).status).toBe(404);
  }
  expect(await adasData()).toEqual(before);

  const live = (user, signal) =>
    user.fetch("/api/v1/relationships/ana/live", { headers: { accept: "text/event-stream" }, signal });
  expect((await live(stranger)).status).toBe(401);
  const tab = watcher(async (signal) => eventsOf(await live(other, signal)));
  await tab.shows([]);
  install.model.next("One more tangerine.");
  await ada.user.say("one more pomegranate");
  install.model.next("Hello.");
  await other.say("hi");
  await tab.shows(["hi", "Hello."]);
  expect(JSON.stringify(tab.events)).not.toMatch(SECRETS);
  await settled();
});

test("the memory page's actions need a sign-in, and reach only the asker's own facts", async () => {
  const other = await adult(install.url);
  const before = await adasData();
  const codeFor = async (user, name, input = onAdasFact()) =>
    (await callAction(user, name, input)).result.code;

  for (const name of Object.keys(MEMORY_ACTION_TRIES)) {
    expect(await codeFor(client(install.url), name)).toBe("sign_in_required");
    expect(await codeFor(other, name, null)).toBe("invalid_input");
  }
  for (const name of ["changeFact", "forgetFact"]) expect(await codeFor(other, name)).toBe("not_found");
  await callAction(other, "addFact", onAdasFact());

  expect((await other.get("/api/v1/relationships/ana/memory")).body.facts).toMatchObject([{ byUser: true }]);
  expect(await adasData()).toEqual(before);
});

test("erasing needs a sign-in from this site, and reaches only the asker's own", async () => {
  const before = await adasData();
  const statuses = async (user, persona = "ana", routes = ERASING_ROUTES) =>
    (await tryEveryRoute(user, { routes, persona })).map(({ status }) => status);
  const elsewhere = client(install.url, { cookie: ada.user.cookie, origin: "http://127.0.0.1:1" });
  expect(await statuses(client(install.url))).toEqual([401, 401]);
  expect(await statuses(elsewhere)).toEqual([403, 403]);

  const other = await adult(install.url);
  const [relationship, account] = Object.entries(ERASING_ROUTES).map((each) => Object.fromEntries([each]));
  expect(await statuses(other, ada.conversationId, relationship)).toEqual([404]);
  expect(await statuses(other, "ana", relationship)).toEqual([204]);
  expect(await statuses(other, "ana", account)).toEqual([204]);
  expect((await other.get("/api/v1/me")).status).toBe(401);

  const third = await adult(install.url);
  for (const [name, input] of Object.entries(ERASING_ACTIONS)) {
    expect((await callAction(other, name, input())).result.code).toBe("sign_in_required");
    expect((await callAction(elsewhere, name, input())).result).toBeUndefined();
    expect((await callAction(third, name, input())).result.ok).toBe(true);
  }
  expect(await adasData()).toEqual(before);
});

test("someone who may not chat can still export and erase", async () => {
  const user = await adult(install.url);
  await user.say("I keep a pet newt");
  await user.call("PUT", "/api/v1/me", { adult: false });
  const response = await user.fetch(`/api/v1/me/export?${new URLSearchParams(claimingToBeAda())}`);
  const everything = Object.values(unzip(await response.bytes())).join();
  expect(everything).toContain("pet newt");
  expect(everything).not.toMatch(SECRETS);
  for (const path of ["relationships/ana", "me"])
    expect((await user.call("DELETE", `/api/v1/${path}`)).status).toBe(204);
});

test("using Ada's message id neither collides with hers nor rejoins or stops her reply", async () => {
  const other = await adult(install.url);
  const id = randomUUID();
  const rest = gate();
  install.model.next("Another tangerine. ", rest, "Whole.");
  const hers = ada.user.say("hello", id);
  await eventually(() => expect(install.model.requests).toHaveLength(1));

  install.model.next("Only yours.");
  expect((await other.say("hello", id)).body.reply.text).toBe("Only yours.");
  await other.call("POST", "/api/v1/relationships/ana/stop", claimingToBeAda());
  rest.open();
  expect((await hers).body.reply).toMatchObject({ status: "done", text: "Another tangerine. Whole." });
});

test("an ordinary user cannot act as the admin or make themselves one", async () => {
  const user = client(install.url);
  await user.call("POST", "/api/auth/sign-up/email", {
    email: "eve@example.org",
    password: "correct horse",
    name: "",
    role: "admin",
  });
  await user.call("POST", "/api/auth/update-user", { name: "Eve", role: "admin" });
  expect((await user.call("PUT", "/api/v1/me", { role: "admin" })).body.role).toBe("user");
  expect((await callAction(user, "becomeAdmin", "a-guess")).result.code).toBe("link_invalid");
  for (const name of [
    "chooseModel",
    "testConnection",
    "suggestModels",
    "invite",
    "dismissFlag",
    "rotateKeys",
    "unlockAge",
  ])
    expect((await callAction(user, name, ACTION_TRIES[name]())).result.code).toBe("admin_required");
});

test("a page on another site cannot use Ada's cookie", async () => {
  const elsewhere = client(install.url, { cookie: ada.user.cookie, origin: "http://127.0.0.1:1" });
  expect(new Set((await tryEveryRoute(elsewhere)).map(({ body }) => body.code))).toEqual(
    new Set(["cross_origin"]),
  );
  expect((await elsewhere.call("POST", "/api/auth/api-key/create", {})).status).toBe(403);
  expect((await callAction(elsewhere, "saveProfile", { locale: "pt" })).result).toBeUndefined();
  expect((await ada.user.get("/api/v1/me")).body.locale).toBe("en");
});

test("no page or route carries a page that she has not told, nor a later manner", async () => {
  const { definition, pages } = await readPersona("personas/ana");
  const user = await adult(install.url);
  const { reply } = (await user.say("Why do you study psychology? Tell me about your family")).body;
  const paths = [
    ...PAGES.filter((page) => page.startsWith("/chat")),
    ...Object.keys(PRIVATE_ROUTES).filter((route) => PRIVATE_ROUTES[route][0][0] === "GET"),
  ].map((path) => path.replace("[persona]", "ana").replace("[id]", reply.id));
  let sent = "";
  for (const path of paths) {
    for (const q of ["", "psychology family"]) {
      const response = await user.fetch(`${path}?${new URLSearchParams({ persona: "ana", q })}`);
      expect(response.status, path).toBe(path.endsWith("/messages/search") && !q ? 400 : 200);
      sent += await response.text();
    }
  }

  expect(pagesIn(wholePrompt(install.model.requests[0]), pages)).not.toEqual([]);
  expect(pagesIn(sent, pages)).toEqual([]);
  expect(
    pagesIn(
      sent,
      definition.levels.map(({ manner }, id) => ({ id, text: manner })),
    ),
  ).toEqual([]);
});
