import { CATALOGS } from "../lib/i18n/catalog.ts";

/** The app's notices, the time and consent in the settings, and the screens that take the chat's place. */
export function wellbeingPage(page, locale = "en") {
  const words = CATALOGS[locale];
  const notices = page.getByRole("region", { name: words.notices.title });
  const ages = page.getByRole("region", { name: words.ageAdmin.title });
  return {
    aiNotice: notices.getByText(words.notices.ai.replace("{name}", "Ana")),
    capNotice: notices.getByText(words.notices.cap),
    dismissNotice: () => notices.getByRole("button", { name: words.notices.dismiss }).click(),
    seeTime: () => notices.getByRole("link", { name: words.notices.seeTime }).click(),
    days: page.getByRole("list", { name: words.time.week }).getByRole("listitem"),
    cap: page.getByLabel(words.time.cap),
    consent: page.getByRole("checkbox", { name: words.chatConsent.name }),
    saved: page.locator("header").getByText(words.account.news.saved),
    screen: (name) => page.getByRole("heading", { name: words.barred[name].title }),
    lockCode: page.getByRole("code"),
    toData: () => page.getByRole("link", { name: words.barred.yourData }).click(),
    toProvider: () => page.getByRole("link", { name: words.barred.toProvider.replace("{host}", "") }).click(),
    agreeAgain: () => page.getByRole("button", { name: words.chatConsent.give }).click(),
    lockedAccounts: ages.getByRole("listitem"),
    async unlock(code) {
      await ages.getByLabel(words.ageAdmin.code).fill(code);
      await page.keyboard.press("Enter");
      await page.getByText(words.ageAdmin.unlocked).waitFor();
    },
  };
}
