import { describe, expect, it } from "vitest";
import { examineProviders } from "@/lib/operator/doctor/providers";
import { withProviders } from "@/test/providers";
import { duffelRow } from "@/test/providers/duffel";
import { kiwiRow, trainRow } from "@/test/providers/keyless";
import { searchOffers } from "../search";
import { findJourneys, Journey } from ".";

const world = withProviders({ sample: true });
const date = "2027-01-09";
const RAIL = { from: "北京", to: "上海", date, mode: "train" } as const;
const TOOL = "get-interline-tickets";

const prices = (price) => [{ seat_name: "二等座", seat_type_code: "O", num: "有", price }];
const toNanjing = { to_station: "南京南", to_station_telecode: "NKH" };
const fromNanjing = { from_station: "南京南", from_station_telecode: "NKH" };

const change = (n, leaves, goesOn, price, middle_date = date) => ({
  middle_date,
  ticketList: [
    trainRow(n, { ...toNanjing, start_time: leaves, lishi: "03:00", prices: prices(price) }),
    trainRow(n + 1, { ...fromNanjing, start_time: goesOn, lishi: "01:00", prices: prices(100) }),
  ],
});

const codesOf = ({ items }) =>
  items
    .map((item) =>
      Journey.parse(item)
        .legs.map(({ code }) => code)
        .join("+"),
    )
    .sort();

describe("12306's own changes", () => {
  it("stand beside its direct trains, if they are safe, with each leg on its own day", async () => {
    const { runtime, chinaRail } = await world.start(["chinaRail"]);
    const tooTight = change(30, "08:00", "11:10", 10);
    chinaRail.changes = [
      change(10, "08:00", "11:40", 400),
      change(20, "20:00", "07:00", 300, "2027-01-10"),
      tooTight,
      {},
    ];
    const found = await findJourneys(runtime, RAIL, "zh");
    expect(chinaRail.argsOf(TOOL)).toEqual([{ date, fromStation: "BJP", toStation: "SHH", format: "json" }]);
    expect(codesOf(found)).toEqual(["G1", "G11+G12", "G21+G22"]);
    expect(found.sources).toEqual(["china-rail"]);
    expect(found.items.find(({ total }) => total.amount === 40_000)).toMatchObject({
      end: "2027-01-10T08:00:00+08:00",
      changes: [{ isOvernight: true }],
      legs: [{ details: { to: { city: { name: "南京" } } } }, { url: expect.stringContaining("date=2027-01-10") }],
    });
  });

  it("are asked for at the city that is named, and not at all for a direct journey", async () => {
    const { runtime, chinaRail } = await world.start(["chinaRail"]);
    Object.assign(chinaRail, { rows: [], changes: [change(10, "08:00", "11:40", 400)] });
    expect(codesOf(await findJourneys(runtime, { ...RAIL, via: "南京" }, "zh"))).toEqual(["G11+G12"]);
    await findJourneys(runtime, { ...RAIL, maxChanges: 0 }, "zh");
    expect(chinaRail.argsOf(TOOL)).toMatchObject([{ middleStation: "NKH" }]);
  });

  it("are offered, and asked for once, when no train runs direct", async () => {
    const { runtime, chinaRail } = await world.start(["chinaRail"]);
    Object.assign(chinaRail, { rows: [], changes: [change(10, "08:00", "11:40", 400)] });
    const { alternatives } = await searchOffers(runtime, { kind: "train", from: "北京", to: "上海", date }, "zh");
    expect(alternatives).toContainEqual({ change: "via", place: expect.objectContaining({ name: "南京" }) });
    expect(codesOf(await findJourneys(runtime, RAIL, "zh"))).toEqual(["G11+G12"]);
    expect(chinaRail.argsOf(TOOL)).toHaveLength(1);
  });

  it("may be none, which is no fault", async () => {
    const { runtime } = await world.start(["chinaRail"]);
    const found = await findJourneys(runtime, RAIL, "en");
    expect([codesOf(found), found.notice]).toEqual([["G1"], undefined]);
  });

  it("are tried by doctor", async () => {
    const { runtime, chinaRail } = await world.start(["chinaRail"]);
    const ofRail = async () =>
      (await Promise.all(examineProviders(runtime.config))).find(({ subject }) => subject.en.includes("12306")).state;
    expect(await ofRail()).toBe("ok");
    chinaRail.changes = "Error: get cookie failed. Check your network.";
    expect(await ofRail()).not.toBe("ok");
  });

  const onlyChanges = (act) => (call, response, usual) =>
    call.body?.params?.name === TOOL ? act(response) : usual(call, response);

  it.each([
    [
      "a failure in words",
      (rail) => Object.assign(rail, { changes: "Error: request interline tickets data failed. " }),
    ],
    ["429", (rail) => rail.behave(onlyChanges((response) => response.writeHead(429, { "retry-after": "60" }).end()))],
    [
      "a web page",
      (rail) =>
        rail.behave(onlyChanges((response) => response.writeHead(200, { "content-type": "text/html" }).end("<html>"))),
    ],
    ["silence", (rail) => rail.behave(onlyChanges(() => {}))],
  ])("are said to be missing after %s, and the direct trains stay", async (_, spoil) => {
    const { runtime, chinaRail } = await world.start(["chinaRail"]);
    await findJourneys(runtime, { ...RAIL, maxChanges: 0 }, "en");
    spoil(chinaRail);
    const found = await findJourneys(
      { ...runtime, config: { ...runtime.config, PROVIDER_TIMEOUT_MS: 500 } },
      RAIL,
      "en",
    );
    expect(codesOf(found)).toEqual(["G1"]);
    expect(found.notice).toMatch(/12306.*journeys with a change are missing/);
  });
});

