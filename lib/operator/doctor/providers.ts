import { pino } from "pino";
import type { Config } from "@/lib/platform/config";
import type { Text } from "@/lib/platform/locale";
import { mayContact } from "@/lib/platform/offline";
import { addDays, DEFAULT_ZONE, dayIn } from "@/lib/platform/time";
import { toCriteria } from "@/lib/travel/catalogue/criteria";
import { providersOf } from "@/lib/travel/providers";
import { faultOf, guarded, type Outside, type Service, type Wire } from "@/lib/travel/providers/guard";
import type { Provider } from "@/lib/travel/providers/provider";
import { VENDORS } from "@/lib/travel/providers/vendors";
import { fetchRates, frankfurter, mayFetchRates } from "@/lib/travel/rates/frankfurter";
import type { WeatherProvider } from "@/lib/travel/weather/provider";
import { weatherProvidersOf } from "@/lib/travel/weather/sources";
import { examine, type Finding, fault, off } from "./finding";
import { examineGuide } from "./guide";

const BEIJING = { latitude: 39.9, longitude: 116.4, zone: DEFAULT_ZONE };
const DAYS_AHEAD = 7;
const WEATHER = { zh: "天气", en: "weather" };
const FREE_TERMS = {
  zh: "其免费服务仅限非商业用途；商用需要 OPEN_METEO_API_KEY 或和风天气。",
  en: " Its free service is for non-commercial use only; a business needs OPEN_METEO_API_KEY or QWeather.",
};

const QWEATHER_SETTINGS = {
  whole: { zh: "QWEATHER_URL 及其凭据", en: "QWEATHER_URL and its credentials" },
  lacking: {
    zh: "QWEATHER_URL 及其凭据；JWT 现在还需要 QWEATHER_DEVELOPER_ID",
    en: "QWEATHER_URL and its credentials; a JWT now needs QWEATHER_DEVELOPER_ID too",
  },
};

/** Tries each provider that is turned on with one real search, bypassing the cache. */
export function examineProviders(config: Config): (Finding | Promise<Finding>)[] {
  const outside: Outside = { config, gates: new Map(), log: pino({ level: "silent" }), now: () => new Date() };
  const sellers = providersOf(config).map((provider) => examineSeller(outside, provider));
  const none: Finding = off(
    { zh: "实时报价", en: "live offers" },
    {
      zh: "设置 LIVE_SEARCH=1 即可查询真实的航班和酒店。",
      en: "Set LIVE_SEARCH=1 for real flights and hotels.",
    },
  );
  return [
    ...weatherProvidersOf(config).map((one) => examineWeather(outside, one)),
    examineGuide(outside),
    ...(sellers.length > 0 ? sellers : [none]),
    examineRates(outside),
  ];
}

function attempt<T>(outside: Outside, service: Service, setting: Text, work: (wire: Wire) => Promise<T>): Promise<T> {
  return guarded(outside, service, work).catch((error: unknown) => {
    const cause = faultOf(error);
    throw fault({ zh: `${cause.say("zh")}。请检查 ${setting.zh}。`, en: `${cause.message}. Check ${setting.en}.` });
  });
}

function examineWeather(outside: Outside, provider: WeatherProvider): Finding | Promise<Finding> {
  const { OFFLINE, OPEN_METEO_URL, OPEN_METEO_API_KEY, QWEATHER_URL, QWEATHER_PRIVATE_KEY, QWEATHER_DEVELOPER_ID } =
    outside.config;
  const { name } = VENDORS[provider.id];
  const isQWeather = provider.id === "qweather";
  const url = isQWeather ? QWEATHER_URL : OPEN_METEO_URL;
  if (OFFLINE && !(url && mayContact(outside.config, url))) {
    return off(WEATHER, { zh: `OFFLINE=1 时不访问 ${name}。`, en: `${name} is not contacted while OFFLINE=1.` });
  }
  const own = [OPEN_METEO_URL && "OPEN_METEO_URL", OPEN_METEO_API_KEY && "OPEN_METEO_API_KEY"].filter(Boolean);
  const setting = isQWeather
    ? QWEATHER_SETTINGS[QWEATHER_PRIVATE_KEY && !QWEATHER_DEVELOPER_ID ? "lacking" : "whole"]
    : { zh: own.join(" 和 ") || "本机的网络连接", en: own.join(" and ") || "this machine's way to the internet" };
  return examine(WEATHER, async () => {
    await attempt(outside, provider, setting, (wire) => provider.now(BEIJING, wire));
    const terms = isQWeather || OPEN_METEO_API_KEY ? { zh: "", en: "" } : FREE_TERMS;
    return { zh: `${name} 响应正常。${terms.zh}`, en: `${name} answers.${terms.en}` };
  });
}

function examineSeller(outside: Outside, provider: Provider): Promise<Finding> {
  const { id, kind, trial } = provider;
  const { name } = VENDORS[id];
  const setting = provider.toCheck ?? { zh: provider.setting, en: provider.setting };
  return examine({ zh: `${name} 的报价`, en: `${kind}s from ${name}` }, async () => {
    const date = addDays(dayIn(outside.now(), DEFAULT_ZONE), DAYS_AHEAD);
    const ask = provider.ask(toCriteria({ kind, date, ...trial }, outside.now()), outside.config);
    const {
      listings,
      shows = [],
      unpriced = [],
    } = await attempt(outside, provider, setting, (wire) => provider.search(ask, wire));
    const { changes } = provider;
    if (changes) await attempt(outside, provider, setting, (wire) => changes(ask, undefined, wire));
    const places = Object.values(trial);
    const found = listings.length + shows.length + unpriced.length;
    return {
      zh: `试查 ${date} ${places.join(" → ")}，找到 ${found} 个。`,
      en: `A search for ${places.join(" to ")} on ${date} found ${found}.`,
    };
  });
}

function examineRates(outside: Outside): Finding | Promise<Finding> {
  const subject = { zh: "汇率", en: "exchange rates" };
  if (!mayFetchRates(outside.config)) {
    const why = outside.config.FRANKFURTER_URL === "off" ? "FRANKFURTER_URL=off" : "OFFLINE=1";
    return off(subject, { zh: `${why} 时不获取汇率。`, en: `None are fetched while ${why}.` });
  }
  return examine(subject, async () => {
    const rates = await attempt(outside, frankfurter, { zh: "FRANKFURTER_URL", en: "FRANKFURTER_URL" }, fetchRates);
    const latest = rates
      .map(({ day }) => day)
      .sort()
      .at(-1);
    if (!latest)
      throw fault({
        zh: "Frankfurter 没有返回任何汇率。请检查 FRANKFURTER_URL。",
        en: "Frankfurter has no rates. Check FRANKFURTER_URL.",
      });
    return {
      zh: `Frankfurter 提供 ${rates.length} 种货币的汇率，最新为 ${latest}。`,
      en: `Frankfurter has ${rates.length} currencies, the latest for ${latest}.`,
    };
  });
}
