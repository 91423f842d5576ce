import { DROP_CONNECTION, gate, HANG, refuse } from "../test/scripted-model.ts";
import { expect, test } from "./fixtures.ts";

test.beforeEach(({ chat }) => chat.start());

test("a reply streams in, and is there after a reload @phone", async ({ page, chat, model }) => {
  const [start, rest] = [gate(), gate()];
  model.next(start, "Not the umbrella. ", rest, "Was it blue?");
  await chat.send("I lost my umbrella");
  await expect(chat.typing).toHaveAccessibleName("Ana is typing");
  start.open();
  await expect(chat.bubbles.last()).toHaveText("Not the umbrella.");
  rest.open();

  const transcript = [/Ana/, "I lost my umbrella", "Not the umbrella. Was it blue?"];
  await expect(chat.messages).toHaveText(transcript);
  await expect(chat.typing).toBeHidden();
  await page.reload();
  await expect(chat.bubbles).toHaveText(transcript);
});

test("a reload in mid-reply rejoins it, and keeps the draft", async ({ page, chat, model }) => {
  const rest = gate();
  model.next("First half. ", rest, "Second half.");
  await chat.send("hello");
  await expect(chat.bubbles.last()).toHaveText("First half.");
  await chat.composer.fill("half a thought");
  await page.reload();

  await expect(chat.bubbles.last()).toHaveText("First half.");
  rest.open();
  await expect(chat.bubbles).toHaveText([/Ana/, "hello", "First half. Second half."]);
  await expect(chat.composer).toHaveValue("half a thought");
  expect(model.requests).toHaveLength(1);
});

test("several messages in a row keep their order and are all answered", async ({ chat, model }) => {
  const rest = gate();
  model.next("One. ", rest);
  model.next("The others.");
  await chat.send("one");
  await expect(chat.bubbles.last()).toHaveText("One.");
  await chat.send("two");
  await chat.send("three");
  await expect(chat.messages).toHaveCount(4);
  rest.open();
  await expect(chat.bubbles).toHaveText([/Ana/, "one", "two", "three", "One.", "The others."]);
  await expect(chat.typing).toBeHidden();
});

test("a failure names its cause, survives a reload, and a retry doubles nothing @phone", async ({
  page,
  chat,
  model,
}) => {
  model.next(refuse(401));
  await chat.send("are you there?");
  await expect(chat.alert).toContainText("The model server refused the API key. Your message is saved.");
  await page.reload();
  await expect(chat.composer).toBeEditable();

  model.next("I was just. ", DROP_CONNECTION);
  await chat.retryButton.click();
  await expect(chat.alert).toContainText("stopped in the middle");
  await expect(page.getByRole("article").last()).toHaveText(/I was just\.\s*Unfinished/);

  model.next("Here now.");
  await chat.retryButton.click();
  await expect(chat.bubbles).toHaveText([/Ana/, "are you there?", "Here now."]);
  await expect(chat.alert).toBeHidden();
});

test("a message sent offline is kept, even through a reload, and can be sent again", async ({
  page,
  context,
  chat,
  model,
}) => {
  await context.setOffline(true);
  await chat.send("from the tunnel");
  await expect(chat.alert).toContainText("Not sent. Perto cannot be reached.");
  await context.setOffline(false);
  await page.reload();

  model.next("Got through.");
  await chat.retryButton.click();
  await expect(chat.messages).toHaveText([/Ana/, "from the tunnel", "Got through."]);
  await page.reload();
  await expect(chat.composer).toBeEditable();
  await expect(chat.bubbles).toHaveCount(3);
});

test("a connection that goes quiet is given up, and the reply rejoined", async ({ page, chat, model }) => {
  await page.clock.install();
  const rest = gate();
  model.next("Before. ", rest, "After.");
  await chat.send("hello");
  await expect(chat.bubbles.last()).toHaveText("Before.");

  const rejoined = page.waitForRequest("**/api/v1/chat");
  await page.clock.fastForward("01:00");
  await rejoined;
  rest.open();
  await expect(chat.bubbles).toHaveText([/Ana/, "hello", "Before. After."]);
});

test("Stop keeps what she had written", async ({ chat, model }) => {
  model.next("So, anyway. ", HANG);
  await chat.send("go on");
  await expect(chat.bubbles.last()).toHaveText("So, anyway.");
  await chat.stopButton.click();
  await expect(chat.messages).toHaveText([/Ana/, "go on", "So, anyway."]);
});

test("a message over the limit cannot be sent, and is not cut", async ({ chat }) => {
  await chat.composer.fill("a".repeat(8001));
  await chat.composer.press("Enter");
  await expect(chat.alert).toHaveText("Too long to send: 8,001 of 8,000 characters");
  await expect(chat.sendButton).toBeDisabled();
  await expect(chat.composer).toHaveValue("a".repeat(8001));
});

test("Enter sends, but not with Shift or during composition, and markup stays text", async ({
  page,
  chat,
  model,
}) => {
  const markup = '<img src=x onerror="alert(1)">';
  model.next("<b>bold</b>");
  await chat.composer.fill(markup);
  await chat.composer.dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await chat.composer.press("Shift+Enter");
  await expect(chat.composer).toHaveValue(`${markup}\n`);
  await chat.composer.press("Enter");

  await expect(chat.messages).toHaveText([/Ana/, markup, "<b>bold</b>"]);
  await expect(page.getByRole("log").locator("img, b")).toHaveCount(0);
  await expect(chat.composer).toBeFocused();
});

test("a long chat opens at its end, and neither older pages nor a new reply move what is being read", async ({
  page,
  chat,
  model,
}) => {
  for (let n = 1; n <= 30; n++)
    await page.request.post("/api/v1/chat", { data: { persona: "ana", text: `note ${n}` } });
  await page.reload();
  await expect(page.getByText("note 30")).toBeInViewport();

  const rest = gate();
  model.next("Start. ", rest, "More\nand\nmore.");
  await chat.send("one more");
  await expect(chat.bubbles.last()).toHaveText("Start.");
  const reading = page.getByText("note 7", { exact: true });
  const older = page.getByRole("button", { name: "Earlier messages" });
  await older.scrollIntoViewIfNeeded();
  const { y } = await reading.boundingBox();

  await older.click();
  await expect(chat.messages.first()).toHaveText(/^Hi, I'm Ana/);
  rest.open();
  await expect(chat.messages.last()).toHaveText(/more\.$/);
  await expect.poll(async () => Math.abs((await reading.boundingBox()).y - y)).toBeLessThan(3);

  await page.getByRole("button", { name: "Jump to latest" }).click();
  await expect(chat.messages.last()).toBeInViewport();
});
