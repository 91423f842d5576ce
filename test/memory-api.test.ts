import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { MAX_IMPORT_BYTES } from "../lib/config/limits.ts";
import { useInstall } from "./install.ts";
import { documented } from "./openapi.ts";
import { notesOf, refuse, wholePrompt } from "./scripted-model.ts";
import { adult, asUpload } from "./server.ts";
import { eventually } from "./world.ts";

const install = useInstall();
const ANA = "/api/v1/relationships/ana";
const MESSAGES = "/api/v1/messages";

/** Someone whose every successful call is checked against the OpenAPI document. */
async function newcomer(profile = {}) {
  const user = await adult(install.url, profile);
  const api = await documented(user);
  const settled = () => eventually(async () => expect((await api("GET", "/api/health")).pendingJobs).toBe(0));
  return Object.assign(user, {
    api,
    tell: (text) => api("POST", "/api/v1/chat", { persona: "ana", text }),
    knowledge: () => settled().then(() => api("GET", `${ANA}/memory`)),
    facts: async () => (await user.knowledge()).facts,
    message: async (id) => (await api("GET", `${MESSAGES}/${id}`)).message,
    search: async (query) => (await api("GET", `/api/v1/memories/search?persona=ana&${query}`)).results,
  });
}

test("a fact is added, corrected, pinned and forgotten, and her prompts follow", async () => {
  const user = await newcomer();
  const added = await user.api("POST", `${ANA}/facts`, { text: "Allergic to peanuts", category: "health" });
  expect(added).toMatchObject({ category: "health", byUser: true, pinned: false, messageIds: [] });
  const path = `${ANA}/facts/${added.id}`;
  await user.api("PATCH", path, { text: "Allergic to walnuts" });
  await user.api("PATCH", path, { pinned: true });
  expect(await user.facts()).toMatchObject([{ id: added.id, text: "Allergic to walnuts", pinned: true }]);
  await user.tell("nice weather");
  expect(notesOf(install.model.requests.at(-1))).toContain("Allergic to walnuts");

  await user.api("DELETE", path);
  expect(await user.facts()).toEqual([]);
  await user.tell("what am I allergic to?");
  expect(wholePrompt(install.model.requests.at(-1))).not.toMatch(/walnuts|peanuts/);
  expect((await user.call("DELETE", path)).status).toBe(404);
});

test("a fact names its message, is in a receipt, and goes with an edit or a deletion", async () => {
  const user = await newcomer();
  const { id } = (await user.tell("I live in Porto")).message;
  const fact = { text: "Lives in Porto", category: "home", confidence: 0.7, messageIds: [id] };
  expect(await user.facts()).toMatchObject([fact]);
  expect(await user.search("q=porto&kind=fact")).toMatchObject([{ kind: "fact", ...fact }]);
  const receipt = `${MESSAGES}/${(await user.tell("where do I live?")).reply.id}/recalled`;
  expect((await user.api("GET", receipt)).facts).toMatchObject([fact]);

  expect(await user.api("PATCH", `${MESSAGES}/${id}`, { text: "I live in Braga" })).toMatchObject({
    message: { id, text: "I live in Braga", edited: true },
    answersAgain: false,
  });
  expect(await user.facts()).toMatchObject([{ text: "Lives in Braga", messageIds: [id] }]);
  expect(JSON.stringify(await user.api("GET", receipt))).not.toContain("Porto");

  await user.api("DELETE", `${MESSAGES}/${id}`);
  expect(await user.facts()).toEqual([]);
  expect(await user.search("q=braga")).toEqual([]);
  expect(await user.transcript()).toContain("where do I live?");
  expect((await user.get(`${MESSAGES}/${id}`)).status).toBe(404);
});

test("a reply is rated and written again, and both count towards its move", async () => {
  const user = await newcomer();
  install.model.next("What did you end up buying from all those stalls?");
  const first = await user.tell("went to the market");
  for (const thumb of ["down", null, "up"]) {
    await user.api("PUT", `${MESSAGES}/${first.reply.id}/thumb`, { thumb });
    expect((await user.message(first.reply.id)).thumb).toBe(thumb);
  }
  expect((await user.knowledge()).moves).toEqual([{ move: "ask", score: 0.6, tries: 1 }]);

  install.model.next("How cold was the water when you got there?");
  const second = await user.tell("went to the beach");
  install.model.next("Lucky you.");
  const again = await user.api("POST", `${MESSAGES}/${second.reply.id}/regenerate`);
  expect(again).toMatchObject({ message: { id: second.message.id }, reply: { text: "Lucky you." } });
  expect((await user.transcript()).slice(-2)).toEqual(["went to the beach", "Lucky you."]);
  expect((await user.knowledge()).moves).toEqual([{ move: "ask", score: 0.45, tries: 2 }]);
  expect((await user.call("POST", `${MESSAGES}/${first.reply.id}/regenerate`)).body.code).toBe(
    "not_latest_reply",
  );
});

