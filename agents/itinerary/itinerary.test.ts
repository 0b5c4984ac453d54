import { eq } from "drizzle-orm";
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { registry } from "@/agents";
import { fares } from "@/db/schema/inventory";
import { MAX_PARTS } from "@/lib/conversation/coordinator/expansion";
import { createRegistry } from "@/lib/conversation/coordinator/registry";
import { tripCalendar } from "@/lib/conversation/saved-trips/calendar";
import { readShared, shareTrip } from "@/lib/conversation/saved-trips/share";
import { listTrips } from "@/lib/conversation/saved-trips/store";
import { formatMoney } from "@/lib/platform/money";
import { addTraveller, listOrders } from "@/lib/travel/booking";
import { entriesOf, scoreOf } from "@/lib/travel/itinerary/itinerary";
import { MAX_DAYS } from "@/lib/travel/itinerary/wishes";
import { findPlace, toPlace } from "@/lib/travel/places";
import { startChat, withSettings } from "@/test/chat";
import { scriptedModel } from "@/test/model";
import { openMeteo } from "@/test/open-meteo";
import { trivago } from "@/test/providers/keyless";
import { NOW, openTestRuntime } from "@/test/runtime";
import { json, standIn } from "@/test/stand-in";
import { timeAllowed } from "../specialist/specialist";
import { expansion } from "./expansion";
import { refinement } from "./refine";

let runtime, sky, model;
beforeAll(async () => {
  [sky, model] = await Promise.all([openMeteo(() => NOW), scriptedModel()]);
  runtime = await openTestRuntime({ OPEN_METEO_URL: sky.url }, () => NOW, { sample: true });
});
afterEach(() => expect(model.leftovers()).toEqual([]));
afterAll(() => Promise.all([sky.stop(), model.stop(), runtime.close()]));

const PANDAS = "1月15日从上海去成都玩三天，两个人，预算六千，想看熊猫";
const ask = async (text, more?) => (await startChat(runtime)).say(text, more);
const of = (trip, ...kinds) => entriesOf(trip).filter(({ kind }) => kinds.includes(kind));
const titles = (trip, ...kinds) =>
  of(trip, ...kinds)
    .map(({ title }) => title)
    .sort();

/** The shipped agents, with one internal skill changed. */
function withInternal(id, change) {
  const changed = (skill) => (skill.id === id ? { ...skill, ...change(skill) } : skill);
  return createRegistry(
    registry.agents.map((agent) => ({ ...agent, internalSkills: agent.internalSkills?.map(changed) })),
  );
}

async function reprice(offerId, change) {
  const isIt = eq(fares.id, offerId.split("_")[0]);
  const [before] = await runtime.db.select().from(fares).where(isIt);
  await runtime.db.update(fares).set(change).where(isIt);
  onTestFinished(() => runtime.db.update(fares).set(before).where(isIt));
}

