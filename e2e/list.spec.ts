import { gate } from "../test/scripted-model.ts";
import { expectAccessible } from "./accessibility.ts";
import { chatPage } from "./chat-page.ts";
import { expect, test } from "./fixtures.ts";
import { listPage } from "./list-page.ts";

test("the list previews each chat, and a switch in mid-reply misplaces neither reply nor draft @phone", async ({
  page,
  chat,
  model,
}) => {
  const list = listPage(page);
  const withBia = chatPage(page, "en", "Bia");
  await chat.start();
  const rest = gate();
  model.next("Only for **this** chat. ", rest, "The end.");
  await chat.send("hello Ana");
  await expect(chat.bubbles.last()).toHaveText("Only for this chat.");
  await chat.composer.fill("half a thought");

  await list.show();
  await expect(list.rows).toHaveText([
    /^Ana/,
    /Bento.*Maths tutor/,
    /Bia.*Keeps bees on a roof/,
    /Cora.*Not a therapist/,
  ]);
  await list.open("Bia");
  await expect(page).toHaveTitle("Bia · Perto");
  await expect(withBia.composer).toHaveValue("");
  rest.open();
  model.next("Buzzing.");
  await withBia.say("hello Bia");
  await expect(withBia.bubbles).toHaveText([/I'm Bia/, "hello Bia", "Buzzing."]);
  await list.show();
  await expect(list.rows).toHaveText([/Bia.*Buzzing\.$/, /Ana.*Draft: half a thought$/, /Bento/, /Cora/]);

  await list.open("Ana");
  await expect(chat.messages).toHaveText([/Ana/, "hello Ana", "Only for this chat. The end."]);
  await expect(chat.composer).toHaveValue("half a thought");
  await chat.composer.clear();
  const late = gate();
  model.next(late, "A *late* answer.");
  await chat.send("one more thing");
  await expect(chat.messages).toHaveCount(4);
  await page.goto("/chats");
  await expect(list.row("Ana")).toContainText("You: one more thing");
  late.open();
  await expect(list.row("Ana")).toContainText("A late answer.");
  await expect(page.getByRole("button", { name: "Help" })).toBeVisible();
  await expectAccessible(page);
});

test("a new user finds the tutor and the companion, each with words of their own", async ({
  page,
  chat,
  model,
}) => {
  const list = listPage(page);
  await chat.start();
  await list.open("Cora");
  await expect(chatPage(page, "en", "Cora").bubbles).toHaveText([/not a therapist/]);
  await expect(page.getByRole("button", { name: "Show me a short exercise" })).toBeVisible();

  await list.open("Bento");
  const withBento = chatPage(page, "en", "Bento");
  await page.getByRole("button", { name: "Give me a first lesson" }).click();
  model.next("Roughly how much is 29 + 41 + 58?");
  await withBento.composer.press("Enter");
  await expect(withBento.bubbles.last()).toHaveText("Roughly how much is 29 + 41 + 58?");
  await page.getByRole("button", { name: "Counting change" }).click();
  await expect(page.getByText("Wrong answers count too.")).toBeVisible();
  await expect(page.getByText(/\b(she|her)\b/i)).toHaveCount(0);
});

test.describe("in Portuguese, in São Paulo", () => {
  test.use({ locale: "pt-BR", timezoneId: "America/Sao_Paulo" });

  test("words, days and times are the reader's @phone", async ({ page }) => {
    const conversa = chatPage(page, "pt");
    await conversa.start();
    const said = (at, mes) => JSON.stringify({ name: "Rui", is_user: true, send_date: at, mes });
    const file = [said("2024-03-11T02:30:00Z", "boa noite"), said("2024-03-11T03:30:00Z", "sem sono")].join(
      "\n",
    );
    await page.request.post("/api/v1/relationships/ana/import", {
      multipart: { file: { name: "chat.jsonl", mimeType: "text/plain", buffer: Buffer.from(file) } },
    });

    await expect(conversa.days).toHaveText(["10 de março de 2024", "11 de março de 2024", "Hoje"]);
    await expect(conversa.message("boa noite").getByRole("time")).toHaveText("23:30");
    await conversa.profileButton.click();
    await expect(conversa.dialog).toContainText("Ana é uma personagem de IA");
    await expectAccessible(page);
    await conversa.closePanel();
    await listPage(page, "pt").show();
    await expect(listPage(page, "pt").settings).toContainText("Visitante neste navegador");
  });
});
