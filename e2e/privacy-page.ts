import { CATALOGS } from "../lib/i18n/catalog.ts";

/** The card for export, import and erasure, as someone who reads `locale` sees it. */
export function yourData(page, locale = "en") {
  const words = CATALOGS[locale].yourData;
  const card = page.getByRole("region", { name: words.title, exact: true });
  const button = (name, within = card) => within.getByRole("button", { name, exact: true });
  return {
    card,
    news: card.getByRole("status"),
    alert: card.getByRole("alert"),
    async export() {
      const download = page.waitForEvent("download");
      await button(words.export).click();
      return download;
    },
    async import(file) {
      const chooser = page.waitForEvent("filechooser");
      await button(words.import).click();
      await (await chooser).setFiles(file);
    },
    askToEraseChat: (name = "Ana") => button(words.eraseChat.replace("{name}", name)).click(),
    askToEraseAccount: () => button(words.eraseAccount).click(),
    confirm: () => button(words.erase, page.getByRole("dialog")).click(),
  };
}
