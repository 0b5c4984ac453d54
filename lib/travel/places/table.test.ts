import { describe, expect, it } from "vitest";
import data from "./data/places.json";
import { airportByCode, cityOf, distanceKm, findPlace, isEverydayWord, placeById, placesNamed, within } from "./index";
import { idOf } from "./row";

const all = data.rows.map((line) => placeById(idOf(line)));
const divisions = all.filter((place) => place.id.startsWith("gb:"));

describe("the table", () => {
  it("covers China's divisions, the world's cities, airports and stations", () => {
    const count = (places, kind) => places.filter((place) => place.kind === kind).length;
    expect(count(divisions, "region")).toBe(27);
    expect(count(divisions, "city")).toBe(337);
    expect(count(divisions, "county")).toBeGreaterThan(2800);
    expect(count(all, "city")).toBeGreaterThan(30_000);
    expect(count(all, "country")).toBeGreaterThan(230);
    expect(count(all, "airport")).toBeGreaterThan(3000);
    expect(count(all, "station")).toBeGreaterThan(150);
  });

  it("gives each row its own id and a parent that exists", () => {
    expect(new Set(all).size).toBe(data.rows.length);
    expect(all.filter((place) => place.kind !== "country" && !placeById(place.parentId))).toEqual([]);
  });

  it("has real zones, and Beijing time throughout the mainland", () => {
    for (const timeZone of data.zones) expect(() => new Intl.DateTimeFormat("en", { timeZone })).not.toThrow();
    expect(all.filter((place) => place.country === "CN" && place.zone !== "Asia/Shanghai")).toEqual([]);
    const zones = ["香港", "台北", "Bali", "LAX"].map((name) => findPlace(name).zone);
    expect(zones).toEqual(["Asia/Hong_Kong", "Asia/Taipei", "Asia/Makassar", "America/Los_Angeles"]);
  });

  it("keeps counties, sights and airports near the city that they belong to", () => {
    const vast = /^gb:(15|23|4603|50|51|54|62|63|65)/;
    const strays = all.filter((place) => {
      const parent = placeById(place.parentId ?? "");
      if (parent?.kind !== "city" && parent?.kind !== "county") return false;
      return distanceKm(place, parent) > (vast.test(parent.id) ? 900 : 250);
    });
    expect(strays).toEqual([]);
  });

  it("places a county whose code has changed", () => {
    expect(distanceKm(findPlace("索县"), findPlace("那曲"))).toBeGreaterThan(100);
  });

  it("does not join a new district to a namesake in another city", () => {
    expect(distanceKm(findPlace("深圳龙华区"), findPlace("深圳"))).toBeLessThan(30);
  });

  it.each([
    ["Tokyo", "东京"],
    ["New York", "纽约"],
    ["London", "伦敦"],
    ["Paris", "巴黎"],
    ["Seoul", "首尔"],
    ["Bangkok", "曼谷"],
    ["Sydney", "悉尼"],
    ["San Francisco", "旧金山"],
    ["Los Angeles", "洛杉矶"],
    ["Harbin", "哈尔滨"],
    ["Kashgar", "喀什"],
    ["Shaanxi", "陕西"],
    ["Lu'an", "六安"],
    ["Yanbian", "延边"],
    ["Japan", "日本"],
    ["Beijing South", "北京南"],
  ])("knows %s as %s", (en, zh) => {
    expect(findPlace(en).name).toEqual({ en, zh });
    expect(findPlace(zh)).toBe(findPlace(en));
  });
});

describe("placesNamed", () => {
  it.each([
    ["xian", "Xi'an"],
    ["Saint Louis", "St. Louis"],
    ["new york city", "New York"],
    ["SAO PAULO", "São Paulo"],
    ["延边朝鲜族自治州", "Yanbian"],
    ["魔都", "Shanghai"],
    ["Philly", "Philadelphia"],
    ["chi town", "Chicago"],
    ["Ciudad de México", "Mexico City"],
    ["L.A.", "Los Angeles"],
  ])("reads %s as %s", (said, name) => {
    expect(placesNamed(said)[0].name.en).toBe(name);
  });

  it.each(["吉林", "New York", "Washington", "北京", "Singapore", "Hong Kong"])("takes %s for the city", (name) => {
    expect(placesNamed(name)[0].kind).toBe("city");
  });

  it.each(["海南", "河北", "Ontario", "Florida", "Bali"])("takes %s for the region", (name) => {
    expect(placesNamed(name)[0].kind).toBe("region");
  });

  it("puts a real name before an alias", () => {
    expect(placesNamed("Canton").at(-1).name.en).toBe("Guangzhou");
  });

  it("takes a shared district name for the one in the larger city", () => {
    expect(cityOf(placesNamed("南山区")[0]).name.zh).toBe("深圳");
  });

  it.each(["", "Atlantis Prime", "constructor"])("finds nothing for %j", (name) => {
    expect(placesNamed(name)).toEqual([]);
  });
});

describe("what places belong to", () => {
  it.each([
    ["JFK", "纽约"],
    ["LGA", "纽约"],
    ["EWR", "纽约"],
    ["pkx", "北京"],
    ["TFU", "成都"],
    ["NRT", "东京"],
    ["XIY", "西安"],
  ])("ties the airport %s to %s", (code, city) => {
    expect(cityOf(airportByCode(code)).name.zh).toBe(city);
  });

  it.each([
    ["汉口", "武汉"],
    ["海淀区", "北京"],
    ["西湖", "杭州"],
    ["虹桥", "上海"],
    ["Kowloon", "香港"],
    ["昆山", "昆山"],
    ["北海道", "北海道"],
  ])("gives %s the city %s", (name, city) => {
    expect(cityOf(findPlace(name)).name.zh).toBe(city);
  });

  it("follows parents up to the country", () => {
    const areas = ["昆山", "苏州", "江苏", "中国", "浙江"];
    expect(areas.map((area) => within(findPlace("昆山"), findPlace(area)))).toEqual([true, true, true, true, false]);
  });

  it("measures the way from Beijing to Shanghai", () => {
    expect(distanceKm(findPlace("北京"), findPlace("上海"))).toBeCloseTo(1068, -1);
  });
});

describe("isEverydayWord", () => {
  it("flags ordinary words and people's names", () => {
    const english = "Nice reading mobile march split best of sale deal university surprise david";
    const chinese = "东方 和平 安全 长安 商城 公安 资源 平安 通道 合作 中方 友谊 城区";
    const places = `${english} ${chinese}`.split(" ").filter((word) => placesNamed(word).length > 0);
    expect(places.length).toBeGreaterThan(20);
    expect(places.filter((word) => !isEverydayWord(word))).toEqual([]);
  });

  it("leaves well-known places alone", () => {
    const names = "Paris Phoenix Austin China Turkey LA 大连 长春 大理 桂林 大同 义乌 平遥 敦煌 汉堡 罗马 西湖";
    expect(names.split(" ").filter(isEverydayWord)).toEqual([]);
  });
});
