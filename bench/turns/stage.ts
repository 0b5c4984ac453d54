import { fork } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import type { Day } from "@/lib/time";
import { openMeteo } from "@/test/open-meteo";
import type { ModelCall } from "./model-server";

const WEATHER_MS = 100;

/** The outside world that every contender shares. */
export interface Stage {
  today: Day;
  modelUrl: string;
  weatherUrl: string;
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
  return {
    today,
    modelUrl: `${origin}/v1`,
    weatherUrl: weather.url,
    async takeCalls() {
      const response = await fetch(`${origin}/calls`);
      return { model: await response.json(), forecasts: weather.calls.splice(0).length };
    },
    makeWeatherInstant: () => weather.behave(),
    stop() {
      model.disconnect();
      weather.stop();
    },
  };
}
