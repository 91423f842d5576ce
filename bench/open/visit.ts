import type { Browser } from "@playwright/test";
import type { Seeded } from "./seed.ts";

/** Milliseconds from the start of navigation: until the chat can be used, and until its scripts have loaded. */
export type Visit = { ready: number; loaded: number; nodes: number };

type Timed = { chatIsReady: Promise<number> };

/** Runs in the page and looks at every frame, as Playwright's own polling is too coarse to time by. */
function timeReadiness(newest: string): void {
  const isInView = (element: Element): boolean => {
    const { top, bottom } = element.getBoundingClientRect();
    return element.checkVisibility({ visibilityProperty: true }) && bottom > 0 && top < innerHeight;
  };
  const isReady = (): boolean => {
    const path = `//*[@role="log"]//*[text()[contains(., "${newest}")]]`;
    const message = document.evaluate(
      path,
      document,
      null,
      XPathResult.FIRST_ORDERED_NODE_TYPE,
    ).singleNodeValue;
    const composer = document.querySelector("textarea:read-write");
    return [message, composer].every((node) => node instanceof Element && isInView(node));
  };
  const chatIsReady = new Promise((resolve) => {
    const look = (): unknown => (isReady() ? resolve(performance.now()) : requestAnimationFrame(look));
    requestAnimationFrame(look);
  });
  Object.assign(window, { chatIsReady });
}

/** Opens the chat in a browser with nothing cached. */
export async function visitChat(browser: Browser, url: string, { cookie, newest }: Seeded): Promise<Visit> {
  const context = await browser.newContext({ locale: "en-GB" });
  try {
    await context.addCookies([{ ...cookie, url }]);
    const page = await context.newPage();
    await page.addInitScript(timeReadiness, newest);
    await page.goto(`${url}/chat/ana`);
    // These fail with a reason, where the timer would wait for ever.
    await page.getByRole("log").getByText(newest).waitFor();
    await page.getByRole("textbox", { name: "Message", exact: true }).fill("");
    return await page.evaluate(async () => ({
      ready: await (window as unknown as Timed).chatIsReady,
      loaded: (performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming).loadEventStart,
      nodes: document.querySelectorAll("*").length,
    }));
  } finally {
    await context.close();
  }
}