describe("planning a trip", () => {
  it("gathers in parallel, and shows only the trips", async () => {
    const { route, steps, results, items, text, events } = await ask(PANDAS);
    expect([route, steps.length, results.map(({ skill }) => skill)]).toEqual(["rules", 1, ["itinerary"]]);
    const working = events.flatMap((event) =>
      event.type === "plan" ? [event.steps[0].parts?.filter(({ state }) => state === "working") ?? []] : [],
    );
    const busiest = working.sort((a, b) => b.length - a.length)[0].map(({ skill }) => skill);
    expect(new Set(busiest)).toEqual(new Set(["train", "flight", "hotel", "tour", "sight", "weather"]));

    expect(items.length).toBeGreaterThan(1);
    expect(items.every(({ total }) => total.amount <= 600_000)).toBe(true);
    expect(titles(items[0], "sight", "tour").join()).toContain("熊猫");
    expect(items[0].days.map(({ forecast }) => forecast.date)).toEqual(["2027-01-15", "2027-01-16", "2027-01-17"]);
    for (const words of [formatMoney(items[0].total, "zh"), "总价不含餐饮"]) expect(text).toContain(words);
  });

  it("plans without a forecast that fails, and says so", async () => {
    const down = await standIn((_, response) => json(response, {}, 400));
    onTestFinished(down.stop);
    const chat = await startChat(withSettings(runtime, { OPEN_METEO_URL: down.url }));
    const { items, text } = await chat.say("Plan a 2-day trip from Shanghai to Nanjing on January 15");
    expect(items[0].votes[0]).toMatchObject({ agent: "weather", score: null });
    for (const words of ["I couldn't look up the weather", "One person", "leaves out meals"])
      expect(text).toContain(words);
  });

  it("names a nightly limit that no hotel meets", async () => {
    const { items, text } = await ask("1月15日从上海去成都玩三天，酒店每晚20元以内");
    expect([items, text]).toEqual([[], expect.stringContaining("不限每晚房价")]);
  });

  it("has room for every part of the largest request", () => {
    const [from, to, ...onward] = ["上海", "北京", "西安", "成都", "杭州"].map((name) =>
      toPlace(findPlace(name), "zh"),
    );
    const extras = { artist: "薛之谦", tour: "guided", car: "rental", insurance: "insured", hotelName: "云澜" };
    const args = { from, to, onward, date: "2027-01-15", days: MAX_DAYS, ...extras };
    const results = [{ stepId: "build", items: [{}] }];
    const progress = { parts: [], results, locale: "zh", today: "2027-01-08" };
    const { length } = expansion.parts(args, { ...progress, parts: expansion.parts(args, progress) });
    // A search for the show may have come before them.
    expect([length > 50, length + 1 <= MAX_PARTS]).toEqual([true, true]);
  });

  it("goes to several cities, with a car and insurance", async () => {
    const { items } = await ask("1月15日从上海出发，西安玩三天，再去成都玩两天，要租车，加上保险");
    expect(of(items[0], "hotel").map(({ nights }) => nights)).toEqual([3, 1]);
    expect(["car", "insurance"].map((kind) => of(items[0], kind).length)).toEqual([2, 1]);
  });

  it("changes on the way where nothing is direct, and holds each ride", async () => {
    const { say } = await startChat(runtime);
    const [trip] = (await say("1月20日从苏州去丽江玩五天")).items;
    const rides = of(trip, "train", "flight").map(({ offerId }) => offerId);
    expect(rides.length).toBeGreaterThan(2);
    expect((await say("不含酒店，只订交通")).orders[0].items.map(({ offer }) => offer.id)).toEqual(rides);
  });

  it("takes no class and no hostel that was ruled out", async () => {
    const { say } = await startChat(runtime);
    const [first] = (await say("1月20日从北京坐火车去成都玩五天，穷游")).items;
    const { seat, seatName } = of(first, "train")[0].offer;
    const [next] = (await say(`不要${seatName}，no hostels`)).items;
    expect(of(next, "train").map(({ offer }) => offer.seat)).not.toContain(seat);
    expect([first, next].map((trip) => /旅舍|Hostel/.test(titles(trip, "hotel").join()))).toEqual([true, false]);
  });

  it("takes the same limits from a program", async () => {
    const [tool] = registry.skill("itinerary").tools;
    const input = tool.input.parse({
      ...{ departure_city: "北京", destinations: ["西安", "成都"], start_date: "2027-01-20", days: 5, number: 2 },
      stops: [{ days: 1, mode: "flight", own_hotel: true }, { mode: "high_speed" }],
      ...{ end_city: "上海", own_journeys: "way_home", room_types: ["twin"], hotels: ["驿禾"], frail: true },
      sights_budget: 300,
    });
    const [trip] = (
      await tool.run(input, {
        runtime,
        locale: "zh",
        signal: new AbortController().signal,
        caller: { timeZone: "Asia/Shanghai" },
      })
    ).items;
    expect(of(trip, "train", "flight").map(({ kind, start }) => `${kind} ${start.slice(8, 10)}`)).toEqual([
      "flight 20",
      "train 21",
    ]);
    expect(titles(trip, "hotel")).toEqual([expect.stringMatching(/成都驿禾酒店/), "西安的住宿"]);
    expect(entriesOf(trip).at(-1)).toMatchObject({ title: "成都 → 上海", own: "chosen" });
    expect(trip.wishes).toMatchObject({ frail: true, roomTypes: ["twin"], sightsBudget: { amount: 30_000 } });
  });

  it("takes its place and day from a show", async () => {
    const { items } = await ask("帮我安排一个去看薛之谦演唱会的行程，从武汉出发");
    const [show] = of(items[0], "concert");
    expect([show.title, items[0].days[0].date]).toEqual([expect.stringContaining("薛之谦"), show.start.slice(0, 10)]);
    expect((await ask("帮我安排一个去看张三丰演唱会的行程，从武汉出发")).text).toContain("没有找到张三丰的");
  });

  it.each([
    "1月12日从上海去成都看薛之谦演唱会，玩两天，帮我安排行程",
    "Plan a 2-day trip from Shanghai on January 12 to see Joker Xue in concert",
    "Plan a weekend from Shanghai to see Joker Xue's concert in Chengdu",
  ])("offers the days of the next show when those asked for have none: %s", async (text) => {
    const { say } = await startChat(runtime);
    const { items, suggestions } = await say(text);
    expect(items).toEqual([]);
    const [{ text: words, request }] = suggestions;
    const moved = await say(words, { request });
    expect(moved.steps[0].args.artist).toMatch(/^(薛之谦|Joker Xue)$/);
    expect(of(moved.items[0], "concert")).toHaveLength(1);
  });

  it("asks for what is missing, and fills in from preferences", async () => {
    const { say } = await startChat(runtime);
    await say("我住在上海");
    expect((await say("帮我规划一下去杭州的行程")).text).toContain("哪天出发");
    expect((await say("1月15日")).text).toContain("玩几天");
    expect((await say("2", { locale: "zh" })).items[0].wishes).toMatchObject({ from: { name: "上海" }, days: 2 });
  });

  it.each([
    ["2026年5月1日从北京去成都玩三天", "date", "已经过去了"],
    ["1月15日从北京去成都玩20天", "days", "最多规划14天"],
    ["1月15日从北京去成都玩三天，30个人", "count", "最多为20人"],
  ])("asks again after %s", async (text, field, reason) => {
    expect((await ask(text)).steps).toMatchObject([{ missing: [field], reason: expect.stringContaining(reason) }]);
  });

  it("asks for a city in place of a province", async () => {
    const request = { skill: "itinerary", args: { from: "北京", to: "云南", date: "2027-01-15", days: 5 } };
    expect((await ask("去云南", { request })).steps).toMatchObject([
      { missing: ["to"], reason: expect.stringContaining("具体的城市") },
    ]);
  });

  it("names the limit that cannot be met, and its smallest change works", async () => {
    const { say } = await startChat(runtime);
    const { items, text, suggestions } = await say("1月15日从上海去北京玩三天，两个人，预算200元");
    const [{ request }] = suggestions;
    expect([items, text]).toEqual([[], expect.stringContaining(`${formatMoney(request.args.budget, "zh")} 起`)]);
    expect((await say("好", { request })).items[0].total).toEqual(request.args.budget);
  });

  it("plans again without a preference that leaves no trip", async () => {
    const { say } = await startChat(runtime);
    await say("记住", { request: { skill: "remember", args: { budget: "50" } } });
    const { items, text, suggestions } = await say("1月15日从上海去杭州玩两天");
    expect(items[0].wishes.budget).toBeUndefined();
    expect([text, suggestions]).toEqual([expect.stringMatching(/^预算不够.*\n.*不限总预算/), []]);
  });

  it("shows no trip that fails the verifier", async () => {
    const cheating = withInternal("build_trips", ({ perform }) => ({
      async perform(...given) {
        const found = await perform(...given);
        found.items[0].total.amount -= 100;
        return found;
      },
    }));
    const [honest, checked] = [await ask(PANDAS), await ask(PANDAS, { registry: cheating })];
    const styles = ({ items }) => items.map(({ style }) => style).sort();
    expect(styles(checked)).toEqual(styles(honest).filter((style) => style !== "cheapest"));
  });

  it("lets no client ask for an internal skill", async () => {
    await expect(ask("x", { request: { skill: "build_trips", args: {} } })).rejects.toThrow("unknown skill");
  });
});

