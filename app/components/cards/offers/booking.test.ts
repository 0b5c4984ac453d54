import { expect, it } from "vitest";
import { book } from "@/agents/account/book";
import { trainOffer } from "@/test/offers";
import { bookRequest, coverFor, mostUnits, unitsFor } from "./booking";

const room = { ...trainOffer(), id: "room", kind: "hotel", details: { sleeps: 2 } };

it.each([
  [trainOffer(), {}, 1],
  [trainOffer(), { count: 3 }, 3],
  [room, { count: 5 }, 3],
  [room, { count: 2, rooms: 2 }, 2],
  [{ ...trainOffer(), kind: "car" }, { count: 4 }, 1],
])("turns a search's party into units: %#", (offer, args, units) => {
  expect(unitsFor(offer, args)).toBe(units);
});

it("offers no more than is left, or than an order takes", () => {
  expect([2, 900, null].map((available) => mostUnits(trainOffer({ available })))).toEqual([2, 20, 20]);
});

it("asks the book skill, in its own terms, for the units at the price that was shown", () => {
  const { skill, args } = bookRequest(room, 2);
  expect(skill).toBe(book.id);
  expect(book.call(args, { id: "task", upstream: [] }).input.items).toEqual([
    { offer_id: "room", number: 2, seen_price: room.price },
  ]);
});

it("prices a plan for other days", () => {
  const week = {
    ...trainOffer(),
    id: "0123456789abcdef_2027-05-01_2027-05-07",
    price: { amount: 8400, currency: "CNY" },
    details: { days: 7 },
  };
  expect(coverFor(week, "2027-06-30", "2027-07-02")).toMatchObject({
    id: "0123456789abcdef_2027-06-30_2027-07-02",
    price: { amount: 3600 },
    start: "2027-06-30T09:00:00+08:00",
  });
});
