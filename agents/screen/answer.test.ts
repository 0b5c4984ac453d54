import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { registry } from "@/agents";
import { type Card, rowsOf } from "@/lib/conversation/chat/screen";
import { chance } from "@/lib/platform/chance";
import { formatMoney } from "@/lib/platform/money";
import { listOrders } from "@/lib/travel/booking";
import { SORTS } from "@/lib/travel/catalogue/sorts";
import { startChat } from "@/test/chat";
import { importText } from "@/test/import";
import { NOW, openTestRuntime } from "@/test/runtime";
import { servedAgent } from "../a2a/served";
import { NOTHING_YET } from "../situation/situation";
import { stateAfter } from "../situation/task-memory";
import { answerAbout } from "./answer";
import { FACTS } from "./facts";

const FILES = {
  train: `车次,出发站,到达站,出发时间,到达时间,席别,票价,余票
G901,西宁,银川,08:00,12:40,二等座,200,50
G901,西宁,银川,08:00,12:40,一等座,320,2
G903,西宁,银川,09:00,13:00,二等座,295,50
G905,西宁,银川,22:00,02:00,二等座,300,50
G907,西宁,银川,23:00,05:00,二等座,90,0
G902,银川,西宁,18:00,22:00,二等座,210,50`,
  hotel: `名称,城市,地址,电话,房型,可住人数,价格,评分,库存,设施
Reed*bank | Inn,绵阳,18 Reedbank Road,0816-555 0118,Double,2,400,4.8,9,"泳池、Parking、No pets"
Teahill,绵阳,,,Family,4,500,4.3,9,
Brocade Inn,成都,,,Double,2,300,4.5,9,`,
  tour: `名称,城市,天数,价格,库存,简介
绵阳两日游,绵阳,2,800,20,第一天游越王楼；第二天逛药王谷，不含机票。
成都一日游,成都,1,200,20,`,
};

let runtime;
beforeAll(async () => {
  runtime = await openTestRuntime({}, () => NOW, { sample: true });
  for (const [kind, file] of Object.entries(FILES))
    expect(await importText(runtime, kind as never, file)).toMatchObject({ faults: [] });
});
afterAll(() => runtime.close());

const WHEN = "2027-01-20";
const TRAINS = { skill: "train", args: { from: "西宁", to: "银川", date: WHEN } };
const HOTELS = { skill: "hotel", args: { city: "绵阳", date: WHEN, endDate: "2027-01-22" } };
const TRIPS = { skill: "itinerary", args: { from: "北京", to: "成都", date: WHEN, days: 3, count: 2 } };

/** A thread with these searches on its screen. Items are named by their code or title, and then their fare. */
async function seeing(...requests) {
  const chat = await startChat(runtime);
  const results = [];
  for (const request of requests) results.push(...(await chat.say("search", { request })).results);
  const items = results.flatMap((result) => result.items);
  const id = (name) => items.find((one) => `${one.code} ${one.title} ${one.seat}`.match(name))?.id ?? name;
  const ask = (names, args = {}, text = "and this?") =>
    chat.say(text, { request: { skill: "inspect", args: { items: names.map(id), ...args } } });
  return { ...chat, results, items, id, ask };
}

