import { startScriptedModel } from "../test/scripted-model.ts";
import { scriptedEnv } from "../test/server.ts";
import { expect, test } from "./fixtures.ts";
import { expectUsable } from "./memory-page.ts";
import { firstAdmin } from "./staff.ts";

test("a guest who returns after a warning is told once, hears of a new model's host, and has lost nothing, also when the admin rotates the keys @slow", async ({
  page,
  chat,
  model,
  startOwn,
}) => {
  const env = { ...scriptedEnv(model), PERTO_RETENTION_GUEST_DAYS: "60" };
  const { url } = await startOwn(env);
  await page.goto(url);
  await chat.confirmAdult();
  model.next("Safe travels.");
  await chat.say("I am off to sea");
  await page.goto(`${url}/settings`);
  await expect(page.getByRole("region", { name: "Time away" })).toContainText(
    /After 60 days without use.*30 days later/,
  );
  await page.goto("about:blank");

  const moved = await startScriptedModel();
  const server = await startOwn({
    ...env,
    OPENAI_BASE_URL: moved.url,
    PERTO_CLOCK_OFFSET_HOURS: String(61 * 24),
  });
  await expect.poll(() => server.output).toContain('"warned":1');
  await page.goto(url);
  for (const [name, text] of [
    ["Your messages go somewhere new", `now sent to ${new URL(moved.url).host}`],
    ["Nothing was erased", /On .* marked for erasure .* now cancelled/],
  ]) {
    const notice = page.getByRole("dialog", { name });
    await expect(notice).toContainText(text);
    await expectUsable(page);
    const saved = page.waitForResponse((response) => "next-action" in response.request().headers());
    await notice.getByRole("button", { name: "OK" }).click();
    await saved;
  }
  await moved.close();

  await firstAdmin(page, server);
  const rows = page.getByRole("region", { name: "Encryption keys" }).getByRole("listitem");
  const before = await rows
    .first()
    .getByText(/^Master key/)
    .innerText();
  for (const row of [rows.first(), rows.last()]) {
    await row.getByRole("button", { name: "Rotate" }).click();
    await expectUsable(page);
    await page.getByRole("dialog").getByRole("button", { name: "Rotate" }).click();
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(row).not.toContainText(/Rotating|Switching/);
  }
  await expect(rows.first()).not.toContainText(before);

  await chat.open();
  await expect(page.getByRole("log")).toContainText("I am off to sea");
  await expect(page.getByRole("dialog")).toBeHidden();
});
