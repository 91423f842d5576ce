import { expect } from "@playwright/test";
import { CATALOGS } from "../lib/i18n/catalog.ts";
import { chatPage } from "./chat-page.ts";

/** A room with Ana and the pages that lead to it, as someone who reads `locale` sees them. */
export function roomPage(page, locale = "en") {
  const words = CATALOGS[locale].rooms;
  const chat = chatPage(page, locale);
  const button = (name) => page.getByRole("button", { name, exact: true });
  const panel = page.getByRole("dialog", { name: words.panel.title });
  const enter = async (name, action) => {
    await page.getByLabel(words.fields.name).fill(name);
    await button(action).click();
    await expect(chat.composer).toBeEditable();
  };
  const room = {
    ...chat,
    button,
    panel,
    heading: page.getByRole("heading", { level: 1 }),
    members: panel.getByRole("region", { name: words.panel.members }).getByRole("listitem"),
    links: panel.getByRole("list", { name: words.invite.open }).getByRole("listitem"),
    mentionButton: button(words.mention.action.replace("{name}", "Ana")),

    /** From the list. */
    async make(title, name) {
      await page.getByRole("link", { name: CATALOGS[locale].roomList.newRoom }).click();
      await page.getByLabel(words.fields.title).fill(title);
      await page.getByRole("radio", { name: /^Ana/ }).check();
      await enter(name, words.new.action);
    },
    /** From an invitation. */
    join: (name) => enter(name, words.invitation.join),
    async openPanel() {
      if (!(await panel.isVisible())) await button(words.panel.title).click();
    },
    async makeLink() {
      await room.openPanel();
      await panel.getByRole("button", { name: words.invite.make }).click();
      return panel.getByLabel(words.invite.link).inputValue();
    },
  };
  return room;
}
