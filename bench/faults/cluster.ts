import { EventEmitter, once } from "node:events";
import type { Database } from "@/db/client";
import { freePort } from "@/test/free-port.js";
import { openMeteo } from "@/test/open-meteo";
import type { Service } from "../site/service";
import type { Served, Site } from "../site/site";
import { slowModel } from "../site/slow-model";
import { startNginx } from "./nginx";
import { openShop, type Shop } from "./shop";

const WEATHER_MS = 600;
const SENTENCES = 4;
const BUSY_WITHIN_MS = 60_000;

export interface Cluster extends Pick<Site, "postgres" | "redis"> {
  url: string;
  db: Database;
  shop: Shop;
  apps: Served[];
  workers: Service[];
  /** Waits until this app is writing a model's answer, or this worker is waiting for the weather. */
  whenBusy(one: Service): Promise<unknown>;
  /** The longest of each kind of wait, in milliseconds. */
  waits: Map<string, number>;
  note(kind: string, waits: { ms: number }[]): void;
  stopStandIns(): void;
}

/**
 * Two apps and two workers behind nginx. Each has stand-ins of its own, which tell when it is in the middle of work.
 */
export async function startCluster(site: Site, db: Database): Promise<Cluster> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const busy = new EventEmitter();
  const shop = await openShop(db, url);
  const standIns: { stop(): void }[] = [shop];
  const waits = new Map<string, number>();

  async function settingsOf(name: string): Promise<Record<string, string>> {
    const model = await slowModel((said) => {
      if (said === 1) busy.emit(name);
      return said < SENTENCES;
    });
    const weather = await openMeteo();
    weather.behave((call, response, usual) => {
      setTimeout(usual, WEATHER_MS, call, response, usual);
      if (name.startsWith("worker")) busy.emit(name);
    });
    standIns.push(model, weather);
    // The guests stand in for a second proxy, so that each has an address.
    return {
      ...model.settings,
      ...shop.settings,
      OPEN_METEO_URL: weather.url,
      QUEUE: "1",
      PUBLIC_URL: url,
      TRUST_PROXY: "2",
    };
  }

  const [apps, workers] = await Promise.all([
    Promise.all(["app-1", "app-2"].map(async (name) => site.addApp(name, await settingsOf(name)))),
    Promise.all(["worker-1", "worker-2"].map(async (name) => site.addWorker(name, await settingsOf(name)))),
  ]);
  await startNginx(
    site,
    port,
    apps.map((app) => app.url),
  );
  return {
    ...site,
    url,
    db,
    shop,
    waits,
    note: (kind, found) => waits.set(kind, Math.max(waits.get(kind) ?? 0, ...found.map(({ ms }) => ms))),
    apps,
    workers,
    whenBusy: ({ name }) =>
      once(busy, name, { signal: AbortSignal.timeout(BUSY_WITHIN_MS) }).catch(() => {
        throw new Error(`${name} gets no work`);
      }),
    stopStandIns() {
      for (const standIn of standIns) standIn.stop();
    },
  };
}
