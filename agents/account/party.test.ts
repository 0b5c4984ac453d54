import { describe, expect, it, onTestFinished } from "vitest";
import { registry } from "@/agents";
import { startTrace } from "@/lib/platform/trace/tracer";
import { toolbox } from "@/lib/protocols/mcp/client";
import { cancelOrder, confirmOrder, listOrders } from "@/lib/travel/booking";
import { hotel, peopleOf, tour, train, useShop, yuan } from "@/test/booking";
import { startChat, withSettings } from "@/test/chat";
import { scriptedModel } from "@/test/model";
import { NOW } from "@/test/runtime";

const shop = useShop();
const TOURS = "1月20日昆明的旅行团";
const TRAINS = "trains from Hangzhou to Ningbo on January 20";
const fares = [{ seat: "second", price: yuan(100), childPrice: 5000, infantPrice: 0, units: 30 }];

async function open(runtime = shop.runtime, inn = hotel()) {
  const later = train({ code: "G3", fares, schedule: { startMinute: 15 * 60, minutes: 60 } });
  const ids = { tour: await shop.sell(tour()), train: await shop.sell(train({ fares })) };
  for (const draft of [later, inn]) await shop.sell(draft);
  const actor = await shop.person();
  const { say } = await startChat(runtime, actor.userId);
  async function talk(...texts) {
    let last;
    for (const text of texts) last = await say(text);
    return last;
  }
  const holds = async () => (await listOrders(runtime, actor)).filter(({ status }) => status === "held");
  const totals = async () => (await holds()).map(({ total }) => total.amount / 100);
  return { ids, actor, say, talk, holds, totals };
}

