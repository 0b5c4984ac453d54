import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { accentsOf, contrast } from "./palette";

const css = readFileSync("app/globals.css", "utf8");
function colourIn(theme, name) {
  const [, light, dark] = new RegExp(`--color-${name}: light-dark\\((#\\w+), (#\\w+)\\)`).exec(css);
  return { light, dark }[theme];
}

it("measures contrast as WCAG does", () => {
  expect(contrast("#000000", "#ffffff")).toBeCloseTo(21);
  expect(contrast("#767676", "#ffffff")).toBeCloseTo(4.54, 2);
});

it.each(["light", "dark"] as const)("makes any colour readable on every background of the %s theme", (theme) => {
  const named = (names) => names.split(" ").map((name) => colourIn(theme, name));
  const [backgrounds, inks] = [named("paper panel card raised wash hover"), named("ink muted warm")];
  const colours = fc.integer({ min: 0, max: 0xffffff }).map((value) => `#${value.toString(16).padStart(6, "0")}`);
  const examples = ["#000000", "#ffffff", "#ffff00", "#0000ff", "#808080", "#FF0000"].map((colour) => [colour]);
  fc.assert(
    fc.property(colours, (colour) => {
      const { accent, wash, onAccent } = accentsOf(colour, theme);
      const ratios = [
        ...[...backgrounds, wash, onAccent].map((other) => contrast(accent, other)),
        ...inks.map((ink) => contrast(ink, wash)),
      ];
      expect(Math.min(...ratios)).toBeGreaterThanOrEqual(4.5);
    }),
    { numRuns: 2000, examples },
  );
});

it("keeps a colour that is readable, and the hue of one that is not", () => {
  expect(accentsOf("#1e3a8a", "light").accent).toBe("#1e3a8a");
  expect(accentsOf("#ffff00", "light").accent).toMatch(/^#(..)\1{1}00$/);
});
