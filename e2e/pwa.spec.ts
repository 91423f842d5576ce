import { expectAccessible } from "./accessibility.ts";
import { chatPage } from "./chat-page.ts";
import { expect, test } from "./fixtures.ts";
import { onPath } from "./on-path.ts";

test.use({ serviceWorkers: "allow", locale: "pt-BR", timezoneId: "America/Sao_Paulo" });

/** Everything in Cache Storage, by its path. */
const cached = (page) =>
  page.evaluate(async () => {
    const entries = [];
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      for (const request of await cache.keys())
        entries.push([new URL(request.url).pathname, await (await cache.match(request)).text()]);
    }
    return Object.fromEntries(entries);
  });

test("the browser can install it @phone", async ({ playwright, baseURL, viewport, isMobile }) => {
  // Chromium installs nothing from a private window, which an ordinary context is.
  const context = await playwright.chromium.launchPersistentContext("", {
    // The whole browser, since the headless shell does not check.
    channel: "chromium",
    executablePath: onPath("chromium"),
    viewport,
    isMobile,
  });
  try {
    const page = await context.newPage();
    const devtools = await context.newCDPSession(page);
    // A page with no manifest shows that this Chromium does check.
    await page.goto(`${baseURL}/offline`);
    expect((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors).not.toEqual([]);

    await page.goto(baseURL);
    const { errors, data } = await devtools.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    expect(await devtools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });

    const manifest = JSON.parse(data);
    expect(manifest).toMatchObject({ display: "standalone", start_url: "/", lang: "pt-BR" });
    const forApple = await page.locator("link[rel=apple-touch-icon]").getAttribute("href");
    for (const { src, sizes } of [...manifest.icons, { src: forApple, sizes: "180x180" }]) {
      const png = await (await page.request.get(baseURL + src)).body();
      expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
    }
  } finally {
    await context.close();
  }
});

test("offline there is a page with help, the chat comes back by itself, and none of it was cached @phone", async ({
  page,
  context,
}) => {
  const chat = chatPage(page, "pt");
  await chat.start();
  await expect.poll(async () => (await cached(page))["/offline"]).toContain("tel:188");
  await page.evaluate(() => navigator.serviceWorker.ready);
  expect((await page.reload()).fromServiceWorker()).toBe(true);

  const intercepted = [];
  page.on("response", (response) => response.fromServiceWorker() && intercepted.push(response.url()));
  await chat.say("o farol é segredo");
  expect(intercepted).toEqual([]);
  const kept = await cached(page);
  expect(Object.keys(kept)).toEqual(["/offline"]);
  expect(kept["/offline"]).not.toContain("farol");

  const refusals = [];
  page.on("console", (line) => /Content.Security.Policy/.test(line.text()) && refusals.push(line.text()));
  await context.setOffline(true);
  await page.reload();
  await expect(page.getByRole("heading", { name: "Sem conexão" })).toBeVisible();
  await Promise.all([
    page.waitForEvent("load"),
    page.getByRole("button", { name: "Tentar de novo" }).click(),
  ]);
  await page.getByText("Ajuda", { exact: true }).click();
  await expect(page.getByRole("link", { name: /CVV/ })).toHaveAttribute("href", "tel:188");
  expect(refusals).toEqual([]);
  await expectAccessible(page);

  await context.setOffline(false);
  await expect(chat.messages).toContainText(["o farol é segredo"]);
});
