import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { COLORS } from "./colors.ts";

test("the installed app has the colours of the stylesheet", () => {
  const stylesheet = readFileSync("app/globals.css", "utf8");
  for (const [name, [light, dark]] of Object.entries(COLORS))
    expect(stylesheet).toContain(`--${name}: light-dark(${light}, ${dark});`);
});
