import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

export async function expectAccessible(page: Page) {
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    // Colours that are still fading from one theme to the other have the contrast of neither.
    await page.waitForFunction(() => document.getAnimations().length === 0);
    // A frame of another origin takes its theme a moment after the page, and is then still fading its colours.
    await expect(async () => {
      const { violations } = await new AxeBuilder({ page }).options({ resultTypes: ["violations"] }).analyze();
      const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      const faults = serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme} ${id}: ${html}`));
      expect(faults).toEqual([]);
    }).toPass({ timeout: 45_000 });
  }
}
