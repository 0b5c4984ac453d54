import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { products, terms } from "@/db/schema/inventory";
import { saveDocument } from "@/lib/travel/knowledge/store";
import { updateShop } from "@/lib/travel/shop";
import { startChat } from "@/test/chat";
import { importText } from "@/test/import";
import { openTestRuntime } from "@/test/runtime";

const TOURS = `线路名称,出发城市,途经,天数,团期,成人价,儿童价,单房差,定金,余位,成团人数,行程安排,费用包含,费用不含
桂林漓江5日游,桂林,阳朔,5,2027-01-23,2000,1000,400,300,90,6,D1接机;D2漓江;D3阳朔;D4梯田;D5送机,酒店、门票,往返机票
桂林漓江5日游,桂林,阳朔,5,2027-03-06,2400,1200,500,300,90,6,D1接机;D2漓江;D3阳朔;D4梯田;D5送机,酒店、门票,往返机票
北海海岛3日亲子团,北海,涠洲岛,3,2027-02-08,1500,800,200,200,3,6,D1银滩;D2潜水;D3返程,船票,餐食
北海海岛3日亲子团,北海,涠洲岛,3,2027-03-13,1200,700,200,200,90,6,D1银滩;D2潜水;D3返程,船票,餐食`;
const HOTELS = `名称,城市,房型,价格,库存,开始日期,结束日期
漓畔小院,桂林,江景大床房,300,90,2027-01-09,2027-03-31
漓畔小院,桂林,家庭套房,500,90,2027-01-09,2027-03-31`;
const RULES = `# 须知
## 宠物
客栈可接待8公斤以下的小型犬，每晚加收清洁费40元。
## 入住
14:00后办理入住，12:00前退房。含双人早餐。
## 发票
行程结束后可开具电子发票。`;

const QUOTED = "3月10号江景大床房多少钱";
const HELD = "订3月10号江景大床房一间，住一晚";
const desk = { userId: "operator", channel: "desk" };

let runtime;
beforeAll(async () => {
  runtime = await openTestRuntime({ SAMPLE_DATA: "off", EMBEDDER: "off" });
  await importText(runtime, "tour", TOURS);
  await importText(runtime, "hotel", HOTELS);
  await saveDocument(runtime, desk, "rules.md", Buffer.from(RULES));
  await updateShop(runtime, desk, { name: "漓畔旅行社", phone: "0773-5550100", paymentInstructions: "转账到 6200-17" });
  const fees = [{ hoursBefore: 0, charge: { percent: 50 } }];
  await runtime.db.insert(terms).values({ kind: "tour", code: "", terms: { fees } });
});
afterAll(() => runtime.close());

/** The last reply of a conversation whose messages " | " parts, and the holds that then stand. */
async function talk(conversation) {
  const chat = await startChat(runtime);
  const holds = new Map();
  let reply;
  for (const text of conversation.split(" | ")) {
    reply = await chat.say(text);
    for (const order of reply.orders) holds.set(order.id, order);
  }
  const standing = [...holds.values()].filter(({ status }) => status === "held");
  const inWords = ({ count, offer }) =>
    `${count} ${offer.kind === "hotel" ? offer.seatName : "places"} ${offer.start.slice(5, 10)}`;
  return {
    text: reply.text,
    holds: standing.map(({ items, total }) => `${items.map(inWords).join(" + ")} ¥${total.amount / 100}`),
  };
}

