import { describe, expect, it } from "vitest";
import { findPlace, placeById, placesAt } from "./index";

/** The longest match, as its words, its place and that place's parent. */
function longest(text, start = 0) {
  const [match] = placesAt(text, start);
  if (!match) return undefined;
  const [place] = match.places;
  return [text.slice(start, match.end), place.name.en, placeById(place.parentId)?.name.en];
}

describe("placesAt", () => {
  it.each([
    ["portland, or", " tomorrow", "Portland", "Oregon"],
    ["portland, me", " next week", "Portland", "Maine"],
    ["portland maine", "", "Portland", "Maine"],
    ["portland, oregon, usa", "", "Portland", "Oregon"],
    ["paris, france", "?", "Paris", "France"],
    ["paris tx", " please", "Paris", "Texas"],
    ["london, uk", "", "London", "England"],
    ["london, on", " to toronto", "London", "Ontario"],
    ["vancouver, bc", "", "Vancouver", "British Columbia"],
    ["washington d.c", ".", "Washington", "District of Columbia"],
    ["st. louis", " hotels", "St. Louis", "Missouri"],
    ["st louis", "", "St. Louis", "Missouri"],
    ["belem", "", "Belém", "Brazil"],
    ["l.a", ". tomorrow", "Los Angeles", "California"],
    ["nyc", "", "New York", "New York"],
    ["湖南新化县", "", "Xinhua", "Loudi"],
    ["tokyo", "'s weather", "Tokyo", "Japan"],
    ["xi an", "", "Xi'an", "Shaanxi"],
    ["beijing south railway station", "", "Beijing South", "Beijing"],
    ["江苏苏州", "的天气", "Suzhou", "Jiangsu"],
    ["苏州吴中区", "", "Wuzhong", "Suzhou"],
    ["北京市朝阳区", "", "Chaoyang", "Beijing"],
    ["吉林省长春市朝阳区", "", "Chaoyang", "Changchun"],
    ["北京南站", "出发", "Beijing South", "Beijing"],
    ["上海虹桥火车站", "", "Shanghai Hongqiao", "Shanghai"],
    ["北京首都机场", "", "Beijing Capital International Airport", "Beijing"],
    ["成都机场", "", "Chengdu Tianfu International Airport", "Chengdu"],
    ["德州东站", "", "Dezhou", "Shandong"],
  ])("reads %s as one name", (name, rest, place, parent) => {
    expect(longest(name + rest)).toEqual([name, place, parent]);
  });

  it.each([
    ["london, on friday", "london"],
    ["columbus in march", "columbus"],
    ["portland, or seattle", "portland"],
    ["paris, london", "paris"],
    ["北京南京", "北京"],
    ["北京西安", "北京"],
    ["深圳北海口", "深圳北"],
    ["北京上海", "北京"],
  ])("stops in %s after %s", (text, name) => {
    expect(longest(text)[0]).toBe(name);
  });

  it("lists shorter readings after the longest", () => {
    expect(placesAt("北京南站", 0).map((match) => match.end)).toEqual([4, 3, 2]);
  });

  it("keeps to word boundaries", () => {
    expect(longest("parisian")).toBeUndefined();
    expect(longest("comparison", 3)).toBeUndefined();
    expect(longest("to me")).toBeUndefined();
    expect(longest("去paris玩", 1)[0]).toBe("paris");
  });

  it("takes an everyday word for a town only when it is spelled like the town", () => {
    expect(longest("come")).toBeUndefined();
    expect(longest("comé")[1]).toBe("Comé");
    expect(longest("nice")[1]).toBe("Nice");
  });

  it("finds nothing in a bare airport code, or past the end", () => {
    expect(placesAt("pvg", 0)).toEqual([]);
    expect(placesAt("北京", 2)).toEqual([]);
  });
});

describe("findPlace", () => {
  it.each([
    ["gb:110000", "gb:110000"],
    [" 江苏 苏州 ", "gb:320500"],
    ["Suzhou (Anhui)", "gb:341300"],
    ["SAN", "iata:SAN"],
    ["pvg", "iata:PVG"],
    ["ＰＶＧ", "iata:PVG"],
    ["London Heathrow", "iata:LHR"],
    ["東京", "gn:1850147"],
    ["乾县", "gb:610424"],
    ["Sydney, NSW", "gn:2147714"],
    ["USA", "iso:US"],
  ])("finds %j", (text, id) => {
    expect(findPlace(text).id).toBe(id);
  });

  it.each(["", "Paris, Japan", "北京烤鸭"])("does not guess at %j", (text) => {
    expect(findPlace(text)).toBeUndefined();
  });
});
