import { eq } from "drizzle-orm";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { terms } from "@/db/schema/inventory";
import { ledger, orders } from "@/db/schema/orders";
import { cancelOrder, confirmOrder } from "@/lib/travel/booking";
import { saveProducts } from "@/lib/travel/inventory/save";
import { saveDocument } from "@/lib/travel/knowledge/store";
import { findPlace } from "@/lib/travel/places";
import { updateShop } from "@/lib/travel/shop";
import { peopleOf, yuan } from "@/test/booking";
import { startChat } from "@/test/chat";
import { importText } from "@/test/import";
import { NOW, openTestRuntime } from "@/test/runtime";
import { factsOfOrder } from "../situation/rows-for-model";

const yunnan = (date, adult, child, single) =>
  `YN6,滇西6日纯玩团,昆明,大理、丽江,6,${date},${adult},${child},${single},500,90,火车站南广场,09:30,D1昆明接站;D2石林;D3大理洱海;D4丽江古城;D5玉龙雪山、蓝月谷;D6送站,住宿、5早8正、门票（不含索道）,往返机票,10`;
const TOURS = [
  "线路编号,线路名称,出发城市,途经,天数,团期,成人价,儿童价,单房差,定金,余位,集合地点,集合时间,行程安排,费用包含,费用不含,成团人数",
  yunnan("2027-01-16", 3000, 1800, 800),
  yunnan("2027-02-07", 4500, 2600, 1200),
  yunnan("2027-03-06", 2800, 1700, 700),
  "HB5,哈尔滨冰雪5日游,哈尔滨,,5,2027-01-25,2980,,,,12,,,,,,",
  "JH3,北京到上海高铁双城3日游,北京,,3,2027-01-28,1980,,,,12,,,,,,",
  `SR8,Silk Road 8 Days,Xi'an,Dunhuang,8,2027-04-10,8800,5200,1500,2000,16,Bell Tower,08:00,Day 1 City wall; Day 2 Terracotta Army; Day 4 Mogao Caves,"Hotels, daily breakfast","Flights, lunch and dinner, visa",6`,
].join("\n");
const HOTELS = `名称,城市,房型,价格,库存,开始日期,结束日期
云舍,大理,大床房,380,5,2027-01-09,2027-02-05
云舍,大理,大床房,880,5,2027-02-06,2027-03-01`;
const both = (words) => ({ zh: words, en: words });

let runtime;
beforeAll(async () => {
  runtime = await openTestRuntime({ GUEST_BOOKING: "1", SAMPLE_DATA: "off" });
  expect(await importText(runtime, "tour", TOURS)).toMatchObject({ faults: [] });
  expect(await importText(runtime, "hotel", HOTELS)).toMatchObject({ faults: [] });
  // As release 0.1 stored one: its places are only in its words.
  await saveProducts(runtime.db, "operator", [
    {
      kind: "tour",
      key: "old",
      code: "OLD",
      title: both("桂林山水三日"),
      details: { summary: both("第一天到桂林；第二天游阳朔、旧县村；第三天返程") },
      place: findPlace("广州"),
      schedule: { startMinute: 480, minutes: 3480 },
      fares: [{ seat: "person", price: yuan(900), units: 9 }],
    },
  ]);
});
afterAll(() => runtime.close());

/** The reply to the last of a conversation's messages, which are written with " | " between them. */
async function talk(conversation) {
  const chat = await startChat(runtime);
  let reply;
  for (const text of conversation.split(" | ")) reply = await chat.say(text);
  return { ...reply, chat };
}

describe("finding a tour", () => {
  it.each([
    ["滇西6日纯玩团", "YN6"],
    ["冰雪5日游", "HB5"],
    ["1月25号的冰雪5日游", "HB5"],
    ["北京到上海高铁双城3日游", "JH3"],
    ["the Silk Road tour", "SR8"],
    ["明天北京的酒店 | 滇西6日纯玩团", "YN6"],
    ["去丽江的团", "YN6"],
    ["去蓝月谷的团", "YN6"],
    ["桂林的跟团游", "OLD"],
    ["去阳朔的团", "OLD"],
  ])("%s", async (conversation, code) => {
    expect((await talk(conversation)).items.map((item) => item.code)).toEqual([code]);
  });

  it("gives the real dates for a day with no departure, and no other tour for one that was named", async () => {
    const { text, items } = await talk("1月25号的滇西6日纯玩团");
    expect(text).toContain("没有团期。滇西6日纯玩团的团期有1月16日周六、2月7日周日、3月6日周六");
    expect(items.filter(({ code }) => code !== "YN6")).toEqual([]);
  });

  it("answers a question that comes with the search", async () => {
    expect((await talk("去丽江的团有哪几个团期？")).text).toMatch(/1月16日.*2月7日周日 ¥4,500.*3月6日/s);
    expect((await talk("How much is the Silk Road tour for 2 adults and a 5 year old?")).text).toContain("¥22,800");
  });
});

