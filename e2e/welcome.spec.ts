import { chatPage } from "./chat-page.ts";
import { expect, test } from "./fixtures.ts";

test("one screen leads to a chat in which Ana speaks first @phone", async ({ page, chat, model }) => {
  await page.goto("/");
  await expect(page.getByText("Ana is an AI, not a person.")).toBeVisible();
  await expect(page.getByText(`They are sent to the model at ${new URL(model.url).host}`)).toBeVisible();
  await expect(page.getByRole("checkbox", { name: /Long-term memory.*On by default/ })).toBeChecked();
  await expect(page.getByRole("checkbox", { name: /Statistics.*Off by default/ })).not.toBeChecked();
  await page.getByRole("checkbox", { name: /Growing trust/ }).uncheck();
  await chat.confirmAdult();

  await expect(chat.messages).toHaveText([/^Hi, I'm Ana!/]);
  expect(await (await page.request.get("/api/v1/me")).json()).toMatchObject({
    email: null,
    timeZone: "Europe/London",
    country: "GB",
    consents: { memory: true, progression: false, analytics: false },
  });
});

test("someone under 18 gets no account and no chat, and can still find help", async ({
  page,
  context,
  chat,
}) => {
  await page.goto("/");
  await page.getByRole("button", { name: "No", exact: true }).click();
  await expect(chat.alert).toContainText("for adults only");
  await page.getByRole("button", { name: "Help" }).click();
  await expect(chat.dialog).toContainText("findahelpline.com");

  expect(await context.cookies()).toEqual([]);
  await page.goto("/chat/ana");
  await expect(page.getByRole("heading", { name: "Meet Ana" })).toBeVisible();
});

test.describe("in a Portuguese browser in Angola", () => {
  test.use({ locale: "pt-BR", timezoneId: "Africa/Luanda" });

  test("all is in Portuguese, help has Angola's number, and the language can be changed", async ({
    page,
    model,
  }) => {
    const chat = chatPage(page, "pt");
    await chat.start();
    await expect(page.locator("html")).toHaveAttribute("lang", "pt-BR");
    await expect(chat.messages).toHaveText([/^Oi, eu sou a Ana!/]);

    await chat.say("não aguento mais viver");
    const card = page.getByRole("region", { name: "Você pode falar com uma pessoa agora" });
    await expect(card).toContainText("111");
    await expect(card).not.toContainText("188");
    expect(model.requests[0].messages[0].content).toContain("em português");

    await chat.openSettings();
    await page.getByLabel("Idioma").selectOption("English");
    await expect(page.getByRole("heading", { name: "Settings" })).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(page.getByRole("button", { name: "You and Ana: Just met" })).toBeVisible();
  });

  test("the welcome screen offers English", async ({ page, chat }) => {
    await page.goto("/");
    await page.getByRole("button", { name: "English" }).click();
    await chat.confirmAdult();
    await expect(chat.messages).toHaveText([/^Hi, I'm Ana!/]);
  });
});

test("a guest adds an e-mail, signs out, and signs in to the same conversation @phone", async ({
  page,
  chat,
}, { project }) => {
  const email = `${project.name}@example.org`;
  await chat.start();
  await chat.say("remember the lighthouse");
  await chat.composer.fill("a private draft");
  await chat.openSettings();
  await chat.fillCredentials(email, "short");
  await page.getByRole("button", { name: "Keep my conversation" }).click();
  await expect(chat.dialog.getByRole("alert")).toHaveText("A password has 8 to 128 characters.");
  await chat.fillCredentials(email);
  await page.getByRole("button", { name: "Keep my conversation" }).click();
  await expect(chat.dialog).toContainText(`Signed in as ${email}`);

  await page.getByRole("button", { name: "Sign out" }).click();
  await expect(page.getByRole("heading", { name: "Meet Ana" })).toBeVisible();
  await page.getByRole("link", { name: "I already have an account" }).click();
  await chat.fillCredentials(email, "wrong password");
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect(chat.alert).toHaveText("That e-mail and password do not match.");
  await chat.fillCredentials(email);
  await page.getByRole("button", { name: "Sign in" }).click();

  await expect(chat.messages).toContainText(["remember the lighthouse"]);
  await expect(chat.composer).toBeEditable();
  await expect(chat.composer).toBeEmpty();
});
