import { describe, expect, it } from "vitest";
import { withSettings } from "@/test/chat";
import { importText } from "@/test/import";
import { TOMORROW, withSample, yuan } from "@/test/inventory";
import { searchOffers } from "../search";

const shop = withSample();
const search = (query, now?) => shop.search({ date: TOMORROW, ...query }, { locale: "en", now });
const TRAIN = { kind: "train", from: "北京", to: "上海" };
const CHICAGO = { from: "New York", to: "Chicago" };

describe("an empty search of the sample", () => {
  it.each([
    [
      { kind: "flight", ...CHICAGO },
      "no direct flights from New York to Chicago",
      "flights?q=Flights%20from%20New%20York%20to%20Chicago%20on%202027-01-09",
    ],
    [{ kind: "train", ...CHICAGO }, "no direct trains", "rome2rio.com/map/New-York/Chicago"],
    [{ ...TRAIN, to: "漠河" }, "no direct trains", `aStation=${encodeURIComponent("漠河")}&dDate=2027-01-09`],
    [
      { kind: "hotel", city: "Chicago", count: 3, children: [5] },
      "no hotels in Chicago",
      "ss=Chicago&checkin=2027-01-09&checkout=2027-01-10&group_adults=2&group_children=1&age=5",
    ],
    [{ kind: "car", city: "Chicago" }, "no rental cars in Chicago", "cars/CHI/2027-01-09/2027-01-10"],
    [{ kind: "tour", city: "Iceland" }, "no tours in Iceland", "s/?q=Iceland"],
    [{ kind: "concert", artist: "Nobody (Live)" }, "matches “Nobody (Live)”", "search?q=Nobody%20%28Live%29"],
    [{ kind: "concert", artist: "Taylor Swift" }, "on other days, but not then", "search?q=Taylor%20Swift"],
  ])("says what is not served, and links to the same search: %j", async (query, reason, address) => {
    const { notice, links } = await search(query);
    expect(notice).toContain(reason);
    expect(links.at(-1).url).toContain(address);
  });

  it.each([
    [{ ...TRAIN, maxPrice: yuan(50) }, "maxPrice", /lowest price is ¥([\d.]+\d),/, (sum) => yuan(Number(sum))],
    [{ ...TRAIN, departAfter: "23:30" }, "departAfter", /the last is at (\S+)\./, String],
    [{ ...TRAIN, arriveBefore: "07:00" }, "arriveBefore", /the first is in at (\S+)\./, String],
    [{ ...TRAIN, kind: "flight", count: 90 }, "count", /the most is (\d+)/, Number],
    [{ kind: "hotel", city: "杭州", minRating: 5 }, "minRating", /the best has (\d\.\d)/, Number],
    [
      { kind: "hotel", city: "杭州", stars: 5, maxPrice: yuan(100) },
      "maxPrice",
      /price is ¥(\d+),/,
      (sum) => yuan(Number(sum)),
    ],
    [{ kind: "insurance", maxPrice: yuan(1) }, "maxPrice", /price is ¥(\d+),/, (sum) => yuan(Number(sum))],
  ])("names a limit's nearest value, which works: %j", async (query, name, pattern, read) => {
    const { notice, links, items } = await search(query);
    expect([items, links]).toEqual([[], undefined]);
    expect((await search({ ...query, [name]: read(pattern.exec(notice)[1]) })).items).not.toEqual([]);
  });

  it("says that today's have left", async () => {
    const { notice } = await search(TRAIN, new Date(`${TOMORROW}T23:50:00+08:00`));
    expect(notice).toBe("All that would fit today have already left.");
  });
});

it("tells a shop's own reasons apart, and sends nobody elsewhere once the sample is off", async () => {
  const runtime = withSettings(shop.runtime, { SAMPLE_DATA: "off" });
  const rows = ["2027-01-12,09:00,10:00,二等座,70,0", "2027-01-14,09:00,10:00,二等座,70,5"].map(
    (row) => `G1,杭州,宁波,${row}`,
  );
  await importText(runtime, "train", ["车次,出发站,到达站,日期,出发时间,到达时间,席别,票价,余票", ...rows].join("\n"));
  const on = (date, kind = "train") => searchOffers(runtime, { kind, from: "杭州", to: "宁波", date }, "en");
  const found = await Promise.all([
    on("2027-01-10"),
    on("2027-01-12"),
    on("2027-01-13"),
    on("2027-01-15"),
    on("2027-01-14", "flight"),
  ]);
  expect(found.map(({ notice }) => notice)).toEqual([
    "The first day on sale is Tue, Jan 12.",
    "All that would fit is sold out.",
    "We have such trains on other days, but not then.",
    "Nothing after Thu, Jan 14 is on sale yet.",
    "This shop sells no flights.",
  ]);
  expect(found.flatMap(({ links = [] }) => links)).toEqual([]);
});
