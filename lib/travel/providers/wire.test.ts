// Every provider, through the same cases, at the HTTP wire.
import { inspect } from "node:util";
import { describe, expect, it, vi } from "vitest";
import { examineProviders } from "@/lib/operator/doctor/providers";
import { withProviders } from "@/test/providers";
import { duffelRow } from "@/test/providers/duffel";
import { dayRow, eventRow, KEY } from "@/test/providers/keyed";
import { kiwiRow, trainRow, trivagoRow } from "@/test/providers/keyless";
import { json } from "@/test/stand-in";
import { searchOffers } from "../search";
import { findForecast } from "../weather/search";

const world = withProviders();
const date = "2027-01-09";
const offers = (query) => (runtime, signal?) => searchOffers(runtime, { date, ...query }, "en", signal);
const ATLANTIC = { kind: "flight", from: "London", to: "New York" };
const flights = offers(ATLANTIC);
const weather = (runtime, signal?) =>
  findForecast({ city: "北京", date: "2027-01-08" }, { runtime, locale: "en", signal });

// `last` finds the 150th row, which is on a second page. The MCP servers page only their tools, which every case reads.
const PROVIDERS = [
  { name: "kiwi", id: "kiwi", search: flights, row: kiwiRow },
  { name: "trivago", id: "trivago", search: offers({ kind: "hotel", city: "London" }), row: trivagoRow },
  {
    name: "chinaRail",
    id: "china-rail",
    search: offers({ kind: "train", from: "北京", to: "上海", seat: "second" }),
    row: trainRow,
  },
  { name: "duffel", id: "duffel", search: flights, row: duffelRow, last: { ...ATLANTIC, code: "ZZ249" } },
  {
    name: "ticketmaster",
    id: "ticketmaster",
    search: offers({ kind: "concert", city: "London" }),
    row: eventRow,
    last: { kind: "concert", query: "149" },
  },
  { name: "qweather", id: "qweather", search: weather, row: dayRow },
  { name: "openMeteo", id: "open-meteo", search: weather },
];

