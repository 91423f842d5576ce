import { expectAccessible } from "./accessibility.ts";
import { chatPage } from "./chat-page.ts";
import { expect, test } from "./fixtures.ts";
import { yourData } from "./privacy-page.ts";
import { settingsPage } from "./settings-page.ts";

test("someone reads the notice, exports, erases and imports again", async ({
  page,
  context,
  chat,
  model,
}) => {
  const [settings, data] = [settingsPage(page), yourData(page)];
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));

  await page.goto("/");
  const opened = context.waitForEvent("page");
  await page.getByRole("link", { name: "Privacy notice" }).click();
  const notice = await opened;
  await expect(notice.getByRole("region", { name: "Who receives your messages" })).toContainText(
    new URL(model.url).host,
  );
  await expect(notice.getByRole("region", { name: "How long it is kept" })).toContainText("400 days");
  await expect(notice.getByRole("region", { name: "What it is used for" })).toContainText("Long-term memory");
  await expectAccessible(notice);
  await notice.getByRole("button", { name: "Português" }).click();
  await expect(notice.getByRole("heading", { level: 1 })).toHaveText("Aviso de privacidade");
  await notice.getByRole("button", { name: "English" }).click();
  await expect(notice.getByRole("heading", { level: 1 })).toHaveText("Privacy notice");
  await notice.close();

  await chat.start();
  model.next("Porto is lovely.");
  await chat.send("I live in Porto");
  await expect(chat.messages.last()).toHaveText("Porto is lovely.");
  await chat.composer.fill("an unsent thought");
  await settings.open();
  await expect(settings.consent("analytics")).toHaveAccessibleName(/Off since .+ \d{4}\./);
  const download = await data.export();
  expect(download.suggestedFilename()).toMatch(/^perto-[\d-]+\.zip$/);
  const zip = await download.path();
  await data.import(zip);
  await expect(data.alert).toContainText("first erase everything with Ana");

  const otherTab = await context.newPage();
  await otherTab.goto("/chat/ana");
  await expect(chatPage(otherTab).composer).toHaveValue("an unsent thought");
  await data.askToEraseChat();
  await expectAccessible(page);
  await data.confirm();
  await expect(data.news).toHaveText("Everything with Ana was erased.");
  await expect(otherTab.getByText("Porto is lovely.")).toHaveCount(0);
  expect(await stored()).not.toContain("unsent");
  await otherTab.close();

  const thirdTab = await context.newPage();
  await thirdTab.goto("/chat/ana");
  await expect(chatPage(thirdTab).messages).toHaveCount(1);
  await chatPage(thirdTab).composer.fill("another unsent thought");
  await expect.poll(stored).toContain("unsent");
  await data.askToEraseAccount();
  await data.confirm();
  await expect(page.getByRole("main")).toContainText("Your account and all its data were erased.");
  await expect(thirdTab.getByRole("heading", { name: "Meet Ana" })).toBeVisible();
  expect(await stored()).not.toContain("unsent");
  expect((await context.cookies()).filter(({ name }) => name.includes("session"))).toEqual([]);
  expect(model.requests).toHaveLength(1);
  await thirdTab.close();

  await chat.start();
  await settings.open();
  await data.import({ name: "notes.zip", mimeType: "application/zip", buffer: Buffer.from("notes") });
  await expect(data.alert).toContainText("It isn't a zip.");
  await data.import(zip);
  await expect(data.news).toContainText("Imported 3 messages with Ana.");
  await expectAccessible(page);
  await page.goto("/chat/ana");
  await expect(chat.messages).toHaveText([/./, "I live in Porto", "Porto is lovely."]);
});