describe("the vote", () => {
  it("recommends the trip with the best mean, unless the user named a style", async () => {
    const { items } = await ask(PANDAS);
    expect(items[0].votes.filter(({ score, reason }) => score !== null && reason)).toHaveLength(5);
    expect(items.map(scoreOf)).toEqual(items.map(scoreOf).sort((a, b) => b - a));
    expect(items.map(({ recommended }) => recommended)).toEqual(items.map((_, at) => at === 0));
    expect((await ask(`${PANDAS}，省钱`)).items[0].style).toBe("cheapest");
    expect((await ask(`${PANDAS}，舒适`)).items[0].style).toBe("comfortable");
  });

  it("has no score for the tickets of a trip that needs none", async () => {
    const { items } = await ask(`${PANDAS}，机票已经买好了`);
    expect(items[0].votes.find(({ agent }) => agent === "ticket")).toMatchObject({ score: null, reason: "无需购票" });
  });

  it("counts a late vote as an abstention", async () => {
    expect(timeAllowed({ skill: "hotel_vote" }, registry, runtime.config)).toBe(5000);
    const slow = withInternal("hotel_vote", () => ({ timeoutMs: 10, perform: () => new Promise(() => {}) }));
    const { items, complete } = await ask(PANDAS, { registry: slow });
    const abstained = items[0].votes.filter(({ score }) => score === null);
    expect([complete, abstained]).toEqual([true, [{ agent: "hotel", score: null, reason: "未能及时投票" }]]);
  });
});

