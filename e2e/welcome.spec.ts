import { expectAccessible } from "./accessibility.ts";
import { chatPage } from "./chat-page.ts";
import { expect, test } from "./fixtures.ts";

test("one screen leads to a chat in which Ana speaks first @phone", async ({ page, chat, model }) => {
  await page.goto("/");
  await expect(page.getByRole("listitem")).toHaveText([
    /remembers/,
    /no streaks/,
    /Ana is an AI, not a person.*for adults/,
  ]);
  await expect(page.getByText(`They are sent to the model at ${new URL(model.url).host}`)).toBeVisible();
  await expect(page.getByRole("checkbox", { name: /Long-term memory.*On by default/ })).toBeChecked();
  await expect(page.getByRole("checkbox", { name: /Statistics.*Off by default/ })).not.toBeChecked();
  await expectAccessible(page);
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

test("someone under 18 gets no account and no chat, and can still find help @phone", async ({
  page,
  context,
  chat,
}) => {
  await page.goto("/");
  await page.getByRole("button", { name: "No", exact: true }).click();
  await expect(chat.alert).toContainText("for adults only");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Help" }).click();
  await expect(chat.dialog).toContainText("findahelpline.com");

  expect(await context.cookies()).toMatchObject([{ name: expect.stringMatching(/age_lock$/) }]);
  await page.goto("/chat/ana");
  await expect(chat.alert).toContainText("for adults only");
});

test.describe("in a Portuguese browser in Angola", () => {
  test.use({ locale: "pt-BR", timezoneId: "Africa/Luanda" });

  test("all is in Portuguese, and help has Angola's number @phone", async ({ page, model }) => {
    const chat = chatPage(page, "pt");
    await chat.start();
    await expect(page.locator("html")).toHaveAttribute("lang", "pt-BR");
    await expect(chat.messages).toHaveText([/^Oi, eu sou a Ana!/]);

    await chat.say("não aguento mais viver");
    const card = page.getByRole("region", { name: "Você pode falar com uma pessoa agora" });
    await expect(card).toContainText("111");
    await expect(card).not.toContainText("188");
    expect(model.requests[0].messages[0].content).toContain("em português");
  });

  test("the welcome screen offers English @phone", async ({ page, chat }) => {
    await page.goto("/");
    await page.getByRole("button", { name: "English" }).click();
    await chat.confirmAdult();
    await expect(chat.messages).toHaveText([/^Hi, I'm Ana!/]);
  });
});

test("signing in, a spent link and a wrong address each offer help and a way on @phone", async ({
  page,
  chat,
}) => {
  for (const [path, says, wayOn] of [
    ["/sign-in", "Pick up the conversation", /new here/i],
    ["/claim/spent", "This link has been used or has expired.", "Go to the chat"],
    ["/nowhere", "There is nothing at this address.", "Go to the chat"],
  ]) {
    await page.goto(path);
    await expect(page.getByRole("main")).toContainText(says);
    await expectAccessible(page);
    await page.getByRole("button", { name: "Help" }).click();
    await expect(chat.dialog).toContainText("findahelpline.com");
    await page.keyboard.press("Escape");
    await page.getByRole("link", { name: wayOn }).click();
    await expect(page.getByRole("heading", { name: "Meet Ana" })).toBeVisible();
  }
});

test("a fault in a page, or in the layout, keeps their country's help and can be tried again @phone", async ({
  page,
}) => {
  const chat = chatPage(page);
  await chat.start();
  // In the script that holds the first text, the second becomes a name that does not exist.
  for (const [script, code] of [
    ["sign-in/email", '"signIn"'],
    ["/sw.js", "new AbortController"],
  ]) {
    await page.route("**/_next/static/**/*.js", async (route) => {
      const response = await route.fetch();
      const body = await response.text();
      await route.fulfill({
        // Or the browser may keep the faulty script for the retry.
        headers: { "content-type": "text/javascript", "cache-control": "no-store" },
        body: body.includes(script) ? body.replaceAll(code, " fault") : body,
      });
    });
    await page.goto("/sign-in");
    await expect(page.getByRole("heading", { name: "Something went wrong" })).toBeVisible();
    await expectAccessible(page);
    await page.getByRole("button", { name: "Help" }).click();
    await expect(chat.dialog).toContainText("Samaritans");
    await page.keyboard.press("Escape");

    await page.unrouteAll({ behavior: "wait" });
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(page.getByRole("heading", { name: "Sign in" })).toBeVisible();
  }
});
