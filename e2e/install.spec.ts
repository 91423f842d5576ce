import { startFakeHub } from "../test/fake-hub.ts";
import { refuse, startScriptedModel } from "../test/scripted-model.ts";
import { scratchFolder } from "../test/storage.ts";
import { expectAccessible } from "./accessibility.ts";
import { chatPage } from "./chat-page.ts";
import { expect, test } from "./fixtures.ts";
import { setupPage } from "./setup-page.ts";
import { twoStepPage } from "./two-step-page.ts";

const KEY = "sk-not-for-the-page";

test("an embedded model answers, and after a restart the conversation is there @slow", async ({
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

test("with no hub, the admin claims the install, connects a model server and invites someone @phone", async ({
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

  await expect.poll(server.claimLink).toBeTruthy();
  await page.goto(server.claimLink());
  await chat.fillCredentials("admin@example.org");
  await page.getByRole("button", { name: "Become the admin" }).click();
  const twoStep = twoStepPage(page);
  await twoStep.confirm();
  await twoStep.finish();
  await expect(page).toHaveURL(`${server.url}/setup`);

  // Whatever the actions answer, to look for the key in.
  const answers = [];
  await page.route("**/setup", async (route) => {
    const response = await route.fetch();
    answers.push(await response.text());
    await route.fulfill({ response });
  });
  const setup = setupPage(page);
  await expect(setup.inUse).toContainText("No model yet");
  await setup.provider("Built in").check();
  await setup.file.fill("/no/such/model.gguf");
  await setup.useModel();
  await expect(setup.alert).toContainText("an existing GGUF file");

  // A preset is only looked at: no test may call a real provider.
  await setup.provider("Groq").check();
  await expect(setup.baseUrl).toHaveValue("https://api.groq.com/openai/v1");
  await setup.apiKey.fill("meant-for-groq");
  await setup.provider("Other server").check();
  await expect(setup.baseUrl).toBeEmpty();
  await expect(setup.apiKey).toBeEmpty();

  await setup.baseUrl.fill(model.url);
  await setup.apiKey.fill(KEY);
  model.lists = (authorization) => (authorization === `Bearer ${KEY}` ? ["other", "chosen"] : refuse(401));
  await setup.listModels();
  await expect(setup.suggestions).toHaveText(["chosen", "other"]);
  await setup.suggestions.first().click();
  model.next(refuse(401, `Incorrect API key: ${KEY}`));
  await setup.testConnection();
  await expect(setup.alert).toContainText("refused the API key");
  await setup.testConnection();
  await expect(setup.result).toContainText("It works");
  expect((await (await page.request.get(`${server.url}/api/health`)).json()).status).toBe("needs_setup");
  await setup.useModel();
  await expect(setup.inUse).toContainText(`chosen${new URL(model.url).host} · API key stored`);
  await expect(setup.apiKey).toBeEmpty();
  const invitation = await setup.invite();
  await expectAccessible(page);

  const elsewhere = await startScriptedModel();
  for (const [{ url, requests }, authorization] of [
    [elsewhere, "Bearer none"],
    [model, `Bearer ${KEY}`],
  ]) {
    requests.length = 0;
    await setup.baseUrl.fill(url);
    await setup.testConnection();
    await expect(setup.result).toContainText("It works");
    expect(requests).toMatchObject([{ authorization }]);
  }
  await elsewhere.close();
  await page.reload();
  await expect(setup.modelName).toHaveValue("chosen");
  expect(answers.join()).toContain("model_key_refused");
  expect(answers.join() + server.output).not.toContain(KEY);

  const restarted = await startOwn(settings);
  expect(restarted.claimLink()).toBeUndefined();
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
    authorization: `Bearer ${KEY}`,
  });

  await friend.close();
  hub.close();
  await models.remove();
});
