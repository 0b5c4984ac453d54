import { describe, expect, it } from "vitest";
import { inventedIn } from "./invented";

const data = {
  asOf: "2027-01-08T01:23:00.000Z",
  items: [
    { code: "G7301", start: "2027-01-09T14:05:00+08:00", price: { amount: 105_350, currency: "CNY" }, available: 12 },
    { date: "2027-01-09", low: -3.4, high: 6 },
  ],
};

describe("the benchmark's own fact check", () => {
  it.each([
    "G7301 leaves at 14:05 and costs ¥1,053.50.",
    "It leaves at 2:05 pm, for 1053.5 yuan.",
    "G7301次14:05发车，1053.5元，气温-3°C～6°C。",
    "Nothing is under ¥500 before 9:30.",
  ])("passes %s", (reply) => {
    expect(inventedIn(reply, data, "under 500, before 9:30")).toEqual([]);
  });

  it.each([
    ["It costs $12.", "$12"],
    ["票价88元", "88元"],
    ["最低3度", "3度"],
    ["Take G730.", "G730"],
    ["It leaves at 2:05 am.", "2:05 am"],
    ["It leaves at 08:00.", "08:00"],
    ["It leaves at 01:23.", "01:23"],
  ])("catches %s", (reply, figure) => {
    expect(inventedIn(reply, data, "")).toEqual([figure]);
  });
});
