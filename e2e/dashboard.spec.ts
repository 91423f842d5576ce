import { callAction } from "../test/actions.ts";
import { client, scriptedEnv } from "../test/server.ts";
import { firstAdmin as adminClient } from "../test/staff.ts";
import { dashboardPage } from "./dashboard-page.ts";
import { expect, test } from "./fixtures.ts";
import { expectUsable } from "./memory-page.ts";
import { firstAdmin, passSecondFactor } from "./staff.ts";

/** As a figure is written in the data that React sends with a page. */
const PLAIN_FIGURE = /state\\?":\\?"plain/;

async function guestWrites(server, analytics) {
  const guest = client(server.url);
  await guest.call("POST", "/api/auth/sign-in/anonymous", {});
  await guest.call("PUT", "/api/v1/me", { adult: true, consents: { analytics } });
  expect((await guest.say("hi")).status).toBe(200);
}

// The `chat` fixture fails a test on any script error or breach of the content policy.

test("the admin sees plain totals of those who consent, filters them and downloads them @phone", async ({
  page,
  chat: _,
  model,
  startOwn,
}) => {
  const server = await startOwn(scriptedEnv(model));
  const dashboard = dashboardPage(page);
  await firstAdmin(page, server);
  await page.goto(`${server.url}/admin`);
  await expect(page.getByText("Nobody is counted yet")).toBeVisible();

  for (const analytics of [true, true, false, true]) await guestWrites(server, analytics);
  // A turn is counted just after its reply ends.
  await expect(async () => {
    await page.reload();
    expect(await dashboard.tile("Active users").textContent()).toBe("3");
  }).toPass();
  await expect(page.getByText("Only a few people are counted")).toBeVisible();
  await expect(dashboard.bars("Users per level").first()).toBeVisible();
  await expect(await dashboard.numbers("Users per level")).toHaveText(["3", ...Array(9).fill("0")]);
  await expect(dashboard.panel("Late-night use")).toContainText("That does not mean zero");
  await expect(dashboard.panel("Flags")).toContainText("Nobody is flagged");
  expect(await page.content()).toMatch(PLAIN_FIGURE);
  await expectUsable(page);
  expect((await dashboard.download()).text).toMatch(/^engagement,messages,.*,3,plain/m);

  await page.getByLabel("From", { exact: true }).fill("2020-02-01");
  await page.getByLabel("To", { exact: true }).fill("2020-01-31");
  await page.getByRole("button", { name: "Apply" }).click();
  await expect(page.locator("main").getByRole("alert")).toContainText("cannot end before it begins");
  await page.getByLabel("From", { exact: true }).fill("2020-01-01");
  await page.getByLabel("Persona", { exact: true }).selectOption("Ana");
  await page.getByRole("button", { name: "Apply" }).click();
  await expect(page).toHaveURL(/\/admin\?from=2020-01-01&to=2020-01-31&persona=ana$/);
  await expect(dashboard.tile("Active users")).toHaveText("0");
  const { name, text } = await dashboard.download();
  expect(name).toBe("perto-ana-2020-01-01-2020-01-31.csv");
  expect(text).toMatch(/^engagement,messages,.*,0,plain/m);
});

test("the analyst sees and downloads only noised figures, and is refused the admin's pages", async ({
  page,
  chat: _,
  model,
  startOwn,
}) => {
  const before = await startOwn(scriptedEnv(model));
  // Noise hides a group of this size less than once in a hundred million installs.
  await Promise.all(Array.from({ length: 24 }, () => guestWrites(before, true)));
  const server = await startOwn({ ...scriptedEnv(model), PERTO_CLOCK_OFFSET_HOURS: String(7 * 24) });
  await expect.poll(server.claimLink).toBeTruthy();
  const admin = await adminClient({ server });
  const data = { email: "analyst@example.org", password: "correct horse", name: "" };
  const { user } = await (await page.request.post(`${server.url}/api/auth/sign-up/email`, { data })).json();
  expect((await callAction(admin, "assignRole", user.id, "analyst")).result.ok).toBe(true);
  await passSecondFactor(page, server);

  const dashboard = dashboardPage(page);
  await page.goto(`${server.url}/admin`);
  await dashboard.bars("Users per level").first().hover();
  await expect(page.locator(".recharts-tooltip-wrapper:visible")).toContainText(/Level 1.*Users≈\s\d+/);
  await expect(dashboard.panel("Users per level").getByRole("img").first()).toContainText("Hidden");
  const cells = await dashboard.numbers("Users per level");
  await expect(cells.first()).toHaveText(/^≈\s\d+$/);
  await expect(cells.last()).toHaveText("Hidden");
  const noised = (await cells.first().textContent()).match(/\d+/)[0];
  await expect(dashboard.panel("Users per level")).toContainText(/Noise moves each figure by about ±\d/);
  await expect(dashboard.panel("Privacy of these figures")).toContainText(/k = 5.*ε = \d/);
  await expect(dashboard.panel("Flags")).toHaveCount(0);
  expect(await page.content()).not.toMatch(PLAIN_FIGURE);
  await expectUsable(page);

  const preset = page.getByRole("link", { name: "4 weeks" });
  await preset.click();
  await expect(preset).toHaveAttribute("aria-current", "true");
  await expect(dashboard.panel("Privacy of these figures")).toContainText("cover 4 weeks");
  const { text } = await dashboard.download();
  expect(text).toMatch(new RegExp(`^levels,users,1,.*,${noised},noised`, "m"));
  expect(text).not.toContain(",plain");
  const refused = await page.request.get(`${server.url}/admin/export?from=soon`);
  expect([refused.status(), (await refused.json()).detail]).toEqual([400, expect.stringContaining("from: ")]);
  expect((await page.request.get(`${server.url}/admin/export`)).headers()["cache-control"]).toContain(
    "no-store",
  );

  for (const path of ["/setup", "/admin/people", "/admin/audit"]) {
    await page.goto(server.url + path);
    await expect(page.getByText("It is for admins.")).toBeVisible();
  }
  const audit = await (await admin.fetch("/admin/audit")).text();
  expect(audit).toMatch(/analyst@example\.org.{0,60} looked at the dashboard/);
  expect(audit).toMatch(/analyst@example\.org.{0,60} downloaded figures/);
});
