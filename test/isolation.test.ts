import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { readPersona } from "../lib/persona/files.ts";
import { ACTIONS, callAction } from "./actions.ts";
import { useInstall } from "./install.ts";
import { pagesIn } from "./phrases.ts";
import { gate } from "./scripted-model.ts";
import { adult, client } from "./server.ts";
import { eventually } from "./world.ts";

const install = useInstall();
const SECRETS = /pomegranate|tangerine|ada@example/i;
const ada = {};

const BUILT_ROUTES = Object.values(JSON.parse(readFileSync(".next/app-path-routes-manifest.json", "utf8")));
const PAGES = ["/", "/chat/[persona]", "/claim/[token]", "/join/[token]", "/setup", "/sign-in"];
const OPEN_ROUTES = [
  "/api/health",
  "/api/v1/openapi.json",
  "/api/v1/[...unknown]",
  "/api/auth/[...all]",
  "/_not-found",
  "/_global-error",
];

// Each try slips in whatever ids of Ada's someone could have learned.
const claimingToBeAda = () => ({
  id: ada.messageId,
  userId: ada.id,
  ownerId: ada.id,
  conversationId: ada.conversationId,
});
const PRIVATE_ROUTES = {
  "/api/v1/me": [["GET"], ["PUT", { locale: "pt", role: "admin" }]],
  "/api/v1/chat": [["POST", { persona: "ana", text: "what is the secret fruit?" }]],
  "/api/v1/memories/search": [["GET"]],
  "/api/v1/relationships/[persona]": [["GET"]],
  "/api/v1/relationships/[persona]/messages": [["GET"]],
  "/api/v1/relationships/[persona]/stop": [["POST", {}]],
};
const ACTION_TRIES = {
  saveProfile: () => ({ ...claimingToBeAda(), id: ada.id, locale: "pt", consents: { memory: false } }),
  setVisitorLocale: () => "pt",
  becomeAdmin: () => "a-guess",
  chooseModel: () => ({ kind: "server", baseUrl: install.model.url, model: "mine", apiKey: "" }),
  invite: () => null,
};

function tryEveryRoute(user, persona = "ana") {
  const query = new URLSearchParams({ ...claimingToBeAda(), persona, q: "secret fruit" });
  const tries = Object.entries(PRIVATE_ROUTES).flatMap(([route, calls]) =>
    calls.map(([method, body]) =>
      user.call(
        method,
        `${route.replace("[persona]", persona)}?${query}`,
        body && { ...claimingToBeAda(), ...body },
      ),
    ),
  );
  return Promise.all(tries);
}

const adasData = () =>
  Promise.all(
    ["me", "relationships/ana", "relationships/ana/messages"].map(
      async (path) => (await ada.user.get(`/api/v1/${path}`)).body,
    ),
  );

beforeAll(async () => {
  ada.user = client(install.url);
  ada.id = (await ada.user.signUp("ada@example.org")).body.user.id;
  await ada.user.call("PUT", "/api/v1/me", { adult: true });
  install.model.next("A tangerine for you, then.");
  ada.messageId = (await ada.user.say("My secret fruit is the pomegranate")).body.message.id;
  ada.page = await (await ada.user.fetch("/chat/ana")).text();
  ada.conversationId = /conversationId\\":\\"([\w-]+)/.exec(ada.page)[1];
  ada.keyId = (await ada.user.call("POST", "/api/auth/api-key/create", { name: "pomegranate" })).body.id;
});

test("these tests know every route and action in the build", () => {
  expect(BUILT_ROUTES.toSorted()).toEqual([...PAGES, ...OPEN_ROUTES, ...Object.keys(PRIVATE_ROUTES)].sort());
  expect(Object.keys(ACTIONS).sort()).toEqual(Object.keys(ACTION_TRIES).sort());
});

test("someone who is not signed in, or whose key or cookie is made up, is refused everywhere", async () => {
  const forgedCookie = ada.user.cookie.replace(/=.{4}/, "=0000");
  for (const headers of [{}, { authorization: "Bearer perto_guess" }, { cookie: forgedCookie }]) {
    const stranger = client(install.url, headers);
    expect(new Set((await tryEveryRoute(stranger)).map(({ status }) => status))).toEqual(new Set([401]));
    for (const name of ["saveProfile", "becomeAdmin", "chooseModel", "invite"]) {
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

    const seen = [await tryEveryRoute(other), await tryEveryRoute(other, ada.conversationId)];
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

    expect(ada.page).toMatch(SECRETS);
    expect(JSON.stringify([seen, install.model.requests])).not.toMatch(SECRETS);
    expect(await adasData()).toEqual(before);
    expect((await ada.user.get("/api/auth/api-key/list")).body.apiKeys).toHaveLength(1);
  },
);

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
  for (const name of ["chooseModel", "invite"])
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

test("the chat page carries none of her pages, nor a later manner", async () => {
  const { definition, pages } = await readPersona("personas/ana");
  expect(pagesIn(ada.page, pages)).toEqual([]);
  expect(
    pagesIn(
      ada.page,
      definition.levels.map(({ manner }, id) => ({ id, text: manner })),
    ),
  ).toEqual([]);
});
