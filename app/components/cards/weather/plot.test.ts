import { expect, it } from "vitest";
import { plot } from "./plot";

it("puts each day in the middle of its column, with warmer readings higher", () => {
  const { high, low } = plot([
    { high: 10, low: 0 },
    { high: 5, low: -10 },
  ]);
  expect(high.points).toEqual([
    { x: 25, y: 24, value: 10 },
    { x: 75, y: 37, value: 5 },
  ]);
  expect(low.points.map(({ y }) => y)).toEqual([50, 76]);
});

it("draws no line across a missing reading", () => {
  const { high, low } = plot([
    { high: 8, low: 1 },
    { high: null, low: 2 },
    { high: 9, low: 3 },
  ]);
  expect([high.points.length, high.segments.length, low.segments.length]).toEqual([2, 0, 2]);
});

it("copes with a temperature that never changes", () => {
  expect(plot([{ high: 3, low: 3 }]).low.points).toEqual([{ x: 50, y: 24, value: 3 }]);
});
