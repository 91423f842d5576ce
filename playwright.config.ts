import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig, devices } from "@playwright/test";

// Not every machine can download Playwright's own browser.
const systemChromium = (process.env.PATH ?? "")
  .split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find((path) => existsSync(path));

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./test/global-setup.ts",
  forbidOnly: true,
  workers: 1,
  reporter: "list",
  // Only against hangs: no test passes or fails by its speed.
  timeout: 180_000,
  expect: { timeout: 60_000 },
  use: {
    locale: "en-GB",
    timezoneId: "Europe/London",
    trace: "retain-on-failure",
    launchOptions: { executablePath: systemChromium },
  },
  projects: [
    { name: "desktop", use: devices["Desktop Chrome"] },
    { name: "phone", use: devices["Pixel 7"], grep: /@phone/ },
  ],
});
