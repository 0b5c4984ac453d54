import { expect, it } from "vitest";
import { scoreOf } from "@/lib/travel/itinerary/itinerary";
import { clockedAt, laterNightAt, spendingOf } from "./facts";

const yuan = (units) => ({ amount: units * 100, currency: "CNY" });
const entry = (kind, units, more = {}) => ({ kind, cost: yuan(units), ...more });
const inn = entry("hotel", 600, { start: "2027-05-01T14:00:00+08:00", end: "2027-05-03T12:00:00+08:00" });
const trip = {
  total: yuan(1750),
  days: [
    { date: "2027-05-01", entries: [entry("train", 400), inn, entry("meal", 0)] },
    { date: "2027-05-02", entries: [entry("sight", 50), entry("tour", 200)] },
    { date: "2027-05-03", entries: [entry("flight", 500)] },
  ],
};

it("splits the total into the parts that cost something", () => {
  expect(spendingOf(trip)).toEqual([
    { part: "transport", cost: yuan(900) },
    { part: "stay", cost: yuan(600) },
    { part: "visits", cost: yuan(250) },
  ]);
});

it("recalls the hotel after the day of check-in and before that of check-out", () => {
  expect(trip.days.map(({ date }) => laterNightAt(trip, date))).toEqual([undefined, inn, undefined]);
});

it("shows no time for a hotel that is reached after midnight", () => {
  const flight = entry("flight", 500, { start: "2027-05-01T22:00:00+08:00", end: "2027-05-02T03:25:00+02:00" });
  const late = { ...inn, start: "2027-05-01T23:59:00+02:00" };
  const overnight = { days: [{ entries: [flight, late] }] };
  expect([flight, late].map((one) => clockedAt(overnight, one))).toEqual([flight.start, undefined]);
  expect(clockedAt(trip, inn)).toBe(inn.start);
});

it("counts a vote of zero, but not an abstention", () => {
  expect(scoreOf({ votes: [{ score: 0 }, { score: 9 }, { score: null }] })).toBe(4.5);
  expect(scoreOf({ votes: [{ score: null }] })).toBeUndefined();
});
