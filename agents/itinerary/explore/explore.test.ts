import { afterAll, beforeAll, expect, it } from "vitest";
import { planIdea } from "@/lib/conversation/coordinator/plan-idea";
import { formatMoney } from "@/lib/platform/money";
import { addDays } from "@/lib/platform/time";
import { startChat, withSettings } from "@/test/chat";
import { scriptedModel } from "@/test/model";
import { openMeteo } from "@/test/open-meteo";
import { brief } from "@/test/reading";
import { NOW, openTestRuntime } from "@/test/runtime";

let runtime, sky;
beforeAll(async () => {
  sky = await openMeteo(() => NOW);
  runtime = await openTestRuntime({ OPEN_METEO_URL: sky.url, GUEST_BOOKING: "1" }, undefined, { sample: true });
});
afterAll(async () => {
  sky.stop();
  await runtime.close();
});

const ASK = "where can two of us go from Shanghai for three days from January 15 on 4000 yuan?";
const names = ({ items }) => items.map(({ place }) => place.name);

it("answers about an idea, searches in its place, and plans it by name", async () => {
  const chat = await startChat(runtime);
  const { items } = await chat.say(ASK);
  const [first, second] = names({ items });
  expect((await chat.say("how much is the second?")).text).toContain(
    `(${second}): ${formatMoney(items[1].total, "en")} in all`,
  );
  expect(brief(await chat.say("what's the weather like in the first?"))).toBe(
    `weather city=${first} date=01-15 endDate=01-17`,
  );
  const trip = await chat.say(`${second} sounds good`);
  expect(brief(trip)).toBe(`itinerary from=Shanghai to=${second} date=01-15 days=3 count=2 budget=4000CNY`);
  // "It" is now the trip.
  expect((await chat.say("book it")).orders).toMatchObject([{ status: "held" }]);
});

it("gives others that were not shown, and the usual weather of a month that has no forecast", async () => {
  const chat = await startChat(runtime);
  const seen = [
    ...names(await chat.say("上海出发去哪玩")),
    ...names(await chat.say("还有别的吗")),
    ...names(await chat.say("换一批")),
  ];
  expect(new Set(seen).size).toBe(12);
  const { items } = await chat.say("4月呢");
  expect((await chat.say("第一个天气怎么样")).text).toContain(`4月白天通常${items[0].usualHigh}°C左右`);
  expect(brief(await chat.say("第二个的酒店"))).toBe(`hotel city=${items[1].place.name} date=04-02 endDate=04-04`);
});

it("plans nothing on a refusal or a question, and comes back to the ideas after another search", async () => {
  const chat = await startChat(runtime);
  const [first] = names(await chat.say("上海出发去哪玩"));
  const rest = await chat.say("不要第一个");
  expect(brief(rest)).toBe(`explore from=上海 exclude=${first}`);
  expect((await chat.say("第二个有什么好吃的")).steps).toMatchObject([
    { skill: "guide", args: { city: { name: names(rest)[1] } } },
  ]);
  await chat.say("第二个的酒店");
  expect(names(await chat.say("换个地方")).filter((name) => [first, ...names(rest)].includes(name))).toEqual([]);
  expect(brief(await chat.say("青岛不错"))).toBe("itinerary from=上海 to=青岛 date=01-15 days=3");
});

it("prices each of two places, and names one that it cannot price", async () => {
  const chat = await startChat(runtime);
  const both = await chat.say("我在武汉，成都和厦门去哪个便宜？1月22号去玩三天");
  expect(names(both).toSorted()).toEqual(["厦门", "成都"]);
  expect(both.items[0].total.amount).toBeLessThan(both.items[1].total.amount);
  const other = await startChat(runtime);
  await other.say("上海出发，成都还是重庆？1月22号去玩六天");
  expect(brief(await other.say("两个都去呢"))).toMatch(/^itinerary from=上海 to=(成都|重庆) .*onward=(成都|重庆)/);
  expect((await chat.say("预算200")).text).toContain("超出了预算");
  expect((await chat.say("成都还是漠河？")).text).toContain("没有找到去漠河");
});

it("prices an idea on other days, and says how that and its trip differ from it", async () => {
  const chat = await startChat(runtime);
  const [idea] = (await chat.say("somewhere warm from Beijing for a week in mid February")).items;
  const later = await chat.say(`${idea.place.name} sounds lovely. Would it be cheaper a week later?`);
  expect(later.items).toMatchObject([{ id: idea.id, date: addDays(idea.date, 7) }]);
  expect(later.text).toMatch(/That is .* before/);
  const trip = await chat.say("ok, plan it day by day");
  expect(trip.steps).toMatchObject([{ skill: "itinerary", args: { date: later.items[0].date, days: 7 } }]);
  expect(trip.text).toContain(`The ${formatMoney(later.items[0].total, "en")} that I gave before`);
});

it("takes a third of a month as roughly when, and a complaint as a refusal", async () => {
  const chat = await startChat(runtime);
  const { items } = await chat.say("北京出发，2月中旬想出国，哪里机票最便宜");
  expect(items.map(({ stops }) => stops.map(({ days }) => days))).toEqual(items.map(() => [3]));
  expect(names(await chat.say(`${items[0].place.name}太远了`))).not.toContain(items[0].place.name);
});

it("plans a route with one tap, on the days that it proposed", async () => {
  const chat = await startChat(runtime);
  const { items, steps } = await chat.say("Ten days in China in April, first time, from London");
  const trip = await chat.say("Plan this trip", { request: planIdea(items[0], steps[0].args) });
  const hotels = trip.items[0].days.flatMap(({ entries }) => entries.filter(({ kind }) => kind === "hotel"));
  const priced = items[0].parts.filter(({ kind }) => kind === "hotel");
  expect(hotels.map(({ offer }) => offer.details.city.name)).toEqual(items[0].stops.map(({ place }) => place.name));
  expect([trip.items[0].days.length, hotels.length]).toEqual([10, priced.length]);
});

it("leaves a leg that is not on sale to the traveller, in the route and in its trip", async () => {
  const chat = await startChat(runtime);
  const [idea] = (await chat.say("10 days in Japan from Shanghai in April")).items;
  expect(idea.leftOut).toEqual(["the way from Tokyo to Osaka"]);
  const [trip] = (await chat.say("plan it")).items;
  expect(trip.days.flatMap(({ entries }) => entries).filter(({ offer }) => offer?.kind === "flight")).toHaveLength(2);
});

it("is started by a model, whose true sentence about it stands and whose invented price does not", async () => {
  const model = await scriptedModel();
  const chat = await startChat(withSettings(runtime, { ...model.settings, PLANNER: "model" }));
  const step = { skill: "explore", from: "Beijing", date: "March", wishes: ["warm", "beach"] };
  model.follow({ planner: [{ steps: [step] }] });
  const [idea] = (await chat.say("I'm sick of the cold in Beijing. Sand, in March?")).items;
  const truth = `${idea.place.name} costs ${formatMoney(idea.total, "en")} in all, and is around ${idea.usualHigh}°C then.`;
  model.follow({ planner: [{ steps: [], focus: ["A#1"], say: `${truth} The flight is only ¥17.` }] });
  const { text } = await chat.say("Is the first worth it?");
  model.stop();
  expect(text).toContain(truth);
  expect(text).not.toContain("¥17.");
});