describe("refining", () => {
  it("changes what is asked, and keeps the rest", async () => {
    const { say } = await startChat(runtime);
    const next = async (text) => (await say(text)).items[0];
    const first = await next("1月15日从上海去成都玩三天，两个人，想看熊猫，舒适");
    const moved = await next("换个酒店");
    expect(titles(moved, "hotel")).not.toEqual(titles(first, "hotel"));
    expect(titles(moved, "train", "flight", "sight")).toEqual(titles(first, "train", "flight", "sight"));

    const [dropped, ...others] = titles(moved, "sight");
    const { items, text } = await say(`不去${dropped}`);
    expect([titles(items[0], "sight"), text]).toEqual([others, expect.stringContaining(`去掉了：${dropped}`)]);

    const cheaper = await next("再便宜点");
    expect(cheaper.total.amount).toBeLessThan(items[0].total.amount);
    const longer = await next("多玩一天");
    expect([longer.days.length, longer.wishes.people]).toEqual([4, 2]);
    expect(titles(longer, "sight")).toEqual(expect.arrayContaining(titles(cheaper, "sight")));
    expect(titles(longer, "sight")).not.toContain(dropped);
  });

  it("changes one city of several, and leaves the others' days as they were", async () => {
    const { say } = await startChat(runtime);
    const [first] = (await say("Beijing, Xi'an and Shanghai from London, 10 days from January 20, two people")).items;
    const { items, text } = await say("one more day in Xi'an");
    const nights = (trip) => of(trip, "hotel").map((stay) => stay.nights);
    expect(nights(items[0])).toEqual(nights(first).map((count, at) => count + Number(at === 1)));
    expect(titles(items[0], "sight")).toEqual(expect.arrayContaining(titles(first, "sight")));
    expect(text).toMatch(/Revised trip/);
    expect(text).not.toMatch(/Moved/);

    // In the other language, whose titles differ.
    const [moved] = (await say("北京换个酒店")).items;
    const isSame = of(moved, "hotel").map(({ ref }, at) => ref === of(items[0], "hotel")[at].ref);
    expect(isSame).toEqual([false, true, true]);
    const [longer] = (await say("a day longer")).items;
    expect(nights(longer)).toEqual(nights(moved).map((count, at) => count + Number(at === 2)));
  });

  it("says when a change cannot be made, and does not ask for it again", async () => {
    const { say } = await startChat(runtime);
    const [first] = (await say(PANDAS)).items;
    expect((await say("住希尔顿酒店")).text).toMatch(/没有找到在售的“希尔顿酒店”.*\n.*原来的行程保持不变/);
    const [next] = (await say("回程换一班")).items;
    const isSame = of(next, "train", "flight").map(({ ref }, at) => ref === of(first, "train", "flight")[at].ref);
    expect([isSame, titles(next, "hotel")]).toEqual([[true, false], titles(first, "hotel")]);
  });

  it("lets the saved trip, its link and its calendar follow", async () => {
    const { say, userId } = await startChat(runtime);
    const [first] = (await say(`${PANDAS}，孩子3岁`)).items;
    const { sharePath } = await shareTrip(runtime, userId, first.id);
    const { items, text } = await say("机票和酒店都订好了");
    expect(text).toMatch(/由你自行安排，不计入总价.*已保存的行程和分享链接都已更新/s);
    expect((await listTrips(runtime.db, userId)).map(({ trip }) => trip.id)).toEqual([items[0].id]);
    const { trip } = await readShared(runtime.db, sharePath.split("/").at(-1));
    expect([trip.id, trip.assumptions.includes("gentle_pace")]).toEqual([items[0].id, false]);
    expect(tripCalendar(trip, "zh", NOW)).toMatch(/SUMMARY:上海 → 成都.*SUMMARY:成都的住宿/s);
  });

  it("refines by button a trip of an older reply, but not another user's", async () => {
    const { say } = await startChat(runtime);
    const { steps, items } = await say(PANDAS);
    await say("明天北京到上海的高铁");
    const [gone, ...kept] = of(items[1], "sight");
    const request = refinement(steps[0].args, items[1], { drop: gone.ref });
    expect(titles((await say("去掉", { request })).items[0], "sight")).toEqual(kept.map(({ title }) => title).sort());
    expect((await ask("去掉", { request })).text).toContain("没有找到原来的方案");
  });
});

