import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { openMeteo } from "@/test/open-meteo";
import { NOW } from "@/test/runtime";
import { json } from "@/test/stand-in";
import { readConfig } from "../config";
import { findConditions, findForecast } from "./search";

let sky;
beforeAll(async () => {
  sky = await openMeteo(() => NOW);
});
afterEach(() => sky.behave());
afterAll(() => sky.stop());

const context = (settings = { OPEN_METEO_URL: sky.url }) => ({
  runtime: { config: readConfig({ OFFLINE: "1", ...settings }), now: () => NOW },
  locale: "en",
  signal: new AbortController().signal,
});
const datesOf = ({ items }) => items.map(({ date }) => date);

describe("a forecast", () => {
  it("covers the coming week from the place's own today, cut in its own zone", async () => {
    const found = await findForecast({ city: "Los Angeles" }, context());
    expect([datesOf(found)[0], found.items.length, found.sources]).toEqual(["2027-01-07", 7, ["open-meteo"]]);
    expect(sky.calls.at(-1).url.searchParams.get("timezone")).toBe("America/Los_Angeles");
  });

  it("covers recent past days", async () => {
    const { items } = await findForecast({ city: "北京", date: "2027-01-02" }, context());
    expect(items).toMatchObject([{ date: "2027-01-02", sky: "light_rain", rainMm: 4.2, sunrise: "06:50" }]);
  });

  it("gives the days in range, and says where the range ends", async () => {
    const found = await findForecast({ city: "北京", date: "2027-01-22", endDate: "2027-01-30" }, context());
    expect([datesOf(found), found.notice]).toEqual([
      ["2027-01-22", "2027-01-23"],
      "Forecasts reach only as far as Sat, Jan 23.",
    ]);
  });

  it.each([
    ["2027-05-01", /only as far as/],
    ["2026-05-01", /back only to/],
  ])("asks nothing of the provider for %s", async (date, notice) => {
    const before = sky.calls.length;
    expect(await findForecast({ city: "北京", date }, context())).toMatchObject({
      items: [],
      notice: expect.stringMatching(notice),
    });
    expect(sky.calls.length).toBe(before);
  });

  it("keeps a reading that the provider lacks as null", async () => {
    sky.behave(({ url }, response) => {
      const nulls = url.searchParams
        .get("daily")
        .split(",")
        .map((name) => [name, [null]]);
      json(response, { daily: { time: ["2027-01-08"], ...Object.fromEntries(nulls) } });
    });
    expect((await findForecast({ city: "北京" }, context())).items).toMatchObject([
      { sky: "unknown", high: null, sunset: null },
    ]);
  });
});

describe("a place outside the gazetteer", () => {
  it("is looked up at the provider", async () => {
    const { items } = await findConditions("Hallstatt", context());
    expect(items).toMatchObject([{ city: "Hallstatt, Austria", time: "2027-01-08T12:00:00+01:00" }]);
  });

  it.each(["Qwzrtia", "Hallsta"])("is not guessed at: %s", async (city) => {
    await expect(findForecast({ city }, context())).rejects.toMatchObject({
      field: "city",
      message: expect.stringContaining(city),
    });
  });
});

describe("a provider that fails", () => {
  it.each([
    [/limit/, (_, response) => json(response, { error: true, reason: "Daily API request limit exceeded" }, 429)],
    [/error 500/, (_, response) => json(response, {}, 500)],
    [/could not be read/, (_, response) => response.end("<html>")],
    [/could not be read/, (_, response) => json(response, { daily: { time: [] } })],
    [/could not be reached/, (_, response) => response.destroy()],
  ])("is reported as %s", async (message, behaviour) => {
    sky.behave(behaviour);
    await expect(findForecast({ city: "北京" }, context())).rejects.toMatchObject({
      code: "provider_failed",
      message: expect.stringMatching(message),
    });
  });

  it("is not contacted while OFFLINE=1", async () => {
    await expect(
      findForecast({ city: "北京" }, context({ OPEN_METEO_URL: "https://weather.invalid" })),
    ).rejects.toThrow("OFFLINE=1");
  });
});