describe("a party in words", () => {
  it.each([
    [[TOURS, "两个大人一个6岁小孩", "那就订吧"], 8000],
    [[TOURS, "订第一个，2大1小，孩子1岁"], 6300],
    [[TOURS, "我一个人，不拼房", "订第一个"], 3800],
    [[TOURS, "book it for 2, both with the single supplement"], 7600],
    [[TOURS, "单房差多少钱？", "订第一个"], 3000],
    [[TOURS, "那我要单住，帮我订上"], 3800],
    [[TOURS, "不是1个人！是3个大人，其中1个单住。帮我订"], 9800],
    [[TOURS, "三个人两间房，订吧"], 9800],
    [[TOURS, "I want a single room, book it"], 3800],
    [[TOURS, "订第一个，两大两小，都是8岁", "怎么有两个8岁的？只有我女儿8岁，另外三个是大人"], 11000],
    [[TOURS, "订第一个，两个人", "重新订：3个大人1个8岁小孩"], 11000],
    [[TOURS, "我一个人，不拼房", TRAINS, "book the first one"], 100],
    [[TRAINS, "book the first for me, my wife and our 4 year old"], 200],
    [[TRAINS, "book the first for 2 adults and two kids, 3 and 9"], 250],
    [["1月20日杭州的酒店，两大一小", "订第一个"], 600],
    [[TOURS, "订第一个，两大一小", "6岁"], 8000],
    [[TRAINS, "book the first for me and my son", "he's 6"], 150],
    [[TRAINS, "book the first for 2 adults and 2 kids", "4 and 9"], 250],
    [[TRAINS, "book the first for 2 adults and 2 kids", "both 7"], 300],
    [[TRAINS, "订第一个，两大两小", "14岁", "不满1岁"], 300],
    [["订1月20日G1二等座，两大一小", "7"], 250],
    [[TOURS, "订第一个", "加一个单房差"], 3800],
    [[TOURS, "订第一个，加单房差", "不要单房差了"], 3000],
    [[TOURS, "订第一个，加单房差", "改成两个人"], 6000],
    [[TRAINS, "订第一个，三个人", "其中一个是7岁小孩"], 250],
    [[TRAINS, "订第一个，两个大人一个6岁小孩", "不对，孩子是5岁"], 200],
    [[TRAINS, "book the first for 2", "my daughter is coming too", "9"], 250],
    [[TRAINS, "订第一个，两个大人一个6岁小孩", "订第一个"], 250],
  ])("%j leaves one hold, of ¥%i", async (texts, total) => {
    const { talk, totals } = await open();
    await talk(...texts);
    expect(await totals()).toEqual([total]);
  });

  it("keeps the open hold while it asks an age, and offers every age to tap", async () => {
    const { talk, totals } = await open();
    const { text, suggestions } = await talk(TRAINS, "订第一个，两个人", "再加一个小孩");
    expect([text, suggestions.length, await totals()]).toEqual([expect.stringContaining("几岁"), 18, [200]]);
  });

  it.each(["改成25个人", "make it 120 people"])("sends %s to the shop, and keeps the open hold", async (text) => {
    const { talk, totals } = await open();
    expect((await talk(TRAINS, "订第一个，两个人", text)).text).toMatch(/商家的工作人员|the shop's staff/);
    expect(await totals()).toEqual([200]);
  });

  it("tells a search's total, and keeps the children unless the party shrinks", async () => {
    const { say } = await open();
    expect((await say(`${TOURS}，两个大人一个6岁小孩`)).text).toMatch(/儿童¥2,000.*3人共¥8,000/);
    expect((await say(TRAINS)).steps[0].args).toMatchObject({ count: 3, children: [6] });
    expect((await say("make it 4 people")).brief).toMatchObject({ count: 4, children: [6] });
    const { steps, brief } = await say("make it 2 people");
    expect([steps[0].args.children, brief.children]).toEqual([undefined, undefined]);
  });

  it("goes on from the party of a Book form", async () => {
    const { ids, say, totals } = await open();
    await say(TOURS);
    const offers = [{ id: ids.tour(), count: 2, children: [6], extras: ["single"] }];
    await say("订这个", { request: { skill: "book", args: { offers } } });
    expect(await totals()).toEqual([5800]);
    await say("不对，孩子是1岁");
    expect(await totals()).toEqual([4100]);
  });

  it("changes to another train with those who are still on the order", async () => {
    const { actor, talk, holds } = await open();
    const [{ id, lines }] = (await talk(TRAINS, "订第一个，三个大人一个6岁小孩")).orders;
    await confirmOrder(shop.runtime, actor, id, { travellers: peopleOf(4) });
    await cancelOrder(shop.runtime, actor, id, { lines: [lines[0].id] });
    await talk("改签到下午的车", "订G3");
    expect(await holds()).toMatchObject([
      { replaces: { orderId: id }, items: [{ offer: { code: "G3" }, count: 3, children: [6] }] },
    ]);
  });
});

describe("rooms in words", () => {
  const FOUR = "1月20日杭州的酒店，4个大人两间房";
  const FAMILY = "1月20日杭州的酒店，两大一小，孩子6岁";
  const room = (seat, zh, en, price, capacity) => ({ seat, name: { zh, en }, price: yuan(price), capacity, units: 50 });
  function inn() {
    const fares = [
      room("double", "大床房", "Double room", 300, 2),
      room("twin", "双床房", "Twin room", 340, 2),
      room("family", "家庭房", "Family room", 500, 3),
    ];
    return open(shop.runtime, hotel({ fares }));
  }

  it.each([
    [[FOUR, "就第一个吧，一间大床一间双床"], 640],
    [[FOUR, "订第一个，大床房2间，双床房1间"], 940],
    [[FOUR, "订第一个", "改成大床双床各一间"], 640],
    [[FOUR, "book two twins at the first one"], 680],
    [[FOUR, "book the first one, a king and a twin"], 640],
    [[FOUR, "订第一个，每人一间"], 1200],
    [[FOUR, "要大床房", "还是标间", "订第一个"], 680],
    [[FOUR, "订第一个，一间大床一间套房"], undefined],
    [[FAMILY, "订第一个"], 500],
    [[FAMILY, "一间双床房就行", "订第一个"], 340],
    [[FAMILY, "订第一个大床房", "一间就行"], 300],
  ])("%j holds ¥%s", async (texts, total) => {
    const { talk, totals } = await inn();
    await talk(...texts);
    expect(await totals()).toEqual(total ? [total] : []);
  });

  it("confirms two types of room as one order", async () => {
    const { actor, talk } = await inn();
    const [{ id }] = (await talk(FOUR, "订第一个，一间大床一间双床")).orders;
    await confirmOrder(shop.runtime, actor, id, { travellers: peopleOf(2) });
    expect(await listOrders(shop.runtime, actor)).toMatchObject([{ status: "confirmed", total: yuan(640) }]);
  });

  it("says when the beds are too few for the party as it is now", async () => {
    const { talk } = await inn();
    expect((await talk(FAMILY, "订第一个，一间双床房")).text).toContain("可住2人，你们一行3人");
    expect((await talk("改成两个人，一间大床房")).text).toMatch(/^(?!.*可住).*大床房 × 1/s);
  });
});

it("says why a child pays as an adult, in a search and in its hold", async () => {
  const { say } = await open();
  for (const text of [`${TOURS}，两个大人一个12岁小孩`, "订第一个"])
    expect((await say(text)).text).toContain("12岁按成人价");
});

it("takes a model's party from the brief, and holds a corrected one in place of the first", async () => {
  const model = await scriptedModel();
  onTestFinished(model.stop);
  const { say, talk, totals } = await open(withSettings(shop.runtime, { ...model.settings, PLANNER: "model" }));
  const book = { skill: "book", offers: ["A#1"] };
  model.follow({
    planner: [
      { brief: { count: 3, children: [null] }, steps: [{ skill: "tour", city: "昆明", date: "2027-01-20" }] },
      { steps: [book] },
      { brief: { children: [6] }, steps: [book] },
      { brief: { singles: 1 }, steps: [book] },
    ],
  });
  expect((await talk(`${TOURS}，两大一小`, "那就订吧")).text).toContain("几岁");
  await say("6岁");
  expect(await totals()).toEqual([8000]);
  await say("加一个单房差");
  expect([await totals(), model.leftovers()]).toEqual([[8800], []]);
});

it("holds children and extras by an order tool, and names the field when an age is missing", async () => {
  const { ids, actor } = await open();
  const call = (input) =>
    toolbox(shop.runtime, registry.tools).call(
      { name: "order_tour_group", input: { offer_id: ids.tour(), number: 2, ...input } },
      { userId: actor.userId, locale: "en", timeZone: "UTC" },
      new AbortController().signal,
      startTrace("test", NOW).root,
    );
  expect((await call({ children: [6], extras: ["single"] })).found.items[0].total).toEqual(yuan(5800));
  expect(await call({ children: [null] })).toMatchObject({ field: "children" });
});

it("counts a single supplement in a search's total, and holds for all of us", async () => {
  const { talk, totals } = await open();
  expect((await talk(`${TOURS}，3个大人，其中一个人要单住`)).text).toContain("3人共¥9,800（含单房差）");
  await talk("ok book the first for all of us");
  expect(await totals()).toEqual([9800]);
});
