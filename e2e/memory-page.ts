import { expect } from "@playwright/test";
import { CATALOGS } from "../lib/i18n/catalog.ts";
import { expectAccessible } from "./accessibility.ts";

/** The memory page, and quick ways to give her something to remember. */
export function memoryPage(page, locale = "en") {
  const words = CATALOGS[locale];
  const get = async (path) => (await page.request.get(`/api/v1/relationships/ana/${path}`)).json();
  const memory = {
    search: page.getByRole("searchbox", { name: words.search.label }),
    dialog: page.getByRole("dialog"),
    /** The message that a list of sources points at. */
    source: page.getByRole("dialog").locator("[aria-current=true]"),
    showInChat: (within) => within.getByRole("link", { name: words.sources.show }),
    alert: page.getByRole("main").getByRole("alert"),
    loading: page.getByRole("main").getByRole("status").filter({ hasText: words.common.loading }),
    section: (name) => page.getByRole("region", { name, exact: true }),
    tab: (name) => page.getByRole("tab", { name }),
    button: (name) => page.getByRole("button", { name, exact: true }),
    fact: (text) => page.locator("summary").filter({ hasText: text }),
    async open(query = "") {
      await page.goto(`/chat/ana/memory${query}`);
      await expect(memory.search).toBeEditable();
    },
    /** Has her forget the fact that is open. */
    async forget() {
      await memory.button(words.facts.forget).click();
      await memory.dialog.getByRole("button", { name: words.facts.forget }).click();
    },
    /** Chats through the API, and gives the turns. */
    async tell(...texts) {
      const turns = [];
      for (const text of texts) {
        const response = await page.request.post("/api/v1/chat", { data: { persona: "ana", text } });
        await expect(response).toBeOK();
        turns.push(await response.json());
      }
      return turns;
    },
    /** Waits for the background work that gives `pick` of that path the wanted shape. */
    settled: (path, pick) => expect.poll(async () => pick(await get(path))),
    noted: (word) =>
      memory.settled("memory", ({ facts }) => facts.map(({ text }) => text).join()).toContain(word),
    switchOff: () => page.request.put("/api/v1/me", { data: { consents: { memory: false } } }),
  };
  return memory;
}

/** Axe finds nothing, nothing is wider than the screen, and nothing that was written became markup. */
export async function expectUsable(page) {
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
  await expect(page.locator("main img[src=x], main b")).toHaveCount(0);
}

export const MARKUP = '<b>bold</b><img src=x onerror="alert(1)">';
