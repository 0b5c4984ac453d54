import { expect, it } from "vitest";
import { sales } from "@/db/schema/orders";
import { toRows } from "@/lib/travel/catalogue/product";
import { DAY, tour, useShop } from "@/test/booking";
import { editCalendar } from "./calendar";
import { mergeProducts } from "./merge";

const shop = useShop();
const idOf = (draft) => toRows("operator", draft).product.id;
const crowd = (size) => Promise.all(Array.from({ length: size }, () => shop.person()));
/** A deadlock would show as a reason with no code of ours. */
const refusalsOf = (results) => new Set(results.flatMap(({ reason }) => (reason ? (reason.code ?? "fault") : [])));

it("counts in one pool every place that is held while two products are merged", async () => {
  const [kept, other] = [tour({ units: 500 }), tour({ key: "twin", code: "T2", units: 500 })];
  const offers = [(await shop.sell(kept))(), (await shop.sell(other))()];
  const [desk, buyers] = [await shop.operator(), await crowd(80)];
  const hold = (buyer, at) => shop.hold(buyer, offers[at % 2]);
  const early = buyers.slice(0, 20).map(hold);
  const merging = mergeProducts(shop.runtime, desk, idOf(kept), { other: idOf(other), seats: {} }, "en");
  const results = await Promise.allSettled([...early, ...buyers.slice(20).map(hold)]);
  await merging;
  expect(["conflict"]).toEqual(expect.arrayContaining([...refusalsOf(results)]));
  const held = results.filter(({ status }) => status === "fulfilled").length;
  expect(await Promise.all(offers.map(shop.available))).toEqual([500 - held, 500 - held]);
});

it("never lowers a day's places below what a crowd has taken meanwhile", async () => {
  const draft = tour({ units: 40 });
  const offer = (await shop.sell(draft))();
  const [desk, buyers] = [await shop.operator(), await crowd(40)];
  const lowering = editCalendar(shop.runtime, desk, idOf(draft), { days: [DAY], places: 10 });
  const [lowered] = await Promise.allSettled([lowering, ...buyers.map((buyer) => shop.hold(buyer, offer))]);
  expect(await shop.runtime.db.$count(sales)).toBe(lowered.status === "fulfilled" ? 10 : 40);
});
