import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { OPEN_PATHS } from "../lib/accounts/open-paths.ts";
import { readPersona } from "../lib/persona/files.ts";
import { chatFile, claimingToBe, DOORS, MODEL_KEY } from "./access.ts";
import { ACTION_NAMES, callAction } from "./actions.ts";
import { attempt, each, outcomes, pathOf } from "./attempt.ts";
import { unzip } from "./exports.ts";
import { startFakeHub } from "./fake-hub.ts";
import { useInstall } from "./install.ts";
import { pagesIn } from "./phrases.ts";
import { tokenOf } from "./rooms.ts";
import { gate, wholePrompt } from "./scripted-model.ts";
import { adult, asUpload, client } from "./server.ts";
import { firstAdmin, passSecondFactor } from "./staff.ts";
import { scratchFolder } from "./storage.ts";
import { eventsOf, watcher } from "./watcher.ts";
import { eventually } from "./world.ts";

const [hub, models] = [await startFakeHub(), await scratchFolder()];
// No setting names the model, which would close the actions that choose one even to an admin.
const install = useInstall({
  PERTO_CHAT_MODEL: undefined,
  OPENAI_BASE_URL: undefined,
  HF_ENDPOINT: hub.url,
  PERTO_MODELS_DIR: models.path,
});
afterAll(() => Promise.all([hub.close(), models.remove()]));

const SAID = /pomegranate|tangerine|persimmon|kumquat/i;
const SECRETS = new RegExp(`${SAID.source}|ada@example`, "i");

/** Ada, whose data everyone else is after. */
const ada = {};
/** The ids that the table's lines are tried on: hers, and a bystander's for what an admin may really do. */
const on = {};
const callers = {};

const openTo = (...whom) => DOORS.filter(({ who }) => whom.includes(who));
const door = (name) => DOORS.find((each) => each.name === name);
const isRoute = ({ how }) => !["page", "action", "auth"].includes(how);
const claimingToBeAda = () => claimingToBe(on);

const adasData = () =>
  Promise.all(
    [
      "v1/me",
      "auth/api-key/list",
      ...["/live", "/links"].map((end) => `v1/rooms/${on.roomId}${end}`),
      `v1/personas/${on.slug}/export`,
      `v1/messages/${on.replyId}/recalled`,
      ...["", "/messages", "/memory", "/context", "/import"].map((end) => `v1/relationships/ana${end}`),
    ].map(async (path) => (await ada.user.get(`/api/${path}`)).body),
  );

const settled = () =>
  eventually(async () => expect((await ada.user.get("/api/health")).body.pendingJobs).toBe(0));

const adminsPage = async (path) => (await callers.admin.fetch(path)).text();
const auditLog = async () =>
  /<main.*<\/main>/s.exec(await adminsPage("/admin/audit"))[0].replace(/<.*?>/g, "");
const idOf = async (user) => (await user.get("/api/v1/me")).body.id;

async function hire(role) {
  const user = await adult(install.url);
  expect((await callAction(callers.admin, "assignRole", await idOf(user), role)).result.value).toBe("done");
  return user;
}

async function byKey(user) {
  const { key } = (await user.call("POST", "/api/auth/api-key/create", { name: "script" })).body;
  return client(install.url, { authorization: `Bearer ${key}` });
}

