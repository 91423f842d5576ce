import { expect } from "@playwright/test";
import { CATALOGS } from "../lib/i18n/catalog.ts";

/** The welcome screen and the chat, as someone who reads `locale` sees them. */
export function chatPage(page, locale = "en") {
  const words = CATALOGS[locale];
  const button = (name) => page.getByRole("button", { name, exact: true });
  const chat = {
    composer: page.getByRole("textbox", { name: words.chat.message }),
    /** The text of each stored message, oldest first. */
    messages: page.getByRole("log").getByRole("article").locator("> p"),
    /** The same, and whatever is not stored yet. */
    bubbles: page.getByRole("article").locator("> p"),
    typing: page.getByRole("status"),
    alert: page.getByRole("main").getByRole("alert"),
    dialog: page.getByRole("dialog"),
    sendButton: button(words.chat.send),
    stopButton: button(words.chat.stop),
    retryButton: button(words.common.retry),
    openSettings: () => button(words.account.settings).click(),
    panelButton: page.getByRole("button", { name: words.relationship.title.replace("{name}", "Ana") }),
    openRelationship: () => chat.panelButton.click(),
    /** In the panel: the stage's name, and the line under it. */
    standing: page.getByRole("dialog").getByRole("status"),
    stagesReached: page.getByRole("region", { name: words.relationship.history }).getByRole("listitem"),
    levelLines: page.getByRole("log").getByRole("note"),
    /** Messages and the lines for new levels, in order. */
    entries: page.getByRole("log").locator("article, [role=note]"),
    showsProgress: page.getByRole("checkbox", { name: words.relationship.show }),
    tone: (tone) => page.getByRole("radio", { name: words.tone[tone] }),

    /** Answers the welcome screen, which must be open. */
    async confirmAdult() {
      await button(words.welcome.yes).click();
      await expect(chat.composer).toBeEditable();
    },
    async start() {
      await page.goto("/");
      await chat.confirmAdult();
    },
    async send(text) {
      await chat.composer.fill(text);
      await chat.sendButton.click();
    },
    /** Sends, and waits for her whole reply. */
    async say(text) {
      const before = await chat.messages.count();
      await chat.send(text);
      await expect(chat.messages).toHaveCount(before + 2);
    },
    message: (text) => page.getByRole("log").getByRole("article").filter({ hasText: text }),
    menuButton: (text) => chat.message(text).getByRole("button", { name: words.message.actions }),
    menuItems: page.getByRole("menu").locator("> *"),
    /** Picks an item from the menu of the message that says `text`. */
    async choose(text, item) {
      await chat.menuButton(text).click();
      await chat.menuItems.getByText(item, { exact: true }).click();
    },
    /** Signs up through the link that the server printed, which leads to the setup page. */
    async becomeAdmin(server) {
      await expect.poll(server.claimLink).toBeTruthy();
      await page.goto(server.claimLink());
      await chat.fillCredentials("admin@example.org");
      await button(words.admin.claim).click();
      await expect(page).toHaveURL(/\/setup$/);
    },
    async fillCredentials(email, password = "correct horse") {
      await page.getByLabel(words.account.email).fill(email);
      await page.getByLabel(words.account.password).fill(password);
    },
  };
  return chat;
}
