import { gate } from "../test/scripted-model.ts";
import { adult } from "../test/server.ts";
import { expectAccessible } from "./accessibility.ts";
import { chatPage } from "./chat-page.ts";
import { expect, test } from "./fixtures.ts";
import { setLocked } from "./phone.ts";
import { startBufferingProxy } from "./proxy.ts";

test.beforeEach(({ chat }) => chat.start());

const lastStored = async (page) =>
  (await (await page.request.get("/api/v1/relationships/ana/messages")).json()).messages[0].text;

test("a reply outlives a reload and a locked phone, and appears once @phone", async ({
  page,
  chat,
  model,
}) => {
  const [second, third] = [gate(), gate()];
  model.next("First. ", second, "Second. ", third, "Third.");
  await chat.send("hello");
  await expect(chat.bubbles.last()).toHaveText("First.");
  await chat.composer.fill("half a thought");
  await chat.reload();
  await expect(chat.bubbles.last()).toHaveText("First.");
  await expect(chat.composer).toHaveValue("half a thought");
  second.open();
  await expect(chat.bubbles.last()).toHaveText("First. Second.");

  await setLocked(page, true);
  third.open();
  await expect.poll(() => lastStored(page)).toBe("First. Second. Third.");
  await expect(chat.bubbles.last()).toHaveText("First. Second.");
  await setLocked(page, false);
  await expect(chat.bubbles).toHaveText([/Ana/, "hello", "First. Second. Third."]);
  await expect(chat.typing).toBeHidden();
  expect(model.requests).toHaveLength(1);
});

test("what is written offline waits, and goes by itself and in order when the connection is back @phone", async ({
  page,
  context,
  chat,
}) => {
  await context.setOffline(true);
  await expect(chat.offline).toBeVisible();
  for (const text of ["from the tunnel", "never mind", "still in it"]) await chat.send(text);
  await expect(chat.alert).toHaveText(Array(3).fill(/^Not sent yet/));
  await expect(chat.typing).toBeHidden();
  await expectAccessible(page);
  await chat.discardButton.nth(1).click();

  await context.setOffline(false);
  await expect(chat.messages.filter({ hasNotText: /Ana|Got it/ })).toHaveText([
    "from the tunnel",
    "still in it",
  ]);
  await expect(chat.offline).toBeHidden();
  await expect(chat.typing).toBeHidden();
});

test("a message that did not get through is kept, is not overtaken, and never doubles @phone", async ({
  page,
  chat,
  model,
}) => {
  const mine = chat.bubbles.filter({ hasNotText: /Ana|Got it/ });
  await page.route("**/api/v1/chat", (route) => route.abort());
  await chat.send("first");
  await expect(chat.alert).toContainText("Not sent yet");
  await chat.reload();
  await expect(mine).toHaveText(["first"]);

  // The server takes each, and its answer is lost.
  await page.route("**/api/v1/chat", (route) => route.fetch().then(() => route.abort()));
  await chat.send("second");
  await expect(page.locator("[data-pending]")).toHaveCount(0);
  await expect(mine).toHaveText(["first", "second"]);

  await page.route("**/api/v1/chat", (route) =>
    route.fulfill({ status: 429, json: { code: "rate_limited" } }),
  );
  await chat.send("third");
  await expect(chat.alert).toContainText("Not sent. That is too many in a minute.");
  await page.unrouteAll({ behavior: "ignoreErrors" });
  model.next("Got it, all three.");
  await chat.retryButton.click();
  await expect(page.locator("main :focus")).toHaveCount(1);
  await expect(chat.messages.last()).toHaveText("Got it, all three.");
  await chat.reload();
  await expect(mine).toHaveText(["first", "second", "third"]);

  // With the database away it needs no Retry.
  await page.route("**/api/v1/chat", (route) =>
    route.fulfill({ status: 503, json: { code: "database_unavailable" } }),
  );
  await chat.send("fourth");
  await expect(chat.alert).toContainText("database is away");
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await chat.send("fifth");
  await expect(page.locator("[data-pending]")).toHaveCount(0);
  await expect(mine).toHaveText(["first", "second", "third", "fourth", "fifth"]);
});

test("a tab left open sends nothing into the account of whoever signs in next", async ({
  page,
  context,
  baseURL,
  chat,
}) => {
  const next = await adult(baseURL);
  const [name, value] = next.cookie.split("=");
  await chat.say("hello");
  await context.addCookies([{ name, value, url: baseURL }]);
  await chat.send("private words");
  await expect(chat.alert).toContainText("Not sent. You need to sign in.");
  expect(await next.transcript()).toEqual([expect.stringContaining("Ana")]);

  await setLocked(page, true);
  await setLocked(page, false);
  await expect(chat.bubbles).toHaveText([/Ana/]);
});

