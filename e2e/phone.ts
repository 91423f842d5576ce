/** What a page sees when the phone is locked or unlocked: it is hidden, and its network goes. */
export async function setLocked(page, isLocked) {
  if (!isLocked) await page.context().setOffline(false);
  await page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, isLocked);
  if (isLocked) await page.context().setOffline(true);
}

/** Drags a finger from the middle of `locator`, by `x` and `y` pixels. */
export async function dragFinger(locator, { x = 0, y = 0 }) {
  const page = locator.page();
  // This waits until it is in view and has stopped moving.
  await locator.tap({ trial: true });
  const box = await locator.boundingBox();
  const chromium = await page.context().newCDPSession(page);
  const touch = (type, share) =>
    chromium.send("Input.dispatchTouchEvent", {
      type,
      touchPoints:
        type === "touchEnd"
          ? []
          : [{ x: box.x + box.width / 2 + x * share, y: box.y + box.height / 2 + y * share }],
    });
  await touch("touchStart", 0);
  for (const share of [0.25, 0.5, 0.75, 1]) await touch("touchMove", share);
  await touch("touchEnd");
  await chromium.detach();
}

/** Covers the bottom of the page as iOS's keyboard does: only the visual viewport shrinks. */
export function coverWithKeyboard(page, height) {
  return page.evaluate((height) => {
    Object.defineProperty(visualViewport, "height", { value: innerHeight - height, configurable: true });
    visualViewport.dispatchEvent(new Event("resize"));
  }, height);
}
