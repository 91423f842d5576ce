import { startFakeHub } from "../test/fake-hub.ts";
import { refuse } from "../test/scripted-model.ts";
import { scratchFolder } from "../test/storage.ts";
import { chatPage } from "./chat-page.ts";
import { expect, test } from "./fixtures.ts";

test("an embedded model answers, and after a restart the conversation is there", async ({
  page,
  chat,
  startOwn,
}) => {
  test.skip(!process.env.TEST_HAS_MODELS, "The starter model could not be downloaded.");
  const settings = { PERTO_CHAT_MODEL: "starter" };
  await page.goto((await startOwn(settings)).url);
  await expect(page.getByText("This is the starter model")).toBeVisible();
  await expect(page.getByText("The model runs on this server")).toBeVisible();
  await chat.confirmAdult();
  await chat.send("What do you study?");
  // It samples at random, and now and then says only what the filters cut.
  await expect(async () => {
    if (await chat.retryButton.isVisible()) await chat.retryButton.click();
    expect(await chat.messages.count()).toBe(3);
  }).toPass();
  const transcript = await chat.messages.allTextContents();
  expect(transcript[2]).toMatch(/\S/);

  await startOwn(settings);
  await page.reload();
  await expect(chat.messages).toHaveText(transcript);
});

test("with no hub, the admin claims the install, connects a model server and invites someone", async ({
  page,
  browser,
  chat,
  model,
  startOwn,
}) => {
  const [hub, models] = [await startFakeHub(), await scratchFolder()];
  const settings = { HF_ENDPOINT: hub.url, PERTO_MODELS_DIR: models.path, PERTO_SIGNUP: "invite" };
  const server = await startOwn(settings);
  await page.goto(server.url);
  await expect(page.getByText("Only the admin can choose the model.")).toBeVisible();

  await chat.becomeAdmin(server);

  const useModel = page.getByRole("button", { name: "Use this model" });
  await page.getByLabel("A model file").check();
  await page.getByLabel("File or address").fill("/no/such/model.gguf");
  await useModel.click();
  await expect(chat.alert).toContainText("an existing GGUF file");

  await page.getByLabel("A model server").check();
  await page.getByLabel("Server address").fill(model.url);
  await page.getByLabel("Model name").fill("chosen");
  await page.getByLabel("API key").fill("sk-not-for-the-page");
  model.next(refuse(401));
  await useModel.click();
  await expect(chat.alert).toContainText("refused the API key");
  await useModel.click();
  await expect(page.getByText("In use: chosen")).toBeVisible();
  await page.getByRole("button", { name: "Make a link" }).click();
  const invitation = await page.getByLabel("Invitation link").inputValue();

  const restarted = await startOwn(settings);
  expect(restarted.claimLink()).toBeUndefined();
  expect(await (await page.request.get(`${server.url}/setup`)).text()).not.toContain("sk-not-for-the-page");
  await page.goto(server.claimLink());
  await expect(page.getByText("This link has been used or has expired.", { exact: true })).toBeVisible();

  const friend = await browser.newPage();
  await friend.goto(server.url);
  await expect(friend.getByRole("main")).toContainText("You need an invitation link");
  await friend.goto(invitation);
  await chatPage(friend).confirmAdult();
  await chatPage(friend).say("hello");
  expect(model.requests.at(-1)).toMatchObject({
    model: "chosen",
    authorization: "Bearer sk-not-for-the-page",
  });

  await friend.close();
  hub.close();
  await models.remove();
});
