import { MAX_SHOWN } from "../components/chat/stretch.ts";
import { giveLongChat } from "../test/long-chat.ts";
import { gate } from "../test/scripted-model.ts";
import { expectAccessible } from "./accessibility.ts";
import { expect, test } from "./fixtures.ts";

const NOTES = 400;
const SPECIAL = { 20: "a minha avó chegou", 30: "com muita força", 380: "this is for you, avo" };

test.beforeEach(async ({ page, chat }) => {
  await chat.start();
  await giveLongChat(page.request, NOTES, { textOf: (number) => SPECIAL[number] ?? `note ${number}` });
  await chat.reload();
});

const textOf = (number) => SPECIAL[number] ?? `note ${number}`;
const exactly = (chat, text) => chat.messages.getByText(text, { exact: true });
const topOf = async (locator) => Math.round((await locator.boundingBox()).y);
const expectAt = async (locator, top) => expect(Math.abs((await topOf(locator)) - top)).toBeLessThan(2);

async function expectUnbrokenAndBounded(chat) {
  const texts = (await chat.messages.allTextContents()).filter((text) => !text.includes("Ana"));
  expect(texts.length).toBeLessThanOrEqual(MAX_SHOWN);
  const first = Number(texts[0].replace("note ", ""));
  expect(texts).toEqual(texts.map((_, index) => textOf(first + index)));
}

/** Scrolls to one end of what is on the page, and checks that the page which then arrives moves nothing. */
async function turnPage(page, chat, end) {
  const arrival = gate();
  await page.route("**/messages?*", (route) => arrival.then(() => route.continue()));
  const edge = await chat.messages[end]().textContent();
  await chat.scrollBy(end === "first" ? -100_000 : 100_000);
  const top = await topOf(exactly(chat, edge));
  arrival.open();
  await expect(chat.messages[end]()).not.toHaveText(edge);
  await expectAt(exactly(chat, edge), top);
  await expectUnbrokenAndBounded(chat);
}

test("a long chat opens at its end and scrolls both ways, with a bounded page that never jumps @phone", async ({
  page,
  chat,
}) => {
  await expect(chat.messages.last()).toBeInViewport();
  await expect(chat.latestButton).toBeHidden();

  await page.route("**/messages?*", (route) => route.abort());
  await chat.scrollBy(-100_000);
  await expect(chat.alert).toContainText("Earlier messages could not be loaded");
  await expectAccessible(page);
  const first = await chat.messages.first().textContent();
  await page.unrouteAll();
  await chat.retryButton.click();
  await expect(chat.messages.first()).not.toHaveText(first);

  while ((await chat.messages.first().textContent()) !== "note 1") await turnPage(page, chat, "first");
  await expect(chat.days.first()).toHaveText("1 January 2024");
  await expect(chat.announced).toBeEmpty();
  for (let turn = 0; turn < 2; turn++) await turnPage(page, chat, "last");

  await chat.say("back to the present");
  await expect(chat.messages.last()).toBeInViewport();
  await expect(chat.latestButton).toBeHidden();
});

test("a growing reply is followed only from the end, and redraws only itself @phone", async ({
  page,
  chat,
  model,
}) => {
  const steps = [gate(), gate(), gate()];
  const lines = (word) => [1, 2, 3].map((number) => `${word} ${number}.\n`).join("");
  model.next(
    "Start. ",
    steps[0],
    `${lines("More")}Second. `,
    steps[1],
    `${lines("Even more")}Third. `,
    steps[2],
    "End.",
  );
  const sent = page.waitForRequest("**/api/v1/chat");
  await chat.send("one more");
  expect(Object.keys((await sent).postDataJSON())).toEqual(["persona", "conversationId", "id", "text"]);
  await expect(chat.bubbles.last()).toHaveText("Start.");

  // React gives an element new props whenever its component renders.
  const propsOfEach = () =>
    page.evaluateHandle(() =>
      [...document.querySelectorAll("[role=log] article, header, textarea")].map(
        (element) => Object.entries(element).find(([key]) => key.startsWith("__reactProps"))[1],
      ),
    );
  await expect(chat.message("one more").getByRole("img", { name: "Sent", exact: true })).toBeVisible();
  const before = await propsOfEach();
  steps[0].open();
  await expect(chat.bubbles.last()).toContainText("Second.");
  await expect(chat.bubbles.last()).toBeInViewport({ ratio: 1 });
  const redrawn = await page.evaluate(
    ([before, after]) => before.filter((props) => !after.includes(props)).length,
    [before, await propsOfEach()],
  );
  expect(redrawn).toBe(0);

  await chat.scrollBy(-400);
  await expect(chat.latestButton).toBeVisible();
  const reading = exactly(chat, "note 396");
  const top = await topOf(reading);
  steps[1].open();
  await expect(chat.bubbles.last()).toContainText("Third.");
  await expectAt(reading, top);
  steps[2].open();
  await expect(chat.latestButton).toContainText("1 new");
  await expectAt(reading, top);

  await chat.latestButton.click();
  await expect(chat.messages.last()).toBeInViewport({ ratio: 1 });
  await expect(chat.latestButton).toBeHidden();
});

test("search finds whole words with or without accents, and jumps to a hit however old @phone", async ({
  page,
  chat,
  isMobile,
}) => {
  await chat.search("zebra");
  await expect(chat.dialog).toContainText("No message has “zebra”");
  await chat.search("for");
  await expect(chat.hits).toHaveText([/this is for you/]);
  await chat.search("AVÓ".normalize("NFD"));
  await expect(chat.hits.getByRole("mark")).toHaveText(["avo", "avó"]);
  await expectAccessible(page);

  await chat.hits.last().click();
  await expect(exactly(chat, SPECIAL[20])).toBeInViewport();
  await expect(chat.dialog).toBeVisible({ visible: !isMobile });
  await expectUnbrokenAndBounded(chat);

  // What changes elsewhere shows this far back too.
  const id = await chat.message(/^note 21$/).getAttribute("data-id");
  await page.request.delete(`/api/v1/messages/${id}`);
  await expect(exactly(chat, "note 21")).toHaveCount(0);
  await expect(exactly(chat, SPECIAL[20])).toBeInViewport();

  await chat.search("note");
  await expect(chat.hits.first()).toContainText(`note ${NOTES}`);
  const count = await chat.hits.count();
  await chat.dialog.getByRole("button", { name: "Show earlier ones" }).click();
  await expect(chat.hits).toHaveCount(2 * count);

  const linked = await chat.message(SPECIAL[30]).getAttribute("data-id");
  await chat.open(`/chat/ana?message=${linked}`);
  await expect(exactly(chat, SPECIAL[30])).toBeInViewport();
  await expect(chat.menuButton(SPECIAL[30])).toBeFocused();
});