describe("a question about the tour in focus", () => {
  it.each([
    ["春节那班多少钱", /2月7日周日：成人¥4,500，儿童¥2,600/],
    ["how much is the March one?", /Mar 6: ¥2,800/],
    ["2月7号的单房差多少", /单房差¥1,200，加上后共¥5,700/],
    ["第三天去哪？在哪集合", /第3天（1月18日周一） 大理洱海；在火车站南广场集合.*09:30/],
    ["哪天去丽江", /：第4天（1月19日周二） 丽江古城。$/],
    ["每天行程怎么安排的？含机票吗", /费用不含“往返机票”.*第6天：送站/s],
    ["包吃住吗", /费用包含“5早8正”“住宿”/],
    ["这个团去哈尔滨冰雪世界吗", /滇西.*没有提到/],
    ["含保险吗", /没有提到“保险”/],
    ["几个人成团", /10人成团/],
    ["三个人定金多少", /先付¥1,500，尾款¥7,500最晚1月9日/],
    ["小孩多少钱", /儿童（不满12岁）¥1,800/],
    ["三个人多少钱", /3人共¥9,000/],
    ["两个大人一个小孩一共多少", /¥7,800.*请告诉我孩子的年龄/],
    ["两个大人一个小孩一共多少 | 孩子13岁", /3人共¥9,000/],
    ["一个人加单房差一共多少", /¥3,800（成人 1 × ¥3,000 \+ 单房差 1 × ¥800）/],
  ])("%s", async (question, answer) => {
    const { text, steps } = await talk(`昆明的跟团游 | ${question}`);
    expect([text, steps.map(({ skill }) => skill)]).toEqual([expect.stringMatching(answer), ["inspect"]]);
  });

  it.each([
    ["are meals included", /includes “daily breakfast”; the price does not include “lunch and dinner”/],
    ["Is the visa included?", /does not include “visa”/],
    ["which day do we see the Mogao Caves?", /Day 4 \(Tue, Apr 13\)/],
    ["what happens on day 3?", /no plan for Day 3/],
    ["how much is the deposit and when is the rest due?", /¥2,000 on booking and ¥6,800 by Sat, Apr 3\.$/],
  ])("%s", async (question, answer) => {
    expect((await talk(`the Silk Road tour | ${question}`)).text).toMatch(answer);
  });

  it("says what the seller has not", async () => {
    expect((await talk("冰雪5日游 | 在哪集合，几人成团，单房差多少，小孩多少钱")).text).toMatch(
      /集合地点未注明.*没有单房差.*没有儿童价.*没有成团人数/,
    );
  });

  it("gives the rates of a stay whose nights differ", async () => {
    expect((await talk("大理的酒店，2月4号住到2月7号 | 多少钱")).text).toContain(
      "¥1,640（¥380 × 2晚 + 2月6日周六起¥880 × 1晚）",
    );
  });
});

describe("booking a departure", () => {
  it.each([
    ["订2月7号那个团期，两个大人", "2027-02-07", 9000],
    ["book the one in March", "2027-03-06", 2800],
    ["春节那班两个大人一个6岁小孩一共多少钱 | 那就订吧", "2027-02-07", 11_600],
    ["2月7号多少钱 | 订第一个", "2027-02-07", 4500],
  ])("%s", async (conversation, date, total) => {
    const [order] = (await talk(`昆明的跟团游 | ${conversation}`)).orders;
    expect([order.items[0].offer.start.slice(0, 10), order.total]).toEqual([date, yuan(total)]);
  });

  it("tells an order's money from its ledger, before and after a refund", async () => {
    const { chat, orders: held } = await talk("昆明的跟团游 | 订3月6号的，两个大人一个6岁小孩");
    const [actor, id] = [{ userId: chat.userId, channel: "chat" as const }, held[0].id];
    const { lines } = await confirmOrder(runtime, actor, id, {
      travellers: peopleOf(3),
      contact: { phone: "13800000000" },
    });
    expect((await chat.say("我还要付多少")).text).toContain("待付¥7,300（现在先付¥1,500，尾款¥5,800最晚2月27日");

    const [{ accountId }] = await runtime.db.select().from(orders).where(eq(orders.id, id));
    const enter = (kind, sum) =>
      runtime.db.insert(ledger).values({ accountId, kind, amount: yuan(sum).amount, at: NOW });
    await enter("payment", 7300);
    const order = await cancelOrder(runtime, actor, id, { lines: [lines[2].id] });
    expect((await chat.say("what do I owe?")).text).toContain("¥5,600 charged, ¥7,300 paid, ¥1,700 is to be refunded");
    expect(factsOfOrder(order, { locale: "en" }).balance).toEqual({
      charged: "¥5,600",
      paid: "¥7,300",
      toBeRefunded: "¥1,700",
    });

    await enter("refund", 1700);
    expect((await chat.say("我的订单一共多少钱")).text).toMatch(/¥5,600（.* 2 × ¥2,800）；.*已退¥1,700，已结清。$/);
  });
});