it.each([
  ["有能潜水的吗", /北海海岛3日亲子团/],
  ["what tours do you have? | the island one sounds nice. What do you do each day?", /Day 2: 潜水.*潜水 means diving/s],
  ["5天那个和3天那个有啥区别", /桂林漓江5日游.*北海海岛3日亲子团.*\|/s],
  ["桂林的团 | 行程是怎样的 | 那北海那个呢", /银滩/],
  ["桂林的团 | 机票包不包 能开发票不", /电子发票.*不含“往返机票”/s],
  ["桂林的团 | 能开发票吗 能带无人机吗", /电子发票.*“能带无人机吗”这一点.*0773-5550100/s],
  ["桂林的团，15个人 | 有3个领导要单住 其他人两人一间 再算一下", /15人共¥31,200/],
  ["Guilin tour for 3 guys and a girl, she wants her own room. whats the total", /¥8,400/],
  ["带5岁娃去桂林，有啥团 | 孩子爸也去 三个人多少", /3人共¥5,000/],
  ["桂林的团，4个人 | 都不住单间 总共多少", /4人共¥8,000/],
  ["1月15住到17 一共多少钱", /1月15日周五至1月17日周日/],
  [`${QUOTED} | 订了 备注下带狗`, /没法在订单上写备注.*0773-5550100/s],
  ["北海2月8号那个团 | 两大两小 5岁和9岁", /只剩3个.*3月13日/s],
  ["我之前报了1月23号桂林的团 现在去不了 两个人能退多少", /1月8日.*手续费¥2,000/],
  ["之前订了你们客栈1月20号的房，想改到22号", /看不到你之前的订单.*1月22日/s],
  ["情人节想住江景房 2月13到15 多少钱", /2月13日周六至2月15日周一.*¥600/],
  ["1月20号住一晚 | 是住两晚 22号走", /1月20日周三至1月22日周五/],
  ["1月20号住一晚 | 打错了 是二十五", /1月25日周一至1月26日周二/],
  ["一家四口1月20号住一晚 | 两个孩子一个5岁一个9岁 | 一共多少", /4人共¥500/],
  ["1月20号住两晚，四个大人 | 一间大床一间套房一共多少", /一共¥1,600/],
  ["1月20号到24号有房吗 | 前两晚住江景 后两晚换套房 一共多少", /一共¥1,600/],
  ["Guilin tour on Jan 23 for two | and 2 nights at your guesthouse after the tour", /Jan 27 until Fri, Jan 29/],
  ["a room on Jan 20 | is breakfast included?", /breakfast for two is included/],
  ["过年自驾去桂林，4个大人一条柯基，2月4号到7号走，住你们那多少钱", /2月4日周四至2月7日周日.*不含宠物的费用/s],
  ["北海的团 | 2月8娃还没放假😂 3月有没有", /3月13日/],
  ["桂林的团 | 两个老人去多少钱", /2人共¥4,000/],
  ["桂林的团，8个人 | 我们不想跟别人拼，想单独成团 | 一共多少", /8人共¥16,000/],
  ["桂林的团，8个人 | 有一个要单住 | 怎么多了个单房差", /8人共¥16,000/],
  ["桂林的团 | 位子能帮我留到明天吗", /^我可以先保留15分钟/],
  ["A family of four, kids are 5 and 9. Anything good for March?", /Mar 6/],
  [`${HELD} | what happens if I don't confirm?`, /let go, and costs nothing/],
  [`${HELD} | 要是3月4号有事去不了，退房扣钱吗`, /^(?!.*办理入住).*3月4日.*¥0/s],
  [`${QUOTED} | 最晚哪天能免费退`, /3月9日.*¥0（14:00前）/],
  ["How do I pay? I only have a credit card", /6200-17.*does not say whether you can pay that way.*5550100/s],
  ["桂林的团，8个人 | 又多了两个同事，10个人，其中两位领导要单独住一间，总共多少", /10人共¥20,800/],
  ["桂林的团 | 一共10个人，两位领导每人各住一间", /10人共¥20,800/],
  ["We are a family with two kids, 4 and 9. How much is the Guilin tour?", /¥6,000/],
  ["Guilin tour | just me, single room", /^[^;]*¥2,400 in all/],
  ["桂林的团 | 如果你们人数不够没成团，钱退不退？", /^(?!.*50%).*5550100/s],
  [`${QUOTED} | reserve it, and make a note that we come late`, /can't add a note/],
  [`${HELD} | 钱怎么付 能微信吗`, /^(?!.*5550100).*6200-17/s],
  [`${HELD} | 王芳 13800000000`, /^姓名和电话请填在订单卡片上/],
])("follows a customer: %s", async (conversation, reply) => {
  expect((await talk(conversation)).text).toMatch(reply);
});

describe("holds", () => {
  const ONE_ROOM = "1 江景大床房 03-10 ¥300";

  it.each([
    ["桂林的团，8个人 | 先帮我占6个位置吧，有两个同事不去了", "6 places 01-23 ¥12000"],
    ["桂林的团 | 一个人，不想跟别人拼，一共多少 | 算了拼就拼吧，帮我报一个", "1 places 01-23 ¥2000"],
    ["Guilin tour | please reserve two places on the March departure", "2 places 03-06 ¥4800"],
    [
      "a room on Mar 10 for a family of four | book one family suite. Name is Ann Lee, phone 13800000000",
      "1 家庭套房 03-10 ¥500",
    ],
    ["3月10号到13号江景房多少钱 | 那就只住10号11号两晚，订吧", "1 江景大床房 03-10 ¥600"],
    [`${HELD} | 等下 改成11号入住`, "1 江景大床房 03-11 ¥300"],
    [`${QUOTED} | 那一间江景一间套房吧 先给我留着`, "1 江景大床房 03-10 + 1 家庭套房 03-10 ¥800"],
    [`${QUOTED} | 江景一间套房两间 订了`, "1 江景大床房 03-10 + 2 家庭套房 03-10 ¥1300"],
    [`${HELD} | 哎等下，朋友也要来，改成两间吧`, "2 江景大床房 03-10 ¥600"],
    ["桂林1月23号的团，两个大人，订上 | 我妈也去，我爸也去", "4 places 01-23 ¥8000"],
    ["桂林1月23号的团，两大一小孩子6岁，订上 | 孩子奶奶也想一起去，再加一个大人", "4 places 01-23 ¥7000"],
    ["Guilin tour on Jan 23 for four, book it | Two of us are children, 4 and 9", "4 places 01-23 ¥6000"],
    [
      "Guilin tour, 2 adults and 2 kids aged 4 and 9 | So the four of us can't go? | book Jan 23 for all four of us",
      "4 places 01-23 ¥6000",
    ],
    [`${HELD} | 不好意思，我记错日子了，是11号到`, "1 江景大床房 03-11 ¥300"],
    [`${HELD} | 12号有房吗 | 就换成这个，10号那单不要了`, "1 江景大床房 03-12 ¥300"],
    [`${HELD} | Let it go for now, I need to check with my partner`, ""],
    [`${HELD} | 再加一间`, "2 江景大床房 03-10 ¥600"],
    [`${HELD} | 再加一间家庭套房 12号到13号`, `${ONE_ROOM},1 家庭套房 03-12 ¥500`],
    [`${HELD} | 帮我订3月20号的家庭套房，之前的那间也保留`, `${ONE_ROOM},1 家庭套房 03-20 ¥500`],
    [`${HELD} | 再订一间3月12号的家庭套房 | 3月10号那间，不要了`, "1 家庭套房 03-12 ¥500"],
    [`${QUOTED} | 1月23号的团两个大人多少钱 | 两个都订`, "2 places 01-23 + 1 江景大床房 03-10 ¥4300"],
    [`${QUOTED} | 1月23号的团多少钱 | 帮我订团，我们两个都是成人`, "2 places 01-23 ¥4000"],
    [`${HELD} | what about 3 nights | book the 3 nights and drop the one night one`, "1 江景大床房 03-10 ¥900"],
    [`${HELD} | what about 3 nights | yes that one, instead of the one night`, "1 江景大床房 03-10 ¥900"],
    [`${HELD} | 领导说日期还要再定 先把这单取消吧`, ""],
    [`${HELD} | 啊 那去不了了 刚那单不要了`, ""],
    [`${HELD} | 等等，孩子还没放假，不要了`, ""],
  ])("are what was ordered: %s", async (conversation, holds) => {
    expect(String((await talk(conversation)).holds)).toBe(holds);
  });

  it.each([
    "I'll have a look",
    "We'll take a taxi from the station",
    "给我开发票",
    "帮我报个价",
    "不用给我留房",
    "帮我订2月30号的",
    "他们到了直接报名字就能住吧",
    "要钱不我那个是电车能不能充电",
    `${"算了".repeat(200)}呀`,
  ])("are not made by: %s", async (message) => {
    expect((await talk(`${QUOTED} | ${message}`)).holds).toEqual([]);
  });

  it.each([
    "千万别给我取消了",
    "我没说取消",
    "接机帮我取消",
    "my flight was moved, I had to cancel my train",
    "If my wife can't come, and the weather is bad, cancel it",
    "不用再加一间",
    "如果我妈来的话就再加一间",
    "我朋友住过家庭套房",
    "不要改成3月20号",
    "我3月26号还要去丽江，还是坐高铁",
    "改成昨天入住，住两晚",
    "改成0间",
    "改成住120晚",
  ])("are left alone by: %s", async (message) => {
    expect((await talk(`${HELD} | ${message}`)).holds).toEqual([ONE_ROOM]);
  });
});

it("tries a hold that failed again, and only that", async () => {
  const chat = await startChat(runtime);
  await chat.say(QUOTED);
  await runtime.db.update(products).set({ onSale: false });
  const failed = await chat.say("订吧");
  await runtime.db.update(products).set({ onSale: true });
  expect(failed.orders).toEqual([]);
  expect((await chat.say("再试一次")).orders).toMatchObject([{ status: "held" }]);
  expect((await chat.say("再试一次")).orders).toEqual([]);
});

it("plans whole trips once the shop has trains to plan with, and still offers its tours first", async () => {
  const skillsFor = async (text) => (await (await startChat(runtime)).say(text)).steps.map(({ skill }) => skill);
  const PLAN = "Plan two days in Guilin from Nanning on March 10";
  expect(await skillsFor(PLAN)).not.toContain("itinerary");
  await importText(
    runtime,
    "train",
    "车次,出发站,到达站,出发时间,到达时间,席别,票价,余票\nD1,南宁,桂林,09:00,11:30,二等座,108,10",
  );
  expect(await skillsFor(PLAN)).toEqual(["itinerary"]);
  expect(await skillsFor("3月10日从南宁去桂林玩两天，帮我安排行程")).toEqual(["itinerary"]);
  expect(await skillsFor("3月6日想去桂林玩五天")).toEqual(["tour"]);
});
