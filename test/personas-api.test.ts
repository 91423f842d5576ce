import { expect, test } from "vitest";
import { cardChunk } from "../lib/persona/cards/png.ts";
import { MAX_CARD_FILE_BYTES } from "../lib/persona/limits.ts";
import { asFile, pngWith, read, v2, withLore } from "./cards.ts";
import { useInstall } from "./install.ts";
import { documented } from "./openapi.ts";
import { adult, asUpload, client } from "./server.ts";

const install = useInstall();
const PERSONAS = "/api/v1/personas";
const CARD = pngWith(
  cardChunk(
    "chara",
    withLore([{ keys: ["lamp"], content: "It burns oil." }], {
      name: "Quillon",
      first_mes: "Hello.",
      alternate_greetings: ["Ahoy."],
    }),
  ),
);
const LOREBOOK = asFile({ entries: { 0: { uid: 0, key: ["fog"], content: "It hides the reef." } } });

test("a card is imported, added to, greeted with, exported and deleted as the document says", async () => {
  const ada = await adult(install.url, { locale: "pt" });
  const call = await documented(ada);
  const { slug, ...imported } = await call("POST", PERSONAS, asUpload(CARD));
  const path = `${PERSONAS}/${slug}`;
  expect(imported).toEqual({ name: "Quillon", pages: 1, warnings: [] });
  expect(await call("POST", `${path}/lorebook`, asUpload(LOREBOOK))).toMatchObject({ pages: 2 });
  expect((await call("GET", PERSONAS)).personas.filter(({ isMine }) => isMine)).toMatchObject([
    { slug, state: "private", pages: 2 },
  ]);
  await call("PUT", `/api/v1/relationships/${slug}/greeting`, { index: 1 });
  expect((await call("GET", `/api/v1/relationships/${slug}/messages`)).messages).toMatchObject([
    { text: "Ahoy.", edited: false },
  ]);

  for (const [query, type, spec] of [
    ["", "application/json", "v3"],
    ["spec=V2&format=png", "image/png", "v2"],
  ]) {
    const response = await ada.fetch(`${path}/export?${query}`);
    const { card, draft } = read(Buffer.from(await response.bytes()));
    expect([response.headers.get("content-type"), card.spec, draft.pages.length]).toEqual([
      type,
      `chara_card_${spec}`,
      2,
    ]);
  }
  const anas = read(Buffer.from(await (await ada.fetch(`${PERSONAS}/ana/export?format=png`)).bytes())).draft;
  expect([anas.definition.name, anas.definition.levels.length, anas.pages]).toEqual(["Ana", 1, []]);

  const avatar = async (headers) => ada.fetch(`/avatars/${slug}.svg`, { headers });
  const { headers } = await avatar();
  expect(headers.get("content-type")).toBe("image/webp");
  expect((await avatar({ "if-none-match": headers.get("etag") })).status).toBe(304);
  await call("DELETE", `${path}/avatar`);
  expect(await (await avatar()).text()).toContain(">Q</text>");

  for (const [file, status, code, cause] of [
    [pngWith(), 400, "not_a_card", /só uma imagem/],
    [asFile(v2({ description: "Idade: 16" })), 422, "persona_is_minor", /“Idade: 16”/],
    [Buffer.alloc(MAX_CARD_FILE_BYTES + 1), 413, "card_too_large", /32 MB/],
  ])
    expect((await ada.call("POST", PERSONAS, asUpload(file))).body).toMatchObject({
      status,
      code,
      detail: expect.stringMatching(cause),
    });

  await call("DELETE", path);
  expect((await ada.get(`/api/v1/relationships/${slug}`)).status).toBe(404);
});

test("to anyone else, a private persona is as one that does not exist, at every address", async () => {
  const [ada, ben] = [await adult(install.url), await adult(install.url)];
  const { slug } = (await ada.call("POST", PERSONAS, asUpload(CARD))).body;
  const unknown = slug.replace(/.{12}$/, "0".repeat(12));
  const { paths } = (await ada.get("/api/v1/openapi.json")).body;
  const bodies = {
    file: asUpload(LOREBOOK),
    json: { text: "hello", tone: "friendship", index: 0, pinned: true },
  };
  const tries = Object.entries(paths)
    .filter(([path]) => /\{(persona|slug)\}/.test(path))
    .flatMap(([path, { parameters: _, ...methods }]) =>
      Object.entries(methods).map(([method, { requestBody }]) => [
        method.toUpperCase(),
        `${path.replace(/\{(persona|slug)\}/, "SLUG").replace("{id}", crypto.randomUUID())}?q=lamp`,
        requestBody && bodies["multipart/form-data" in requestBody.content ? "file" : "json"],
      ]),
    );
  tries.push(["GET", "/api/v1/memories/search?persona=SLUG&q=lamp"], ["GET", "/avatars/SLUG.svg"]);

  const answer = async (user, name, [method, path, body]) => {
    const response = await user.fetch(path.replace("SLUG", name), {
      method,
      body,
      headers: { "x-request-id": "alike" },
    });
    return [method, path, response.status, await response.text()];
  };
  for (const each of tries) {
    const hidden = await answer(ben, slug, each);
    expect(hidden).toEqual([each[0], each[1], 404, (await answer(ben, unknown, each))[3]]);
  }
  expect((await ben.call("POST", "/api/v1/chat", { persona: slug, text: "hi" })).status).toBe(404);
  expect((await client(install.url).fetch(`/avatars/${slug}.svg`)).status).toBe(404);
  for (const page of [
    "/chats",
    "/settings",
    PERSONAS,
    "/api/v1/relationships",
    `/chat/${slug}`,
    `/chat/${slug}/memory`,
  ]) {
    const shown = async (user) => (await (await user.fetch(page)).text()).includes("Quillon");
    expect([page, await shown(ben)]).toEqual([page, false]);
    if (page !== "/settings") expect([page, await shown(ada)]).toEqual([page, true]);
  }
});