describe("questions as people put them", () => {
  const several = "Tours for 2 adults";
  const baby = "3月6号的滇西6日纯玩团，两个大人一个1岁宝宝";
  it.each([
    [`${baby} | 宝宝不占床也要1700？`, /没有给出婴幼儿.*按儿童价/],
    [`${baby} | does the baby pay anything? how did you get 7300`, /Adult 2 × ¥2,800 \+ Infant 1 × ¥1,700/],
    [`${baby} | why is my 12 year old charged as an adult?`, /from 12 it is the adult's ¥2,800\.$/],
    [`${baby} | 单房差必须交吗，加上一共多少`, /加上后共¥8,000；你不选就不加收/],
    [
      `${baby} | what's included? do we need to pay for flights or anything extra`,
      /includes 住宿.*not include 往返机票/,
    ],
    [`${baby} | I don't want flights. What does the tour price include?`, /^No\. 1.*includes 住宿/],
    [`${baby} | 孩子有点感冒，能退吗`, /退改.*不可退改。$/],
    [`${several} | the 6 day one. are meals included?`, /滇西6日纯玩团.*5早8正/],
    [`${several} | 订六日游那个`, /^订单.*滇西6日纯玩团.*¥6,000/],
    ["春节那个云南6日游还有位子吗", /首选：滇西6日纯玩团，2月7日/],
    ["3月份去丽江", /首选：滇西6日纯玩团，3月6日/],
    ["a hotel in Dali on Jan 20 with free cancelation", /云舍.*free until 24 hours before/s],
  ])("%s", async (conversation, answer) => expect((await talk(conversation)).text).toMatch(answer));

  it("answers about an order's money, and changes nothing", async () => {
    const chat = await startChat(runtime);
    const actor = { userId: chat.userId, channel: "chat" as const };
    const book = async (search) => {
      await chat.say(search);
      const [{ id, needs }] = (await chat.say("订这个")).orders;
      return confirmOrder(runtime, actor, id, {
        travellers: peopleOf(needs.travellers),
        contact: { phone: "13800000000" },
      });
    };
    const says = async (text, answer) => expect((await chat.say(text)).text, text).toContain(answer);
    const tour = await book("1月16号的滇西6日纯玩团，3个大人");
    await says(
      "要是我1月11号才说不去，扣多少钱？",
      "1月11日周一整单取消，手续费¥1,800（提前5天，总价¥9,000的20%）；现在取消不收费",
    );
    await says("if we cancel on the 13th what would it cost?", "¥1,800 until 09:30, then ¥4,500");
    await says("出发前两天退团损失多少", "1月14日周四整单取消，手续费¥4,500");
    await says("what if we drop out on the day?", "¥4,500 until 09:30, after which it has begun");
    await says("尾款最晚哪天交", "尾款¥7,500最晚1月9日");
    await says("Do you take Visa?", "the shop has not said yet how it takes payment");
    await updateShop(runtime, { userId: "operator", channel: "desk" }, { paymentInstructions: "微信转账给小王" });
    await says("微信可以吗", "微信转账给小王");

    await runtime.db.insert(ledger).values({ accountId: tour.id, kind: "fee", amount: yuan(60).amount, at: NOW });
    await says("what's our total now?", "¥9,060 in all");
    await book("1月20号大理的酒店，1个人");
    await says("两个订单加起来多少钱", "加起来一共¥9,440");
  });
});

it("tells the terms that are charged, and not a document's", async () => {
  const rules = "# 须知\n跟团游取消一律扣80%团费。退款7个工作日内到账。";
  await saveDocument(runtime, { userId: "operator", channel: "desk" }, "rules.md", Buffer.from(rules));
  const charging = (percent) => ({ fees: [{ hoursBefore: 0, charge: { percent } }] });
  await runtime.db.insert(terms).values([
    { kind: "tour", code: "", terms: charging(30) },
    { kind: "tour", code: "HB5", terms: charging(60) },
  ]);
  const questions = ["跟团游取消要扣多少钱", "冰雪5日游 | 取消要扣多少钱", "跟团游退款多久到账", "报团要交多少定金"];
  const texts = [];
  for (const question of questions) texts.push((await talk(question)).text);
  expect(texts).toEqual([
    expect.stringMatching(/哈尔滨冰雪5日游：退改：开始前收60%.*其他：退改：开始前收30%/),
    expect.stringContaining("开始前收60%"),
    expect.stringContaining("7个工作日"),
    expect.stringContaining("滇西6日纯玩团：定金每份¥500"),
  ]);
  expect(texts.join()).not.toContain("80%");
});
