import { expect, it, vi } from "vitest";
import { startPeriodicJobs } from "@/lib/periodic";
import { shareRuntime } from "@/lib/runtime";
import { findForecast } from "@/lib/travel/weather/search";
import { visitor } from "@/test/http";
import { withProviders } from "@/test/providers";
import { GET } from "./route";

const world = withProviders();
const CRON_SECRET = "a secret for the cron route";
const call = (token) => visitor()(GET, { headers: { authorization: `Bearer ${token}` } });

it("runs the periodic jobs for whoever has the secret, and is off without one", async () => {
  shareRuntime((await world.start([])).runtime);
  expect((await call(undefined)).status).toBe(404);

  const { runtime, openMeteo } = await world.start(["openMeteo"], { CRON_SECRET });
  shareRuntime(runtime);
  await findForecast({ city: "北京" }, { runtime, locale: "en" });
  world.wait(60);
  expect([(await call("a guess")).status, openMeteo.calls.length]).toEqual([401, 1]);
  expect((await (await call(CRON_SECRET)).json()).jobs).toContainEqual({ name: "forecasts", ok: true });
  expect(openMeteo.calls).toHaveLength(2);

  world.wait(60);
  openMeteo.behave((_, response) => response.writeHead(401).end());
  expect((await call(CRON_SECRET)).status).toBe(503);
});

it("repeats a job on its timer even after it fails", async () => {
  const run = vi.fn().mockRejectedValue(new Error("down"));
  const stop = startPeriodicJobs((await world.start([])).runtime, [{ name: "failing", everyMinutes: 0.0001, run }], 0);
  await vi.waitFor(() => expect(run.mock.calls.length).toBeGreaterThan(1));
  await stop();
});
