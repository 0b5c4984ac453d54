import { describe, expect, it } from "vitest";
import { examineProviders } from "@/lib/operator/doctor/providers";
import { convert } from "@/lib/platform/exchange";
import { formatMoney, fromMajor } from "@/lib/platform/money";
import { withProviders } from "@/test/providers";
import { json } from "@/test/stand-in";
import { searchOffers } from "../search";
import { collectRates, ratesFor } from ".";

const world = withProviders({ sample: true });
const PAIR = ["USD", "CNY"];
const DAY_MINUTES = 24 * 60;
const row = (quote: string, rate: unknown, date = "2027-01-07") => ({ date, base: "EUR", quote, rate });

describe("Frankfurter", () => {
  it("is asked once, on first need, and never for one currency", async () => {
    const { runtime, frankfurter } = await world.start(["frankfurter"]);
    expect(await ratesFor(runtime, ["CNY", "CNY"])).toBeUndefined();
    expect(frankfurter.calls).toEqual([]);
    const [rates, yen] = await Promise.all([ratesFor(runtime, PAIR), ratesFor(runtime, ["JPY", "EUR"])]);
    expect(rates).toEqual({ date: "2027-01-07", perEuro: { USD: 1.2, CNY: 8.4 } });
    expect(convert(fromMajor(100, "USD"), "CNY", rates)).toEqual(fromMajor(700));
    expect(convert(fromMajor(1.5, "EUR"), "JPY", yen)).toEqual({ amount: 252, currency: "JPY" });
    world.wait(DAY_MINUTES - 1);
    await ratesFor(runtime, PAIR);
    expect(frankfurter.calls.map(({ url }) => url.pathname + url.search)).toEqual(["/v2/rates?base=EUR"]);
  });

  it.each([
    ["nothing found", (response) => json(response, [])],
    ["a 404", (response) => json(response, { message: "not found" }, 404)],
    ["a 429", (response) => json(response, {}, 429)],
    ["an HTML page", (response) => response.writeHead(200).end("<html>Just a moment…</html>")],
    ["the first API's reply", (response) => json(response, { base: "EUR", rates: { USD: 1.2, CNY: 8.4 } })],
    ["silence", () => {}],
  ])("gives no rate after %s, and the next traveller does not wait for it", async (_, answer) => {
    const { runtime, frankfurter } = await world.start(["frankfurter"], { PROVIDER_TIMEOUT_MS: "1000" });
    frankfurter.behave((_call, response) => answer(response));
    expect(await ratesFor(runtime, PAIR)).toBeUndefined();
    expect(await ratesFor(runtime, PAIR)).toBeUndefined();
    expect(frankfurter.calls).toHaveLength(1);
  });

  it("drops bad rows and old rates, and dates the rest by the oldest in play", async () => {
    const { runtime, frankfurter } = await world.start(["frankfurter"]);
    const rows = [row("USD", 1.2), row("CNY", 8.4, "2027-01-05"), row("GBP", 0), row("RUB", 90, "2026-12-01")];
    frankfurter.behave((_, response) => json(response, rows));
    expect(await ratesFor(runtime, [...PAIR, "GBP", "RUB"])).toEqual({
      date: "2027-01-05",
      perEuro: { USD: 1.2, CNY: 8.4 },
    });
    expect(await ratesFor(runtime, ["USD", "RUB"])).toBeUndefined();
  });

  it("is collected by the job when due, and what is stored stands in until it is too old", async () => {
    const { runtime, frankfurter } = await world.start(["frankfurter"]);
    await collectRates(runtime);
    await collectRates(runtime);
    world.wait(DAY_MINUTES);
    await collectRates(runtime);
    expect(frankfurter.calls).toHaveLength(2);
    frankfurter.behave((_, response) => json(response, {}, 404));
    world.wait(3 * DAY_MINUTES);
    await expect(collectRates(runtime)).rejects.toThrow("Frankfurter");
    expect((await ratesFor(runtime, PAIR))?.date).toBe("2027-01-08");
    world.wait(8 * DAY_MINUTES);
    expect(await ratesFor(runtime, PAIR)).toBeUndefined();
  });

  it("is tried by doctor, unless it is out of reach offline", async () => {
    const { runtime, frankfurter } = await world.start(["frankfurter", "openMeteo"]);
    const stateWith = async (config) =>
      (await Promise.all(examineProviders(config))).find(({ subject }) => subject.en === "exchange rates").state;
    expect(await stateWith(runtime.config)).toBe("ok");
    frankfurter.behave((_, response) => json(response, []));
    expect(await stateWith(runtime.config)).not.toBe("ok");
    expect(await stateWith({ ...runtime.config, FRANKFURTER_URL: "https://rates.invalid" })).toBe("off");
  });

  it("gives none when it is turned off, even of those stored", async () => {
    await collectRates((await world.start(["frankfurter"])).runtime);
    const { runtime } = await world.start([], { FRANKFURTER_URL: "off" });
    await collectRates(runtime);
    expect(await ratesFor(runtime, PAIR)).toBeUndefined();
  });
});

describe("a search", () => {
  const hotel = { kind: "hotel", city: "上海", date: "2027-01-15", sort: "cheapest" };
  const idsOf = ({ items }) => items.map(({ id }) => id);

  it("keeps to limits in any currency as it would to the same sums in yuan", async () => {
    const { runtime, frankfurter } = await world.start(["frankfurter"]);
    const inYuan = await searchOffers(runtime, { ...hotel, minPrice: fromMajor(350), maxPrice: fromMajor(700) }, "en");
    expect(frankfurter.calls).toEqual([]);
    const limits = { minPrice: fromMajor(50, "USD"), maxPrice: fromMajor(100, "USD") };
    const inDollars = await searchOffers(runtime, { ...hotel, ...limits }, "en");
    expect(idsOf(inDollars)).toEqual(idsOf(inYuan));
    expect(idsOf(inYuan)).not.toEqual(idsOf(await searchOffers(runtime, hotel, "en")));
    expect(inDollars.notice).toContain("$100 is about ¥700 at the reference rate of Thu, Jan 7.");
  });

  it("offers to lift a limit that nothing meets", async () => {
    const { runtime } = await world.start(["frankfurter"]);
    const found = await searchOffers(runtime, { ...hotel, maxPrice: fromMajor(200, "JPY") }, "en");
    expect(found).toMatchObject({ items: [], notice: expect.stringContaining("JP¥200 is about ¥10") });
    expect(found.alternatives).toEqual([{ change: "limits", args: ["maxPrice"] }]);
  });
});

it.each(["zh", "en"])("writes yen and yuan apart in %s", (locale) => {
  expect([fromMajor(1500), fromMajor(1500, "JPY")].map((sum) => formatMoney(sum, locale))).toEqual([
    "¥1,500",
    "JP¥1,500",
  ]);
});
