import { randomUUID } from "node:crypto";
import { afterAll, expect, test } from "vitest";
import { callAction } from "./actions.ts";
import { useInstall } from "./install.ts";
import { giveLongChat } from "./long-chat.ts";
import { documented } from "./openapi.ts";
import { writeTestPersona } from "./persona.ts";
import { gate } from "./scripted-model.ts";
import { adult } from "./server.ts";
import { scratchFolder } from "./storage.ts";
import { eventsOf, watcher } from "./watcher.ts";
import { eventually } from "./world.ts";

const personas = await scratchFolder();
await writeTestPersona(personas.path);
afterAll(personas.remove);
const install = useInstall({ PERTO_PERSONAS_DIR: personas.path });

const ANA = "/api/v1/relationships/ana";
const STREAM = { accept: "text/event-stream", "accept-encoding": "gzip" };

const openTab = (user) =>
  watcher(async (signal) => {
    const response = await user.fetch(`${ANA}/live`, { headers: STREAM, signal });
    expect(Object.fromEntries(response.headers)).toMatchObject({
      "content-type": "text/event-stream",
      "cache-control": "no-store, no-transform",
      "x-accel-buffering": "no",
    });
    return eventsOf(response);
  });

/** As the page does: it reads the acceptance, and hangs up. */
async function sendAndHangUp(user, text) {
  const response = await user.fetch("/api/v1/chat", {
    method: "POST",
    body: { persona: "ana", text },
    headers: STREAM,
  });
  for await (const part of eventsOf(response)) return part.data.message;
}

test("two tabs follow a reply and the actions on it, and one that opens midway has the text so far", async () => {
  const user = await adult(install.url);
  const act = async (...call) => (await callAction(user, ...call)).result;
  const first = openTab(user);
  await first.shows([]);
  const [rest, again] = [gate(), gate()];
  install.model.next("<think>A plan.</think>*waves* Hello. ", rest, "**Good** to see you.");
  const { id } = await sendAndHangUp(user, "hi");
  await first.shows(["hi"], "*waves* Hello.");

  const second = openTab(user);
  await second.shows(["hi"], "*waves* Hello.");
  expect(second.events[0].state.page.unanswered).toEqual({
    messageId: id,
    text: "*waves* Hello.",
    failure: null,
  });
  rest.open();
  const bothShow = (...screen) => Promise.all([first, second].map((tab) => tab.shows(...screen)));
  await bothShow(["hi", "*waves* Hello. **Good** to see you."]);

  const newest = () => second.state().page.messages[0];
  expect((await act("rateReply", newest().id, "up")).ok).toBe(true);
  await eventually(() => expect(newest().thumb).toBe("up"));
  install.model.next(again, "Another try.");
  expect((await act("regenerateReply", newest().id)).ok).toBe(true);
  await bothShow(["hi"], "");
  again.open();
  await bothShow(["hi", "Another try."]);

  install.model.next("Evening.");
  expect((await act("editMessage", id, "good evening")).value).toMatchObject({
    id,
    text: "good evening",
    edited: true,
  });
  await bothShow(["good evening", "Evening."]);
  expect((await act("deleteMessage", newest().id)).ok).toBe(true);
  await bothShow(["good evening"]);
  expect((await act("chooseTone", "ana", "romantic")).value.tone).toBe("romantic");
  await eventually(() => expect(second.state().relationship.tone).toBe("romantic"));

  expect(await (await documented(user))("GET", `${ANA}/live`)).toEqual(second.state());
  expect(install.model.requests).toHaveLength(3);
  expect(await act("editMessage", id, 7)).toMatchObject({
    code: "invalid_input",
    detail: expect.stringMatching(/^text: /),
  });
  expect(await act("deleteMessage", { id })).toMatchObject({
    code: "invalid_input",
    detail: "id: must be a UUID",
  });
  expect(await act("rateReply", id, "sideways")).toMatchObject({ code: "invalid_input" });
  expect(await act("chooseTone", "bia", "romantic")).toMatchObject({ code: "invalid_input" });
});

test("a stream tells nothing more once its session is signed out", async () => {
  const user = await adult(install.url);
  const { key } = (await user.call("POST", "/api/auth/api-key/create", { name: "phone" })).body;
  const tab = openTab(user);
  await tab.shows([]);
  await user.call("POST", "/api/auth/sign-out", {});
  const said = await user.call(
    "POST",
    "/api/v1/chat",
    { persona: "ana", text: "private" },
    { "x-api-key": key },
  );
  expect(said.status).toBe(200);
  await tab.ended;
  expect(JSON.stringify(tab.events)).not.toContain("private");
});

test("the list has every persona, the latest conversation first, and opens none", async () => {
  const user = await adult(install.url, { locale: "pt" });
  const described = await documented(user);
  const list = async () => (await described("GET", "/api/v1/relationships")).conversations;
  await list();
  expect(await list()).toMatchObject([
    { id: null, persona: { slug: "ana" }, last: null },
    { id: null, persona: { slug: "bento" }, last: null },
    { id: null, persona: { slug: "bia", name: "Bia", tagline: "Cria abelhas no telhado" }, last: null },
    { id: null, persona: { slug: "cora" }, last: null },
  ]);

  install.model.next(`${"z".repeat(300)}.`);
  await described("POST", "/api/v1/chat", { persona: "bia", text: "oi" });
  expect(await list()).toMatchObject([
    {
      id: expect.any(String),
      persona: { slug: "bia" },
      last: { role: "assistant", text: `${"z".repeat(200)}…` },
    },
    { id: null },
    { id: null },
    { id: null },
  ]);
  await user.say("oi");
  expect((await list()).map(({ persona }) => persona.slug)).toEqual(["ana", "bia", "bento", "cora"]);
});

test("a search hit leads to its page, and can be replied to", async () => {
  const user = await adult(install.url);
  const described = await documented(user);
  await giveLongChat(user, 40);
  const { hits } = await described("GET", `${ANA}/messages/search?q=NOTE+12`);
  expect(hits).toMatchObject([
    { role: "assistant", speaker: "Ana", parts: [{ text: "note", isMatch: true }, {}, { text: "12" }] },
  ]);

  const [{ id }] = hits;
  const page = await described("GET", `${ANA}/messages?around=${id}&limit=3`);
  expect(page.messages.map(({ text }) => text)).toEqual(["note 13", "note 12", "note 11"]);
  expect((await described("GET", `${ANA}/messages?after=${page.newerCursor}&limit=1`)).messages[0].text).toBe(
    "note 14",
  );
  const turn = await described("POST", "/api/v1/chat", { persona: "ana", text: "this", replyTo: id });
  expect(turn.message.quote).toEqual({ id, role: "assistant", speaker: "Ana", text: "note 12" });

  for (const [path, status, detail] of [
    [`messages?after=1&around=${id}`, 400, /cannot be combined/],
    ["messages?cursor=0&after=0", 400, /cannot be combined/],
    [`messages?around=${randomUUID()}`, 404, /no such message/],
    ["messages/search?q=+", 400, /^q: /],
  ])
    expect(await user.get(`${ANA}/${path}`)).toMatchObject({
      status,
      body: { detail: expect.stringMatching(detail) },
    });
});

// Last, as it stops the server.
test("an open stream ends cleanly when the server stops", async () => {
  const tab = openTab(await adult(install.url));
  await tab.shows([]);
  expect(await install.server.stop()).toBe(0);
  await tab.ended;
  expect(install.server.output).not.toMatch(/failed|Error|Warning/);
});
