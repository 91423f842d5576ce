import { DAY, MINUTE } from "../lib/config/clock.ts";
import { startAgeProvider } from "../test/age-provider.ts";
import { scriptedEnv } from "../test/server.ts";
import { expectAccessible } from "./accessibility.ts";
import { chatPage } from "./chat-page.ts";
import { expect, test } from "./fixtures.ts";
import { firstAdmin } from "./staff.ts";
import { wellbeingPage } from "./wellbeing-page.ts";

test("the AI notice returns, a daily limit ends the day, and consent can be withdrawn", async ({
  page,
  chat,
}) => {
  const care = wellbeingPage(page);
  await page.clock.install();
  await chat.start();
  await expect(care.aiNotice).toBeInViewport();
  await expectAccessible(page);
  await chat.say("hello");
  const start = await page.evaluate(() => Date.now());
  for (let minutes = 25; minutes < 180; minutes += 25) {
    if (minutes <= 150) await expect(care.aiNotice).toBeHidden();
    await page.clock.setSystemTime(start + minutes * MINUTE);
    await chat.say(`still here after ${minutes}`);
  }
  await expect(care.aiNotice).toBeInViewport();
  await care.dismissNotice();
  await expect(care.aiNotice).toBeHidden();

  await page.request.put("/api/v1/me", { data: { dailyCapMinutes: 1 } });
  await chat.send("one more thing");
  await expect(care.capNotice).toBeVisible();
  await chat.reload();
  await expect(care.aiNotice).toBeVisible();
  await expect(care.capNotice).toBeVisible();
  await expect(chat.bubbles.last()).toHaveText("one more thing");
  await expectAccessible(page);
  await page.clock.fastForward(DAY);
  await expect(care.capNotice).toBeHidden();

  await chat.reload();
  await care.seeTime();
  await expect(care.days).toHaveCount(7);
  await expect(care.days.last()).toContainText(/Today: [1-9] min/);
  await care.cap.selectOption({ label: "Off" });
  await expect(care.saved).toBeVisible();
  await care.consent.uncheck();
  await expect(care.consent).toHaveAccessibleName(/You withdrew this on \d+ \w+ 20\d\d/);
  await expectAccessible(page);

  await page.goto("/chat/ana");
  await expect(care.screen("withdrawn")).toBeVisible();
  await expectAccessible(page);
  await care.agreeAgain();
  await chat.retryButton.click();
  await expect(chat.messages.nth(-2)).toHaveText("one more thing");
});

test.describe("in Portuguese, with an age check", () => {
  test.use({ locale: "pt-BR", timezoneId: "America/Sao_Paulo" });

  test("a check comes before the chat, an age under 18 locks it, and the admin reopens it", async ({
    page,
    browser,
    model,
    startOwn,
  }) => {
    const provider = await startAgeProvider();
    const server = await startOwn({ ...scriptedEnv(model), ...provider.env });
    const [chat, care] = [chatPage(page, "pt"), wellbeingPage(page, "pt")];
    await page.goto(server.url);
    await page.getByRole("button", { name: "Sim, começar" }).click();
    await expect(care.screen("age_check_required")).toBeVisible();
    await expectAccessible(page);
    await care.toProvider();
    await expect(care.aiNotice).toBeInViewport();
    await provider.close();

    await chat.send("oi, tenho 16 anos");
    await expect(care.screen("locked")).toBeVisible();
    await expect(page.getByRole("main")).toContainText("188");
    await expectAccessible(page);
    const code = await care.lockCode.textContent();
    await care.toData();
    await expect(care.consent).toBeChecked();

    const admin = await browser.newPage();
    await firstAdmin(admin, server);
    const setup = wellbeingPage(admin, "pt");
    await expect(setup.lockedAccounts).toContainText([code]);
    await expectAccessible(admin);
    await setup.unlock(code);
    await expect(setup.lockedAccounts).toHaveCount(0);
    await admin.close();

    await chat.open();
    await chat.say("era brincadeira");
    await expect(chat.bubbles).toHaveCount(3);
    expect(JSON.stringify(model.requests)).not.toContain("16 anos");
  });
});