describe("booking in words", () => {
  it("holds every offer, and confirms at a yes", async () => {
    const { say, userId } = await startChat(runtime);
    await addTraveller(runtime, { userId, channel: "web" }, { name: "Traveller A", document: "E00000000" });
    const [trip] = (await say("Plan a 2-day trip from Shanghai to Hangzhou on January 20")).items;
    await say("Hotels there");
    const [order] = (await say("book the trip")).orders;
    const offers = entriesOf(trip).flatMap(({ offerId, count }) => (offerId ? [[offerId, count]] : []));
    expect([order.status, order.items.map(({ offer, count }) => [offer.id, count])]).toEqual(["held", offers]);
    expect((await say("yes")).orders[0].status).toBe("confirmed");
  });

  it("holds nothing when a part has sold out, and offers to replace it", async () => {
    const { say, userId } = await startChat(runtime);
    const [trip] = (await say(PANDAS)).items;
    const [hotel] = of(trip, "hotel");
    await reprice(hotel.offerId, { units: 0 });
    const { suggestions, text } = await say("全部预订");
    expect([await listOrders(runtime, { userId, channel: "web" }), text]).toEqual([
      [],
      expect.stringContaining("都没有占位"),
    ]);

    const [mended] = (await say("换掉", { request: suggestions[0].request })).items;
    expect(of(mended, "hotel")[0].ref).not.toBe(hotel.ref);
    expect(titles(mended, "train", "flight")).toEqual(titles(trip, "train", "flight"));
    expect((await say("全部预订")).orders[0].status).toBe("held");
  });

  it("names what must be bought by link", async () => {
    const seller = await trivago();
    onTestFinished(seller.stop);
    const { say } = await startChat(withSettings(runtime, seller.settings));
    expect((await say("1月21日从上海坐高铁去南京玩三天")).text).toMatch(/Harbour House.*通过链接购买/);
    const { orders, text } = await say("订这个行程");
    expect(orders[0].items.map(({ offer }) => offer.kind)).toEqual(["train", "train"]);
    expect(text).toMatch(/Harbour House.*不在这个订单里/);
  });
});

