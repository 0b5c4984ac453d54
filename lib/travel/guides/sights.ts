import type { Locale } from "@/lib/platform/locale";
import { fromMajor } from "@/lib/platform/money";
import { isHan } from "@/lib/platform/text/is-han";
import { idOf } from "../catalogue/product";
import type { Sight } from "../inventory/sights";
import type { Location } from "../places";
import type { TravelRuntime } from "../runtime";
import { GUIDE_SOURCE } from "./api";
import { clipped } from "./article";
import { readHours } from "./hours";
import { findListed, type Listed } from "./listings";

export interface GuideSight extends Omit<Sight, "source"> {
  source: string;
  listed?: Listed;
  /** The price is unknown. `price` is then zero, only to keep it out of totals. */
  unpriced?: true;
}

/** The length assumed for every visit, since listings give none. */
const VISIT_MINUTES = 90;
const FREE = /^(?:free(?: entry| admission| of charge)?|免费(?:开放|参观)?|免门票)[.。]?$/i;
const MAX_ABOUT = 200;

/** What a name tells of a sight, for wishes in either language and for rainy days. */
const KINDS: [pattern: RegExp, zh: string, en: string, isIndoor?: boolean][] = [
  [/museum|musée|museo|博物[馆院]|纪念馆/i, "博物馆", "museums", true],
  [/gallery|\bart\b|美术馆|艺术/i, "艺术", "art"],
  [/aquarium|水族馆|海洋馆/i, "亲子", "children", true],
  [/\bzoo\b|动物园/i, "亲子", "children", false],
  [/park\b|garden|jardin|公园|花园|庭园|御苑/i, "公园", "parks", false],
  [/temple|shrine|-ji\b|jing[uū]|[寺庙]|神社|神宫/i, "寺庙", "temples"],
  [/church|cathedral|basilica|chapelle|教堂|圣母院/i, "教堂", "churches"],
  [/palace|castle|palais|château|皇居|宫$|城堡/i, "历史", "history"],
  [/tower|observat|skytree|塔$|观景/i, "观景", "city views"],
  [/market|市场/i, "购物", "shopping"],
];

/** The sights that the guide lists with coordinates, in the shape of our own. */
export async function guideSights(runtime: TravelRuntime, city: Location, locale: Locale): Promise<GuideSight[]> {
  return (await findListed(runtime, city, "sights", locale)).map((listed) => {
    const { name, alt = name, about, address, point } = listed;
    const { opens, closes, closedOn } = readHours(listed.hours);
    const kinds = KINDS.filter(([pattern]) => pattern.test(name));
    // In the English edition, a Chinese sight's `alt` is its Chinese name.
    const [zh, en] = isHan(name) ? [name, alt] : [city.country === "CN" && isHan(alt) ? alt : name, name];
    return {
      id: idOf(GUIDE_SOURCE, city.id, name),
      source: GUIDE_SOURCE,
      onSale: true,
      cityId: city.id,
      name: { zh, en },
      price: 0,
      currency: fromMajor(0).currency,
      ...(!FREE.test(listed.price ?? "") && { unpriced: true }),
      visitMinutes: VISIT_MINUTES,
      longestVisitMinutes: VISIT_MINUTES,
      address: address ? { zh: address, en: address } : null,
      phone: null,
      rating: null,
      opensMinute: opens ?? null,
      closesMinute: closes ?? null,
      closedOn: closedOn ?? null,
      ...point,
      indoor: kinds.map((kind) => kind[3]).find((isIndoor) => isIndoor !== undefined) ?? null,
      tags: kinds.map(([, zh, en]) => ({ zh, en })),
      listed: { ...listed, about: about && clipped(about, MAX_ABOUT) },
    };
  });
}
