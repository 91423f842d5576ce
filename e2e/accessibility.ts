import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");
const EVERY_RULE = {
  rules: { "target-size": { enabled: true }, "label-content-name-mismatch": { enabled: true } },
};
const COLOUR_RULES = { runOnly: ["color-contrast", "link-in-text-block"] };

async function findViolations(options) {
  // Reduced motion stops animations, but a transition that has begun runs on, with its colours half way.
  for (const motion of document.getAnimations()) if (motion instanceof CSSTransition) motion.finish();
  const { violations } = await window.axe.run({ ...options, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
}

/** Runs every rule of axe on what is on screen, and the rules about colour again in the other theme. */
export async function expectAccessible(page) {
  // Once a document: loading axe takes longer than running it.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  for (const [colorScheme, options] of Object.entries({ light: EVERY_RULE, dark: COLOUR_RULES })) {
    // What is still fading in has no settled contrast.
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    expect(await page.evaluate(findViolations, options), `axe, in the ${colorScheme} theme`).toEqual([]);
  }
  await page.emulateMedia({ colorScheme: null, reducedMotion: null });
}
