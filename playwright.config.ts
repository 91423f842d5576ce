import { defineConfig, devices } from "@playwright/test";
import { onPath } from "./e2e/on-path.ts";

// The headless shell is the lighter, but has no window. Workers inherit the environment, and not the arguments.
if (process.argv.some((word) => /^--(headed|debug|ui)/.test(word))) process.env.TEST_WITH_WINDOW = "1";
const shell = process.env.TEST_WITH_WINDOW ? undefined : onPath("chromium-headless-shell");
const systemChromium = shell ?? onPath("chromium");

const DESKTOP = { width: 1440, height: 900 };
const PHONE = { width: 390, height: 844 };

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./test/global-setup.ts",
  forbidOnly: true,
  // Each worker has its own server and scripted model.
  workers: 2,
  reporter: "list",
  // Only against hangs: no test passes or fails by its speed.
  timeout: 180_000,
  expect: { timeout: 60_000 },
  use: {
    locale: "en-GB",
    serviceWorkers: "block",
    timezoneId: "Europe/London",
    // Recording every test is slow. Run the one that failed again with `--trace on`.
    screenshot: "only-on-failure",
    launchOptions: { executablePath: systemChromium },
  },
  projects: [
    {
      name: "desktop",
      use: { ...devices["Desktop Chrome"], viewport: DESKTOP, screen: DESKTOP },
      grepInvert: /@phone-only/,
    },
    {
      name: "phone",
      use: { ...devices["Pixel 7"], viewport: PHONE, screen: PHONE, deviceScaleFactor: 2 },
      grep: process.env.TEST_ALL_ON_PHONE ? undefined : /@phone/,
    },
  ],
});
