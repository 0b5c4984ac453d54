import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { readConversations, sample } from "./conversations";
import { isRight } from "./score";

const [xian, wuhan] = [{ name: "Xi'an" }, { name: "Wuhan" }];
const flight = (args) => ({ skill: "flight", args: { from: xian, to: wuhan, ...args } });
const label = (slots, unscored = []) => ({
  expect: { skill: "flight", slots: { from: "Xian", to: ["武汉", "Wuhan"], ...slots } },
  unscored,
});

describe("scoring a plan", () => {
  it("wants every labelled slot", () => {
    expect(isRight(label({ seat: "经济舱" }), [flight({ seat: "economy" })])).toBe(true);
    expect(isRight(label({ seat: "经济舱" }), [flight({})])).toBe(false);
    expect(isRight(label({}), [flight({ from: wuhan, to: xian })])).toBe(false);
  });

  it("counts a slot that nobody stated as wrong, unless it is unscored", () => {
    expect(isRight(label({}), [flight({ count: 2 })])).toBe(false);
    expect(isRight(label({}, ["count"]), [flight({ count: 2 })])).toBe(true);
  });

  it("takes a way there and back as one search, and no other second search", () => {
    const [out, back] = [flight({ date: "2027-01-09" }), flight({ from: wuhan, to: xian, date: "2027-01-12" })];
    expect(isRight(label({ date: "2027-01-09", endDate: "2027-01-12" }), [out, back])).toBe(true);
    expect(isRight(label({ date: "2027-01-09" }), [out, { skill: "weather", args: {} }])).toBe(false);
  });

  it("wants no search for a message that is off topic", () => {
    const offTopic = { expect: { skill: null, slots: {} }, unscored: [] };
    expect(isRight(offTopic, [])).toBe(true);
    expect(isRight(offTopic, [flight({})])).toBe(false);
  });
});

it("draws a sample that depends on the seed, and not on the order of the file", () => {
  const all = readConversations(fileURLToPath(new URL("conversations.jsonl", import.meta.url)));
  expect(sample(all.toReversed(), 5, "a")).toEqual(sample(all, 10, "a").slice(0, 5));
  expect(sample(all, 5, "b")).not.toEqual(sample(all, 5, "a"));
});