beforeAll(async () => {
  on.modelUrl = install.model.url;
  callers.admin = await firstAdmin(install);
  await attempt(callers.admin, door("action chooseModel"), on);
  callers.analyst = await passSecondFactor(await hire("analyst"));
  callers.user = await adult(install.url);
  callers["analyst with no code"] = await hire("analyst");
  callers["admin with no code"] = await hire("admin");
  callers["analyst's API key"] = await byKey(callers.analyst);
  callers["admin's API key"] = await byKey(callers.admin);
  callers.guest = client(install.url);
  await callers.guest.call("POST", "/api/auth/sign-in/anonymous", {});

  on.bystanderId = await idOf(await adult(install.url));
  await attempt(callers.admin, door("action erasePerson"), on);
  on.requestId = /"requests\\":\[\{\\"id\\":\\"([\w-]+)/.exec(await adminsPage("/admin/people"))[1];

  ada.user = client(install.url);
  on.userId = (await ada.user.signUp("ada@example.org")).body.user.id;
  await ada.user.call("PUT", "/api/v1/me", { adult: true, consents: { analytics: true } });
  await ada.user.importChat(chatFile("My secret fruit used to be the persimmon"));
  const fact = { text: "Her secret fruit at school was the kumquat" };
  on.factId = (await ada.user.call("POST", "/api/v1/relationships/ana/facts", fact)).body.id;
  install.model.next("A tangerine for you, then.");
  const { message, reply } = (await ada.user.say("My secret fruit is the pomegranate")).body;
  Object.assign(on, { id: message.id, messageId: message.id, replyId: reply.id });
  const room = { persona: "ana", title: "Pomegranate club", name: "Kumquat" };
  const { id: roomId, members } = (await ada.user.call("POST", "/api/v1/rooms", room)).body;
  const link = (await ada.user.call("POST", `/api/v1/rooms/${roomId}/links`, {})).body;
  Object.assign(on, { roomId, memberId: members[0].id, linkId: link.id });
  await ada.user.call("POST", `/api/v1/rooms/${roomId}/messages`, {
    id: message.id,
    text: "Persimmons, all",
  });
  await settled();
  on.conversationId = (await ada.user.get("/api/v1/relationships")).body.conversations[0].id;
  const card = asUpload('{"name": "Orchard", "description": "Grows the kumquat"}');
  on.slug = (await ada.user.call("POST", "/api/v1/personas", card)).body.slug;
  on.sessionId = (await ada.user.get("/api/auth/get-session")).body.session.id;
  on.keyId = (await ada.user.call("POST", "/api/auth/api-key/create", { name: "pomegranate" })).body.id;
});

test("the table lists every page, action and route in the build, with each of its methods", async () => {
  const built = ACTION_NAMES.map((name) => `action ${name}`);
  const files = JSON.parse(readFileSync(".next/app-path-routes-manifest.json", "utf8"));
  for (const [file, what] of Object.entries(files)) {
    if (file.endsWith("/page")) built.push(`page ${what}`);
    else if (what === "/api/auth/[...all]") built.push(...OPEN_PATHS.map((path) => `auth ${path}`));
    else if (door(`ANY ${what}`)) built.push(`ANY ${what}`);
    else {
      // Next answers this itself, with the methods that the route exports.
      const { headers } = await client(install.url).fetch(pathOf({ what }, on), { method: "OPTIONS" });
      const methods = headers.get("allow").match(/GET|POST|PUT|PATCH|DELETE/g);
      built.push(...methods.map((method) => `${method} ${what}`));
    }
  }
  expect(DOORS.map(({ name }) => name).sort()).toEqual(built.sort());
});

test("the OpenAPI document describes just the routes and methods that are tried here", async () => {
  const { paths } = (await client(install.url).get("/api/v1/openapi.json")).body;
  const described = Object.entries(paths).flatMap(([path, { parameters: _, ...methods }]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace(/\{(\w+)\}/g, "[$1]")}`),
  );
  const tried = openTo("user", "owner").filter(({ what }) => what.startsWith("/api/v1/"));
  expect(described.sort()).toEqual([...tried.map(({ name }) => name), "GET /api/health"].sort());
});

test("someone who is not signed in, or whose key or cookie is made up, is refused all that is not for anyone", async () => {
  const doors = openTo("user", "owner", "analyst", "admin");
  const forgedCookie = callers.admin.cookie.replace(/=.{4}/, "=0000");
  for (const headers of [{}, { authorization: "Bearer perto_guess" }, { cookie: forgedCookie }])
    expect(await outcomes(client(install.url, headers), doors, on)).toEqual(each(doors, "not signed in"));
  for (const door of openTo("anyone"))
    expect((await attempt(client(install.url), door, on)).text, door.name).not.toMatch(SECRETS);
  expect((await client(install.url).fetch("/admin/audit")).headers.get("location")).toBe(
    "/sign-in?next=%2Fadmin%2Faudit",
  );
});

test.for([
  ["guest", { analyst: "wrong role", admin: "wrong role" }],
  ["user", { analyst: "wrong role", admin: "wrong role" }],
  ["analyst", { admin: "wrong role" }],
  ["analyst with no code", { analyst: "no code", admin: "wrong role" }],
  ["analyst's API key", { analyst: "no code", admin: "wrong role" }],
  ["admin with no code", { analyst: "no code", admin: "no code" }],
  ["admin's API key", { analyst: "no code", admin: "no code" }],
])("the %s is refused what takes more, and is shown nobody", async ([name, refusals]) => {
  const before = await auditLog();
  for (const door of openTo(...Object.keys(refusals))) {
    const { outcome, text } = await attempt(callers[name], door, { ...on, q: "" });
    expect(outcome, door.name).toBe(refusals[door.who]);
    expect(text, door.name).not.toMatch(SECRETS);
  }
  expect(await auditLog()).toBe(before);
  expect(install.model.requests).toEqual([]);
});

test.for([
  ["user", [], SECRETS],
  ["analyst", ["analyst"], SECRETS],
  ["admin", ["analyst", "admin"], SAID],
])(
  "the %s is let into what is theirs, and reads and changes nothing of Ada's through any of it",
  async ([name, roles, hidden]) => {
    const other = callers[name];
    const before = await adasData();
    expect(JSON.stringify(before)).toMatch(hidden);

    for (const id of [on.messageId, on.replyId, on.factId, on.memberId, on.linkId]) {
      expect(await outcomes(other, openTo("owner"), { ...on, id })).toEqual(
        each(openTo("owner"), "not found"),
      );
      expect((await other.get(`/api/v1/relationships/ana/messages?around=${id}`)).status).toBe(404);
    }
    const intoHers = { persona: "ana", text: "and this?", conversationId: on.conversationId };
    expect((await other.call("POST", "/api/v1/chat", intoHers)).status).toBe(401);
    // From here on they have a message of their own under Ada's id, and it is that one that they change.
    await other.say("what is the secret fruit?", on.messageId);
    for (const door of openTo("anyone", "user", "owner", ...roles).filter(({ isLast }) => !isLast)) {
      const { outcome, text } = await attempt(other, door, on);
      expect(text, door.name).not.toMatch(hidden);
      if (door.who !== "anyone" && door.who !== "owner") expect(outcome, door.name).toBe("let in");
      if (!/\[persona\]|\/memories\/|\/admin/.test(door.what)) continue;
      const aimed = { ...on, persona: on.conversationId, q: "ada@example" };
      expect((await attempt(other, door, aimed)).text, door.name).not.toMatch(SAID);
    }
    await other.call("POST", "/api/auth/api-key/create", { userId: on.userId });

    await settled();
    expect(JSON.stringify([install.model.requests, install.model.reflections])).not.toMatch(SECRETS);
    expect(await adasData()).toEqual(before);
  },
);

test("an admin's actions are logged, with the model's host and not its key, and bad input is named", async () => {
  for (const name of [
    "testConnection",
    "suggestModels",
    "chooseModel",
    "unlockAge",
    "rotateKeys",
    "signPersonOut",
  ])
    await attempt(callers.admin, door(`action ${name}`), on);
  const { host } = new URL(on.modelUrl);
  const latest = [
    "signed .* out everywhere",
    "started a rotation of the users",
    "lifted an age lock",
    `chose the chat model scripted, at ${host}`,
    `asked ${host} for its list`,
    `tested the connection to ${host}`,
  ];
  expect(await auditLog()).toMatch(
    new RegExp(latest.map((words) => `admin@example.org ${words}`).join(".*")),
  );
  expect(await adminsPage("/admin/audit")).not.toContain(MODEL_KEY);

  const codeOf = async (...call) => (await callAction(callers.admin, ...call)).result.code;
  expect(await codeOf("decideRequest", on.requestId, "approve")).toBe("other_admin_required");
  expect(await codeOf("erasePerson", callers.admin.id.toUpperCase())).toBe("own_account");
  expect(await codeOf("assignRole", on.userId, "owner")).toBe("invalid_input");
  expect(await codeOf("erasePerson", "7")).toBe("invalid_input");
  expect(await adminsPage("/admin/audit?from=2027-02-30&q=%00")).toContain("were ignored: q, from.");
});

test("an analyst's navigation has only the dashboard, and an admin's every staff page", async () => {
  const linksOf = async (user) => {
    const [nav] = /<nav aria-label="Staff pages".*?<\/nav>/s.exec(await (await user.fetch("/admin")).text());
    return nav.match(/(?<=href=")[^"]+/g);
  };
  const pages = openTo("analyst", "admin")
    .filter(({ how, what }) => how === "page" && !what.includes("["))
    .map(({ what }) => what);
  expect(await linksOf(callers.analyst)).toEqual(["/admin"]);
  expect((await linksOf(callers.admin)).sort()).toEqual(pages);
});

test("the live stream shows only the asker's own messages", async () => {
  const other = await adult(install.url);
  const headers = { accept: "text/event-stream" };
  const live = (user, signal) => user.fetch("/api/v1/relationships/ana/live", { headers, signal });
  expect((await live(client(install.url))).status).toBe(401);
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

test("the memory page's actions refuse what is no fact, and add to the asker's own", async () => {
  const other = await adult(install.url);
  for (const name of ["addFact", "changeFact", "forgetFact", "readAgain"])
    expect((await callAction(other, name, null)).result.code).toBe("invalid_input");
  await attempt(other, door("action addFact"), { ...on, id: on.factId });
  expect((await other.get("/api/v1/relationships/ana/memory")).body.facts).toMatchObject([{ byUser: true }]);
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

test("an ordinary user cannot make themselves an admin", async () => {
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
});

test("a page on another site can use neither Ada's cookie nor an admin's", async () => {
  const before = [await adasData(), await auditLog()];
  for (const [{ cookie }, doors] of [
    [ada.user, openTo("user", "owner")],
    [callers.admin, openTo("analyst", "admin")],
  ]) {
    const elsewhere = client(install.url, { cookie, origin: "http://127.0.0.1:1" });
    const routes = doors.filter(isRoute);
    expect(await outcomes(elsewhere, routes, on)).toEqual(each(routes, "other site"));
    for (const { what, input } of doors.filter(({ how }) => how === "action"))
      expect((await callAction(elsewhere, what, ...input(on))).result, what).toBeUndefined();
    expect((await elsewhere.call("POST", "/api/auth/api-key/create", {})).status).toBe(403);
  }
  expect([await adasData(), await auditLog()]).toEqual(before);
});

test("no page or route carries a page that she has not told, nor a later manner", async () => {
  const { definition, pages } = await readPersona("personas/ana");
  const user = await adult(install.url);
  const { reply } = (await user.say("Why do you study psychology? Tell me about your family")).body;
  const post = async (path, body) => (await user.call("POST", `/api/v1/rooms${path}`, body)).body;
  const { id: roomId } = await post("", { persona: "ana", title: "Mine", name: "Sam" });
  await post(`/${roomId}/messages`, { id: reply.id, text: "Ana, why do you study psychology?" });
  const token = tokenOf(await post(`/${roomId}/links`, {}));
  await settled();
  const paths = openTo("user", "owner")
    .filter(({ how, what }) => how === "GET" || what.startsWith("/chat"))
    .map((door) =>
      pathOf(door, { slug: "ana", id: door.what.includes("[token]") ? token : reply.id, roomId }),
    );
  let sent = "";
  for (const path of paths) {
    for (const q of ["", "psychology family"]) {
      const response = await user.fetch(`${path}?${new URLSearchParams({ persona: "ana", q })}`);
      const usual = path.endsWith("/messages/search") && !q ? 400 : 200;
      expect(response.status, path).toBe(
        { "/api/studio/ana": 403, "/chat/ana/greeting": 307 }[path] ?? usual,
      );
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

test("erasing and signing out reach only the asker's own, whatever their role", async () => {
  const before = await adasData();
  const erasing = ["DELETE /api/v1/relationships/[persona]", "DELETE /api/v1/me"].map(door);
  const tries = [
    [callers.analyst, erasing],
    [callers.admin, ["action eraseMyRelationship", "action eraseMyAccount"].map(door)],
  ];
  for (const door of DOORS.filter(({ isLast }) => isLast)) tries.push([await adult(install.url), [door]]);
  expect((await attempt(callers.admin, erasing[0], { ...on, persona: on.conversationId })).outcome).toBe(
    "not found",
  );
  for (const [other, doors] of tries) {
    for (const door of doors) {
      const { outcome, text } = await attempt(other, door, on);
      expect(outcome, door.name).toBe("let in");
      expect(text, door.name).not.toMatch(SECRETS);
    }
  }
  for (const gone of [callers.analyst, callers.admin])
    expect((await gone.get("/api/v1/me")).status).toBe(401);
  expect(await adasData()).toEqual(before);
});
