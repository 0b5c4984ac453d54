import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, type Frame, type Page } from "@playwright/test";
import type Axe from "axe-core";

declare const axe: typeof Axe;

// Playwright's wrapper for axe loads it twice and opens a page for every check, which takes longer than the check.
const SOURCE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

const CHECKS = {
  // `region` is the slowest rule, and it never finds anything serious.
  light: { resultTypes: ["violations"], rules: { region: { enabled: false } } },
  // The dark theme changes nothing but colours, so only the rules on colour run again.
  dark: { resultTypes: ["violations"], runOnly: ["color-contrast", "link-in-text-block"] },
} satisfies Record<string, Axe.RunOptions>;

/** The findings in a frame and then in those inside it, in the order in which axe puts them together. */
async function examine(frame: Frame, scheme: keyof typeof CHECKS, context?: Axe.FrameContextObject) {
  // A frame takes its theme a moment after the page, and colours that are still fading have the contrast of neither.
  await frame.waitForFunction(
    (scheme) => matchMedia(`(prefers-color-scheme: ${scheme})`).matches && document.getAnimations().length === 0,
    scheme,
    { polling: 20 },
  );
  if (await frame.evaluate(() => !("axe" in window))) await frame.evaluate(SOURCE);
  const { own, inner } = await frame.evaluate(
    async ({ context, options }) => ({
      inner: axe.utils.getFrameContexts(context ?? document),
      // As text, since Playwright is slow to carry a large object out of the page.
      own: JSON.stringify(await axe.runPartial(context ?? document, options)),
    }),
    { context, options: CHECKS[scheme] },
  );
  const parts = [own];
  for (const { frameSelector, frameContext } of inner) {
    const element = await frame.evaluateHandle((selector) => axe.utils.shadowSelect(selector), frameSelector);
    parts.push(...(await examine(await element.asElement().contentFrame(), scheme, frameContext)));
  }
  return parts;
}

export async function expectAccessible(page: Page) {
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const faults = await page.evaluate(
      async ({ parts, options }) => {
        const { violations } = await axe.finishRun(JSON.parse(`[${parts}]`), options);
        const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
        return serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
      },
      { parts: await examine(page.mainFrame(), colorScheme), options: CHECKS[colorScheme] },
    );
    expect(faults, colorScheme).toEqual([]);
  }
}
