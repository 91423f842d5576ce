import { CATALOGS } from "../lib/i18n/catalog.ts";
import { EMBEDDING_BATCH } from "../lib/models/embedder.ts";
import { gate } from "../test/scripted-model.ts";
import { chatPage } from "./chat-page.ts";
import { expect, test, WITH_EMBEDDER } from "./fixtures.ts";
import { expectUsable, MARKUP, memoryPage } from "./memory-page.ts";

const line = (name, mes, send_date = "2023-03-04T10:00:00Z") =>
  JSON.stringify({ name, is_user: name === "Sam", send_date, mes });

const CHAT = [
  JSON.stringify({ user_name: "Sam", character_name: "Mira" }),
  line("Sam", "We saw the lighthouse at dawn"),
  "{ cut off",
  "also cut off",
  line("Mira", `It was cold ${MARKUP}`),
  line("Sam", "undated", "some day"),
].join("\n");

async function upload(page, text) {
  const input = page.locator("input[type=file]");
  await expect(input).toBeEnabled();
  await input.setInputFiles({
    name: "chat.jsonl",
    mimeType: "application/octet-stream",
    buffer: Buffer.from(text),
  });
  await page.getByRole("button", { name: /^Import(ar)?$/ }).click();
}

test("a chat comes in once, with its names and dates, and skipped lines are named @phone", async ({
  page,
  chat,
  memory,
}) => {
  await chat.start();
  await memory.open();
  await page.getByRole("link", { name: "Import a chat" }).click();
  await upload(page, CHAT);
  await expect(page.getByRole("heading", { name: "2 messages imported" })).toBeVisible();
  await expect(page.getByRole("main")).toContainText(
    /3 lines were left out.*not JSON\s*Lines 3–4.*No readable date\s*Line 6/,
  );
  await expect(page.getByText("2 imported messages are in her memory.")).toBeVisible();
  await expectUsable(page);

  await upload(page, CHAT);
  await expect(page.getByRole("main")).toContainText(/Nothing new to import\s*2 messages were here already/);

  await page.getByRole("link", { name: "Go to the chat" }).click();
  await expect(chat.messages).toHaveText([/lighthouse/, `It was cold ${MARKUP}`, /Ana/]);
  await expect(page.getByRole("article", { name: "Mira" })).toContainText("Mira");
  await expect(page.getByRole("log")).toContainText("4 March 2023");
  await expect(chat.composer).toBeEditable();
  await chat.menuButton("It was cold").click();
  await expect(chat.menuItems).toHaveText(["Reply", "Copy", "Delete"]);

  await memory.open();
  await memory.search.fill("lighthouse");
  await expect(memory.section("Messages")).toContainText(/at dawn\s*Sam · 4 March 2023/);
});

test.describe("with an embedder", () => {
  test.use(WITH_EMBEDDER);

  test("progress shows while the file is sent and while it is read @slow", async ({ page, chat, model }) => {
    const [sent, embedded] = [gate(), gate()];
    const lines = Array.from({ length: 2 * EMBEDDING_BATCH }, (_, index) =>
      line("Sam", `${index < EMBEDDING_BATCH ? "first" : "second"} half, entry ${index}`),
    );
    model.embeds = async (texts) => {
      if (texts.some((text) => text.includes("second half, entry"))) await embedded;
      return texts.map(() => [1, 0]);
    };
    await chat.start();
    await page.goto("/chat/ana/import");
    // A small file is sent in a moment, so the network holds it back.
    await page.route("**/ana/import", (route) => sent.then(() => route.continue()));

    await upload(page, lines.join("\n"));
    await expect(
      page.getByRole("progressbar", { name: /Sending the file|Saving the messages/ }),
    ).toBeVisible();
    await expectUsable(page);
    sent.open();
    await expect(page.getByRole("progressbar", { name: "Reading the imported messages" })).toHaveAttribute(
      "aria-valuenow",
      "50",
    );
    await expectUsable(page);
    embedded.open();
    await expect(page.getByText(`${lines.length} imported messages are in her memory.`)).toBeVisible();
  });
});

test("memory switched off, a wrong file and a lost connection are each explained", async ({
  page,
  context,
  chat,
  memory,
}) => {
  await chat.start();
  await memory.switchOff();
  await page.goto("/chat/ana/import");
  await expect(page.getByText("Long-term memory is off, and importing needs it.")).toBeVisible();
  await expectUsable(page);
  await memory.button("Turn it on").click();

  await upload(page, JSON.stringify({ spec: "chara_card_v2" }));
  await expect(memory.alert).toContainText(/not a SillyTavern chat file.*character card/);
  await expectUsable(page);

  await context.setOffline(true);
  await upload(page, CHAT);
  await expect(memory.alert.first()).toContainText(/Perto cannot be reached.*Send the file again/);
  await context.setOffline(false);
  await memory.button("Import").click();
  await expect(page.getByRole("heading", { name: "2 messages imported" })).toBeVisible();
});

test.describe("in Portuguese", () => {
  test.use({ locale: "pt-BR", timezoneId: "America/Sao_Paulo" });

  test("a wrong file is explained, and a long import is summarised and read for facts", async ({ page }) => {
    const memory = memoryPage(page, "pt");
    await chatPage(page, "pt").start();
    await page.goto("/chat/ana/import");
    await upload(page, JSON.stringify({ spec: "chara_card_v2" }));
    await expect(page.getByRole("main").getByRole("alert")).toContainText("cartão de personagem");
    const days = Array.from({ length: 30 }, (_, day) => [
      line("Sam", `Hoje o ensaio número ${day} do coral terminou muito tarde`),
      line("Mira", "Que cansaço!"),
    ]);
    await upload(page, [line("Sam", "Eu moro em Recife"), ...days.flat()].join("\n"));
    await expect(page.getByText("61 mensagens importadas estão na memória dela.")).toBeVisible();

    await page.getByRole("link", { name: "Voltar para a memória" }).click();
    await expect(memory.section("Onde mora")).toContainText(/Recife.*Anotado em 4 de março de 2023/);
    await memory.fact("Recife").click();
    await expect(memory.section("Onde mora").getByRole("list", { name: CATALOGS.pt.facts.tags })).toHaveText(
      "casa",
    );
    await memory.tab("Histórico").click();
    await memory.section("Resumos").getByRole("button", { name: /coral/ }).last().click();
    await expect(memory.source).toContainText("Eu moro em Recife");
  });
});
