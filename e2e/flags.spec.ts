import { adult, scriptedEnv } from "../test/server.ts";
import { expect, test } from "./fixtures.ts";
import { expectUsable } from "./memory-page.ts";
import { SPAM } from "./talk.ts";

test("the admin sees who is flagged and why, but not what they said, and clears it", async ({
  page,
  chat,
  model,
  startOwn,
}) => {
  const server = await startOwn(scriptedEnv(model));
  await expect.poll(server.claimLink).toBeTruthy();
  await page.goto(server.claimLink());
  await chat.fillCredentials("admin@example.org");
  await page.getByRole("button", { name: "Become the admin" }).click();
  const flags = page.getByRole("region", { name: "Flags" });
  await expect(flags).toContainText("Nobody is flagged.");

  const [earlier, later] = [await adult(server.url), await adult(server.url)];
  for (const text of SPAM) await earlier.say(text);
  await startOwn({ ...scriptedEnv(model), PERTO_CLOCK_OFFSET_HOURS: "1" });
  for (const text of SPAM) await later.say(text);
  await page.reload();

  const rows = flags.getByRole("listitem");
  await expect(rows).toHaveText([/Persona: ana · Step 1 · .*Paused until/, /The pause is over/]);
  await expect(rows.first()).toContainText((await later.get("/api/v1/me")).body.email);
  await expect(rows.first()).toContainText(/The same (message|thing) again|One sentence with/);
  expect(await page.content()).not.toContain("kitchen");
  await expectUsable(page);

  await rows.first().getByRole("button", { name: "Clear" }).click();
  await expect(rows).toHaveText([/The pause is over/]);
  expect((await later.get("/api/v1/relationships/ana")).body.paused).toBe(false);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(flags).toContainText("Nobody is flagged.");
});
