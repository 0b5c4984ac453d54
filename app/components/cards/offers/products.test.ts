import { expect, it } from "vitest";
import { fromMajor } from "@/lib/platform/money";
import { trainOffer } from "@/test/offers";
import { sortProducts, toProducts } from "./products";

const items = [
  trainOffer({ code: "G1", seat: "second", price: fromMajor(500) }),
  trainOffer({ code: "G3", seat: "first", price: fromMajor(400) }),
  trainOffer({ code: "G1", seat: "first", price: fromMajor(900) }),
  trainOffer({ code: "G1", seat: "standing", price: fromMajor(100), available: 0 }),
  trainOffer({ code: "G5", seat: "second", price: fromMajor(50), available: 0 }),
];

const outline = (products) =>
  products.map(({ number, offer, items }) => `${number} ${offer.code}: ${items.map(({ seat }) => seat)}`);

it("gathers a train's fares, and numbers the trains in the order of the result", () => {
  expect(outline(toProducts(items))).toEqual(["1 G1: second,first,standing", "2 G3: first", "3 G5: second"]);
});

it("keeps the numbers when some offers are filtered out", () => {
  expect(outline(toProducts(items, ({ seat }) => seat === "first"))).toEqual(["1 G1: first", "2 G3: first"]);
});

it("sorts by the cheapest fare that is on sale, keeps the numbers, and puts sold-out trains last", () => {
  expect(outline(sortProducts(toProducts(items), "price"))).toEqual([
    "2 G3: first",
    "1 G1: second,first,standing",
    "3 G5: second",
  ]);
});

it("never sorts one currency's prices among another's", () => {
  const prices = [
    [900, "CNY"],
    [100, "GBP"],
    [800, "CNY"],
    [90, "GBP"],
  ];
  const items = prices.map(([amount, currency]) =>
    trainOffer({ code: currency + amount, price: { amount, currency } }),
  );
  expect(sortProducts(toProducts(items), "price").map(({ offer }) => offer.code)).toEqual([
    "CNY800",
    "CNY900",
    "GBP90",
    "GBP100",
  ]);
});
