import { expect } from "@playwright/test";
import { CATALOGS } from "../lib/i18n/catalog.ts";

/** The list of conversations: beside the chat on a wide screen, and one step back from it on a phone. */
export function listPage(page, locale = "en") {
  const words = CATALOGS[locale].list;
  const nav = page.getByRole("navigation", { name: words.title });
  const list = {
    rows: nav.getByRole("listitem"),
    row: (name) => nav.getByRole("link", { name: new RegExp(`^${name}`) }),
    settings: nav.getByRole("link", { name: words.settings }),
    async show() {
      if (!(await nav.isVisible())) await page.getByRole("link", { name: words.title }).click();
      await expect(nav).toBeVisible();
    },
    async open(name) {
      await list.show();
      await list.row(name).click();
      await expect(page.getByRole("heading", { name, level: 1 })).toBeVisible();
      await expect(page.getByRole("textbox")).toBeEditable();
    },
  };
  return list;
}
