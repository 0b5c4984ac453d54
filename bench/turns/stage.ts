import { fork } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import type { Day } from "@/lib/platform/time";
import { openMeteo } from "@/test/open-meteo";
import { type Call, json, standIn } from "@/test/stand-in";
import type { ModelCall } from "./model-server";

const WEATHER_MS = 100;

/** The outside world that every contender shares. */
export interface Stage {
  today: Day;
  modelUrl: string;
  weatherUrl: string;
  /**
   * An Upstash server that keeps nothing. SmartVoyage also stores a forecast in its database, and would never wait for
   * the weather again; so asking this for a forecast takes as long as asking the weather service.
   */
  emptyCacheUrl: string;
  /** What the model and the weather service were asked since this was last called. */
  takeCalls(): Promise<{ model: ModelCall[]; forecasts: number }>;
  makeWeatherInstant(): void;
  stop(): void;
}

export async function openStage(today: Day): Promise<Stage> {
  const model = fork(fileURLToPath(new URL("model-server.ts", import.meta.url)), [today]);
  const [origin] = await once(model, "message");
  const weather = await openMeteo();
  weather.behave((call, response, usual) => setTimeout(usual, WEATHER_MS, call, response, usual));
  const isForecastRead = ({ body }: Call): boolean => /"get","[^"]*result:/i.test(JSON.stringify(body));
  const emptyCache = await standIn((call, response) => {
    const miss = { result: null };
    const reply = call.url.pathname === "/pipeline" ? (call.body as unknown[]).map(() => miss) : miss;
    setTimeout(json, isForecastRead(call) ? WEATHER_MS : 0, response, reply);
  });
  return {
    today,
    modelUrl: `${origin}/v1`,
    weatherUrl: weather.url,
    emptyCacheUrl: emptyCache.url,
    async takeCalls() {
      const response = await fetch(`${origin}/calls`);
      const reads = emptyCache.calls.splice(0).filter(isForecastRead);
      return { model: await response.json(), forecasts: Math.max(weather.calls.splice(0).length, reads.length) };
    },
    makeWeatherInstant: () => weather.behave(),
    stop() {
      model.disconnect();
      weather.stop();
      emptyCache.stop();
    },
  };
}
