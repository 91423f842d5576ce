import { readFile } from "node:fs/promises";
import { expectAccessible } from "./accessibility.ts";
import { chatPage } from "./chat-page.ts";
import { expect, test } from "./fixtures.ts";
import { settingsPage } from "./settings-page.ts";
import { twoStepPage } from "./two-step-page.ts";

test("someone turns on two-step sign-in, signs in elsewhere with a code, and signs out everywhere", async ({
  page,
  browser,
  chat,
}) => {
  const email = `${crypto.randomUUID()}@example.org`;
  await page.request.post("/api/auth/sign-up/email", {
    data: { email, password: "correct horse", name: "" },
  });
  await page.request.put("/api/v1/me", { data: { adult: true } });
  const { key } = await (await page.request.post("/api/auth/api-key/create", { data: {} })).json();

  await settingsPage(page).open();
  await page.getByRole("link", { name: "Two-step sign-in Off" }).click();
  const twoStep = twoStepPage(page);
  await twoStep.givePassword();
  await expect(twoStep.qr).toBeVisible();
  await expectAccessible(page);
  const app = await twoStep.confirm();
  await expectAccessible(page);
  const downloaded = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download" }).click();
  const saved = await readFile(await (await downloaded).path(), "utf8");
  expect(saved).toContain((await twoStep.backupCodes.allInnerTexts()).join("\n"));
  await twoStep.finish();
  await expect(page.getByRole("link", { name: "Two-step sign-in On" })).toBeVisible();
  await chat.open();

  const other = await browser.newPage();
  await other.goto("/sign-in?next=/settings");
  await chatPage(other).fillCredentials(email);
  await other.getByRole("button", { name: "Sign in" }).click();
  const prompt = twoStepPage(other);
  await other.getByRole("button", { name: "Use a backup code" }).click();
  await prompt.giveCode("wrong-guess", "Backup code");
  await expect(prompt.alert).toHaveText("That backup code is wrong, or has been used.");
  await expectAccessible(other);
  await other.getByRole("button", { name: "Use the app's code" }).click();
  await prompt.giveCode(app.generate({ timestamp: Date.now() + 30_000 }).replace(/^.../, "$& "));

  const devices = other.getByRole("region", { name: "Signed-in devices" });
  await expect(devices.getByRole("listitem")).toHaveText([/^Chrome on .*This device$/, /Sign out$/]);
  await devices.getByRole("button", { name: "Sign out everywhere" }).click();
  await other.getByRole("checkbox", { name: "Revoke my API key too" }).check();
  await expectAccessible(other);
  await other.getByRole("dialog").getByRole("button", { name: "Sign out everywhere" }).click();
  await expect(other).toHaveURL(/\/sign-in$/);

  await chatPage(other).fillCredentials(email);
  await other.getByRole("button", { name: "Sign in" }).click();
  await expect(other).toHaveURL(/\/two-step/);
  for (let n = 0; n < 5; n++)
    await other.request.post("/api/auth/two-factor/verify-backup-code", { data: { code: "wrong-guess" } });
  await prompt.giveCode("123456");
  await expect(prompt.alert).toHaveText(/^Too many tries\. You can try again in (1 minute|\d+ seconds?)\.$/);
  await other.close();

  // As on coming back to the tab, which spares the wait for the stream's next ping.
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))).catch(() => {});
  await expect(page.getByRole("link", { name: "I already have an account" })).toBeVisible();
  expect((await page.request.get("/api/v1/me", { headers: { "x-api-key": key } })).status()).toBe(401);
});
