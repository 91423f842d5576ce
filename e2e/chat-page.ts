import { expect } from "@playwright/test";
import { CATALOGS } from "../lib/i18n/catalog.ts";

/** The welcome screen and the chat with `name`, as someone who reads `locale` sees them. */
export function chatPage(page, locale = "en", name = "Ana") {
  const words = CATALOGS[locale];
  const named = (text) => text.replace("{name}", name);
  const button = (name) => page.getByRole("button", { name, exact: true });
  const log = page.getByRole("log");
  const stored = log.locator("article:not([data-pending])");
  const search = page.getByRole("dialog", { name: words.find.title });
  const chat = {
    composer: page.getByRole("textbox", { name: words.chat.message, exact: true }),
    log,
    scroller: page.locator("[data-scroller]"),
    /** The text of each stored message on the page, oldest first. */
    messages: stored.locator("[data-text]"),
    /** The same, and whatever is not stored yet. */
    bubbles: page.getByRole("article").locator("[data-text]"),
    days: log.getByRole("heading", { level: 2 }),
    /** The message that a search hit, a quote or a link has just led to. */
    marked: log.locator("[aria-current]").locator("[data-text]"),
    typing: page.getByRole("status", { name: named(words.chat.typing) }),
    /** What a screen reader is told. */
    announced: page.getByTestId("announcer"),
    offline: page.getByText(words.chat.offline),
    alert: page.getByRole("main").getByRole("alert"),
    dialog: page.getByRole("dialog"),
    avatar: page.getByRole("banner").locator("[data-mood]"),
    openers: page.getByRole("list", { name: words.chat.openers.title }).getByRole("button"),
    sendButton: button(words.chat.send),
    stopButton: button(words.chat.stop),
    retryButton: button(words.common.retry),
    discardButton: button(words.chat.discard),
    dropQuoteButton: button(words.chat.dropQuote),
    latestButton: page.getByRole("button", { name: words.chat.latest }),

    profileButton: button(named(words.profile.title)),
    tone: (tone) => page.getByRole("radio", { name: words.tone[tone] }),
    panelButton: page.getByRole("button", { name: named(words.relationship.title) }),
    async openRelationship() {
      await chat.panelButton.click();
      await expect(chat.standing).toBeVisible();
    },
    closePanel: () => chat.dialog.getByRole("button", { name: words.common.close }).click(),
    /** In the panel: the stage's name, and the line under it. */
    standing: page.getByRole("dialog").getByRole("status"),
    stagesReached: page.getByRole("region", { name: words.relationship.history }).getByRole("listitem"),
    levelLines: log.getByRole("note"),
    /** Messages and the lines for new levels, in order. */
    entries: log.locator("[data-text], [role=note]"),

    hits: search.locator("[data-hit]"),
    async search(query) {
      if (!(await search.isVisible())) await button(words.find.title).click();
      await search.getByRole("searchbox").fill(query);
    },

    /** Answers the welcome screen, which must be open. */
    async confirmAdult() {
      await button(words.welcome.yes).click();
      await expect(chat.composer).toBeEditable();
    },
    async start() {
      await page.goto("/");
      await chat.confirmAdult();
    },
    /** For someone who has been welcomed. */
    async open(path = `/chat/${name.toLowerCase()}`) {
      await page.goto(URL.parse(path, page.url())?.href ?? path);
      await expect(chat.composer).toBeEditable();
    },
    async reload() {
      await page.reload();
      await expect(chat.composer).toBeEditable();
    },
    async send(text) {
      // Behind a dialog that has yet to close, the composer takes no text.
      await expect(page.locator("dialog:modal")).toHaveCount(0);
      await chat.composer.fill(text);
      await chat.sendButton.click();
    },
    /** Sends, and waits for her whole reply. */
    async say(text) {
      const before = await stored.last().getAttribute("data-id");
      await chat.send(text);
      await expect(page.locator("[data-pending]")).toHaveCount(0);
      await expect(stored.last()).not.toHaveAttribute("data-id", before);
      await expect(stored.last()).toHaveAccessibleName(name);
    },
    /** The message that says `text` itself, and does not only quote it. */
    message: (text) =>
      log.getByRole("article").filter({ has: page.locator("[data-text]", { hasText: text }) }),
    menuButton: (text) => chat.message(text).getByRole("button", { name: words.message.actions }),
    menuItems: page.getByRole("menu").locator("> *"),
    /** Picks an item from the menu of the message that says `text`. */
    async choose(text, item) {
      await chat.menuButton(text).click();
      await chat.menuItems.getByText(item, { exact: true }).click();
    },
    /** Scrolls by some pixels, upwards if negative, and lets the page notice. */
    scrollBy: (top) =>
      chat.scroller.evaluate((view, top) => {
        view.scrollBy({ top });
        return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      }, top),

    async fillCredentials(email, password = "correct horse") {
      await page.getByLabel(words.account.email).fill(email);
      await page.getByLabel(words.account.password).fill(password);
    },
  };
  return chat;
}
