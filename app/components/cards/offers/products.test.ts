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

const outline = (products) => products.map(({ offer, fares }) => `${offer.code}: ${fares.map(({ number }) => number)}`);

it("gathers a train's fares, numbered in the order of the result", () => {
  expect(outline(toProducts(items))).toEqual(["G1: 1,3,4", "G3: 2", "G5: 5"]);
});

it("keeps the numbers when some offers are filtered out", () => {
  expect(outline(toProducts(items, ({ seat }) => seat === "first"))).toEqual(["G3: 2", "G1: 3"]);
});

it("sorts by the cheapest fare that is on sale, keeps the numbers, and puts sold-out trains last", () => {
  expect(outline(sortProducts(toProducts(items), "price"))).toEqual(["G3: 2", "G1: 1,3,4", "G5: 5"]);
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