test("Back shows the chat as it was left, even before it is connected again", async ({ page, chat }) => {
  await chat.say("soon to go");
  await chat.reload();
  await chat.choose("soon to go", "Delete");
  await chat.dialog.getByRole("button", { name: "Delete" }).click();
  await expect(chat.message("soon to go")).toHaveCount(0);
  await chat.say("said since");
  await page.getByRole("link", { name: "Memory" }).click();
  await expect(page).toHaveURL(/memory$/);
  await page.route("**/live", (route) => route.abort());
  await page.goBack();
  await expect(chat.messages).toHaveText([/Ana/, /^Got it/, "said since", /^Got it/]);
});

test("two tabs show the same messages, reply, changes and draft @phone", async ({ context, chat, model }) => {
  const other = chatPage(await context.newPage());
  await other.open();
  const rest = gate();
  model.next("Tea. ", rest, "Lovely.");
  await chat.composer.fill("a cup of");
  await expect(other.composer).toHaveValue("a cup of");
  await chat.send("a cup of tea");
  await expect(other.bubbles).toHaveText([/Ana/, "a cup of tea", "Tea."]);
  await expect(other.composer).toHaveValue("");
  await expect(other.typing).toBeVisible();
  rest.open();
  await expect(other.messages.last()).toHaveText("Tea. Lovely.");

  await other.choose("Lovely", "Good reply");
  await expect(chat.message("Lovely").getByRole("img", { name: "Good reply" })).toBeVisible();
  model.next("Coffee it is.");
  await other.choose("a cup of tea", "Edit");
  await other.dialog.getByRole("textbox").fill("a cup of coffee");
  await other.dialog.getByRole("button", { name: "Save" }).click();
  await expect(chat.messages).toHaveText([/Ana/, "a cup of coffee", "Coffee it is."]);
  await chat.choose("Coffee it is", "Delete");
  await chat.dialog.getByRole("button", { name: "Delete" }).click();
  await expect(other.messages).toHaveText([/Ana/, "a cup of coffee"]);
});

test("a device that was away overwrites nothing, and catches up with no gap", async ({
  page,
  chat,
  memory,
  model,
}) => {
  await setLocked(page, true);
  await memory.tell(...Array.from({ length: 17 }, (_, n) => `elsewhere ${n + 1}`));
  await chat.send("from the stale one");
  await expect(chat.alert).toContainText("Not sent yet");
  model.next("Welcome back.");
  await setLocked(page, false);
  await expect(chat.messages.last()).toHaveText("Welcome back.");
  await chat.scrollBy(-100_000);
  const said = [...Array.from({ length: 17 }, (_, n) => `elsewhere ${n + 1}`), "from the stale one"];
  await expect(chat.messages).toHaveText([/Ana/, ...said.flatMap((text) => [text, /^Got it|^Welcome/])]);
});

test("a connection that goes quiet is given up, and the reply rejoined", async ({ page, chat, model }) => {
  await page.clock.install();
  const rest = gate();
  model.next("Before. ", rest, "After.");
  await chat.send("hello");
  await expect(chat.bubbles.last()).toHaveText("Before.");

  const rejoined = page.waitForRequest("**/live");
  await page.clock.fastForward("01:00");
  await rejoined;
  rest.open();
  await expect(chat.bubbles).toHaveText([/Ana/, "hello", "Before. After."]);
});

test("behind a proxy that buffers, the reply still comes piece by piece @phone", async ({
  page,
  baseURL,
  chat,
  model,
}) => {
  const proxy = await startBufferingProxy(baseURL);
  const polls = [];
  page.on(
    "request",
    (request) =>
      request.url().endsWith("/live") &&
      request.headers().accept !== "text/event-stream" &&
      polls.push(request),
  );
  try {
    // One that cannot be asked is noticed, and the page asks again and again instead.
    for (const canBeAsked of [true, false]) {
      proxy.canBeAsked = canBeAsked;
      await chat.open(`${proxy.url}/chat/ana`);
      const rest = gate();
      model.next(`Piece one, ${canBeAsked}. `, rest, "Piece two.");
      await chat.send(`through the proxy, ${canBeAsked}`);
      await expect(chat.bubbles.last()).toHaveText(`Piece one, ${canBeAsked}.`);
      rest.open();
      await expect(chat.messages.last()).toHaveText(`Piece one, ${canBeAsked}. Piece two.`);
    }
    expect(polls.length).toBeGreaterThan(0);
  } finally {
    proxy.close();
  }
});
