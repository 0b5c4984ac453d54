import { generateKeyPairSync, verify } from "node:crypto";
import { beforeEach, describe, expect, it } from "vitest";
import { examineProviders } from "@/lib/operator/doctor/providers";
import { readConfig } from "@/lib/platform/config";
import { withProviders } from "@/test/providers";
import { dayRow, KEY } from "@/test/providers/keyed";
import { json } from "@/test/stand-in";
import { collectForecasts } from "./collector";
import { addressOf } from "./open-meteo";
import { findConditions, findForecast } from "./search";

const world = withProviders();
async function start(names, settings = {}) {
  const started = await world.start(names, settings);
  return { ...started, context: { runtime: started.runtime, locale: "en", signal: new AbortController().signal } };
}

let sky, context;
beforeEach(async () => {
  ({ openMeteo: sky, context } = await start(["openMeteo"]));
});

const datesOf = ({ items }) => items.map(({ date }) => date);
const down = (_, response) => json(response, {}, 503);

describe("a forecast", () => {
  it("covers the coming week from the place's own today, cut in its own zone", async () => {
    const found = await findForecast({ city: "Los Angeles" }, context);
    expect([datesOf(found)[0], found.items.length, found.sources]).toEqual(["2027-01-07", 7, ["open-meteo"]]);
    expect(sky.calls.at(-1).url.searchParams.get("timezone")).toBe("America/Los_Angeles");
  });

  it("covers recent past days", async () => {
    const { items } = await findForecast({ city: "北京", date: "2027-01-02" }, context);
    expect(items).toMatchObject([{ date: "2027-01-02", sky: "light_rain", rainMm: 4.2, sunrise: "06:50" }]);
  });

  it("gives the days in range, and says where the range ends", async () => {
    const found = await findForecast({ city: "北京", date: "2027-01-22", endDate: "2027-01-30" }, context);
    expect([datesOf(found), found.notice]).toEqual([
      ["2027-01-22", "2027-01-23"],
      "In Beijing, days are usually around 2°C in January, outside the rainy season; pack a winter coat. Forecasts reach only as far as Sat, Jan 23.",
    ]);
  });

  it.each([
    ["2027-05-01", /only as far as/],
    ["2026-05-01", /back only to/],
  ])("asks nothing of the provider for %s", async (date, notice) => {
    const before = sky.calls.length;
    expect(await findForecast({ city: "北京", date }, context)).toMatchObject({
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
    expect((await findForecast({ city: "北京" }, context)).items).toMatchObject([
      { sky: "unknown", high: null, sunset: null },
    ]);
  });
});

describe("a place outside the gazetteer", () => {
  it("is looked up at the provider", async () => {
    const { items } = await findConditions("Hallstatt", context);
    expect(items).toMatchObject([{ city: "Hallstatt, Austria", time: "2027-01-08T12:00:00+01:00" }]);
  });

  it.each(["Qwzrtia", "Hallsta"])("is not guessed at: %s", async (city) => {
    await expect(findForecast({ city }, context)).rejects.toMatchObject({
      field: "city",
      message: expect.stringContaining(city),
    });
  });
});

it("sends Open-Meteo's paid key to its paid hosts", () => {
  const addresses = [{}, { OPEN_METEO_API_KEY: KEY }].flatMap((env) =>
    ["forecast", "search"].map((api) => addressOf(readConfig(env), api, {}).href),
  );
  expect(addresses).toEqual([
    "https://api.open-meteo.com/v1/forecast?",
    "https://geocoding-api.open-meteo.com/v1/search?",
    `https://customer-api.open-meteo.com/v1/forecast?apikey=${KEY}`,
    `https://customer-geocoding-api.open-meteo.com/v1/search?apikey=${KEY}`,
  ]);
});

describe("QWeather", () => {
  it("is read in our units, on the place's own calendar and clock", async () => {
    const { context, qweather } = await start(["qweather"]);
    const day = {
      date: "2027-01-08",
      sky: "sleet",
      high: 3.5,
      rainMm: 1.8,
      rainChance: 60,
      windKmh: 18,
      sunrise: "07:36",
    };
    expect((await findForecast({ city: "北京" }, context)).items).toMatchObject([day]);
    expect(qweather.calls[0].url.pathname).toBe("/weather/v1/daily/39.91/116.40");
    const now = { time: "2027-01-08T09:00:00+08:00", sky: "haze", temperature: -1, humidity: 41, windKmh: 10.8 };
    expect((await findConditions("北京", context)).items).toMatchObject([now]);
  });

  it("signs a JWT with exactly the claims that it allows", async () => {
    const { publicKey, privateKey } = generateKeyPairSync("ed25519");
    const QWEATHER_PRIVATE_KEY = privateKey.export({ type: "pkcs8", format: "pem" }).replaceAll("\n", "\\n");
    const jwt = { QWEATHER_PRIVATE_KEY, QWEATHER_PROJECT_ID: "project", QWEATHER_CREDENTIAL_ID: "credential" };
    const { context, qweather } = await start(["qweather"], { ...jwt, QWEATHER_DEVELOPER_ID: "Q123456789" });
    await findConditions("北京", context);
    const [header, claims, signature] = qweather.calls[0].headers.authorization.replace("Bearer ", "").split(".");
    const iat = world.time.getTime() / 1000 - 30;
    expect([header, claims].map((part) => JSON.parse(Buffer.from(part, "base64url")))).toEqual([
      { alg: "EdDSA", kid: "credential" },
      { iss: "Q123456789", sub: "project", iat, exp: iat + 900 },
    ]);
    expect(verify(null, Buffer.from(`${header}.${claims}`), publicKey, Buffer.from(signature, "base64url"))).toBe(true);
    expect(() => readConfig({ QWEATHER_PRIVATE_KEY })).toThrow(/QWEATHER_PROJECT_ID.*QWEATHER_URL/);

    // Settings from before the developer's id was needed.
    expect((await findConditions("北京", (await start(["qweather"], jwt)).context)).items).toHaveLength(1);
    const { runtime } = (await start(["qweather"], { ...jwt, QWEATHER_API_KEY: "" })).context;
    const [{ detail }] = await Promise.all(examineProviders(runtime.config));
    expect(detail.en).toMatch(/401.*a JWT now needs QWEATHER_DEVELOPER_ID/);
  });

  it("looks a village up each time, since its terms forbid keeping the answer", async () => {
    const { context, qweather } = await start(["qweather"]);
    await findConditions("Hallstatt", context);
    await findConditions("Hallstatt", context);
    expect(qweather.calls.map(({ url }) => url.pathname.split("/")[1])).toEqual(["geo", "weather", "geo"]);
    await expect(findConditions("Qwzrtia", context)).rejects.toMatchObject({ field: "city" });
  });

  it("hands over to Open-Meteo for days beyond its reach, or when it fails, only if the operator chose both", async () => {
    const far = { city: "北京", date: "2027-01-21" };
    const alone = await start(["qweather"]);
    expect(await findForecast(far, alone.context)).toMatchObject({
      items: [],
      notice: expect.stringMatching("Jan 17"),
    });

    const { context, qweather } = await start(["qweather", "openMeteo"]);
    qweather.rows = [dayRow(0), dayRow(1)];
    expect((await findForecast({ city: "北京" }, context)).sources).toEqual(["qweather"]);
    expect((await findForecast(far, context)).sources).toEqual(["open-meteo"]);
    qweather.behave(down);
    expect(await findConditions("北京", context)).toMatchObject({
      sources: ["open-meteo"],
      notice: expect.stringMatching("QWeather"),
    });
  });
});

describe("the collector", () => {
  const ask = (city = "北京") => findForecast({ city, date: "2027-01-13" }, context);

  it("refreshes the places that people ask about, so that the next question costs no call", async () => {
    await ask();
    await collectForecasts(context.runtime);
    expect(sky.calls).toHaveLength(1);
    world.wait(50);
    await collectForecasts(context.runtime);
    const collected = world.time.toISOString();
    world.wait(20);
    expect([(await ask()).asOf, sky.calls.length]).toEqual([collected, 2]);
  });

  it("forgets a place that nobody has asked about for three days", async () => {
    await Promise.all([ask(), ask("上海")]);
    world.wait(2 * 24 * 60);
    await ask("上海");
    world.wait(2 * 24 * 60);
    sky.calls.length = 0;
    await collectForecasts(context.runtime);
    expect(sky.calls.map(({ url }) => Math.round(url.searchParams.get("latitude")))).toEqual([31]);
  });

  it("shows the stored forecast with its age when the provider is down, and nothing where none is stored", async () => {
    const before = await ask();
    world.wait(5 * 60);
    sky.behave(down);
    await expect(collectForecasts(context.runtime)).rejects.toThrow("503");
    const notice = "Open-Meteo answered with an error (503), so this is the forecast stored 5 hours ago.";
    expect(await ask()).toEqual({ ...before, notice });
    await expect(ask("上海")).rejects.toThrow("503");
  });
});
