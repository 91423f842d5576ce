import { gate } from "../test/scripted-model.ts";
import { adult, scriptedEnv } from "../test/server.ts";
import { chatPage } from "./chat-page.ts";
import { expect, test } from "./fixtures.ts";
import { listPage } from "./list-page.ts";
import { expectUsable } from "./memory-page.ts";
import { settingsPage } from "./settings-page.ts";
import { firstAdmin } from "./staff.ts";
import { INSULT, reachLevelTwo, SPAM } from "./talk.ts";

const NEW_STAGE = "A new stage with Ana: Small talk";

test("the panel follows the relationship in words, and a new level is one line after her reply @phone", async ({
  page,
  chat,
  isMobile,
}) => {
  await chat.start();
  await chat.panelButton.press("Enter");
  await expect(chat.standing).toHaveText(/^Just met\s*This stage is still new\.$/);
  await expect(chat.dialog).toContainText("You never need to share anything painful");
  await expect(chat.dialog).not.toContainText("Small talk");
  await page.keyboard.press("Escape");
  await expect(chat.panelButton).toBeFocused();

  const reaching = await reachLevelTwo(page, chat.say);
  await chat.say("ok");
  await expect(chat.levelLines).toHaveText([NEW_STAGE]);
  const place = [new RegExp(`^${reaching}`), /^Got it/, NEW_STAGE, /^ok/, /^Got it/];
  const lastEntries = async () => (await chat.entries.allTextContents()).slice(-place.length);
  expect(await lastEntries()).toEqual(place.map((entry) => expect.stringMatching(entry)));
  await page.reload();
  await expect(chat.composer).toBeEditable();
  expect(await lastEntries()).toEqual(place.map((entry) => expect.stringMatching(entry)));

  await chat.openRelationship();
  await expect(chat.stagesReached).toHaveText([/^Small talk.*\d{4}$/, /^Just met.*\d{4}$/]);
  await expect(chat.standing).not.toContainText(/\d|%/);
  await expect(chat.dialog).toContainText("a kind word goes a long way");
  await expectUsable(page);

  // Where there is room it stands beside the chat, which goes on. On a phone it is a sheet from the bottom.
  const [panel, composer] = [await chat.dialog.boundingBox(), await page.locator("textarea").boundingBox()];
  if (isMobile) expect(panel).toMatchObject({ x: 0, width: page.viewportSize().width });
  else {
    expect(panel.x).toBeGreaterThan(composer.x + composer.width);
    await chat.say("still here");
  }
});

test("a level's line waits for her reply, and comes with its page of the history", async ({
  page,
  chat,
  memory,
  model,
}) => {
  await chat.start();
  await reachLevelTwo(page, memory.tell);
  await page.reload();
  const rest = gate();
  model.next("Second try. ", rest);
  await chat.choose(`reply ${model.requests.length}.`, "Ask for another reply");
  await expect(chat.bubbles.last()).toHaveText("Second try.");
  await expect(chat.levelLines).toHaveCount(0);
  rest.open();
  await expect(chat.entries.last()).toHaveText(NEW_STAGE);

  await memory.tell(...Array.from({ length: 16 }, (_, n) => `note ${n}`));
  const older = gate();
  await page.route("**/messages?*", (route) => older.then(() => route.continue()));
  await chat.reload();
  await expect(chat.levelLines).toHaveCount(0);
  older.open();
  await chat.scrollBy(-100_000);
  await expect(chat.levelLines).toHaveText([NEW_STAGE]);
  const entries = await chat.entries.allTextContents();
  expect(entries[entries.indexOf(NEW_STAGE) - 1]).toMatch(/^Second try/);
});

test("what she has told appears, can be read again, and goes with her reply", async ({
  page,
  chat,
  memory,
  model,
}) => {
  await chat.start();
  model.next("I grew up under my mum's cutting table, on a green suitcase, watching customers.");
  await chat.say("Why do you study psychology?");
  await chat.openRelationship();
  const told = memory.section("She has told you about");
  await expect(told.getByRole("listitem")).toHaveText(["studies"]);
  await memory.button("Read it again").click();
  await expect(page.getByRole("dialog", { name: "What she has told you" })).toContainText("green suitcase");
  await page.keyboard.press("Escape");
  await expect(memory.button("Read it again")).toBeFocused();
  await page.keyboard.press("Escape");

  await chat.choose("cutting table", "Delete");
  await chat.dialog.getByRole("button", { name: "Delete" }).click();
  await chat.openRelationship();
  await expect(told).toContainText("Nothing much yet");
});

