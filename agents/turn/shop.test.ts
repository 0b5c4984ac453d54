import { eq, sql } from "drizzle-orm";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { threads } from "@/db/schema/chat";
import { products } from "@/db/schema/inventory";
import { readDashboard } from "@/lib/operator/desk/dashboard";
import { dismissUnanswered } from "@/lib/operator/desk/unanswered";
import { addAnswer, deleteAnswer, editAnswer } from "@/lib/travel/knowledge/answers";
import { saveDocument } from "@/lib/travel/knowledge/store";
import { updateShop } from "@/lib/travel/shop";
import { startChat, withSettings } from "@/test/chat";
import { importText } from "@/test/import";
import { scriptedModel } from "@/test/model";
import { openTestRuntime } from "@/test/runtime";
import { tryMessage } from "./trial";

const TOURS = `线路名称,出发城市,天数,团期,成人价,儿童价,单房差,定金,余位,成团人数,行程安排,费用包含,费用不含
桂林山水4日游,桂林,4,2027-01-23,1880,980,360,300,12,6,D1桂林接机;D2漓江;D3阳朔;D4送机,酒店、门票,机票
桂林山水4日游,桂林,4,2027-02-08,2680,1380,600,800,12,6,D1桂林接机;D2漓江;D3阳朔;D4送机,酒店、门票,机票
北海涠洲岛3日游,北海,3,2027-03-06,1280,,200,300,0,6,D1银滩;D2涠洲岛;D3返程,船票,餐食`;
const HOTELS = `名称,城市,房型,价格,库存,开始日期,结束日期
漓畔小院,桂林,江景房,260,4,2027-01-01,2027-01-31
漓畔小院,桂林,江景房,520,4,2027-02-05,2027-02-28`;
const TERMS = `# 报名须知
## 儿童
儿童按儿童价收费，不占床，不含门票。
## 其他
- 行程结束后可开具电子发票。
- 旅游车内谢绝携带动物。
## 退团
出发前10天内退团扣团费的90%。因台风取消的全额退款。`;

const actor = { userId: "operator", channel: "desk" };
let runtime;
beforeAll(async () => {
  runtime = await openTestRuntime({ EMBEDDER: "off" });
  await importText(runtime, "tour", TOURS);
  await importText(runtime, "hotel", HOTELS);
  await saveDocument(runtime, actor, "terms.md", Buffer.from(TERMS));
  await updateShop(runtime, actor, {
    name: "漓畔旅行社",
    showSample: false,
    phone: "0773-5550100",
    address: "桂林市滨江路8号",
    hours: { zone: "Asia/Shanghai", spans: [{ weekdays: [1, 2, 3, 4, 5], opens: "09:00", closes: "18:00" }] },
    paymentInstructions: "转账到桂林银行 6200-17",
  });
});
afterAll(() => runtime.close());

/** The reply to the last of these messages, which "|" parts. */
async function ask(messages, on = runtime) {
  const chat = await startChat(on);
  let reply;
  for (const text of messages.split("|")) reply = await chat.say(text);
  return reply;
}

it.each([
  ["你们电话多少", /^电话：0773-5550100$/],
  ["周末上班吗", /周一至周五 09:00–18:00/],
  ["where is your office", /滨江路8号/],
  ["怎么付款", /桂林银行 6200-17/],
  ["桂林的团|定金怎么交", /桂林银行 6200-17/],
  ["怎么报名", /订它/],
  ["可以带狗吗", /^规则与须知：“旅游车内谢绝携带动物”/],
  ["can I get a receipt?", /电子发票/],
  ["能带猫吗？能开票吗？", /动物.*发票/s],
  ["单房差多少钱", /单房差¥360/],
  ["do you pick us up from the airport?", /桂林接机/],
  ["桂林的团|小孩占床吗", /^规则与须知：“儿童按儿童价收费/],
  ["桂林的团|含门票吗", /^[^儿]*费用包含“门票”。$/],
  ["桂林的团|可以开发票吗|多少钱", /成人¥1,880/],
  ["阳朔去不去", /第3天.*阳朔/],
  ["桂林的团|住几星的", /费用包含酒店/],
  ["can we cancel a tour?", /free until 7 days/],
  ["刮台风能退钱吗", /因台风取消的全额退款/],
  ["跟团游取消要扣多少钱", /^(?!.*90%).*提前7天以上免费/s],
  ["跟团游定金多少", /桂林山水4日游（.*2月8日.*）：定金每份¥800.*其他：定金每份¥300/],
  ["可以带无人机吗", /没有查到.*0773-5550100/],
  ["桂林的团|有泳池吗", /没有提到“泳池”.*0773-5550100/s],
])("answers from the shop's own words: %s", async (messages, reply) => {
  expect((await ask(messages)).text).toMatch(reply);
});

