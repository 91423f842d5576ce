import { adult } from "../test/server.ts";
import { expect, test } from "./fixtures.ts";
import { expectUsable } from "./memory-page.ts";
import { firstAdmin } from "./staff.ts";
import { SPAM } from "./talk.ts";

test("the admin sees who is flagged and why, but not what they said, and clears it", async ({
  page,
  chat: _failsOnPageErrors,
  shared: { server },
}) => {
  const spammer = await adult(server.url);
  const { email } = (await spammer.get("/api/v1/me")).body;
  for (const text of SPAM) await spammer.say(text);
  await firstAdmin(page, server);
  await page.getByRole("link", { name: "Dashboard" }).click();

  const flags = page.getByRole("region", { name: "Flags" });
  const rows = flags.getByRole("listitem");
  await expect(rows.first()).toContainText(email);
  await expect(rows.first()).toContainText(/The same .*Persona: ana · Step 1 · .*Paused until/);
  expect(await page.content()).not.toContain("kitchen");
  await expectUsable(page);

  // Other tests on this server may have raised flags too.
  const count = await rows.count();
  await expect(rows.first().getByRole("button", { name: "Clear" })).toBeEnabled();
  await rows.first().getByRole("button").focus();
  for (let left = count - 1; left >= 0; left--) {
    await page.keyboard.press("Enter");
    await expect(rows).toHaveCount(left);
    await page.keyboard.press("Tab");
  }
  await expect(flags).toContainText("Nobody is flagged.");
  expect((await spammer.get("/api/v1/relationships/ana")).body.paused).toBe(false);
  expect(await (await page.request.get("/admin/audit")).text()).toContain(
    `cleared a flag on <bdi class="font-semibold">${email}`,
  );
});
