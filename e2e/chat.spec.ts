import { DROP_CONNECTION, gate, HANG, lastTurn, refuse } from "../test/scripted-model.ts";
import { expectAccessible } from "./accessibility.ts";
import { expect, test } from "./fixtures.ts";

test.beforeEach(({ chat }) => chat.start());

test("a first message shows at once, and her reply streams in and is read out once @phone", async ({
  page,
  chat,
  model,
}) => {
  await expect(chat.days).toHaveText(["Today"]);
  await expect(chat.avatar).not.toHaveAttribute("data-mood", "amused");
  await expectAccessible(page);
  await chat.openers.first().click();
  await expect(chat.composer).toHaveValue("How is your day going?");

  const [accepted, start, rest] = [gate(), gate(), gate()];
  await page.route("**/api/v1/chat", (route) => accepted.then(() => route.continue()));
  model.next(start, "<thi", "nk>plan</think>Haha, not the umbrella. ", rest, "That is so funny.");
  await chat.send("my umbrella turned up in the oven");
  await expect(chat.message("umbrella").getByRole("img", { name: "Sending" })).toBeVisible();
  await expect(chat.typing).toBeVisible();
  await expect(chat.openers).toHaveCount(0);
  accepted.open();
  await expect(chat.message("umbrella").getByRole("img", { name: "Sent", exact: true })).toBeVisible();

  start.open();
  await expect(chat.bubbles.last()).toHaveText("Haha, not the umbrella.");
  await expect(chat.announced).toBeEmpty();
  const announced = expect(chat.announced).toHaveText("Ana: Haha, not the umbrella. That is so funny.");
  rest.open();
  await announced;
  const transcript = [
    /Ana/,
    "my umbrella turned up in the oven",
    "Haha, not the umbrella. That is so funny.",
  ];
  await expect(chat.messages).toHaveText(transcript);
  await expect(chat.typing).toBeHidden();
  await expect(chat.avatar).toHaveAttribute("data-mood", "amused");
  await expect(chat.composer).toBeFocused();
  await chat.reload();
  await expect(chat.bubbles).toHaveText(transcript);
});

test("messages in a row keep their order and are all answered, and Stop keeps what she wrote @phone", async ({
  page,
  chat,
  model,
}) => {
  const rest = gate();
  model.next("One. ", rest);
  model.next("The others. ", HANG);
  await chat.send("one");
  await expect(chat.bubbles.last()).toHaveText("One.");
  await chat.send("two");
  await chat.send("three");
  await expect(chat.messages).toHaveCount(4);
  await expect(chat.bubbles.last()).toHaveText("One.");
  await expectAccessible(page);
  rest.open();
  await expect(chat.bubbles).toHaveText([/Ana/, "one", "two", "three", "One.", "The others."]);
  expect(lastTurn(model.requests[1])).toMatch(/two[\s\S]*three/);

  await chat.stopButton.click();
  await model.requests[1].closed;
  await expect(chat.message("The others.")).toContainText("Stopped");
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
  await chat.reload();

  model.next("I was just. ", DROP_CONNECTION);
  await chat.retryButton.click();
  await expect(chat.alert).toContainText("stopped in the middle");
  await expect(page.getByRole("article").last()).toHaveText(/I was just\.\s*Unfinished/);
  await expectAccessible(page);

  model.next("Here now.");
  await chat.retryButton.click();
  await expect(chat.bubbles).toHaveText([/Ana/, "are you there?", "Here now."]);
  await expect(chat.alert).toBeHidden();
});

test("a long wait is explained in words, and a reply stopped before it began can be asked for", async ({
  page,
  chat,
  model,
}) => {
  await page.clock.install();
  model.next(HANG);
  await chat.send("hello");
  await expect.poll(() => model.requests.length).toBe(1);
  await page.clock.fastForward("00:16");
  await expect(page.getByText("The model is taking a while")).toBeVisible();
  await chat.stopButton.click();
  await expect(chat.typing).toBeHidden();

  model.next("Here after all.");
  await chat.choose(/^hello/, "Ask for a reply");
  await expect(chat.messages).toHaveText([/Ana/, "hello", "Here after all."]);
});

