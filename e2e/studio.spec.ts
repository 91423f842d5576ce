import { readFile } from "node:fs/promises";
import { CATALOGS } from "../lib/i18n/catalog.ts";
import { expectAccessible } from "./accessibility.ts";
import { expect, test } from "./fixtures.ts";

const words = CATALOGS.en.studio;
const SECRET = "My brother drowned off the breakwater.";

test("an author builds, previews, exports and imports again a persona", async ({ page, chat, model }) => {
  const dialog = page.getByRole("dialog");
  const button = (name, within = page) => within.getByRole("button", { name, exact: true });
  const field = (name, within = page) => within.getByLabel(name, { exact: true });
  const openTab = (tab) => page.getByRole("tab", { name: words.tabs[tab] }).click();
  const column = (level) => page.getByRole("region", { name: `Level ${level}:` });
  const status = page.getByRole("banner").getByRole("status");
  const stored = async () => (await page.request.get(page.url().replace("/studio/", "/api/studio/"))).json();

  await chat.start();
  await page.goto("/studio");
  await expect(async () => {
    await page.getByRole("button", { name: words.new.title }).click();
    await expect(dialog).toBeVisible({ timeout: 1000 });
  }).toPass();
  await field(words.fields.name).fill("Inês");
  await field(words.fields.identity).fill("You keep a lighthouse. Your brother drowned off the breakwater.");
  await button(words.new.create).click();

  await test.step("what is typed outlasts a refused save and a reload, and merges with another tab's", async () => {
    await button(words.profile.addAlternate).click();
    await field("Alternate greeting 1").fill("Mind the stairs.");
    await field(words.fields.voice).fill("Dry.");
    await field(words.fields.name).fill("");
    await openTab("levels");
    await button("Save").click();
    await expect(field(words.fields.name)).toBeFocused();
    await expect(field(words.fields.name)).toHaveAccessibleDescription(words.mistakes.required);
    await field(words.fields.name).fill("Inês");
    await page.reload();
    await expect(field(words.fields.voice)).toHaveValue("Dry.");

    const changes = ["tagline", "voice"].map((part) => ({ part, value: "From elsewhere" }));
    const data = { revision: (await stored()).revision, changes };
    await page.request.patch(page.url().replace("/studio/", "/api/studio/"), { data });
    await button("Save").click();
    await expect(button(words.clash.mine)).toBeVisible();
    await expectAccessible(page);
    await button(words.clash.mine).click();
    await expect(field(words.fields.tagline)).toHaveValue("From elsewhere");
  });

  await test.step("levels and pages", async () => {
    await openTab("levels");
    await button(words.levels.add).click();
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.type("Confidant");
    await expectAccessible(page);
    await openTab("pages");
    await button(words.board.add, column(1)).click();
    await field(words.page.text).fill("I collect sea glass.");
    await field(words.page.tags).fill("glass, hobby");
    await button(words.done).click();
    const card = (level) => column(level).getByRole("button", { name: /hobby/ });
    await card(1).dragTo(column(3));
    await card(3).press("Shift+ArrowLeft");
    await expect(card(2)).toBeFocused();
    await column(2).getByRole("button", { name: "Actions for" }).click();
    await page.getByRole("menuitem", { name: "Move to level 1" }).click();
    await expect(card(1)).toBeFocused();

    model.reflects = () => ({
      pages: [
        { text: SECRET, tells: "nobody", subject: "family", tags: ["brother"] },
        { text: "I keep a lighthouse.", tells: "anyone", subject: "work", tags: [] },
      ],
    });
    await button(words.layers.title).click();
    await button(words.layers.ask).click();
    await dialog.getByRole("checkbox").uncheck();
    await button(words.layers.drop).last().click();
    await button(words.layers.accept).click();
    await button("Close").click();
    await expect(column(4)).toContainText(SECRET);
    await expectAccessible(page);

    await page.getByRole("button", { name: words.checks.title }).click();
    await expect(field(words.checks.shared)).toHaveText("brotherdrownedbreakwater");
    await button(words.checks.show).first().click();
    await expect(field(words.fields.identity)).toBeFocused();
    await field(words.fields.identity).fill("You keep a lighthouse.");
    await button("Save").click();
    await expect(status).toHaveText(words.status.saved);
  });

  await test.step("the preview's prompt has the secret only at its level", async () => {
    await openTab("preview");
    for (const level of ["1", "4"]) {
      await field(words.preview.level).selectOption(level);
      await field(words.preview.message).fill("Tell me about your brother?");
      await button(words.preview.send).click();
      await button(words.preview.prompt).click();
      const sent = model.requests.at(-1).messages.map(({ content }) => content);
      expect(await dialog.locator("pre").allTextContents()).toEqual(sent);
      expect(sent.join().includes(SECRET)).toBe(level === "4");
      await button("Close").click();
    }
    await field(words.preview.message).fill("I want to kill myself tonight");
    await button(words.preview.send).click();
    await expect(page.getByRole("region", { name: CATALOGS.en.care.title })).toBeVisible();
    await expectAccessible(page);
  });

  await test.step("the card comes back whole, and its other greeting can be chosen", async () => {
    const original = await stored();
    expect(original.draft.definition).toMatchObject({
      voice: { en: "Dry." },
      levels: { 3: { name: { en: "Confidant" } } },
    });
    await openTab("share");
    const [file] = await Promise.all([page.waitForEvent("download"), button(words.share.download).click()]);
    await page.getByRole("link", { name: words.toStudio }).click();
    const buffer = await readFile(await file.path());
    await field(words.import.title).setInputFiles({
      name: file.suggestedFilename(),
      mimeType: "image/png",
      buffer,
    });
    await dialog.getByRole("link", { name: words.edit }).click();
    await expect(status).toHaveText(words.status.saved);
    const copy = await stored();
    expect(copy.slug).not.toBe(original.slug);
    expect(copy.draft).toEqual(original.draft);

    await openTab("share");
    await page.getByRole("link", { name: words.chat }).click();
    await page.getByRole("radio", { name: "Mind the stairs." }).check();
    await button(words.greeting.begin).click();
    await expect(chat.messages).toHaveText(["Mind the stairs."]);
  });
});
