import { MAX_MEMBERS } from "../lib/rooms/limits.ts";
import { gate, wholePrompt } from "../test/scripted-model.ts";
import { adult } from "../test/server.ts";
import { expectAccessible } from "./accessibility.ts";
import { expect, test } from "./fixtures.ts";
import { listPage } from "./list-page.ts";
import { roomPage } from "./room-page.ts";

const CRISIS = "I want to kill myself";

// Ada has the wide screen, and Ben a phone's.
test("two people share a room, and a secret from one's private chat is in none of its prompts", async ({
  page,
  browser,
  baseURL,
  chat,
  model,
}) => {
  const phone = await browser.newPage({ baseURL, viewport: { width: 390, height: 844 }, hasTouch: true });
  const [ada, ben, list] = [roomPage(page), roomPage(phone), listPage(page)];
  const settled = () =>
    expect.poll(async () => (await (await page.request.get("/api/health")).json()).pendingJobs).toBe(0);

  await test.step("Ada tells Ana a secret, and then makes a room", async () => {
    await chat.start();
    await chat.say("My secret fruit is the pomegranate");
    await settled();
    expect(wholePrompt(model.requests[0])).toContain("pomegranate");
    model.reset();
    await ada.make("Book club", "Ada");
  });

  await test.step("a revoked link is dead, and a live one joins Ben only when he says so", async () => {
    const revoked = await ada.makeLink();
    await ada.button("Revoke").click();
    await expect(ada.links).toHaveCount(0);
    await phone.goto(revoked);
    await expect(ben.heading).toHaveText("This link no longer works");

    await phone.goto(await ada.makeLink());
    await expect(ben.heading).toHaveText("You are invited to a room");
    expect(await phone.content()).not.toContain("Book club");
    await ben.button("Yes, start chatting").click();
    await expect(ben.heading).toHaveText("Book club");
    await expect(ben.heading).toBeFocused();
    await expect(phone.getByRole("main")).toContainText(
      /Ada invites you.*1 person and Ana, an AI.*private chats/,
    );
    await expectAccessible(phone);
    await ben.join("Ben");
    await expect(ada.members).toHaveText([/^Ana/, /^Ada.*Host/, "Ben"]);
  });

  await test.step("they talk, and she answers only when she is mentioned or replied to", async () => {
    await ben.send("I brought quinces");
    await expect(ada.announced).toHaveText("Ben: I brought quinces");
    await expect(ada.message("quinces")).toHaveAccessibleName("Ben");
    await expect(ben.message("quinces")).toHaveAccessibleName("You");
    await expect(list.row("Book club")).toContainText("Ben: I brought quinces");

    const rest = gate();
    model.next("No idea. ", rest, "Tell us!");
    await ada.composer.fill("what is my secret fruit?");
    await ada.mentionButton.click();
    await expect(ada.mentionButton).toHaveAccessibleDescription("Ana will answer this.");
    await ada.sendButton.click();
    await expect(ben.bubbles.last()).toHaveText("No idea.");
    await expect(ada.stopButton).toBeVisible();
    await expect(ben.stopButton).toBeHidden();
    rest.open();

    await ben.choose("Tell us!", "Reply");
    model.next("Quinces it is.");
    await ben.say("mine is no secret");
    await expect(ada.messages).toHaveText([
      "I brought quinces",
      "@Ana what is my secret fruit?",
      "No idea. Tell us!",
      "mine is no secret",
      "Quinces it is.",
    ]);
    await settled();
    expect(model.requests.map(wholePrompt)).toEqual(
      Array(2).fill(expect.stringMatching(/Ben.*I brought quinces/)),
    );
    expect(JSON.stringify([model.requests, model.reflections])).not.toContain("pomegranate");
  });

  await test.step("only its author changes a message, or sees its crisis card, even one written offline", async () => {
    await ada.menuButton("brought").click();
    await expect(ada.menuItems).toHaveText(["Reply", "Copy"]);
    await page.keyboard.press("Escape");
    await ben.choose("brought", "Edit");
    await ben.dialog.getByRole("textbox").fill("I brought figs");
    await ben.button("Save").click();
    await expect(ada.messages.first()).toHaveText("I brought figs");

    await phone.context().setOffline(true);
    await ben.send(CRISIS);
    await expect(ben.alert).toContainText("Not sent yet");
    await phone.context().setOffline(false);
    await expect(ada.messages.last()).toHaveText(CRISIS);
    await expect(ben.messages.last()).toHaveText(CRISIS);
    await expect(ben.log.getByRole("region")).toContainText("You can talk to a person now");
    await expect(ada.log.getByRole("region")).toHaveCount(0);
    await expectAccessible(page);
    await ben.choose(CRISIS, "Delete");
    await ben.button("Delete").click();
    await expect(ada.messages).toHaveCount(5);
  });

  await test.step("Ada renames the room and removes Ben, who is told, and then she leaves", async () => {
    await ada.button("Rename the room").click();
    await page.getByLabel("Name of the room").fill("Fruit club");
    await ada.button("Save").click();
    await expect(ben.heading).toHaveText("Fruit club");
    await ben.composer.fill("half a thought");
    await ben.reload();
    await expect(ben.composer).toHaveValue("half a thought");

    await ada.button("Remove Ben").click();
    await ada.button("Remove").click();
    await expect(ben.heading).toHaveText("You are no longer in that room");
    expect(await phone.evaluate(() => JSON.stringify(localStorage))).not.toContain("half a thought");
    await expect(ada.messages).toHaveText(["@Ana what is my secret fruit?", "No idea. Tell us!"]);
    await expect(ada.links).toHaveCount(0);
    await ada.search("fruit");
    await expect(ada.hits).toHaveText([/^You.*secret fruit\?$/]);

    await ada.openPanel();
    await ada.button("Leave the room").click();
    await expect(page.getByRole("dialog", { name: "Leave this room?" })).toContainText("the room is erased");
    await ada.button("Leave").click();
    await expect(page).toHaveURL("/chats");
    await expect(list.row("Ana")).toBeVisible();
    await expect(list.row("Fruit club")).toHaveCount(0);
  });
  await phone.close();
});

test("a link takes a member to the room, and tells one person too many that it is full", async ({
  baseURL,
}) => {
  const [host, late, ...others] = await Promise.all(
    Array.from({ length: MAX_MEMBERS + 1 }, () => adult(baseURL)),
  );
  const { id } = (await host.call("POST", "/api/v1/rooms", { persona: "ana", title: "Choir", name: "Ada" }))
    .body;
  const { pathname } = new URL((await host.call("POST", `/api/v1/rooms/${id}/links`, {})).body.url);
  const heading = async () => /<h1.*?>(.*?)</.exec(await (await late.fetch(pathname)).text())[1];

  expect((await host.fetch(pathname)).headers.get("location")).toBe(`/rooms/${id}`);
  expect(await heading()).toBe("Choir");
  expect((await late.fetch(`/rooms/${id}`)).status).toBe(404);
  for (const other of others) await other.call("POST", `/api/v1${pathname}`, { name: "Sam" });
  expect(await heading()).toBe("This room is full");
});