it("sets a provider's trains beside stored flights, and names both sources", async () => {
  const { runtime } = await world.start(["chinaRail"]);
  const { items, sources } = await findJourneys(runtime, { ...RAIL, mode: "both" }, "en");
  expect(sources.sort()).toEqual(["china-rail", "sample"]);
  expect(items.filter(({ legs }) => new Set(legs.map(({ source }) => source)).size > 1)).toEqual([]);
});

it("never joins a made-up leg to a real one", async () => {
  const { runtime, chinaRail } = await world.start(["chinaRail"]);
  chinaRail.rows = [trainRow(0, { start_time: "06:00", prices: prices(1) })];
  const { items } = await findJourneys(
    runtime,
    { from: "北京", to: "东京", via: "上海", date, sort: "cheapest" },
    "en",
  );
  expect(new Set(items.flatMap(({ legs }) => legs.map(({ source }) => source)))).toEqual(new Set(["sample"]));
});

it("asks a provider of flights once, and fails only if it was the one source", async () => {
  const { runtime, kiwi } = await world.start(["kiwi"]);
  const query = { from: "London", to: "New York", date };
  expect((await findJourneys(runtime, query, "en")).sources).toEqual(["kiwi"]);
  expect(kiwi.argsOf("search-flight")).toHaveLength(1);
  kiwi.behave((_, response) => response.writeHead(400).end());
  await expect(findJourneys(runtime, { ...query, date: "2027-01-10" }, "en")).rejects.toThrow("Kiwi");
  expect((await findJourneys(runtime, { from: "北京", to: "上海", date }, "en")).sources).toEqual(["sample"]);
});

it("weighs journeys in different currencies by the day's rates", async () => {
  const { runtime, kiwi, duffel } = await world.start(["kiwi", "duffel", "frankfurter"]);
  const cheapest = async (day, yuan) => {
    const onDay = (row) => JSON.parse(JSON.stringify(row).replaceAll(date, day));
    [kiwi.rows, duffel.rows] = [[onDay(kiwiRow(0, { price: yuan }))], [onDay(duffelRow(0))]];
    const { items } = await findJourneys(
      runtime,
      { from: "London", to: "New York", date: day, sort: "cheapest" },
      "en",
    );
    return items[0].total.currency;
  };
  expect([await cheapest(date, 3000), await cheapest("2027-01-10", 3300)]).toEqual(["CNY", "GBP"]);
});