test("a receipt links a page to the reply that told it, and gives only the subject of the others", async () => {
  const user = await newcomer();
  install.model.next("I grew up under my mum's cutting table, on a green suitcase, watching customers.");
  const { id } = (await user.tell("Why do you study psychology?")).reply;
  await user.knowledge();
  const { pages } = await user.api("GET", `${MESSAGES}/${id}/recalled`);
  expect(pages.filter(({ text, messageIds }) => text || messageIds.length > 0)).toMatchObject([
    { subject: "studies", text: expect.stringContaining("suitcase"), messageIds: [id] },
  ]);
});

test("a message that the model's server turned down is told apart from a forgotten one", async () => {
  const user = await newcomer();
  const forgotten = (await user.tell("I live in Porto")).message.id;
  await user.api("DELETE", `${ANA}/facts/${(await user.facts())[0].id}`);
  install.model.next(refuse(400));
  const refused = (await user.say("something it objects to")).body.message.id;
  await user.tell("never mind");

  expect(await user.message(forgotten)).toMatchObject({ withheld: true, refused: false });
  expect(await user.message(refused)).toMatchObject({ withheld: true, refused: true });
  const edit = await user.api("PATCH", `${MESSAGES}/${refused}`, { text: "something else" });
  expect(edit.message).toEqual(await user.message(refused));

  install.model.next(refuse(400));
  const { id } = (await user.say("once more")).body.message;
  expect((await user.say("once more", id)).body.message).toMatchObject({ withheld: false, refused: false });
});

test("the context keeps the topic through an aside", async () => {
  const user = await newcomer({ locale: "pt" });
  expect(await user.api("GET", `${ANA}/context`)).toMatchObject({ topic: null, subtopics: [], path: [] });
  for (const text of ["Fale tudo sobre anemia falciforme", "Eu não falei inglês", "cura? tratamento?"]) {
    install.model.next("Certo.");
    await user.tell(text);
  }
  expect(await user.api("GET", `${ANA}/context`)).toMatchObject({
    topic: "anemia falciforme",
    subtopics: expect.arrayContaining([expect.stringContaining("cura")]),
    path: ["anemia falciforme"],
    switches: 0,
  });
});

test("a wrong request is refused with its cause, and changes nothing", async () => {
  const user = await newcomer();
  const { message, reply } = await user.tell("I live in Porto");
  const state = async () => [await user.knowledge(), await user.api("GET", `${ANA}/messages`)];
  const before = await state();
  const fact = `${ANA}/facts/${before[0].facts[0].id}`;
  for (const [method, path, body, status, cause] of [
    ["POST", `${ANA}/facts`, { text: " " }, 400, /^text: /],
    ["POST", `${ANA}/facts`, { text: "x".repeat(301) }, 400, /^text: .*300/],
    ["POST", `${ANA}/facts`, { text: "x", category: "insight" }, 400, /^category: /],
    ["PATCH", fact, { pinned: "yes" }, 400, /^pinned: /],
    ["PATCH", fact, { pin: true }, 400, /text or pinned/],
    ["PATCH", `${ANA}/facts/nothing`, { pinned: true }, 404, /no such fact/],
    ["PATCH", `${MESSAGES}/${reply.id}`, { text: "mine now" }, 400, /your own/],
    ["PATCH", `${MESSAGES}/${message.id}`, { text: " " }, 400, /^text: /],
    ["PATCH", `${MESSAGES}/${message.id}`, { text: "x".repeat(8001) }, 413, /8,000/],
    ["PUT", `${MESSAGES}/${message.id}/thumb`, { thumb: "up" }, 400, /her own replies/],
    ["PUT", `${MESSAGES}/${reply.id}/thumb`, { thumb: "sideways" }, 400, /^thumb: /],
    ["POST", `${MESSAGES}/${message.id}/regenerate`, undefined, 409, /latest reply/],
    ["DELETE", `${MESSAGES}/7`, undefined, 404, /UUID/],
    ["DELETE", `${MESSAGES}/${randomUUID()}`, undefined, 404, /no such message/],
    ["POST", `${ANA}/import`, '{"mes": "a raw body"}', 400, /^file: .*multipart/],
    ["POST", `${ANA}/import`, new FormData(), 400, /^file: /],
  ]) {
    expect(await user.call(method, path, body), `${method} ${path}`).toMatchObject({
      status,
      body: { status, detail: expect.stringMatching(cause) },
    });
  }
  expect(await state()).toEqual(before);
});

