import { expect, it } from "vitest";
import { byPeriod } from "./periods";

it("counts a thread's age in the reader's own days", () => {
  const threads = [{ id: "a", title: "Trains", updatedAt: "2027-05-01T15:00:00Z" }];
  const periodsIn = (zone) => byPeriod(threads, new Date("2027-05-01T17:00:00Z"), zone).map(({ period }) => period);
  expect(periodsIn("Europe/London")).toEqual(["today"]);
  expect(periodsIn("Asia/Shanghai")).toEqual(["week"]);
});
