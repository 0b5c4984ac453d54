import { expect, it } from "vitest";
import { editedRequest } from "./editing";

const step = { skill: "hotel", args: { date: "2027-05-01", maxPrice: { amount: 10_000, currency: "USD" } } };

it("changes one argument and keeps the others", () => {
  expect(editedRequest(step, "date", "2027-05-03")).toEqual({
    skill: "hotel",
    args: { ...step.args, date: "2027-05-03" },
  });
});

it("leaves out an argument that is removed", () => {
  expect(Object.keys(editedRequest(step, "maxPrice", undefined).args)).toEqual(["date"]);
});

it("keeps a price limit in its currency", () => {
  expect(editedRequest(step, "maxPrice", "80.5").args.maxPrice).toEqual({ amount: 8050, currency: "USD" });
});
