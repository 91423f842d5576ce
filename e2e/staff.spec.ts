import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { DEMO_MARK } from "../lib/config/demo.ts";
import { client, scriptedEnv } from "../test/server.ts";
import { onPostgresServer, readyStorage } from "../test/storage.ts";
import { expect, test } from "./fixtures.ts";
import { expectUsable } from "./memory-page.ts";
import { firstAdmin, passSecondFactor } from "./staff.ts";

test("one admin asks to erase an account, the other approves, and the log tells of it", async ({
  page,
  browser,
  chat: _failsOnPageErrors,
  model,
  startOwn,
}) => {
  const storage = await readyStorage();
  const server = await startOwn({ ...storage.env, ...scriptedEnv(model), PERTO_SIGNUP: "invite" });
  const button = (on, name) => on.getByRole("button", { name, exact: true });
  const row = (email) => page.getByRole("row").filter({ hasText: email });
  async function manage(email, item) {
    await button(page, `Manage ${email}`).click();
    await page.getByRole("menuitem", { name: item }).click();
    return page.getByRole("dialog");
  }
  const invitations = page.getByRole("list", { name: "Open invitations" }).getByRole("listitem");
  async function invitation(count) {
    await button(page, "Make a link").click();
    await expect(invitations).toHaveCount(count);
    return {
      "x-perto-invitation": (await page.getByLabel("Invitation link").inputValue()).split("/").at(-1),
    };
  }

  await firstAdmin(page, server, "ada@example.org");
  await page.getByRole("link", { name: "People" }).click();
  const [forBen, forCy, revoked] = [await invitation(1), await invitation(2), await invitation(3)];
  await button(invitations.first(), "Revoke").click();
  await expect(invitations).toHaveCount(2);
  const cy = client(server.url);
  expect((await cy.signUp("cy@example.org", revoked)).status).toBe(403);
  await cy.signUp("cy@example.org", forCy);
  await cy.call("PUT", "/api/v1/me", { name: "<b>Cy</b>" });
  const bensPage = await browser.newPage({ locale: "pt-BR" });
  const data = { email: "ben@example.org", password: "correct horse", name: "Ben" };
  await bensPage.request.post(`${server.url}/api/auth/sign-up/email`, { data, headers: forBen });

  await page.getByLabel("E-mail, name or id").fill("BEN");
  await button(page, "Search").click();
  await expect(page.getByRole("rowheader")).toHaveText([/ben@example.org/]);
  const role = await manage("ben@example.org", "Change role");
  await role.getByRole("radio", { name: "Admin" }).check();
  await button(role, "Change role").click();
  await expect(row("ben@example.org")).toContainText("Admin");

  await page.getByRole("link", { name: "Clear" }).click();
  await button(await manage("cy@example.org", "Erase account"), "Ask for approval").click();
  await expect(page.getByRole("region", { name: "Awaiting approval" }).getByRole("button")).toHaveText([
    "Withdraw",
  ]);
  await expect(row("cy@example.org")).toContainText("<b>Cy</b>");
  await expectUsable(page);

  await passSecondFactor(bensPage, server);
  await bensPage.goto(`${server.url}/admin/audit`);
  await bensPage.getByRole("link", { name: "Pessoas 1 pedido aguarda sua aprovação" }).click();
  await button(bensPage, "Aprovar").click();
  await expect(bensPage.getByRole("dialog")).toContainText(
    "ada@example.org pede para apagar cy@example.org.",
  );
  expect((await cy.get("/api/v1/me")).status).toBe(200);
  await button(bensPage.getByRole("dialog"), "Aprovar").click();
  await expect(bensPage.getByRole("rowheader")).toHaveCount(2);
  expect((await cy.get("/api/v1/me")).status).toBe(401);
  await bensPage.close();

  const demoLabel = page.getByRole("banner").getByText("Demo data.");
  await expect(demoLabel).toHaveCount(0);
  await writeFile(join(storage.env.PERTO_DATA_DIR, DEMO_MARK), "{}");
  await page.getByRole("link", { name: "Audit log" }).click();
  // Only the embedded database can be a demo.
  await expect(demoLabel).toHaveCount(onPostgresServer ? 0 : 1);
  const entries = page.getByRole("main").getByRole("listitem");
  await expect(entries.first()).toContainText("ada@example.org erased Account");
  expect(await page.getByRole("main").textContent()).not.toContain("cy@example.org");
  await expectUsable(page);
  await page.getByLabel("Show").selectOption("Requests");
  await button(page, "Search").click();
  await expect(entries).toHaveText([
    /^ben@example.org approved the request to erase Account \w{8} \(erased\)\./,
    /^ada@example.org asked to erase Account \w{8} \(erased\)\./,
  ]);
  await server.stop();
  await storage.remove();
});
