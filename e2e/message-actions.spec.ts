import { gate, HANG, refuse, wholePrompt } from "../test/scripted-model.ts";
import { expect, test } from "./fixtures.ts";
import { expectUsable } from "./memory-page.ts";

test.beforeEach(({ chat }) => chat.start());

test("the menu works by keyboard, offers what fits the message, and gives focus back @phone", async ({
  page,
  context,
  chat,
  model,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  model.next("An old reply.");
  model.next("The latest reply.");
  await chat.say("first thing");
  await chat.say("second thing");

  await page.keyboard.press("Shift+Tab");
  await expect(chat.menuButton("The latest reply.")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(chat.menuItems).toHaveText([
    "Reply",
    "Copy",
    "What she recalled",
    "Good reply",
    "Poor reply",
    "Ask for another reply",
    "Delete",
  ]);
  await expectUsable(page);
  await page.keyboard.press("ArrowUp");
  await expect(chat.menuItems.last()).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(chat.menuButton("The latest reply.")).toBeFocused();

  await page.keyboard.press("ArrowUp");
  await expect(chat.menuButton("second thing")).toBeFocused();
  await expect(chat.menuButton("second thing")).toHaveAccessibleDescription("second thing");
  await page.keyboard.press("Enter");
  await expect(chat.menuItems).toHaveText(["Reply", "Copy", "Edit", "Delete"]);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("second thing");

  await chat.menuButton("An old reply.").press("Enter");
  await expect(chat.menuItems).toHaveText([
    "Reply",
    "Copy",
    "What she recalled",
    "Good reply",
    "Poor reply",
    "Delete",
  ]);
});

test("copying works without the clipboard API, as over plain HTTP", async ({ page, chat }) => {
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await chat.choose("I'm Ana", "Copy");
  await expect(page.getByText("Copied")).toBeVisible();
  await chat.composer.press("ControlOrMeta+V");
  await expect(chat.composer).toHaveValue(/^Hi, I'm Ana/);
});

test("editing the latest message has her answer it again @phone", async ({ page, chat, model }) => {
  model.next("Tea it is.");
  model.next("Coffee it is.");
  await chat.say("a cup of tea");
  await chat.choose("a cup of tea", "Edit");
  await chat.dialog.getByRole("textbox").fill("a cup of coffee");
  await expectUsable(page);
  await chat.dialog.getByRole("button", { name: "Save" }).click();

  await expect(chat.messages).toHaveText([/Ana/, "a cup of coffee", "Coffee it is."]);
  expect(wholePrompt(model.requests[1])).not.toContain("cup of tea");
  await page.reload();
  await expect(chat.message("a cup of coffee")).toContainText("Edited");
});

test("an edit that cannot be saved keeps what was typed", async ({ context, chat }) => {
  await chat.say("a cup of tea");
  await chat.choose("a cup of tea", "Edit");
  await chat.dialog.getByRole("textbox").fill("a cup of coffee");
  await context.setOffline(true);
  await chat.dialog.getByRole("button", { name: "Save" }).click();
  await expect(chat.dialog.getByRole("alert")).toContainText("Perto cannot be reached.");
  await expect(chat.dialog.getByRole("textbox")).toHaveValue("a cup of coffee");
});

test("deleting asks first, keeps later messages, and marks her echo of it @phone", async ({
  page,
  chat,
  model,
}) => {
  model.next("A trombone, really?");
  model.next("Good night.");
  await chat.say("I secretly bought a trombone");
  await chat.say("time for bed");
  await chat.choose("secretly", "Delete");
  await expectUsable(page);
  await chat.dialog.getByRole("button", { name: "Cancel" }).click();
  await expect(chat.menuButton("secretly")).toBeFocused();

  await chat.choose("secretly", "Delete");
  await chat.dialog.getByRole("button", { name: "Delete" }).click();
  await expect(chat.messages).toHaveText([/Ana/, "A trombone, really?", "time for bed", "Good night."]);
  await expect(chat.message("trombone")).toContainText("Forgotten");
  await expect(page.getByRole("log")).toBeFocused();
});

test("deleting a message while she answers it ends the reply with no error", async ({ chat, model }) => {
  model.next("Well. ", HANG);
  await chat.send("never mind this");
  await expect(chat.bubbles.last()).toHaveText("Well.");
  await chat.choose("never mind this", "Delete");
  await chat.dialog.getByRole("button", { name: "Delete" }).click();

  await expect(chat.typing).toBeHidden();
  await expect(chat.bubbles).toHaveText([/Ana/]);
  await expect(chat.alert).toBeHidden();
});

test("another reply streams into the place of the latest @phone", async ({ chat, model }) => {
  const rest = gate();
  model.next("A dull one.");
  model.next("A better one. ", rest, "Much better.");
  await chat.say("say something");
  await chat.choose("A dull one.", "Ask for another reply");
  await expect(chat.bubbles).toHaveText([/Ana/, "say something", "A better one."]);
  rest.open();
  await expect(chat.messages).toHaveText([/Ana/, "say something", "A better one. Much better."]);
});

test("a message that the model's server turned down says so, until a retry gets through", async ({
  chat,
  model,
}) => {
  model.next(refuse(400));
  await chat.send("something it objects to");
  await expect(chat.message("objects to")).toContainText("Turned down");
  await chat.retryButton.click();
  await expect(chat.messages).toHaveCount(3);
  await expect(chat.message("objects to")).not.toContainText(/Turned down|Forgotten/);
});

test("a thumb is kept, and can be taken back @phone", async ({ page, chat, model }) => {
  model.next("How was it?");
  await chat.say("I went out");
  await chat.choose("How was it?", "Good reply");
  const thumb = chat.message("How was it?").getByRole("img", { name: "Good reply" });
  await expect(thumb).toBeVisible();
  await page.reload();
  await expect(chat.composer).toBeEditable();

  await chat.menuButton("How was it?").click();
  await page.getByRole("menuitemcheckbox", { name: "Good reply", checked: true }).click();
  await expect(thumb).toBeHidden();
});

test("a reply shows what she recalled, and where that came from", async ({ page, chat, memory, model }) => {
  await chat.say("I live in Porto");
  await memory.noted("Porto");
  model.next("By the river.");
  await chat.say("where do I live?");
  await chat.choose("By the river.", "What she recalled");
  await expect(memory.section("About you")).toContainText("Porto");
  await expectUsable(page);

  const fact = memory.section("About you").getByRole("button", { name: /Porto/ });
  await fact.click();
  await expect(memory.source).toContainText("I live in Porto");
  await page.keyboard.press("Escape");
  await expect(fact).toBeFocused();

  await fact.click();
  await memory.showInChat(page).click();
  await expect(chat.menuButton("I live in Porto")).toBeFocused();
  await expect(page).toHaveURL(/\/chat\/ana$/);
});
