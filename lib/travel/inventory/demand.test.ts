import { describe, expect, it } from "vitest";
import { holidayOn } from "@/lib/platform/calendar/holidays";
import { withSample } from "@/test/inventory";
import { readOffer } from "./read-offer";

const shop = withSample();
const route = { from: "北京", to: "上海", sort: "cheapest" };
const cheapest = async (kind, date, limits = {}) => (await shop.items({ kind, ...route, date, ...limits }))[0];
const lowest = async (kind, date) => (await cheapest(kind, date)).price.amount;

describe("the sample's prices", () => {
  it("rise for a flight from a Tuesday to a Friday to the eve of a festival, and stay for a train", async () => {
    const days = ["2027-01-19", "2027-01-22", "2027-02-04"];
    const [tuesday, friday, eve] = await Promise.all(days.map((day) => lowest("flight", day)));
    expect(friday).toBeGreaterThan(1.15 * tuesday);
    expect(eve).toBeGreaterThan(1.15 * friday);
    expect(new Set(await Promise.all(days.map((day) => lowest("train", day)))).size).toBe(1);
  });

  it("are the same by an offer's id, a child's too", async () => {
    const offer = await cheapest("flight", "2027-02-04");
    expect(await readOffer(shop.runtime, offer.id, "zh")).toMatchObject(offer);
    expect(Math.abs(offer.childPrice.amount - offer.price.amount / 2)).toBeLessThanOrEqual(2000);
  });

  it("meet a limit by the day's price, and not by the stored one", async () => {
    const [low, high] = [await cheapest("flight", "2027-01-19"), await cheapest("flight", "2027-02-04")];
    expect((await cheapest("flight", "2027-01-19", { maxPrice: low.price })).price).toEqual(low.price);
    expect((await cheapest("flight", "2027-02-04", { minPrice: high.price })).price).toEqual(high.price);
    expect(await cheapest("flight", "2027-02-04", { maxPrice: low.price })).toBeUndefined();
  });
});

it.each([
  ["2026-02-23", "春节"],
  ["2026-02-24", undefined],
  ["2022-12-31", "元旦"],
  ["2031-01-23", "春节"],
  ["2031-10-07", "国庆"],
  ["2030-09-12", "中秋"],
])("%s is in the holiday of %s, published or not", (day, name) => expect(holidayOn(day)?.name.zh).toBe(name));