describe("importing", () => {
  const said = (name, mes, send_date = "2023-06-19T17:20:00Z") =>
    JSON.stringify({ name, is_user: name === "Rui", send_date, mes });
  const lines = (date = undefined) => [
    JSON.stringify({ user_name: "unused", character_name: "unused", chat_metadata: {} }),
    said("Rui", "Vimos o farol de São João", date),
    said("Mira", "Que manhã fria", date),
  ];
  const IN_BRAZIL = { timeZone: "America/Sao_Paulo" };

  test("names and dates are kept, a malformed line is named, and no other saving of the file adds anything", async () => {
    const user = await newcomer(IN_BRAZIL);
    const report = await user.api(
      "POST",
      `${ANA}/import`,
      asUpload(lines().toSpliced(2, 0, '{"mes":"cut o').join("\n")),
    );
    expect(report).toEqual({
      imported: 2,
      duplicates: 0,
      skipped: [{ line: 3, reason: "not_json" }],
      skippedCount: 1,
    });
    expect(await user.search("q=farol&kind=episode&limit=1")).toMatchObject([
      { text: "Vimos o farol de São João", role: "user", speaker: "Rui", at: "2023-06-19T17:20:00.000Z" },
    ]);

    const dates = [
      1687195200000,
      "1687195200000",
      "June 19, 2023 2:20pm",
      "2023-6-19@14h20m00s",
      "2023-06-19@14h20m00s000ms",
      "2023-6-19 @14h 20m 00s 0ms",
    ];
    for (const file of [
      lines().join("\n"),
      `\ufeff${lines().join("\r\n")}\r\n`,
      `\n${lines().join("\n \n")}\n\n`,
      ...dates.map((date) => lines(date).join("\n")),
    ]) {
      expect((await user.importChat(file)).body, file).toEqual({
        imported: 0,
        duplicates: 2,
        skipped: [],
        skippedCount: 0,
      });
    }
    await user.knowledge();
    expect(await user.api("GET", `${ANA}/import`)).toEqual({ messages: 2, indexed: 2 });
    expect(await user.api("GET", ANA)).toMatchObject({ level: 1, score: 0 });
    expect([...install.model.requests, ...install.model.reflections]).toEqual([]);
  });

  test("a summary names the messages of its block", async () => {
    const user = await newcomer();
    await user.importChat(lines().join("\n"));
    const imported = (await user.api("GET", `${ANA}/messages`)).messages.filter(({ speaker }) => speaker);
    expect((await user.knowledge()).summaries).toMatchObject([
      { text: expect.stringContaining("farol"), messageIds: imported.map(({ id }) => id).reverse() },
    ]);
  });

  test("a file that was cut off in mid-character loses only its last line", async () => {
    const bytes = Buffer.from(lines().join("\n"));
    const { body } = await (await adult(install.url)).importChat(
      bytes.subarray(0, bytes.lastIndexOf("ã") + 1),
    );
    expect(body).toMatchObject({ imported: 1, skipped: [{ line: 3, reason: "not_json" }] });
  });

  test("a wrong file is refused with what it is, in the user's language", async () => {
    const [english, portuguese] = [await adult(install.url), await adult(install.url, { locale: "pt" })];
    for (const [file, en, pt] of [
      ["", /empty/, /vazio/],
      [Buffer.from("\x89PNG\r\n\x1a\n", "latin1"), /PNG picture/, /imagem PNG/],
      [JSON.stringify({ spec: "chara_card_v2" }), /character card/, /cartão de personagem/],
      [Buffer.from(`\ufeff${lines().join("\n")}`, "utf16le"), /saved as UTF-16/, /salvo em UTF-16/],
      [Buffer.from(lines().join("\n"), "latin1"), /not in UTF-8/, /não está em UTF-8/],
      [lines("01/02/2024").join("\n"), /line 2, has no readable date/, /linha 2, não tem data/],
    ]) {
      for (const [user, cause] of [
        [english, en],
        [portuguese, pt],
      ]) {
        expect((await user.importChat(file)).body).toMatchObject({
          status: 400,
          code: "not_a_chat_file",
          detail: expect.stringMatching(cause),
        });
      }
    }
    expect(await english.transcript()).toHaveLength(1);
  });

  test("a file over the limit is refused, and one far over it before it is sent", async () => {
    const user = await adult(install.url);
    const tooLarge = { status: 413, code: "import_too_large" };
    expect((await user.importChat(Buffer.alloc(MAX_IMPORT_BYTES + 1))).body).toMatchObject(tooLarge);

    const headers = { cookie: user.cookie, "content-length": 10 * MAX_IMPORT_BYTES };
    const upload = request(`${install.url}${ANA}/import`, { method: "POST", headers });
    upload.write("the rest never comes");
    const [response] = await once(upload, "response");
    expect(await json(response)).toMatchObject(tooLarge);
    upload.destroy();
  });
});