describe("a question about one row", () => {
  it.each([
    [["G903"], { facts: ["duration"] }, "(G903): takes 4h."],
    [["G905"], { facts: ["when", "arrival"] }, "(G905): arrives at Yinchuan at 02:00 on Thu, Jan 21."],
    [
      ["G901.*first"],
      { facts: ["price"], count: 3 },
      "¥960 in all for 3 people (First class ¥320 × 3), but only 2 left.",
    ],
    [["G907"], { facts: ["price"] }, "¥90 a person (sold out)."],
    [["G903"], { facts: ["phone", "baggage"] }, "the listing does not give its phone number or baggage."],
  ])("of trains: %s %j", async (names, args, ending) => {
    const { text } = await (await seeing(TRAINS)).ask(names, args);
    expect(text.slice(-ending.length)).toBe(ending);
  });

  it("names the row, in the turn's language, with the operator's words as typed", async () => {
    const { ask } = await seeing(HOTELS);
    expect((await ask(["Reed"], { facts: ["phone", "where", "price"] })).text).toBe(
      "No. 1 (Reed\\*bank \\| Inn): the phone number is 0816-555 0118; the address is 18 Reedbank Road; Double ¥400 a night, ¥800 for 2 nights.",
    );
    expect((await ask(["Teahill"], { facts: ["rating", "phone"] }, "它呢")).text).toBe(
      "第2个（Teahill）：评分4.3（满分5分）；资料里没有电话信息。",
    );
  });

  it.each([
    ["swimming pool", "yes, it lists “泳池”."],
    ["游泳池、breakfast", "it lists “泳池”; the listing does not mention “breakfast”."],
    ["free parking", "the listing says “Parking”; the listing does not mention “free”."],
    ["dogs", "the listing says “No pets”."],
  ])("looks for %s in the listing's own words", async (about, answer) => {
    const { text } = await (await seeing(HOTELS)).ask(["Reed"], { about });
    expect(text.split("): ")[1].replace("\nThe shop wrote this only in Chinese.", "")).toBe(answer);
  });

  it("gives one day of a tour, and quotes what it leaves out", async () => {
    const { ask } = await seeing({ skill: "tour", args: { city: "绵阳", date: WHEN } });
    const texts = [];
    for (const args of [{ day: 1 }, { day: 3 }, { about: "含机票吗" }])
      texts.push((await ask(["绵阳两日游"], args, "这个呢")).text.split("：")[1]);
    expect(texts).toEqual([
      "第1天（1月20日周三） 游越王楼。",
      "一共只有2天。",
      "第2天（1月21日周四） 逛药王谷，不含机票。",
    ]);
  });

  it("gives the total and the terms that its hold then has", async () => {
    const chat = await seeing({ ...HOTELS, args: { ...HOTELS.args, count: 3 } });
    const { text, suggestions } = await chat.ask(["Reed"], { facts: ["total", "terms"] });
    const [order] = (await chat.say("book", { request: suggestions[0].request })).orders;
    expect([order.total.amount, order.items[0].count]).toEqual([160_000, 2]);
    expect(text).toContain("¥1,600 in all for 3 people (Double ¥400 × 2 nights × 2 rooms)");
    expect(text).toContain(order.items[0].termsText);

    expect((await chat.ask([order.id], { facts: ["status", "phone", "total"] })).text).toMatch(
      /^Order SV-\w+: on hold, and not booked yet; the phone number is 0816-555 0118; ¥1,600 in all/,
    );
    expect((await chat.ask(["Reed"], { facts: ["price"] })).suggestions).toEqual([]);
  });

  it("takes the party from the brief, and leaves a seller's terms to the seller", async () => {
    const { results, id } = await seeing(TRAINS);
    const items = results[0].items.map((item) => ({ ...item, source: "china-rail", url: "https://www.12306.cn" }));
    const cards: Card[] = [{ ...results[0], items, messageId: "", args: {} }];
    const situation = { ...NOTHING_YET, registry, today: WHEN, locale: "en" as const };
    const told = answerAbout({ items: [id("G903")], facts: ["total", "terms"] } as never, {
      ...situation,
      brief: { count: 3, children: [6] },
      screen: { ...situation.screen, cards },
    });
    expect(told).toEqual({
      lines: [
        expect.stringMatching(/¥885 in all for 3 people .*adult price.*sold through 12306, whose own terms apply/),
      ],
      answers: [],
    });
  });

  it("keeps an id that has the shape of a passport number, and masks a real one", async () => {
    const { steps } = await (await seeing()).ask(["f01334740655680d"], { about: "E12345678" });
    expect(steps[0].args).toEqual({ items: ["f01334740655680d"], about: "E*****678" });
  });

  it("asks which, when it names nothing on the screen", async () => {
    const { ask, say } = await seeing(TRAINS);
    const unnamed = await say("how much", { request: { skill: "inspect", args: { facts: ["price"] } } });
    for (const { text, steps } of [unnamed, await ask(["gone"])])
      expect([text, steps[0].missing]).toEqual([expect.stringContaining("Which one"), ["items"]]);
  });
});

