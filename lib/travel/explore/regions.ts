// The parts of the world that people name, beyond the gazetteer's provinces and countries.
import type { Text } from "@/lib/platform/locale";
import { type Choice, findChoice } from "@/lib/platform/text/choice";
import { normalise } from "@/lib/platform/text/normalise";
import { phrases } from "@/lib/platform/text/phrases";
import { cityOf, distanceKm, findPlace, type Location, within } from "../places";
import { unknownPlace } from "../places/unknown";

interface Region extends Choice {
  has(city: Location, from: Location): boolean;
}

const NEARBY_KM = 400;
/** The Qinling and the Huai, which part China's north from its south. */
const CHINA_DIVIDE = 33;

function region(zh: string, en: string, words: string, has: Region["has"]): Region {
  return { label: { zh, en }, words: phrases(words), has };
}

/** Matches cities in these provinces, given by the first two digits of their official codes. */
const provinces =
  (codes: string): Region["has"] =>
  ({ id }) =>
    id.startsWith("gb:") && codes.includes(id.slice(3, 5));

const countries =
  (codes: string): Region["has"] =>
  ({ country }) =>
    codes.includes(country);

/** "The north" or "the south": from within China a half of the country, and from elsewhere a direction. */
const half =
  (side: 1 | -1): Region["has"] =>
  (city, from) =>
    from.country === "CN"
      ? city.country === "CN" && side * (city.latitude - CHINA_DIVIDE) > 0
      : side * (city.latitude - from.latitude) > 2;

const SOUTHEAST_ASIA = "TH VN MY SG ID PH KH LA MM BN";

export const REGIONS = {
  nearby: region(
    "周边",
    "Nearby",
    "周边游 附近 周围 近郊 短途 短途游 不远 别太远 不要太远, close by, close to home, not far, not too far, nothing far, nowhere far, nothing too far",
    (city, from) => distanceKm(city, from) <= NEARBY_KM,
  ),
  home: region("国内", "In the country", "境内 不出国, domestic, domestically", (a, b) => a.country === b.country),
  abroad: region(
    "国外",
    "Abroad",
    "出国 出境 境外 海外 出国游 出境游, overseas, international, another country, out of the country",
    (a, b) => a.country !== b.country,
  ),
  south: region("南方", "The south", "南边 往南, south, down south", half(-1)),
  north: region("北方", "The north", "北边 往北, north, up north", half(1)),
  delta: region(
    "江浙沪",
    "The Yangtze delta",
    "江浙 长三角 江南 包邮区, yangtze delta, jiangnan",
    provinces("31 32 33"),
  ),
  east: region("华东", "East China", "eastern china", provinces("31 32 33 34 35 36 37")),
  southChina: region("华南", "South China", "两广, southern china", provinces("44 45 46")),
  northChina: region("华北", "North China", "京津冀, northern china", provinces("11 12 13 14 15")),
  northeast: region("东北", "Northeast China", "东三省, the northeast, dongbei", provinces("21 22 23")),
  northwest: region("西北", "Northwest China", "大西北, the northwest", provinces("61 62 63 64 65")),
  southwest: region("西南", "Southwest China", "云贵川, the southwest", provinces("50 51 52 53 54")),
  sichuan: region("川渝", "Sichuan and Chongqing", "", provinces("50 51")),
  harbours: region("港澳", "Hong Kong and Macau", "", countries("HK MO")),
  japanKorea: region("日韩", "Japan and Korea", "japan or korea", countries("JP KR")),
  southeastAsia: region("东南亚", "Southeast Asia", "新马泰, south east asia, se asia", countries(SOUTHEAST_ASIA)),
  asia: region("亚洲", "Asia", "", countries(`${SOUTHEAST_ASIA} CN HK MO TW JP KR MN IN NP LK MV AE`)),
  europe: region(
    "欧洲",
    "Europe",
    "",
    countries("GB IE FR DE NL BE LU CH AT CZ SK HU PL IT ES PT GR HR SI IS NO SE DK FI EE LV LT RO BG MT"),
  ),
  northAmerica: region("北美", "North America", "北美洲", countries("US CA MX")),
  oceania: region("大洋洲", "Oceania", "澳新", countries("AU NZ FJ")),
  africa: region("非洲", "Africa", "", countries("EG MA ZA KE TZ TN MU SC NA ET")),
} satisfies Record<string, Region>;

export interface Area {
  name: Text;
  has(city: Location): boolean;
  /** The area is a single city, so there is no choice of place. */
  isCity?: boolean;
}

function areaNamed(name: string, from: Location): Area {
  const id = findChoice(REGIONS, name);
  if (id) return { name: REGIONS[id].label, has: (city) => REGIONS[id].has(city, from) };
  const place = findPlace(normalise(name)) ?? findPlace(name);
  if (!place) throw unknownPlace(name, "region");
  // The gazetteer has an island such as Bali as a point, with no cities under it.
  const isPoint = place.id.startsWith("dest:");
  return {
    name: place.name,
    isCity: !["country", "region"].includes(place.kind),
    has: (city) => within(city, cityOf(place)) || (isPoint && distanceKm(city, place) < NEARBY_KM / 4),
  };
}

/** One region, province, country or city, or several with commas between them. */
export function areaOf(names: string, from: Location): Area & { parts: Area[] } {
  const areas = names.split(/\s*[,，、]\s*/).map((name) => areaNamed(name, from));
  return {
    name: { zh: areas.map(({ name }) => name.zh).join("、"), en: areas.map(({ name }) => name.en).join(" or ") },
    has: (city) => areas.some((area) => area.has(city)),
    isCity: areas.every(({ isCity }) => isCity),
    parts: areas,
  };
}

export const isArea = (name: string): boolean => Boolean(findChoice(REGIONS, name) ?? findPlace(name));
