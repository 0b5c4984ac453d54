import { expect, test } from "vitest";
import { hoursInWords, isOpen, nextOpening, type OpeningHours } from "./opening-hours";

const office: OpeningHours = {
  zone: "Asia/Shanghai",
  spans: [
    { weekdays: [1, 2, 3, 4, 5], opens: "09:00", closes: "12:00" },
    { weekdays: [1, 2, 3, 4, 5], opens: "14:00", closes: "18:00" },
    { weekdays: [6], opens: "20:00", closes: "02:00" },
  ],
};

test.each([
  ["2027-01-08T09:00+08:00", true, "2027-01-08T14:00+08:00"],
  ["2027-01-08T12:00+08:00", false, "2027-01-08T14:00+08:00"],
  ["2027-01-08T18:30+08:00", false, "2027-01-09T20:00+08:00"],
  ["2027-01-10T01:00+08:00", true, "2027-01-11T09:00+08:00"],
  ["2027-01-10T02:00+08:00", false, "2027-01-11T09:00+08:00"],
])("at %s, open is %s, and it next opens at %s", (now, open, next) => {
  expect(isOpen(office, new Date(now))).toBe(open);
  expect(nextOpening(office, new Date(now))).toEqual(new Date(next));
});

test("hours are said by sets of days, with the zone for a reader elsewhere", () => {
  expect(hoursInWords(office, "zh", "Asia/Shanghai")).toBe("周一至周五 09:00–12:00、14:00–18:00；周六 20:00–次日02:00");
  expect(hoursInWords(office, "en")).toBe("Mon–Fri 09:00–12:00, 14:00–18:00; Sat 20:00–02:00 (China Standard Time)");
});

test("a shop with no hours is neither open nor closed", () => {
  const none = { ...office, spans: [] };
  expect([isOpen(none, new Date()), nextOpening(none, new Date()), hoursInWords(none, "zh")]).toEqual([
    undefined,
    undefined,
    "",
  ]);
});