describe("a question about several", () => {
  it("is a table, and the trade between two", async () => {
    const { text } = await (await seeing(TRAINS)).ask(["G901.*second", "G903"]);
    expect(text.replace(/No\. \d+/g, "#").split("\n")).toEqual([
      "| Which | Departure | Arrival | Duration | Price |",
      "| --- | --- | --- | --- | --- |",
      "| # (G901) | 08:00 Xining | 12:40 Yinchuan | 4h 40m | Second class ¥200 a person |",
      "| # (G903) | 09:00 Xining | 13:00 Yinchuan | 4h | Second class ¥295 a person |",
      "",
      "Against #, # costs ¥95 more, is 40m quicker and leaves 1h later.",
    ]);
  });

  it("tells two fares of one row apart", async () => {
    const { text } = await (await seeing(TRAINS)).ask(["G901.*second", "G901.*first"], { facts: ["difference"] });
    expect(text).toMatch(/Against No\. \d+ Second class, No\. \d+ First class costs ¥120 more\.$/);
  });

  it("names ties, and passes over what is sold out", async () => {
    const { ask } = await seeing(TRAINS);
    const all = ["G901.*second", "G903", "G905", "G907"];
    expect((await ask(all, { best: "fastest" })).text).toMatch(/tie as the quickest.\n.*G903.*4h.\n.*G905.*4h.$/);
    expect((await ask(all, { best: "cheapest", facts: ["duration"] })).text).toMatch(
      /cheapest.\n.*G901.*¥200.*4h 40m.$/,
    );
    expect((await ask(all, { best: "best_rated" })).text).toBe("The listings do not say which is the best rated.");
  });

  it('leaves the winner as what "it" means', async () => {
    const { results, id } = await seeing(TRAINS);
    const cards: Card[] = [{ ...results[0], messageId: "", args: {} }];
    const situation = { ...NOTHING_YET, registry, today: WHEN, locale: "en" as const };
    const seen = { ...situation, screen: { ...situation.screen, cards } };
    const args = { items: [id("G903"), id("G905")], best: "latest" };
    const steps = [{ id: "s1", skill: "inspect", args, missing: [], after: [], state: "completed" as const }];
    const told = { ...results[0], skill: "inspect", items: [answerAbout(args as never, seen)] };
    expect(stateAfter(seen, { steps, results: [told] }).screen.focus).toEqual([id("G905")]);
  });

  it("adds up what would be bought together, and not alternatives", async () => {
    const back = { skill: "train", args: { from: "银川", to: "西宁", date: WHEN } };
    const { ask } = await seeing(TRAINS, back);
    const total = { facts: ["total"], count: 2 };
    expect((await ask(["G903", "G902"], total)).text).toContain("Together they come to ¥1,010.");
    expect((await ask(["G903", "G905"], total)).text).not.toContain("Together");
  });
});

describe("a question about a trip", () => {
  it("gives a day's entries with their times, and does not scale its price to another party", async () => {
    const { ask, items } = await seeing(TRIPS);
    const [, trip] = items;
    const { text } = await ask([trip.id], { day: 2 });
    const visits = trip.days[1].entries.filter(({ kind }) => kind === "sight");
    expect(text).toMatch(/^Trip 2 .*Day 2 \(Thu, Jan 21\)/);
    expect(visits).not.toEqual([]);
    for (const { start, end, title } of visits)
      expect(text).toContain(`- ${start.slice(11, 16)}–${end.slice(11, 16)} ${title}`);

    const total = (await ask([trip.id], { count: 5 })).text;
    expect(total).toContain(`${formatMoney(trip.total, "en")} in all for 2 people`);
    expect(total).toContain("for a party of 5 it would have to be planned again");
  });
});

describe("any question", () => {
  it("holds nothing, shows no card, and leaves the search open", async () => {
    const others = ["concert", "car", "tour", "sight"].map((skill) => ({ skill, args: { city: "成都" } }));
    const dated = others.map((one) => (one.skill === "car" ? { ...one, args: { ...one.args, date: WHEN } } : one));
    const chat = await seeing(TRIPS, ...dated, TRAINS);
    expect(chat.results.filter(({ items }) => items.length > 0)).toHaveLength(6);
    const ids = chat.results.map(({ items }) => rowsOf<{ id: string }>(items).map((row) => row.items[0].id));
    for (let round = 0; round < 40; round++) {
      const some = (list, salt, share) => list.filter((_, at) => chance(`${round} ${salt} ${at}`) < share);
      const own = ids[round % ids.length] ?? [];
      const facts = some(Object.keys(FACTS), "facts", 0.1);
      const [best] = some(Object.keys(SORTS), "best", 0.05);
      const args = { facts: facts.length > 0 ? facts : undefined, best, day: some([1, 2, 9], "day", 0.1)[0] };
      const { text, steps, results } = await chat.ask([own[0], ...some(ids.flat(), "items", 0.02)], args);
      expect([steps.map(({ state }) => state), results]).toEqual([["completed"], []]);
      expect(text).not.toMatch(/^$|undefined|NaN|\[object|[:：]\s*[.。]/);
    }
    expect(await listOrders(runtime, { userId: chat.userId, channel: "web" })).toEqual([]);
    expect((await chat.say("the day after tomorrow")).steps).toMatchObject([{ skill: "train" }]);
  }, 120_000);

  it("needs a thread, so it is no tool and no agent by itself", () => {
    expect(registry.skill("inspect").tools).toEqual([]);
    expect(() => servedAgent("screen")).toThrow("no such agent");
  });

  it("has each phrase under one fact", () => {
    const all = Object.values(FACTS).flatMap(({ words = [] }) => words);
    expect(all.filter((word, at) => all.indexOf(word) !== at)).toEqual([]);
  });
});
