import { findsNothing, gate, lastTurn, notesOf, refuse, wholePrompt } from "../test/scripted-model.ts";
import { expect, test, WITH_EMBEDDER } from "./fixtures.ts";
import { expectUsable, MARKUP } from "./memory-page.ts";

test.beforeEach(({ chat }) => chat.start());

test("a fact shows its source, and once forgotten leaves her prompts @phone", async ({
  page,
  chat,
  memory,
  model,
}) => {
  await memory.tell("I live in Porto");
  await memory.noted("Porto");
  await memory.open();
  await expect(memory.section("Home")).toContainText(/Porto.*Noted .*\d% sure/);
  await memory.fact("Porto").click();
  await expectUsable(page);
  await memory.button("See the message").click();
  await expect(memory.source).toContainText("I live in Porto");
  await expectUsable(page);
  await memory.button("Close").click();

  await memory.button("Forget").click();
  await expect(memory.dialog).toContainText("They stay in your chat, marked as forgotten.");
  await expectUsable(page);
  await memory.dialog.getByRole("button", { name: "Forget" }).click();
  await expect(page.getByText("Ana has not noted anything about you yet.")).toBeVisible();
  await expect(page.getByRole("main")).toBeFocused();

  await page.getByRole("link", { name: "Back to the chat" }).click();
  await expect(chat.message("I live in Porto")).toContainText("Forgotten");
  await chat.say("where do I live?");
  expect(wholePrompt(model.requests.at(-1))).not.toContain("I live in Porto");
  expect(notesOf(model.requests.at(-1))).not.toContain("Porto");
});

test("a fact can be added, corrected and pinned, stays text, and outlasts a lost connection", async ({
  page,
  context,
  memory,
  model,
}) => {
  await memory.open();
  await memory.button("Add").click();
  await memory.dialog.getByRole("textbox").fill("a".repeat(301));
  await expect(memory.dialog.getByRole("alert")).toHaveText("Too long: 301 of 300 characters");
  await expectUsable(page);
  await memory.dialog.getByRole("textbox").fill(`Allergic to ${MARKUP}`);
  await memory.dialog.getByLabel("Category").selectOption("Health");
  await context.setOffline(true);
  await memory.button("Save").click();
  await expect(memory.dialog.getByRole("alert")).toContainText("Perto cannot be reached.");
  await context.setOffline(false);
  await memory.button("Save").click();
  await expect(memory.section("Health")).toContainText(MARKUP);

  await memory.fact("Allergic").click();
  await memory.button("Edit").click();
  await memory.dialog.getByRole("textbox").fill("Allergic to walnuts");
  await page.keyboard.press("Enter");
  await expect(memory.fact("Allergic")).toHaveText([/^Allergic to walnuts.*Written by you/]);
  await expect(memory.button("Edit")).toBeFocused();
  await memory.button("Pin").click();
  await expect(memory.fact("walnuts").getByRole("img", { name: "Pinned" })).toBeVisible();
  await expectUsable(page);

  await memory.tell("nice weather");
  expect(lastTurn(model.requests.at(-1))).toContain("Allergic to walnuts");
});