test.describe("on a server whose clock can move", () => {
  test.use({
    baseURL: async ({ model, startOwn }, use) => use((await startOwn(scriptedEnv(model))).url),
  });

  test("an edit makes her guarded at once, and with time both a guard and a pause run out @slow", async ({
    baseURL,
    page,
    chat,
    memory,
    model,
    startOwn,
  }) => {
    await chat.start();
    await reachLevelTwo(page, memory.tell);
    await page.reload();
    await chat.choose("kitchen yellow", "Edit");
    await chat.dialog.getByRole("textbox").fill(INSULT);
    await memory.button("Save").click();
    await expect(chat.panelButton).toHaveText("Just met");
    await chat.openRelationship();
    await expect(chat.standing).toHaveText(/^Just met\s*Ana is keeping a little distance for now\.\D*$/);
    await expect(chat.dialog).not.toContainText("a kind word");
    await page.keyboard.press("Escape");

    const spammer = await adult(baseURL);
    for (const text of SPAM) await spammer.say(text);

    const later = await startOwn({ ...scriptedEnv(model), PERTO_CLOCK_OFFSET_HOURS: "13" });
    await chat.openRelationship();
    await expect(chat.standing).toHaveText(/^Small talk\s*This stage/);

    await firstAdmin(page, later);
    await page.goto(`${later.url}/admin`);
    await expect(memory.section("Flags").getByRole("listitem")).toHaveText([/The pause is over/]);
  });
});

test("a pause, the consent being off and the last stage are each said plainly", async ({
  page,
  chat,
  memory,
}) => {
  await chat.start();
  await memory.tell(...SPAM);
  await chat.openRelationship();
  await expect(chat.standing).toHaveText(/^Just met\s*Growth is on hold for now\D*$/);

  const settings = settingsPage(page);
  await settings.open();
  await settings.save(() => settings.consent("progression").uncheck());
  await chat.open();
  await chat.openRelationship();
  await expect(chat.standing).toHaveText(/^Just met\s*“Growing trust” is off[^.]*\.$/);
  await expect(chat.dialog).not.toContainText("A sentence or two");

  // Her first stage is her only one.
  const withBia = chatPage(page, "en", "Bia");
  await withBia.open();
  await withBia.openRelationship();
  await expect(withBia.standing).toHaveText(/^Neighbours\s*You know each other well\.[^.]*\.$/);
});

test("all of it can be hidden, and trust goes on unseen", async ({ page, chat, memory }) => {
  await chat.start();
  const settings = settingsPage(page);
  await settings.open();
  await settings.save(() => settings.showsProgress.uncheck());
  await chat.open();
  await chat.profileButton.click();
  await expect(chat.dialog).toContainText("flirt once you know each other well");
  await page.keyboard.press("Escape");
  await expect(chat.panelButton).toHaveCount(0);

  await reachLevelTwo(page, memory.tell);
  await page.reload();
  await expect(chat.composer).toBeEditable();
  await expect(page.locator("header, main").getByText("Small talk")).toHaveCount(0);
  await expect(chat.panelButton).toHaveCount(0);

  await settings.open();
  await settings.save(() => settings.showsProgress.check());
  await chat.open();
  await expect(chat.panelButton).toHaveAccessibleName("You and Ana: Small talk");
  await expect(chat.levelLines).toHaveText([NEW_STAGE]);
});

test("her profile has the tone: a friendship until chosen, kept, and not offered without a romance @phone", async ({
  page,
  context,
  chat,
  memory,
}) => {
  await chat.start();
  await chat.profileButton.click();
  await expect(chat.dialog).toContainText("Ana is an AI character, not a person");
  await expectUsable(page);
  await expect(chat.tone("friendship")).toBeChecked();
  const choice = page.getByRole("group", { name: "Tone" });
  await expect(choice).toHaveAccessibleDescription(/from the stage “.+” on\. It is never explicit/);
  await chat.tone("friendship").press("ArrowRight");
  await memory.settled("", ({ tone }) => tone).toBe("romantic");
  await page.reload();
  await expect(chat.composer).toBeEditable();
  await chat.profileButton.click();
  await expect(chat.tone("romantic")).toBeChecked();

  await context.setOffline(true);
  await chat.tone("friendship").click();
  await expect(choice.getByRole("alert")).toContainText("cannot be reached");
  await expect(chat.tone("romantic")).toBeChecked();
  await context.setOffline(false);
  await chat.tone("friendship").click();
  await memory.settled("", ({ tone }) => tone).toBe("friendship");

  const withBia = chatPage(page, "en", "Bia");
  await withBia.open();
  await withBia.profileButton.click();
  await expect(choice).toHaveCount(0);
  await withBia.dialog.getByRole("link", { name: "What Bia remembers" }).click();
  await expect(page).toHaveURL(/bia\/memory$/);
});

test("a change of language renames the stages everywhere", async ({ page, chat, memory }) => {
  await chat.start();
  await reachLevelTwo(page, memory.tell);
  await listPage(page).settings.click();
  const settings = settingsPage(page);
  await settings.save(() => settings.language.selectOption("pt"));
  await page.goBack();
  const conversa = chatPage(page, "pt");
  await expect(conversa.levelLines).toHaveText(["Uma nova fase com Ana: Puxando papo"]);
  await conversa.openRelationship();
  await expect(conversa.stagesReached).toHaveText([/^Puxando papo/, /^Primeiro oi/]);
});
