import { expect, it } from "vitest";
import { book } from "@/agents/account/book";
import { onDeparture } from "@/lib/travel/catalogue/other-days";
import { quote } from "@/lib/travel/catalogue/quote";
import { trainOffer } from "@/test/offers";
import { bookRequest, coverFor, firstParty, fitExtras, mostUnits } from "./booking";
import { peopleOf } from "./party";

const yuan = (units) => ({ amount: units * 100, currency: "CNY" });
const room = { ...trainOffer(), id: "room", kind: "hotel", details: { sleeps: 2 } };

it.each([
  [trainOffer(), {}, 1],
  [trainOffer(), { count: 3 }, 3],
  [room, { count: 5 }, 3],
  [room, { count: 2, rooms: 2 }, 2],
  [{ ...trainOffer(), kind: "car", details: { seats: 5 } }, { count: 4 }, 1],
])("turns a search's party into units: %#", (offer, args, units) => {
  expect(firstParty(offer, peopleOf(args)).count).toBe(units);
});

it.each([
  [{}, { count: 3, children: [5] }],
  [{ count: 3 }, { count: 3, children: [5] }],
  [{ count: 2 }, { count: 2 }],
  [
    { count: 4, children: [8, 9] },
    { count: 4, children: [8, 9] },
  ],
])("takes from the brief only what a search of %o leaves unsaid", (args, people) => {
  expect(peopleOf(args, { count: 3, children: [5] })).toEqual(people);
});

it("keeps an adult in a party that is cut to the places left", () => {
  const party = firstParty(trainOffer({ available: 2 }), { count: 4, children: [5, 8] });
  expect(party).toMatchObject({ count: 2, children: [5] });
});

it("drops extras that a smaller party or another departure cannot take", () => {
  const offer = trainOffer({ extras: [{ id: "meal", name: "Meal", price: yuan(40) }] });
  expect(fitExtras(offer, { count: 1, children: [], extras: ["meal", "single", "meal"] }).extras).toEqual(["meal"]);
});

it("quotes another departure by its own prices and terms", () => {
  const extrasAt = (price) => [{ id: "single", name: "Single", price: yuan(price) }];
  const tour = trainOffer({
    kind: "tour",
    end: "2027-05-03T18:00:00+08:00",
    extras: extrasAt(800),
    infantPrice: yuan(0),
  });
  const own = { extras: extrasAt(1200), terms: { fees: [], deposit: { sum: yuan(500) } } };
  const later = onDeparture(tour, { id: "later", date: "2027-05-31", price: yuan(4000), childPrice: yuan(2000), own });
  expect(later).toMatchObject({ id: "later", start: "2027-05-31T09:00:00+08:00", end: "2027-06-02T18:00:00+08:00" });
  expect(quote(later, { count: 2, children: [1], extras: ["single"] })).toMatchObject({
    total: yuan(7200),
    deposit: yuan(1000),
  });
});

it("offers no more than is left, or than an order takes", () => {
  expect([2, 900, null].map((available) => mostUnits(trainOffer({ available })))).toEqual([2, 20, 20]);
});

it("asks the book skill, in its own terms, for the units at the price that was shown", () => {
  const { skill, args } = bookRequest(room, { count: 2, extras: ["breakfast"] });
  expect(skill).toBe(book.id);
  expect(book.call(args, { id: "task", upstream: [] }).input.items).toEqual([
    { offer_id: "room", number: 2, seen_price: room.price, children: [], extras: ["breakfast"] },
  ]);
});

it("prices a plan for other days", () => {
  const week = {
    ...trainOffer(),
    id: "0123456789abcdef_2027-05-01_2027-05-07",
    price: { amount: 8400, currency: "CNY" },
    childPrice: { amount: 4200, currency: "CNY" },
    details: { days: 7 },
  };
  expect(coverFor(week, "2027-06-30", "2027-07-02")).toMatchObject({
    id: "0123456789abcdef_2027-06-30_2027-07-02",
    price: { amount: 3600 },
    childPrice: { amount: 1800 },
    start: "2027-06-30T09:00:00+08:00",
  });
});

it("starts from the brief's single supplements, where the offer has one", () => {
  const extras = [{ id: "single", name: "Single supplement", price: { amount: 800, currency: "CNY" } }];
  const people = peopleOf({}, { count: 3, singles: 1 });
  expect([trainOffer({ extras }), trainOffer()].map((offer) => firstParty(offer, people).extras)).toEqual([
    ["single"],
    [],
  ]);
});
