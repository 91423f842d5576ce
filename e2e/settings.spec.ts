import { notesOf } from "../test/scripted-model.ts";
import { client, scriptedEnv } from "../test/server.ts";
import { expectAccessible } from "./accessibility.ts";
import { chatPage } from "./chat-page.ts";
import { expect, test } from "./fixtures.ts";
import { settingsPage } from "./settings-page.ts";

test("settings save as they are made, take effect, and are taken back when they cannot be saved @phone", async ({
  page,
  context,
  chat,
  model,
}) => {
  const settings = settingsPage(page);
  const html = page.locator("html");
  await chat.start();
  await settings.open();
  await expect(settings.name).toBeEmpty();
  await expect(page.getByText(`They are sent to the model at ${new URL(model.url).host}`)).toBeVisible();
  await expectAccessible(page);

  await settings.name.fill("B".repeat(41));
  await expect(settings.alert).toHaveText("Too long: 41 of 40 characters");
  await settings.name.fill("  Bia ");
  await settings.save(() => settings.name.press("Enter"));
  await settings.save(() => settings.theme("dark").check());
  await expect(html).toHaveCSS("color-scheme", "dark");
  await settings.save(() => settings.replyLength("natural").press("ArrowLeft"));
  await settings.save(() => settings.showsProgress.uncheck());
  await settings.save(() => settings.consent("analytics").check());
  await settings.save(() => settings.country.selectOption("Brazil"));

  await expect(settings.useDeviceZone).toBeHidden();
  await settings.save(() => settings.timeZone.selectOption("Asia/Tokyo"));
  await settings.save(() => settings.useDeviceZone.click());
  await expect(settings.timeZone).toHaveValue("Europe/London");

  await context.setOffline(true);
  await settings.theme("light").click();
  await expect(settings.alert).toContainText("Check your connection");
  await expect(settings.theme("dark")).toBeChecked();
  await expect(html).toHaveCSS("color-scheme", "dark");
  await context.setOffline(false);

  await settings.language.selectOption("Português");
  await expect(page.getByRole("heading", { name: "Ajustes", level: 1 })).toBeVisible();
  expect(await (await page.request.get("/api/v1/me")).json()).toMatchObject({
    name: "Bia",
    locale: "pt",
    timeZone: "Europe/London",
    country: "BR",
    theme: "dark",
    replyLength: "short",
    showsProgress: false,
    consents: { memory: true, progression: true, analytics: true },
  });

  await page.goto("/chat/ana");
  await expect(html).toHaveCSS("color-scheme", "dark");
  await chatPage(page, "pt").say("oi, tudo bem com você?");
  expect(notesOf(model.requests[0])).toContain('"Bia"');
});

test("a guest adds an e-mail, signs out, and signs in to the same conversation @phone", async ({
  page,
  context,
  chat,
}) => {
  const email = `${crypto.randomUUID()}@example.org`;
  await chat.start();
  await chat.say("remember the lighthouse");
  await chat.composer.fill("a private draft");

  const tab = await context.newPage();
  const settings = settingsPage(tab);
  await settings.open();
  await settings.name.fill("Sam");
  await settings.save(() => settings.name.blur());
  await settings.addEmail(email, "short");
  await expect(settings.alert).toHaveText("A password has 8 to 128 characters.");
  await settings.addEmail(email);
  await expect(settings.account).toContainText(`Signed in as ${email}`);
  await settings.changePassword("not my password", "battery staple");
  await expect(settings.alert).toHaveText("That is not your current password.");
  await settings.changePassword("correct horse", "battery staple");
  await expect(settings.news).toHaveText("Password changed");

  await settings.signOut();
  await tab.close();
  await page.getByRole("link", { name: "I already have an account" }).click();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("a private draft");
  const signIn = async (password) => {
    await page.getByLabel("E-mail").fill(email);
    await page.getByLabel("Password", { exact: true }).fill(password);
    await page.getByRole("button", { name: "Sign in" }).click();
  };
  await signIn("correct horse");
  await expect(page.getByRole("main").getByRole("alert")).toHaveText(
    "That e-mail and password do not match.",
  );
  await signIn("battery staple");

  await expect(chat.messages).toContainText(["remember the lighthouse"]);
  await expect(chat.composer).toBeEditable();
  await expect(chat.composer).toBeEmpty();
  expect((await (await page.request.get("/api/v1/me")).json()).name).toBe("Sam");
});

test("an API key is shown once, and works until it is revoked @phone", async ({
  page,
  context,
  chat,
  baseURL,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const settings = settingsPage(page);
  await chat.start();
  await settings.open();
  const key = await settings.createKey("my script");
  await settings.dialog.getByRole("button", { name: "Copy" }).click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(key);
  await expectAccessible(page);
  await settings.dialog.getByRole("button", { name: "Done" }).click();
  await expect(settings.keys).toHaveText([
    new RegExp(`^my script ${key.slice(0, 10)}…Created .* Never used`),
  ]);

  const script = client(baseURL, { authorization: `Bearer ${key}` });
  expect((await script.get("/api/v1/me")).status).toBe(200);
  await settings.open();
  await expect(settings.keys).toContainText("Last used");
  expect(await page.content()).not.toContain(key);

  await settings.revokeKey("my script");
  await expect(settings.keys).toHaveCount(0);
  expect((await script.get("/api/v1/me")).status).toBe(401);
});

test("the operator's defaults apply where neither the person nor their browser says", async ({
  page,
  browser,
  model,
  startOwn,
}) => {
  const defaults = { PERTO_DEFAULT_LOCALE: "PT", PERTO_DEFAULT_TIME_ZONE: "america/sao_paulo" };
  const { url } = await startOwn({ ...scriptedEnv(model), ...defaults });
  const profileIn = async (tab) => (await tab.request.get(`${url}/api/v1/me`)).json();

  const hidden = await browser.newPage({ locale: "de-DE", timezoneId: "UTC" });
  await hidden.goto(url);
  await expect(async () => {
    await hidden.getByRole("button", { name: "Ajuda" }).click();
    expect(await hidden.getByRole("dialog").allTextContents()).toEqual([expect.stringContaining("CVV")]);
  }).toPass();
  await hidden.keyboard.press("Escape");
  await chatPage(hidden, "pt").confirmAdult();
  expect(await profileIn(hidden)).toMatchObject({
    locale: "pt",
    timeZone: "America/Sao_Paulo",
    country: "BR",
  });
  await hidden.close();

  await page.goto(url);
  await chatPage(page).confirmAdult();
  expect(await profileIn(page)).toMatchObject({ locale: "en", timeZone: "Europe/London", country: "GB" });

  const script = client(url);
  await script.signUp();
  expect((await script.call("PUT", "/api/v1/me", { adult: true })).body).toMatchObject({
    locale: "pt",
    timeZone: "America/Sao_Paulo",
    country: "BR",
  });
  await script.call("PUT", "/api/v1/me", { country: null });
  expect((await script.get("/api/v1/me")).body.country).toBeNull();
});