it.each([
  ["你好", /漓畔旅行社.*桂林山水4日游.*漓畔小院/s],
  ["what tours do you run", /桂林山水4日游: from ¥1,880.*北海涠洲岛3日游/s],
  ["有哪些酒店", /漓畔小院（桂林）：江景房 每晚¥260.*每晚¥520/],
  ["有哪些酒店|1月20号住两晚", /2晚，江景房 ¥520/],
  ["明天北京到上海的高铁", /^本店不出售火车票。\n本店有跟团游：桂林山水4日游/],
  ["I need a flight", /^This shop sells no flights\.\nWe have tours/],
  ["有去西藏的团吗", /没有西藏.*本店有跟团游/s],
  ["有去西藏的团吗|那你们有什么线路", /桂林山水4日游：成人¥1,880起/],
  ["成都有酒店吗", /^本店在成都没有酒店.*漓畔小院/s],
  ["帮我规划一下广西5天的行程", /广西的跟团游/],
])("offers what the shop sells, and only that: %s", async (messages, reply) => {
  const { text, suggestions } = await ask(messages);
  expect(text).toMatch(reply);
  expect(suggestions.map(({ text }) => text).join()).not.toMatch(/高铁|北京|Trains|Beijing/);
});

it("tells a model what the shop sells, and never how to pay it", async () => {
  const model = await scriptedModel();
  model.follow({ planner: [{ steps: [], say: "桂林的风景很好。" }] });
  const chat = await startChat(withSettings(runtime, model.settings));
  const paying = await chat.say("怎么付款");
  await chat.say("说不好，想找个山清水秀又不折腾的地方发发呆");
  model.stop();
  expect([paying.modelCalls, paying.text]).toEqual([0, expect.stringContaining("6200-17")]);
  const sent = model.promptsOf("planner").join();
  expect(sent).toMatch(/You speak for this shop/);
  expect(sent).toContain("北海涠洲岛3日游");
  expect(sent).not.toContain("6200-17");
});

it("gives the desk's trial the traveller's reply, and keeps nothing of it", async () => {
  const trial = (text) => tryMessage(runtime, actor.userId, text, "zh", new AbortController().signal);
  for (const text of ["可以带狗吗", "跟团游取消要扣多少钱", "有哪些酒店", "能租车吗"])
    expect((await trial(text)).reply).toBe((await ask(text)).text);
  const before = await runtime.db.$count(threads);
  expect((await trial("转人工")).reply).toContain("试问不会");
  expect((await trial("可以带无人机吗")).gap).toBe("undocumented");
  expect(await runtime.db.$count(threads)).toBe(before);
});

