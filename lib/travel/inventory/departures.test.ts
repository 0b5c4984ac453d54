import { beforeAll, describe, expect, it } from "vitest";
import { stock } from "@/db/schema/inventory";
import { addDays } from "@/lib/platform/time";
import { TOMORROW, withSample, yuan } from "@/test/inventory";
import { parseOfferId } from "../catalogue/offer-id";
import { findPlace } from "../places";
import { readOffer } from "./read-offer";
import { saveProducts } from "./save";

const shop = withSample();
const { items } = shop;

const dated = (code, date, price, title = code) => ({
  kind: "tour",
  key: `${code} ${date}`,
  code,
  title: { zh: title, en: title },
  details: {},
  place: findPlace("昆明"),
  schedule: { startMinute: 480, minutes: 600, firstDay: date, lastDay: date },
  fares: [{ seat: "person", price: yuan(price), units: 20 }],
});
const datesOf = ({ details }) => details.departures.map(({ date }) => date);

it("lists a daily tour's next days, or those around a far one, with the places left on each", async () => {
  const query = { kind: "tour", code: "CD01" };
  const [next] = await items(query);
  expect(datesOf(next)).toEqual(Array.from({ length: 12 }, (_, at) => addDays(TOMORROW, at)));

  await shop.runtime.db.insert(stock).values({ fareId: parseOfferId(next.id).fareId, day: "2027-07-12", units: 1 });
  const [far] = await items({ ...query, date: "2027-07-10" });
  expect(datesOf(far)).toEqual(Array.from({ length: 12 }, (_, at) => addDays("2027-07-07", at)));
  expect(far.details.departures[5]).toMatchObject({ date: "2027-07-12", available: 1 });
});

describe("an operator's tour with a row for each date", () => {
  beforeAll(() =>
    saveProducts(shop.runtime.db, "operator", [
      dated("YN", "2027-01-02", 2980, "昆大丽"),
      dated("YN", "2027-01-16", 3280, "昆大丽"),
      dated("YN", "2027-02-07", 4580, "春节班"),
      dated("YN", "2027-03-06", 2880, "昆大丽"),
      ...Array.from({ length: 60 }, (_, at) => dated("SL", addDays(TOMORROW, at), 200 + at)),
    ]),
  );

  it.each([{}, { date: "2027-02-07" }, { query: "昆大丽" }, { maxPrice: yuan(3000) }, { sort: "cheapest" }])(
    "is one result with every departure to come, when asked with %j",
    async (more) => {
      const found = (await items({ kind: "tour", ...more })).filter(({ code }) => code === "YN");
      expect(found.map(datesOf)).toEqual([["2027-01-16", "2027-02-07", "2027-03-06"]]);
    },
  );

  it("gives ids that sell at each departure's price", async () => {
    const [{ details }] = await items({ kind: "tour", code: "YN" });
    const offers = await Promise.all(details.departures.map(({ id }) => readOffer(shop.runtime, id, "zh")));
    expect(offers.map(({ price }) => price)).toEqual([yuan(3280), yuan(4580), yuan(2880)]);
    expect(details.departures.map(({ price }) => price)).toEqual(offers.map(({ price }) => price));
  });

  it("says where a departure's extras or deposit are not the shown one's", async () => {
    const single = { id: "single", name: { zh: "单房差", en: "Single" }, price: yuan(900).amount };
    const peak = dated("XS", "2027-02-07", 4580);
    peak.fares[0] = { ...peak.fares[0], extras: [single], deposit: yuan(1000).amount };
    await saveProducts(shop.runtime.db, "operator", [dated("XS", "2027-01-16", 3280), peak]);
    const [{ details }] = await items({ kind: "tour", code: "XS" });
    expect(details.departures[0].own).toBeUndefined();
    expect(details.departures[1].own).toMatchObject({
      extras: [{ price: yuan(900) }],
      terms: { deposit: { sum: yuan(1000) } },
    });
  });

  it("leaves no gap among many dates", async () => {
    const [tour] = await items({ kind: "tour", code: "SL", date: "2027-02-20" });
    expect(datesOf(tour)).toEqual(Array.from({ length: 12 }, (_, at) => addDays("2027-02-17", at)));
  });
});
