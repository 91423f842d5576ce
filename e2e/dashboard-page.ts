import { readFile } from "node:fs/promises";

export function dashboardPage(page) {
  const panel = (name) => page.getByRole("region", { name, exact: true });
  return {
    panel,
    tile: (name) =>
      page
        .locator("dl > div", { has: page.getByText(name, { exact: true }) })
        .locator("dd")
        .first(),
    bars: (name) => panel(name).locator(".recharts-bar-rectangle path"),
    /** Opens a chart's table, and gives its cells. */
    async numbers(name) {
      await panel(name).getByText("Show the numbers").click();
      return panel(name).getByRole("cell");
    },
    /** The file's name, and its text. */
    async download() {
      const [file] = await Promise.all([
        page.waitForEvent("download"),
        page.getByRole("link", { name: "Download CSV" }).click(),
      ]);
      return { name: file.suggestedFilename(), text: await readFile(await file.path(), "utf8") };
    },
  };
}