test("search finds facts, messages and what she has told, and leads to the chat @phone", async ({
  page,
  chat,
  memory,
  model,
}) => {
  model.next("I grew up under my mum's *cutting table*, on a green suitcase, watching customers.");
  await memory.tell("Why do you study psychology?");
  await memory.settled("", ({ subjects }) => subjects).toEqual(["studies"]);
  const [, tram] = await memory.tell("I live in Porto", `the tram in Porto was full ${MARKUP}`);
  await memory.noted("Porto");
  await memory.open();

  await memory.search.fill("zeppelin & #airship");
  await expect(page.getByRole("main").getByRole("status")).toHaveText(
    "Nothing was found for “zeppelin & #airship”.",
  );
  await expectUsable(page);
  await memory.search.clear();
  await expect(memory.section("Home")).toBeVisible();

  await memory.search.fill("psychology");
  await memory.section("What she has told you").getByRole("button").click();
  await expect(memory.source).toContainText("cutting table, on a green suitcase");
  await page.keyboard.press("Escape");

  await memory.search.fill("porto");
  await expect(memory.section("About you")).toContainText("Porto");
  const hit = memory.section("Messages").getByRole("listitem").filter({ hasText: "the tram" });
  const address = `/chat/ana?message=${tram.message.id}`;
  await expect(memory.showInChat(hit)).toHaveAttribute("href", address);
  await expectUsable(page);
  await hit.getByRole("button").click();
  await expect(memory.source).toContainText(MARKUP);
  await expect(memory.showInChat(memory.dialog)).toHaveAttribute("href", address);
  await memory.showInChat(memory.dialog).click();
  await expect(chat.marked).toContainText("the tram");
});

test("a reply's receipt leads through its source back to the chat", async ({ page, chat, memory, model }) => {
  await memory.tell("I live in Porto");
  await memory.noted("Porto");
  model.next("By the river, you said.");
  await memory.tell("where do I live?");
  await chat.reload();
  await chat.choose("By the river", "What she recalled");
  await expect(memory.section("About you")).toContainText("Lives in Porto");
  await expectUsable(page);
  await memory.section("About you").getByRole("button").click();
  await memory.showInChat(page).click();
  await expect(memory.dialog).toHaveCount(0);
  await expect(chat.marked).toContainText("I live in Porto");
});

test("the thread and its history are shown, and the tab survives a reload @phone", async ({
  page,
  memory,
  model,
}) => {
  await memory.tell(
    "Tell me everything about sourdough starters",
    "you are writing too much",
    "how long? temperature?",
  );
  model.next("Which volcano interests you?");
  await memory.tell("Changing the subject: tell me about Icelandic volcanoes");
  await memory.settled("context", ({ timeline }) => timeline.length).toBe(2);
  await memory.open();
  await memory.tab("About you").press("ArrowRight");

  await expect(memory.section("You are talking about")).toContainText(/volcanoes/i);
  await expect(memory.section("How you got here")).toContainText(/changed once.*sourdough.*volcanoes/i);
  await expect(memory.section("Her impression")).toContainText("How you seem");
  await expect(memory.section("Questions still open")).toContainText(
    /Which volcano interests you\?\s*Ana asked/,
  );
  await page.getByText("How she followed the latest messages").click();
  await expect(page.getByRole("button", { name: /^you are writing too much/ })).toContainText("An aside");
  await expectUsable(page);

  await memory.tab("History").click();
  await expect(memory.section("Subjects")).toContainText(/volcanoes.*sourdough/i);
  await expectUsable(page);
  await page.reload();
  await memory
    .section("Subjects")
    .getByRole("button", { name: /^sourdough/i })
    .click();
  await expect(memory.source).toContainText("Tell me everything about sourdough starters");
});

test("what has changed is kept apart, and the thread shows what does not match", async ({ page, memory }) => {
  await memory.tell(
    "I live in Braga",
    "I live in Porto",
    "I studied chemistry",
    "I love coffee",
    "I hate coffee",
  );
  await memory.noted("Porto");
  await memory.open();
  await expect(memory.section("Home").getByRole("listitem").locator("summary")).toHaveText([/Porto/]);
  await memory.fact("No longer true").click();
  await expect(memory.fact("Braga")).toBeVisible();
  await expect(memory.fact("Braga")).toContainText(/From .* to /);

  await memory.tab("Right now").click();
  await expect(memory.section("The last thing that stood out")).toContainText(/chemistry|coffee/);
  await expect(memory.section("No need to explain again")).toContainText("chemistry");
  await expect(memory.section("Things that do not seem to match")).toContainText(
    /I love coffee.*I hate coffee\s*Then you said/,
  );
  await expectUsable(page);
});

