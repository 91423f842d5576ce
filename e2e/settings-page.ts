import { expect } from "@playwright/test";
import { CATALOGS } from "../lib/i18n/catalog.ts";

/** The settings, as someone who reads `locale` sees them. */
export function settingsPage(page, locale = "en") {
  const { account, keys, common, consents, relationship } = CATALOGS[locale];
  const main = page.getByRole("main");
  const dialog = page.getByRole("dialog");
  const button = (name, within = main) => within.getByRole("button", { name, exact: true });
  const radio = (name) => main.getByRole("radio", { name, exact: true });
  const select = (name) => main.getByRole("combobox", { name, exact: true });
  const settings = {
    dialog,
    alert: main.getByRole("alert"),
    /** The quiet word in the header, such as "Saved". */
    news: page.locator("header").getByRole("status"),
    name: main.getByRole("textbox", { name: account.name }),
    language: select(common.language),
    timeZone: select(account.timeZone),
    useDeviceZone: main.getByRole("button", { name: account.useDeviceZone }),
    country: select(account.country),
    showsProgress: main.getByRole("checkbox", { name: relationship.show }),
    /** "system", "light" or "dark". */
    theme: (name) => radio(account.themes[name]),
    /** "short", "natural" or "long". */
    replyLength: (name) => radio(account.lengths[name]),
    /** "memory", "progression" or "analytics". */
    consent: (purpose) => main.getByRole("checkbox", { name: consents[purpose].name }),
    account: main.getByRole("region", { name: account.account }),
    keys: main.getByRole("region", { name: keys.title }).getByRole("listitem"),

    async open() {
      // On the server that the page is already at, which may be the test's own.
      await page.goto(URL.parse("/settings", page.url())?.href ?? "/settings");
      await expect(settings.language).toBeEnabled();
    },
    /** Makes a change, such as `() => settings.theme("dark").check()`, and waits until it is saved. */
    async save(change) {
      const answered = page.waitForResponse((response) => "next-action" in response.request().headers());
      await change();
      await answered;
      await expect(settings.news).not.toBeEmpty();
    },
    /** As a guest. It leaves the dialog open if that is refused. */
    async addEmail(email, password = "correct horse") {
      if (!(await dialog.isVisible())) await button(account.addEmail).click();
      await dialog.getByLabel(account.email, { exact: true }).fill(email);
      await dialog.getByLabel(account.password, { exact: true }).fill(password);
      await button(account.keep, dialog).click();
    },
    async changePassword(current, next) {
      if (!(await dialog.isVisible())) await button(account.changePassword).click();
      await dialog.getByLabel(account.currentPassword).fill(current);
      await dialog.getByLabel(account.newPassword).fill(next);
      await button(account.changePassword, dialog).click();
    },
    async signOut() {
      await button(account.signOut).click();
      await expect(page).not.toHaveURL(/\/settings$/);
    },
    /** Returns the key, and leaves the dialog that shows it open. */
    async createKey(name) {
      await button(keys.new).click();
      await dialog.getByLabel(keys.name).fill(name);
      await button(keys.create, dialog).click();
      return dialog.getByLabel(keys.yours).inputValue();
    },
    async revokeKey(name) {
      await button(keys.revoke, settings.keys.filter({ hasText: name })).click();
      await button(keys.revoke, dialog).click();
      await expect(dialog).toBeHidden();
    },
  };
  return settings;
}