describe("what went unanswered", () => {
  const listed = async () => (await readDashboard(runtime, "day")).unanswered;
  const afresh = async (...messages) => {
    await runtime.db.execute(sql`delete from traces`);
    for (const text of messages) await ask(text);
    return listed();
  };

  it.each([
    ["明天去上海的机票", "not-sold"],
    ["有去西藏的团吗", "not-sold"],
    ["北海的跟团游", "sold-out"],
    ["2月2号桂林的酒店", "no-rate"],
    ["5月1号桂林的跟团游", "no-departure"],
    ["1月20号桂林100元以下的酒店", "no-match"],
    ["有儿童座椅吗", "undocumented"],
    ["今天股票怎么样", "not-understood"],
  ])("gives the reason for %s: %s", async (text, reason) => {
    expect(await afresh(text)).toMatchObject([{ reason, questions: [text], count: 1, reply: expect.any(String) }]);
  });

  it("tells a paused tour from one that is not sold, and lists nothing that was answered", async () => {
    const pause = (onSale) => runtime.db.update(products).set({ onSale }).where(eq(products.kind, "tour"));
    await pause(false);
    const groups = await afresh("桂林的跟团游", "你好", "可以带狗吗", "有哪些酒店");
    await pause(true);
    expect(groups).toMatchObject([{ reason: "paused" }]);
  });

  it("groups a question's wordings, masks them, and serves the answer until it is removed", async () => {
    const [drones, other] = await afresh(
      "可以带无人机吗",
      "can I bring a drone?",
      "无人机让带不",
      "有泳池吗 13800138000",
    );
    expect(drones).toMatchObject({ count: 3, reply: expect.stringMatching(/没有查到|can't find/) });
    expect(JSON.stringify(other)).not.toContain("13800138000");

    const given = { question: "可以带无人机吗", answer: "可以带，*景区内*不能飞。" };
    const { id } = await addAnswer(runtime, actor, { ...given, gapKey: drones.key });
    expect(await listed()).toEqual([other]);
    for (const text of ["可以带无人机吗", "我想航拍，行吗", "are drones allowed?", "桂林的团|能飞无人机不"])
      expect((await ask(text)).text.split("\n")[0]).toBe("可以带，\\*景区内\\*不能飞。");
    expect((await ask("可以带自行车吗")).text).not.toContain("不能飞");

    await editAnswer(runtime, actor, id, { ...given, answer: "不可以。" });
    expect((await ask("可以带无人机吗")).text).toBe("不可以。");
    await deleteAnswer(runtime, actor, id);
    expect((await ask("可以带无人机吗")).text).toContain("没有查到");
    await expect(deleteAnswer(runtime, actor, id)).rejects.toThrow("no such answer");
    await dismissUnanswered(runtime.db, drones.key);
    expect((await listed()).map(({ key }) => key)).not.toContain(drones.key);
  });

  it("serves an answer to a search for that search alone", async () => {
    const [{ key, count }] = await afresh("有去西藏的团吗", "西藏跟团游");
    const answer = "西藏线路四月开售。";
    const { id } = await addAnswer(runtime, actor, { question: "有去西藏的团吗", answer, gapKey: key });
    expect([count, await listed()]).toEqual([2, []]);
    expect((await ask("tours in Tibet")).text).toContain(answer);
    expect((await ask("有去新疆的团吗")).text).not.toContain(answer);
    await deleteAnswer(runtime, actor, id);
  });
});

describe("a request with something beside it", () => {
  const skillsOf = ({ steps }) => steps.map(({ skill }) => skill);
  const TOUR = "1月23号桂林的团，两个大人一个5岁小孩";

  it.each([
    ["两个大人一个5岁小孩，1月23号去桂林有什么团？", /^(?!.*不占床).*3人共¥4,740/s],
    ["1月20号到22号想在桂林住，还带一只狗，行吗", /江景房 ¥520.*动物/s],
    ["1月20号到22号有房吗？能开发票吗", /江景房 ¥520.*电子发票/s],
    ["可以带狗吗|我们带狗，1月20号到22号有房吗", /^(?!.*动物).*江景房 ¥520/s],
    ["我们两个大人一个5岁小孩，可以开发票吗|1月23号桂林的团", /3人共¥4,740/],
  ])("is searched for: %s", async (messages, reply) => {
    expect((await ask(messages)).text).toMatch(reply);
  });

  it("is held for the whole party, answered, and released", async () => {
    const chat = await startChat(runtime);
    await chat.say(TOUR);
    const held = await chat.say("帮我留三个名额。能开发票吗？");
    expect(held.text).toMatch(/电子发票.*合计¥4,740/s);
    const released = await chat.say("太贵了，取消吧。你们电话多少");
    expect(released.text).toMatch(/0773-5550100.*已取消/s);
    await chat.say("好，给我报上吧");
    await chat.say("可以带狗吗");
    expect((await chat.say("Please cancel that hold.")).text).toMatch(/is canceled/);
  });

  it.each([
    "能退吗？能退就订",
    "Is it refundable? If so, book it.",
    "Book it, if it is refundable",
    "订吧，不过能带狗吗？",
    "先别订。能开发票吗？",
    "订的话能开发票吗",
  ])("holds nothing that waits for an answer: %s", async (message) => {
    expect(skillsOf(await ask(`${TOUR}|${message}`))).not.toContain("book");
  });
});
