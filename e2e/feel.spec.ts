import { gzipSync } from "node:zlib";
import { HANG } from "../test/scripted-model.ts";
import { expect, test } from "./fixtures.ts";
import { coverWithKeyboard, dragFinger } from "./phone.ts";

const MAX_SCRIPT_BYTES = 250_000;

test("on a phone: no keyboard unasked, a composer above it, tap for the menu, and swipes @phone-only", async ({
  page,
  chat,
}) => {
  await chat.start();
  await expect(chat.composer).not.toBeFocused();
  await expect(chat.composer).toHaveCSS("font-size", "16px");
  const controls = page.locator("header, main").locator("button:visible, a:visible");
  for (const control of await controls.all()) {
    const { width, height } = await control.boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  }

  await chat.panelButton.tap();
  await expect(chat.dialog).toBeVisible();
  await page.touchscreen.tap(200, 20);
  await expect(chat.dialog).toBeHidden();
  await chat.messages.first().tap();
  await expect(chat.menuItems.first()).toHaveText("Reply");
  await dragFinger(chat.dialog.getByRole("paragraph"), { y: 120 });
  await expect(chat.dialog).toBeHidden();

  await dragFinger(chat.messages.first(), { x: 100 });
  await expect(chat.composer).toHaveAccessibleDescription(/^Replying to Ana Hi, I'm Ana/);
  await expect(chat.composer).toBeFocused();
  await coverWithKeyboard(page, 340);
  const { y, height } = await chat.composer.boundingBox();
  expect(y + height).toBeLessThan(page.viewportSize().height - 340);
  await expect(page.getByRole("heading", { name: "Ana" })).toBeInViewport();
  await chat.search("skate");
  const bottomOfSheet = async () => chat.dialog.boundingBox().then(({ y, height }) => y + height);
  await expect.poll(bottomOfSheet).toBe(page.viewportSize().height - 340);
});

test("nothing moves for someone who has asked for less motion @phone", async ({ page, chat, model }) => {
  await chat.start();
  model.next(HANG);
  await chat.send("hello");
  await chat.profileButton.click();
  const moving = () => page.evaluate(() => document.getAnimations().length);
  expect(await moving()).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await chat.closePanel();
  await chat.profileButton.click();
  expect(await moving()).toBe(0);
  await chat.closePanel();
  await chat.stopButton.click();
});

test("the chat's first load is under 250 kB of gzipped script, and shows the newest message without any", async ({
  page,
  browser,
  baseURL,
  chat,
}) => {
  await chat.start();
  const storageState = await page.context().storageState();
  const plain = await browser.newPage({ baseURL, storageState, javaScriptEnabled: false });
  await plain.goto("/chat/ana");
  await expect(plain.getByRole("log").getByText("Hi, I'm Ana")).toBeInViewport();
  await plain.close();

  const scripts = [];
  page.on(
    "response",
    (response) => response.request().resourceType() === "script" && scripts.push(response.body()),
  );
  await chat.reload();
  // With the panels, which come a moment later.
  await chat.openRelationship();
  const sizes = (await Promise.all(scripts)).map((body) => gzipSync(body).length);
  expect(sizes.length).toBeGreaterThan(0);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(MAX_SCRIPT_BYTES);
});
