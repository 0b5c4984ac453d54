import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { terms } from "@/db/schema/inventory";
import { saveDocument } from "@/lib/travel/knowledge/store";
import { updateShop } from "@/lib/travel/shop";
import { startChat } from "@/test/chat";
import { importText } from "@/test/import";
import { openTestRuntime } from "@/test/runtime";

const TOURS = `线路名称,出发城市,途经,天数,团期,成人价,儿童价,定金,余位,行程安排,费用包含,费用不含
滇西五日游,昆明,大理、丽江,5,2027-02-20,3000,2000,400,30,D1石林;D2大理;D3丽江;D4玉龙雪山;D5返程,酒店、门票,往返机票、索道
桂林山水三日游,桂林,阳朔,3,2027-02-25,1000,600,200,30,D1象鼻山;D2阳朔;D3返程,酒店、2早3正、接送机,往返机票`;
const HOTELS = `名称,城市,房型,价格,库存,开始日期,结束日期,可住人数
望湖居,大理,湖景大床房,500,9,2027-01-09,2027-02-10,2
望湖居,大理,湖景大床房,700,9,2027-02-11,2027-03-31,2
望湖居,大理,家庭套房,450,9,2027-01-09,2027-03-31,`;
const STAY = "a hotel in Dali from Feb 10 to Feb 12";
const desk = { userId: "operator", channel: "desk" };

let runtime;
beforeAll(async () => {
  runtime = await openTestRuntime({ GUEST_BOOKING: "1", SAMPLE_DATA: "off" });
  expect(await importText(runtime, "tour", TOURS)).toMatchObject({ faults: [] });
  expect(await importText(runtime, "hotel", HOTELS)).toMatchObject({ faults: [] });
  await updateShop(runtime, desk, { name: "山水旅行社", phone: "0773-0000000" });
  await saveDocument(runtime, desk, "rules.md", Buffer.from("# 须知\n\n## 宠物\n跟团游不得携带宠物。"));
  const fees = [
    { hoursBefore: 20 * 24, charge: "deposit" },
    { hoursBefore: 0, charge: { percent: 60 } },
  ];
  await runtime.db.insert(terms).values({ kind: "tour", code: "", terms: { fees } });
});
afterAll(() => runtime.close());

/** The reply to the last of a conversation's messages, which are written with " | " between them. */
async function replyTo(conversation) {
  const chat = await startChat(runtime);
  let reply;
  for (const text of conversation.split(" | ")) reply = await chat.say(text);
  return reply.text;
}

async function says(conversation, ...phrases) {
  const text = await replyTo(conversation);
  for (const phrase of phrases) expect(text).toContain(phrase);
}

describe("a question about a row", () => {
  it("keeps its price when the story touches a clause that has none", () =>
    says("2月20号大理的酒店 | 第一家的价格是多少，我家里还养着宠物", "每晚¥450"));

  it("holds nothing for words that only point at it", async () => {
    expect(await replyTo("2月20号大理的酒店 | 那就去这家吧，帮我查一下地址好吗？")).not.toContain("订单");
  });
});

describe("what canceling would cost on a day", () => {
  it.each([
    ["去桂林的团，三个大人，2月18号取消扣多少", "手续费¥1,800（提前7天，总价¥3,000的60%）"],
    ["去桂林的团，三个大人，2月18号取消扣多少 | 那1月20号呢", "手续费¥600"],
    ["去桂林的团 | 两个大人一个6岁小孩，出发前两天退要扣多少", "手续费¥1,560"],
    ["去丽江的团 | 订两个人 | 万一2月10号去不了，损失多少", "确认后，2月10日周三整单取消，手续费¥3,600"],
    ["what tours do you have? | if I book the Guilin one today and cancel on Feb 15, what's the fee?", "¥600 (10 days"],
    ["a tour to Guilin | if we call it off on Feb 15, what do we get back?", "would cost ¥600"],
    ["a tour to Guilin | what would I lose if I cancel on Feb 15? | and how much is that for 4 people?", "¥2,400"],
  ])("%s", says);

  it("is not carried on to a question about the price", async () => {
    const text = await replyTo(
      "a tour to Guilin | what would I lose if I cancel on Feb 15? | and how much is it for 4 people?",
    );
    expect(text).toContain("¥4,000 in all");
  });
});

it.each([
  ["去丽江的团 | 团费含机票吗，雪山的索道呢", "费用不含“往返机票”“索道”"],
  ["去桂林的团 | 包不包接送机？机票呢", "费用包含“接送机”；费用不含“往返机票”"],
  ["去丽江的团 | 含门票吗，保险有吗", "费用包含“门票”", "“保险有吗”这一点，本店的资料里没有写"],
  ["a tour to Guilin | does it include airport transfers?", "the price includes “接送机”"],
  ["what tours do you have? | what is included in the shorter one?", "2早3正 means 2 breakfasts and 3 main meals"],
])("tells what is included: %s", says);

describe("rooms that are named only in Chinese", () => {
  it.each([
    [STAY, "湖景大床房 is a lake-view king or double room (¥1,200 for the stay)"],
    [`${STAY} | what is the lake view room, night by night?`, "¥500 × 1 night + ¥700 × 1 night"],
    [`${STAY} | how much are the suite and the king?`, "家庭套房 ¥450 a night", "湖景大床房 ¥1,200"],
    [`${STAY} | book the lake view double`, "湖景大床房 × 1, ¥1,200"],
    [`${STAY} | we'll take the suite`, "家庭套房 × 1, ¥900"],
    [`${STAY} | book the suite | please cancel that hold`, "is canceled"],
    [`${STAY} | book the suite | Cancel it. What would Feb 20 to 23 cost instead?`, "is canceled", "¥1,350"],
    [`${STAY} | how many does the king sleep?`, "湖景大床房 sleeps 2"],
    [`${STAY} | how many does the suite sleep?`, "does not say how many 家庭套房 sleeps"],
  ])("%s", says);
});

it("does not say that a hold stands while it releases it", async () => {
  const text = await replyTo(`${STAY} | book the suite | Cancel it. What would Feb 20 to 23 cost instead?`);
  expect(text).not.toContain("as it was");
});

it("shows no tour for a sight that none of them names", async () => {
  await says("去泸沽湖的团", "没有泸沽湖的旅行团");
  await says("去玉龙雪山的团", "首选：滇西五日游");
});

it.each([
  ["想包一辆车去阳朔", "没有在售的包车", "0773-0000000"],
  ["can I get a car with a driver?", "no car with a driver", "0773-0000000"],
  ["are pets allowed?", "跟团游不得携带宠物", "only in Chinese"],
  ["are pets allowed? | could you translate that?", "I cannot translate it", "0773-0000000"],
])("says what only staff can help with: %s", says);

it("adds no remark on language where only names are Chinese", async () => {
  expect(await replyTo("a tour to Guilin | how much is it?")).not.toContain("only in Chinese");
});