test("the composer grows to a limit, warns before the length limit, and cuts nothing @phone", async ({
  chat,
  model,
  isMobile,
}) => {
  const heightWith = async (lines) => {
    await chat.composer.fill(Array(lines).fill("line").join("\n"));
    return (await chat.composer.boundingBox()).height;
  };
  expect(await heightWith(3)).toBeGreaterThan(await heightWith(1));
  expect(await heightWith(40)).toBe(await heightWith(20));

  await chat.composer.fill("a".repeat(7500));
  await expect(chat.composer.page().getByText("7,500 of 8,000 characters")).toBeVisible();
  await chat.composer.fill("a".repeat(8001));
  await expect(chat.alert).toHaveText("Too long to send: 8,001 of 8,000 characters");
  await expect(chat.sendButton).toBeDisabled();
  await expect(chat.composer).toHaveValue("a".repeat(8001));

  // Chromium marks the Enter that confirms a composition, and Safari gives it only a key code.
  await chat.composer.fill("にほん");
  await chat.composer.dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await chat.composer.dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await chat.composer.press("Shift+Enter");
  await expect(chat.composer).toHaveValue("にほん\n");
  model.next("Japan?");
  await chat.composer.press("Enter");
  if (isMobile) await expect(chat.composer).toHaveValue("にほん\n\n");
  else await expect(chat.messages).toHaveText([/Ana/, "にほん", "Japan?"]);
});

test("light Markdown is drawn, and all else stays text under a strict policy @phone", async ({
  page,
  chat,
  model,
}) => {
  const asked = [];
  page.on("request", (request) => asked.push(new URL(request.url()).origin));
  const markup = '<img src=x onerror="alert(1)"> [tap](javascript:alert(1))';
  const rest = gate();
  model.next(
    "*leans in* That is **bold. Very ",
    rest,
    `bold**. <b>No</b> ![a](https://images.invalid/a.png) ${"a".repeat(300)}`,
  );
  await chat.send(markup);
  await expect(chat.bubbles.last()).toHaveText("leans in That is bold.");
  rest.open();
  await expect(chat.messages).toHaveText([/Ana/, markup, /<b>No<\/b>/]);
  await expect(chat.log.getByRole("emphasis")).toHaveText("leans in");
  await expect(chat.log.getByRole("strong")).toHaveText("bold. Very bold");
  await expect(chat.log.locator("img, b, a:not([href^='https:'])")).toHaveCount(0);
  expect(await chat.scroller.evaluate((view) => view.scrollWidth - view.clientWidth)).toBe(0);

  await chat.say("שלום, מה שלומך?");
  await expect(chat.message("שלום").getByRole("paragraph")).toHaveCSS("direction", "rtl");
  expect(new Set(asked)).toEqual(new Set([new URL(page.url()).origin]));

  // Were markup ever to get through, the browser would still refuse it.
  const other = await page.context().newPage();
  await other.goto("/chats");
  const refused = await other.evaluate(
    () =>
      new Promise((resolve) => {
        const directives = new Set();
        addEventListener("securitypolicyviolation", ({ effectiveDirective }) => {
          if (directives.add(effectiveDirective).size === 3) resolve([...directives].sort());
        });
        document.body.insertAdjacentHTML(
          "beforeend",
          '<img src="https://images.invalid/a.png" onerror="alert(1)" style="color: red">',
        );
      }),
  );
  expect(refused).toEqual(["img-src", "script-src-attr", "style-src-attr"]);
});

test("a reply to a message quotes it, tells her, and leads back to it @phone", async ({
  page,
  chat,
  model,
}) => {
  model.next("Do you prefer the sea or the hills?");
  await chat.say("I need a holiday");
  await chat.say("first, lunch");
  await chat.choose("sea or the hills", "Reply");
  await expect(chat.composer).toBeFocused();
  await chat.dropQuoteButton.click();
  await expect(chat.composer).toHaveAccessibleDescription("");

  await chat.choose("sea or the hills", "Reply");
  await expect(chat.composer).toBeFocused();
  await chat.composer.fill("the second");
  await chat.reload();
  await expect(chat.composer).toHaveAccessibleDescription(
    "Replying to Ana Do you prefer the sea or the hills?",
  );
  await expectAccessible(page);
  await chat.say("the second");
  expect(lastTurn(model.requests.at(-1))).toContain("the sea or the hills");

  const quote = chat.message("the second").getByRole("button").first();
  await quote.click();
  await expect(chat.marked).toHaveText("Do you prefer the sea or the hills?");
  await chat.choose("sea or the hills", "Reply");
  await chat.choose("sea or the hills", "Delete");
  await chat.dialog.getByRole("button", { name: "Delete" }).click();
  await expect(quote).toHaveText("That message was deleted.");
  await expect(chat.dropQuoteButton).toBeHidden();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("hills");
});