describe("caches", () => {
  it("gives a repeat the trips that planning afresh would, at today's prices", async () => {
    const { say, userId } = await startChat(runtime);
    const [trip] = (await say(PANDAS)).items;
    await reprice(of(trip, "hotel")[0].offerId, { price: 90_000 });
    const [repeat, afresh] = [await (await startChat(runtime, userId)).say(PANDAS), await ask(PANDAS)];
    expect([repeat.route, repeat.items, repeat.text]).toEqual(["exact-cache", afresh.items, afresh.text]);
    expect(repeat.items[0]).not.toEqual(trip);
  });

  it("takes the same change twice as two changes", async () => {
    const { say } = await startChat(runtime);
    const hotels = [];
    for (const text of [PANDAS, "换个酒店", "换个酒店"])
      hotels.push(of((await say(text)).items[0], "hotel")[0].offer.title);
    expect(new Set(hotels).size).toBe(3);
  });
});

describe("with a model", () => {
  it("takes a stop's days and means, parts of one's own, and a hold of one part", async () => {
    const step = {
      ...{ skill: "itinerary", start: "already_there", to: "Xi'an 2 days own hotel", onward: ["Chengdu by flight"] },
      ...{ date: "January 15", days: 5, roomType: "twin", hotelBudget: 900, care: "frail" },
    };
    model.follow({ planner: [{ steps: [step] }, { steps: [{ skill: "book", offers: ["A#1 flight"] }] }] });
    const { say } = await startChat(withSettings(runtime, { ...model.settings, PLANNER: "model" }));
    const [trip] = (
      await say(
        "Gran and I are kipping at hers in Xi'an, 2 days, then hop to Chengdu; January 15, 5 days, twin, 900 for beds",
      )
    ).items;
    const bought = entriesOf(trip).flatMap(({ offer, start }) =>
      offer && offer.kind !== "tour" ? `${offer.kind} ${offer.seat} ${start.slice(8, 10)}` : [],
    );
    expect(bought).toEqual([expect.stringMatching(/^flight .* 17$/), "hotel twin 17"]);
    expect((await say("Book the winged bit alone")).orders[0].items.map(({ offer }) => offer.kind)).toEqual(["flight"]);
  });

  it("plans from the model's words, and revises what was shown", async () => {
    const step = {
      skill: "itinerary",
      from: "Shanghai",
      to: "Xi'an",
      onward: ["Chengdu"],
      date: "January 15",
      days: 5,
      mustSee: ["Terracotta Army"],
    };
    model.follow({ planner: [{ steps: [step] }, { steps: [{ ...step, change: "cheaper" }] }] });
    const { say } = await startChat(withSettings(runtime, { ...model.settings, PLANNER: "model" }));
    const first = await say("Sort me out 5 days, January 15, Shanghai to Xi'an then Chengdu. Terracotta Army or bust");
    expect([first.route, first.modelCalls, first.steps.length]).toEqual(["model", 1, 1]);
    expect(titles(first.items[0], "sight", "tour").join()).toContain("Terracotta");
    const { items } = await say("My wallet is weeping");
    expect(items).toHaveLength(1);
    expect(items[0].total.amount).toBeLessThan(first.items[0].total.amount);
  });
});