// Like Ticketmaster, each failure repeats the key.
const FAILURES = [
  ["401", /refused this site's credentials \(401\)/, (_, response) => json(response, { message: KEY }, 401)],
  ["429", /limit on requests \(429\)/, (_, response) => json(response, { fault: { faultstring: KEY } }, 429)],
  ["500", /an error \(500\)/, (_, response) => json(response, { errors: [{ code: KEY }] }, 500)],
  [
    "HTML",
    /could not be read/,
    (_, response) => response.writeHead(200, { "content-type": "text/html" }).end(`<p>${KEY}`),
  ],
  ["other JSON", /could not be read/, (_, response) => json(response, { key: KEY })],
  [
    "a redirect",
    /rejected the request \(302\)/,
    (_, response) => response.writeHead(302, { location: "/elsewhere" }).end(),
  ],
  ["a dropped line", /could not be reached/, (_, response) => response.destroy()],
  ["silence", /did not answer in time/, () => {}],
];

describe.each(PROVIDERS)("$id", ({ name, id, search, row, last }) => {
  async function start(settings = {}) {
    const { runtime, [name]: service } = await world.start([name], settings);
    return { runtime, service };
  }

  it("answers, credits itself, and passes the doctor's test", async () => {
    const { runtime } = await start();
    expect(await search(runtime)).toMatchObject({ sources: [id], items: [{}] });
    vi.useFakeTimers({ toFake: ["Date"], now: world.time });
    const findings = await Promise.all(examineProviders(runtime.config)).finally(vi.useRealTimers);
    expect(findings.filter(({ state }) => state === "ok")).toHaveLength(1);
  });

  it("can have nothing, which is no fault", async () => {
    const { runtime, service } = await start();
    if (row) service.rows = [];
    else {
      const none = ({ url }) => ["time", ...url.searchParams.get("daily").split(",")].map((field) => [field, []]);
      service.behave((call, response) => json(response, { daily: Object.fromEntries(none(call)) }));
    }
    expect(await search(runtime)).toMatchObject({ sources: [id], items: [] });
  });

  if (row) {
    it("keeps the good rows among bad ones, and does not take all bad for none", async () => {
      const { runtime, service } = await start();
      service.rows = [{ nonsense: true }];
      await expect(search(runtime)).rejects.toThrow("could not be read");
      service.rows.push(row());
      expect((await search(runtime)).items).toHaveLength(1);
    });
  }

  if (last) {
    it("reads further pages, and says when it stops short", async () => {
      const { runtime, service } = await start();
      service.rows = Array.from({ length: 301 }, (_, n) => row(n));
      const { items, notice } = await offers(last)(runtime);
      expect(items[0].code + items[0].title).toMatch(/[12]49/);
      expect(notice).toMatch(/Only .* 300 /);
    });
  }

  it.each(FAILURES)("fails on %s, naming the cause and never the key", async (failure, cause, behaviour) => {
    const { runtime, service } = await start(failure === "silence" ? { PROVIDER_TIMEOUT_MS: "100" } : {});
    service.behave(behaviour);
    const error = await search(runtime).catch((thrown) => thrown);
    expect(error).toMatchObject({ code: "provider_failed", message: expect.stringMatching(cause) });
    expect(inspect([error, error.say("zh"), world.logged], { depth: 9 })).not.toContain(KEY);
    // Duffel charges for searches, and asks that none be repeated.
    const isRetried = ["500", "a dropped line"].includes(failure) && id !== "duffel";
    if (failure !== "silence") expect(service.calls).toHaveLength(isRetried ? 2 : 1);
  });

  it("asks once for the same search, at once or later, and tells the answer's true age", async () => {
    const { runtime, service } = await start();
    const [first] = await Promise.all([search(runtime), search(runtime), search(runtime)]);
    const calls = service.calls.map(({ url, body }) => JSON.stringify([url, body]));
    expect(new Set(calls).size).toBe(calls.length);
    world.wait(1);
    expect(await search(runtime)).toEqual(first);
    expect(service.calls).toHaveLength(calls.length);
    world.wait(61);
    expect((await search(runtime)).asOf).toBe(world.time.toISOString());
  });

  it("is not contacted while OFFLINE=1", async () => {
    const { service } = await start();
    const setting = Object.keys(service.settings).find((key) => key.endsWith("_URL"));
    const { runtime } = await start({ [setting]: "https://provider.invalid" });
    await expect(search(runtime)).rejects.toThrow("offline mode");
  });
});

describe("the guard", () => {
  const concerts = (runtime, artist, signal?) => offers({ kind: "concert", artist })(runtime, signal);

  it("leaves a provider alone after five failures in a row", async () => {
    const { runtime, qweather } = await world.start(["qweather"]);
    qweather.behave((_, response) => json(response, {}, 401));
    for (let i = 0; i < 5; i++) await expect(weather(runtime)).rejects.toThrow("401");
    await expect(weather(runtime)).rejects.toThrow("keeps failing");
    expect(qweather.calls).toHaveLength(5);
  });

  it("sends nothing for as long as a 429 asks", async () => {
    const { runtime, ticketmaster } = await world.start(["ticketmaster"]);
    ticketmaster.behave((_, response) => response.writeHead(429, { "retry-after": "60" }).end());
    await expect(concerts(runtime, "a")).rejects.toThrow("429");
    await expect(concerts(runtime, "b")).rejects.toThrow("limit on requests");
    expect(ticketmaster.calls).toHaveLength(1);
  });

  it("serves those who still wait when the first caller stops", async () => {
    const { runtime, ticketmaster } = await world.start(["ticketmaster"]);
    const stop = new AbortController();
    ticketmaster.behave((call, response, usual) => {
      stop.abort();
      usual(call, response);
    });
    const [, second] = await Promise.all([concerts(runtime, "Lanterns", stop.signal), concerts(runtime, "Lanterns")]);
    expect([second.items.length, ticketmaster.calls.length]).toEqual([1, 1]);
  });
});