test.describe("with an embedder", () => {
  test.use(WITH_EMBEDDER);

  test("the thread offers an earlier subject that is close in meaning @slow", async ({ memory, model }) => {
    model.embeds = (texts) => texts.map((text) => (/volcano|geyser/i.test(text) ? [0, 1] : [1, 0]));
    await memory.tell(
      "Tell me about volcanoes",
      "Changing the subject: tell me about chess openings",
      "Changing the subject: tell me about geysers",
    );
    await memory
      .settled("context", ({ related }) => related.map(({ topic }) => topic))
      .toContain("volcanoes");
    await memory.open("?tab=thread");
    await memory
      .section("Earlier subjects like this one")
      .getByRole("button", { name: /volcanoes/ })
      .click();
    await expect(memory.source).toContainText("Tell me about volcanoes");
  });
});

test("ratings show as what works, and lead to a conclusion that can be dropped", async ({
  page,
  memory,
  model,
}) => {
  const questions = {
    market: "What did you end up buying from all those stalls?",
    beach: "How cold was the water when you got there?",
    library: "Which book are you going to start on first?",
  };
  for (const [place, question] of Object.entries(questions)) {
    model.next(question);
    const [{ reply }] = await memory.tell(`went to the ${place}`);
    await page.request.put(`/api/v1/messages/${reply.id}/thumb`, { data: { thumb: "up" } });
  }
  await memory.open("?tab=moves");
  await expect(page.getByRole("progressbar", { name: "asking questions" })).toHaveAttribute(
    "aria-valuenow",
    "80",
  );
  await expectUsable(page);
  await memory.fact("Responds well to questions").click();
  await memory.button("See the 3 messages").click();
  await memory.button("Next message").click();
  await expect(memory.source).toContainText(questions.beach);
  await expectUsable(page);
  await memory.button("Close").click();

  await memory.forget();
  await expect(memory.section("What she has concluded")).toBeHidden();
});

test("unread messages can be read again, and memory that is off can be turned on", async ({
  page,
  memory,
  model,
}) => {
  model.reflects = () => refuse(400);
  await memory.tell("I keep three beehives on my roof");
  await memory.settled("memory", ({ unread }) => unread.failed).toBe(1);
  await memory.open();
  await expect(page.getByText("The model could not read 1 message")).toBeVisible();
  await expectUsable(page);

  model.reflects = findsNothing;
  await memory.button("Read again").click();
  await expect(page.getByText("The model could not read")).toBeHidden();
  await memory.settled("memory", ({ unread }) => unread).toEqual({ waiting: 0, failed: 0 });

  await memory.tell("I live in Porto");
  await memory.noted("Porto");
  await memory.switchOff();
  await memory.open();
  await expect(page.getByText("Long-term memory is off")).toBeVisible();
  await expect(memory.fact("Porto")).toBeVisible();
  await expect(memory.button("Add")).toBeHidden();
  await expectUsable(page);
  await memory.button("Turn it on").click();
  await expect(memory.button("Add")).toBeVisible();
});

test("loading, failing to load and having nothing each look different", async ({ page, memory }) => {
  const lost = gate();
  await page.route("**/api/v1/relationships/ana/memory", (route) => lost.then(() => route.abort()));
  await memory.open();
  await expect(memory.loading).toBeVisible();
  await expectUsable(page);

  lost.open();
  await expect(memory.alert).toContainText("Perto cannot be reached.");
  await expect(page.getByText("has not noted anything")).toBeHidden();
  await expectUsable(page);
  await page.unrouteAll();
  await memory.button("Try again").click();

  const emptiness = {
    "About you": "has not noted anything",
    "Right now": "There is no subject yet",
    History: "will be listed here",
    "What works": "Nothing to go on yet",
  };
  for (const [tab, words] of Object.entries(emptiness)) {
    await memory.tab(tab).click();
    await expect(page.getByText(words)).toBeVisible();
    await expectUsable(page);
  }
});
