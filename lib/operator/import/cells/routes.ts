// A tour's name and route are free text, which is found by the places that it names.
import type { Text } from "@/lib/platform/locale";
import { distanceKm, findPlace, isEverydayWord, type Location, placesAt } from "@/lib/travel/places";
import { plain, type Reader } from "./reader";
import { words } from "./words";

/** The trade's names for circuits. */
const CIRCUITS = Object.entries({
  昆大丽: "昆明 大理 丽江",
  华东五市: "上海 南京 杭州 苏州 无锡",
  江浙沪: "江苏 浙江 上海",
  苏沪杭: "苏州 上海 杭州",
  苏杭: "苏州 杭州",
  京津: "北京 天津",
  成渝: "成都 重庆",
  川渝: "四川 重庆",
  川西: "四川",
  川藏: "四川 西藏",
  青甘: "青海 甘肃",
  云贵: "云南 贵州",
  北疆: "新疆",
  南疆: "新疆",
  港珠澳: "香港 珠海 澳门",
  港澳: "香港 澳门",
  新马泰: "新加坡 马来西亚 泰国",
  泰新马: "新加坡 马来西亚 泰国",
  新马: "新加坡 马来西亚",
  日韩: "日本 韩国",
  澳新: "澳大利亚 新西兰",
  美加: "美国 加拿大",
  西葡: "西班牙 葡萄牙",
  德法意瑞: "德国 法国 意大利 瑞士",
  法意瑞: "法国 意大利 瑞士",
  法瑞意: "法国 意大利 瑞士",
  荷比卢: "荷兰 比利时 卢森堡",
  奥捷匈: "奥地利 捷克 匈牙利",
});
/**
 * A foreign town with fewer people is ignored in English text, where its name is more often just a word: Grand,
 * Paradise.
 */
const LEAST_TOWN = 100_000;
const NEARBY_KM = 400;

function isMeant(written: string, place: Location, before?: Location): boolean {
  // A name that is also an everyday word counts only near the place before it: 凤凰 is a phoenix, but not after 张家界.
  if (isEverydayWord(written)) return before !== undefined && distanceKm(before, place) < NEARBY_KM;
  const isSmall = place.kind === "city" && place.country !== "CN" && place.population < LEAST_TOWN;
  return !isSmall || place.id.startsWith("dest:") || /\p{Script=Han}/u.test(written);
}

/** The places that running text names. */
export function placesIn(written: string): Location[] {
  const text = plain(written);
  const places: Location[] = [];
  for (let at = 0; at < text.length; at++) {
    const circuit = CIRCUITS.find(([name]) => text.startsWith(name, at));
    const [match] = circuit ? [] : placesAt(text, at);
    const [place] = match?.places ?? [];
    if (circuit) {
      places.push(...circuit[1].split(" ").flatMap((name) => findPlace(name) ?? []));
      at += circuit[0].length - 1;
    } else if (match && place && isMeant(text.slice(at, match.end), place, places.at(-1))) {
      places.push(place);
      at = match.end - 1;
    }
  }
  return places;
}

/** The places of a route, in its order. */
export function stopsIn(written: string): Location[] {
  const stops = written.split(/[、，,;；|/+＋→>—–~～]|\s-\s|(?<![a-z])-|\sand\s/i);
  return stops.flatMap((stop) => findPlace(stop) ?? placesIn(stop));
}

export const route: Reader<{ text: Text; places: Location[] }> = (column) => (cell) => {
  const text = words(2000)(column)(cell);
  return { text, places: stopsIn(text.zh) };
};
