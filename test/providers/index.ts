import { pino } from "pino";
import { afterAll, beforeAll, beforeEach } from "vitest";
import { forecasts } from "@/db/schema/forecasts";
import { exchangeRates } from "@/db/schema/rates";
import { memoryStore } from "@/lib/platform/cache/memory-store";
import { readConfig } from "@/lib/platform/config";
import { openMeteo } from "../open-meteo";
import { NOW, openTestRuntime } from "../runtime";
import { duffel } from "./duffel";
import { frankfurter } from "./frankfurter";
import { KEY, qweather, ticketmaster } from "./keyed";
import { chinaRail, kiwi, trivago } from "./keyless";
import { wikivoyage } from "./wikivoyage";

async function paidOpenMeteo(now) {
  const service = await openMeteo(now);
  return { ...service, settings: { OPEN_METEO_URL: service.url, OPEN_METEO_API_KEY: KEY } };
}

const STAND_INS = {
  frankfurter,
  kiwi,
  trivago,
  chinaRail,
  duffel,
  ticketmaster,
  qweather,
  wikivoyage,
  openMeteo: paidOpenMeteo,
};

/** One database for a file's tests. Each test gets new stand-ins, a new cache and new breakers, and its own clock. */
export function withProviders({ sample = false } = {}) {
  let base;
  const started = [];
  const world = {
    time: NOW,
    logged: [],
    /** Starts the named stand-ins, and gives them with a runtime in which just those providers are on. */
    async start(names, more = {}) {
      const now = () => world.time;
      const services = await Promise.all(names.map((name) => STAND_INS[name](now)));
      started.push(...services);
      const config = readConfig(Object.assign({ OFFLINE: "1" }, ...services.map(({ settings }) => settings), more));
      const log = pino({}, { write: (line) => world.logged.push(line) });
      const runtime = { ...base, config, log, now, cache: memoryStore(now), gates: new Map() };
      return { runtime, ...Object.fromEntries(names.map((name, at) => [name, services[at]])) };
    },
    wait(minutes) {
      world.time = new Date(world.time.getTime() + minutes * 60_000);
    },
  };
  beforeAll(async () => {
    base = await openTestRuntime({}, () => NOW, { sample });
  });
  beforeEach(async () => {
    Object.assign(world, { time: NOW, logged: [] });
    await base.db.delete(forecasts);
    await base.db.delete(exchangeRates);
    return () => {
      for (const service of started.splice(0)) service.stop();
    };
  });
  afterAll(() => base?.close());
  return world;
}
