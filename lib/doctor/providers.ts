import { pino } from "pino";
import type { Config } from "../config";
import { toCriteria } from "../inventory/criteria";
import { providersOf } from "../providers";
import { faultOf, guarded, type Outside, type Service, type Wire } from "../providers/guard";
import { mayContact } from "../providers/offline";
import type { Provider } from "../providers/provider";
import { VENDORS } from "../providers/vendors";
import { addDays, DEFAULT_ZONE, dayIn } from "../time";
import type { WeatherProvider } from "../weather/provider";
import { weatherProvidersOf } from "../weather/sources";
import { examine, type Finding } from "./finding";

const BEIJING = { latitude: 39.9, longitude: 116.4, zone: DEFAULT_ZONE };
const DAYS_AHEAD = 7;

/** Tries each provider that is turned on with one real search, past the cache. */
export function examineProviders(config: Config): (Finding | Promise<Finding>)[] {
  const outside: Outside = { config, gates: new Map(), log: pino({ level: "silent" }), now: () => new Date() };
  const sellers = providersOf(config).map((provider) => examineSeller(outside, provider));
  const none: Finding = {
    subject: "live offers",
    state: "off",
    detail: "Set LIVE_SEARCH=1 for real flights and hotels.",
  };
  return [
    ...weatherProvidersOf(config).map((one) => examineWeather(outside, one)),
    ...(sellers.length > 0 ? sellers : [none]),
  ];
}

function attempt<T>(outside: Outside, service: Service, setting: string, work: (wire: Wire) => Promise<T>): Promise<T> {
  return guarded(outside, service, work).catch((error: unknown) => {
    throw new Error(`${faultOf(error).message}. Check ${setting}.`);
  });
}

function examineWeather(outside: Outside, provider: WeatherProvider): Finding | Promise<Finding> {
  const { OFFLINE, OPEN_METEO_URL, OPEN_METEO_API_KEY, QWEATHER_URL } = outside.config;
  const isQWeather = provider.id === "qweather";
  const url = isQWeather ? QWEATHER_URL : OPEN_METEO_URL;
  if (OFFLINE && !(url && mayContact(outside.config, url))) {
    return {
      subject: "weather",
      state: "off",
      detail: `${VENDORS[provider.id].name} is not contacted while OFFLINE=1.`,
    };
  }
  const own = [OPEN_METEO_URL && "OPEN_METEO_URL", OPEN_METEO_API_KEY && "OPEN_METEO_API_KEY"]
    .filter(Boolean)
    .join(" and ");
  const setting = isQWeather ? "QWEATHER_URL and its credentials" : own || "this machine's way to the internet";
  return examine("weather", async () => {
    await attempt(outside, provider, setting, (wire) => provider.now(BEIJING, wire));
    const terms = " Its free service is for non-commercial use only; a business needs OPEN_METEO_API_KEY or QWeather.";
    return `${VENDORS[provider.id].name} answers.${isQWeather || OPEN_METEO_API_KEY ? "" : terms}`;
  });
}

function examineSeller(outside: Outside, provider: Provider): Promise<Finding> {
  const { id, kind, trial, setting } = provider;
  return examine(`${kind}s from ${VENDORS[id].name}`, async () => {
    const date = addDays(dayIn(outside.now(), DEFAULT_ZONE), DAYS_AHEAD);
    const ask = provider.ask(toCriteria({ kind, date, ...trial }, outside.now()), outside.config);
    const { listings, unpriced = [] } = await attempt(outside, provider, setting, (wire) => provider.search(ask, wire));
    return `A search for ${Object.values(trial).join(" to ")} on ${date} found ${listings.length + unpriced.length}.`;
  });
}
