import { sql } from "drizzle-orm";
import { expect, it } from "vitest";
import { withSettings } from "@/test/chat";
import { importText } from "@/test/import";
import { withSample } from "@/test/inventory";
import { wishesFor } from "@/test/trips";
import { distanceKm, placeById } from "../places";
import { sampleSights } from "../sample/sights";
import { gather } from "./gather";
import { entriesOf } from "./itinerary";
import { findSightOptions } from "./sight-options";
import { solve } from "./solve";
import { verify } from "./verify";

const shop = withSample();
const optionsIn = (city, wishes = {}, runtime = shop.runtime) =>
  findSightOptions(runtime, wishesFor(`上海 ${city}`, 3, wishes), "zh");

it("has whole sample sights in at least 12 cities, each near its city and open long enough", () => {
  const sights = sampleSights();
  expect(new Set(sights.map(({ cityId }) => cityId)).size).toBeGreaterThanOrEqual(12);
  for (const sight of sights) {
    expect(distanceKm(sight, placeById(sight.cityId)), sight.name.en).toBeLessThan(70);
    expect(sight.closesMinute - sight.opensMinute, sight.name.en).toBeGreaterThanOrEqual(sight.longestVisitMinutes);
    expect(sight.longestVisitMinutes).toBeGreaterThanOrEqual(sight.visitMinutes);
  }
});

it.each([
  ["北京", "故宫", ["故宫博物院"]],
  ["北京", "紫禁城", ["故宫博物院"]],
  ["北京", "the Great Wall", ["八达岭长城", "慕田峪长城"]],
  ["北京", "慕田峪", ["慕田峪长城"]],
  ["北京", "pandas", ["北京动物园"]],
  ["成都", "熊猫基地", ["成都大熊猫繁育研究基地"]],
  ["西安", "terracotta warriors", ["秦始皇兵马俑"]],
  ["杭州", "长城", []],
])("in %s takes the must-see %s to mean %j", async (city, phrase, names) => {
  const options = await optionsIn(city, { mustSee: [phrase] });
  expect(
    options
      .filter(({ mustSee }) => mustSee.length > 0)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(names);
});

it("hides the sample when the settings or the shop say so", async () => {
  expect(await optionsIn("北京", {}, withSettings(shop.runtime, { SAMPLE_DATA: "off" }))).toEqual([]);
  await shop.runtime.db.execute(sql`insert into shop (name, payment_instructions, show_sample) values ('', '', false)`);
  expect(await optionsIn("北京")).toEqual([]);
  await shop.runtime.db.execute(sql`delete from shop`);
  expect(await optionsIn("北京")).not.toEqual([]);
});

it("plans over an operator's sights that lack hours and coordinates, and says what it assumed", async () => {
  const rows = [
    "名称,城市,地址,门票,游玩时间,评分,开放日",
    "故宫,北京,东城区景山前街4号,60,2天,4.7,周二至周日",
    "太和殿,北京,东城区故宫博物院内,0,30分钟,4.9,",
    "龙庆峡,北京,延庆区古城村,40,3小时,4.9,",
  ];
  await importText(shop.runtime, "sight", rows.join("\n"));
  expect(await optionsIn("成都")).toEqual([]);
  const problem = await gather(shop.runtime, wishesFor("上海 北京", 4, { mustSee: ["龙庆峡"] }), "zh");
  expect(problem.sights).toMatchObject([{ name: "故宫", closedOn: [1] }, { name: "龙庆峡" }]);

  const [trip] = (await solve(problem)).trips;
  const { start, end } = entriesOf(trip).find(({ title }) => title === "前往龙庆峡");
  expect(verify(trip, problem)).toEqual([]);
  expect(Date.parse(end) - Date.parse(start)).toBeGreaterThan(90 * 60_000);
  expect(trip.assumptions).toEqual(
    expect.arrayContaining(["sight_hours", "sight_location", "visit_length", "hotel_location"]),
  );
});
