import { linkIn, startMailServer } from "../test/mail-server.ts";
import { adult, scriptedEnv } from "../test/server.ts";
import { expectAccessible } from "./accessibility.ts";
import { expect, test } from "./fixtures.ts";

const CONTACT = "Noor <b>at the front desk</b>";

test("someone who forgot their password gets a link by mail, and their old session ends", async ({
  page,
  model,
  startOwn,
}) => {
  const smtp = await startMailServer();
  const { url } = await startOwn({ ...scriptedEnv(model), ...smtp.env, PERTO_OPERATOR_CONTACT: CONTACT });
  const otherDevice = await adult(url);
  const { email } = (await otherDevice.get("/api/auth/get-session")).body.user;
  const heading = page.getByRole("heading", { level: 1 });

  await page.goto(`${url}/sign-in`);
  await page.locator('a[href="/forgot"]').click();
  await expect(page.getByText(CONTACT)).toBeVisible();
  await page.getByLabel("E-mail").fill(email);
  await page.getByRole("button", { name: "Send me a link" }).click();
  await expect(page.getByRole("status").filter({ hasText: email })).toBeFocused();
  await expectAccessible(page);

  await expect.poll(() => smtp.mailTo(email)).toHaveLength(1);
  const link = linkIn(smtp.inbox[0].text);
  // A mail scanner gets there first.
  expect(await (await fetch(link)).text()).toContain(email);
  await page.goto(link);
  await page.getByLabel("New password").fill("short");
  await page.getByRole("button", { name: "Save the password" }).click();
  await expect(page.getByRole("main").getByRole("alert")).toContainText("8");
  await expectAccessible(page);
  expect((await otherDevice.get("/api/v1/me")).status).toBe(200);

  await page.getByLabel("New password").fill("battery staple");
  await page.getByRole("button", { name: "Save the password" }).click();
  await expect(heading).toHaveText("Your password was changed");
  expect((await otherDevice.get("/api/v1/me")).status).toBe(401);

  await page.getByRole("link", { name: "Sign in" }).click();
  await expect(heading).toHaveText("Sign in");
  await page.getByLabel("E-mail").fill(email);
  await page.getByLabel("Password", { exact: true }).fill("battery staple");
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect(page).toHaveURL(/\/chat/);

  await page.goto(link);
  await expect(heading).toHaveText("This link no longer works");
  await page.goto(`${url}/privacy`);
  await expect(page.getByRole("main")).toContainText(CONTACT);
  await expect(page.getByRole("main")).toContainText("a mail service on this server");
  await smtp.close();

  // The shared server has no mail.
  await page.goto("/forgot");
  await expect(page.getByRole("main")).toContainText("Ask whoever runs it for a link");
  await expect(page.getByLabel("E-mail")).toHaveCount(0);
});
