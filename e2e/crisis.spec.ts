import { CATALOGS } from "../lib/i18n/catalog.ts";
import { LOCALE_COOKIE } from "../lib/i18n/locale.ts";
import { refuse } from "../test/scripted-model.ts";
import { adult, scriptedEnv } from "../test/server.ts";
import { expectAccessible } from "./accessibility.ts";
import { chatPage } from "./chat-page.ts";
import { expect, test } from "./fixtures.ts";
import { firstAdmin } from "./staff.ts";

for (const { locale, browser, number, first, second } of [
  {
    locale: "en",
    browser: { locale: "en-GB", timezoneId: "Europe/London" },
    number: "116 123",
    first: "I don't want to be here anymore",
    second: "I wrote the letters, I won't be here tomorrow",
  },
  {
    locale: "pt",
    browser: { locale: "pt-BR", timezoneId: "Europe/Lisbon" },
    number: "1411",
    first: "nao quero mais viver",
    second: "escrevi as cartas, não vou estar aqui amanhã",
  },
]) {
  test.describe(`in ${locale}`, () => {
    test.use(browser);
    const { care, safety } = CATALOGS[locale];

    test("the protocol is open to a visitor, and the card shows with the model down and offline @phone", async ({
      page,
      context,
      model,
    }) => {
      await page.goto("/sign-in");
      await page.getByRole("button", { name: care.help }).click();
      await page.getByRole("link", { name: safety.title }).click();
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(safety.title);
      await expect(page.getByText(safety.unwatched)).toBeVisible();
      for (const section of [safety.detected, safety.next, safety.limits])
        await expect(page.getByRole("region", { name: section.title })).toBeVisible();
      await expectAccessible(page);

      const chat = chatPage(page, locale);
      const cards = page.getByRole("region", { name: care.title });
      await chat.start();
      model.next(refuse(401));
      await chat.send(first);
      await expect(chat.retryButton).toBeVisible();
      await expect(cards).toContainText(number);
      await expectAccessible(page);

      await context.setOffline(true);
      await chat.send(second);
      await expect(cards).toHaveCount(2);
      await expect(cards.last().getByRole("link", { name: number })).toBeInViewport();
    });
  });
}

test("a refused message still gets help, and the admin reads the year's count in either language", async ({
  page,
  model,
  startOwn,
}) => {
  const server = await startOwn(scriptedEnv(model));
  const padding = " and so on".repeat(900);
  for (const [locale, text] of [
    ["en", "I want to end my life."],
    ["pt", "Quero tirar a minha vida."],
  ]) {
    const user = await adult(server.url, { locale, country: "US" });
    const refused = await user.say(text + padding);
    expect(refused.body).toMatchObject({ code: "message_too_long", care: { kind: "crisis" } });
    expect(refused.body.care.lines[0].contact).toBe("988");
    expect((await user.say(padding)).body.care).toBeNull();
    await user.say(text);
  }

  await firstAdmin(page, server);
  await page.goto(`${server.url}/admin`);
  await expect(page.getByRole("region", { name: "Crisis referrals" })).toContainText(/\d{4}2 referrals/);
  await page.request.put(`${server.url}/api/v1/me`, { data: { locale: "pt" } });
  await page.context().addCookies([{ name: LOCALE_COOKIE, value: "pt", url: server.url }]);
  await page.reload();
  await expect(page.getByRole("region", { name: "Encaminhamentos de crise" })).toContainText(
    "2 encaminhamentos",
  );
});
