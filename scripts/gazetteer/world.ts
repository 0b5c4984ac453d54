import type { Location } from "@/lib/travel/places/place";
import type { Row } from "@/lib/travel/places/row";
import { keyOf } from "@/lib/travel/places/spelling";
import { dictionary, simplifyKanji } from "./chinese";
import { countries, groupBy, hanNames, isCity, type Town, towns } from "./geonames";
import { records } from "./tables/records";
import { STATES } from "./tables/states";

/** GB/T 2260 lists these with the provinces. Each keeps its own country code and zone. */
const CITY_REGIONS: Record<string, string> = { HK: "gn:1819729", MO: "gn:1821274" };
const TAIWAN = "TW";

const townsByCountry = groupBy(towns, (town) => [town.countrycode]);
const stateIds = new Map(records(STATES).map(([iso = "", code]) => [`${iso.slice(0, 2)}.${code}`, `iso:${iso}`]));
const countryNames = {
  zh: new Intl.DisplayNames("zh-Hans", { type: "region" }),
  en: new Intl.DisplayNames("en", { type: "region" }),
};

function siteOf(town: Town): Pick<Location, "latitude" | "longitude" | "zone" | "country"> {
  return { latitude: town.latitude, longitude: town.longitude, zone: town.timezone, country: town.countrycode };
}

/** A country lies at its capital. */
export function countryRows(): Row[] {
  return countries.flatMap(({ iso, name, capital, population }) => {
    const own = townsByCountry.get(iso) ?? [];
    const seat = own.find((town) => keyOf(town.name) === keyOf(capital)) ?? own[0];
    if (!seat || iso in CITY_REGIONS) return [];
    const en = countryNames.en.of(iso)?.replace("&", "and") ?? name;
    const location: Location = {
      id: `iso:${iso}`,
      kind: iso === TAIWAN ? "region" : "country",
      name: { zh: countryNames.zh.of(iso) ?? name, en: /[(-]/.test(en) ? name : en },
      ...siteOf(seat),
      population,
      parentId: iso === TAIWAN ? "iso:CN" : undefined,
    };
    return [{ location, aliases: [name] }];
  });
}

/** A state lies at its largest city. */
export function stateRows(): Row[] {
  return records(STATES).map(([iso = "", code, en = "", zh = ""]) => {
    const country = iso.slice(0, 2);
    const own = townsByCountry.get(country)?.filter((town) => town.admin1code === code) ?? [];
    if (!own[0]) throw new Error(`No town lies in ${en}`);
    const population = own.reduce((sum, town) => sum + town.population, 0);
    const location: Location = {
      id: `iso:${iso}`,
      kind: "region",
      name: { zh, en },
      ...siteOf(own[0]),
      population,
      parentId: `iso:${country}`,
    };
    return { location, aliases: [zh.replace(/(?:州|省|地区)$/, ""), ...(country === "US" ? [`${en} State`] : [])] };
  });
}

/**
 * Of a town's alternate names, the one that mainland text uses most, and then one that was simplified to begin with.
 */
function chineseName(town: Town): string | undefined {
  const names = hanNames(town)
    .map((name) => (["JP", "KR", "KP"].includes(town.countrycode) ? simplifyKanji(name) : name))
    .map((name) => name.replace(/(?<=..)(?:特别市|广域市|都会区|市|町)$/, ""));
  function score(name: string): number {
    const word = dictionary.get(name);
    const usage = word && /^n[srz]/.test(word.tag) ? word.count : 0;
    return usage + (town.alternatenames.includes(name) ? 1 : 0);
  }
  return names.sort((a, b) => score(b) - score(a))[0];
}

export function cityRow(town: Town): Row {
  const id = `gn:${town.geonameid}`;
  const cityRegion = CITY_REGIONS[town.countrycode];
  const urban = cityRegion !== undefined && cityRegion !== id;
  const state = stateIds.get(`${town.countrycode}.${town.admin1code}`) ?? `iso:${town.countrycode}`;
  const zh = chineseName(town);
  const en = town.name.replace(/-sh?i$/, "").replaceAll("’", "'");
  const location: Location = {
    id,
    kind: urban ? "county" : "city",
    name: { zh: zh ?? en, en },
    ...siteOf(town),
    population: town.population,
    parentId: cityRegion === id ? "iso:CN" : (cityRegion ?? state),
    urban,
  };
  return { location, aliases: zh && (town.countrycode === TAIWAN || town.population > 2e6) ? [`${zh}市`] : [] };
}

export function cityRows(): Row[] {
  return towns.filter((town) => town.countrycode !== "CN" && isCity(town)).map(cityRow);
}
