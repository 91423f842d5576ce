import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

/** Runs every rule of axe on what is on screen, and the rules about colour again in the other theme. */
export async function expectAccessible(page) {
  const check = async (colorScheme, axe) => {
    // What is still fading in has no settled contrast.
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const { violations } = await axe.setLegacyMode().analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
    );
    expect(found, `axe, in the ${colorScheme} theme`).toEqual([]);
  };
  const beyondDefaults = {
    rules: { "target-size": { enabled: true }, "label-content-name-mismatch": { enabled: true } },
  };
  await check("light", new AxeBuilder({ page }).options(beyondDefaults));
  await check("dark", new AxeBuilder({ page }).withRules(["color-contrast", "link-in-text-block"]));
  await page.emulateMedia({ colorScheme: null, reducedMotion: null });
}
