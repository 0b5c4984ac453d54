import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { registry } from "@/agents";
import { readMessage } from "@/agents/planner/rules";
import { NOTHING_YET } from "@/agents/situation/situation";
import { deleteThread } from "@/lib/conversation/chat/threads";
import { searchHistory } from "@/lib/conversation/memory/history";
import { readProfile, setRemembering } from "@/lib/conversation/memory/profile";
import { localeOf } from "@/lib/platform/text/locale-of";
import { startChat, withSettings } from "@/test/chat";
import { embeddingApi } from "@/test/embedder";
import { scriptedModel } from "@/test/model";
import { brief, read, TODAY } from "@/test/reading";
import { NOW, openTestRuntime } from "@/test/runtime";

let runtime;
beforeAll(async () => {
  runtime = await openTestRuntime({}, () => NOW, { sample: true });
});
afterAll(() => runtime.close());

const TRAINS = "明天北京到上海的高铁";

/** One user, each of whose messages starts a thread. */
async function user(using = runtime) {
  const { userId } = await startChat(using);
  const say = async (...texts) => {
    let last;
    for (const text of texts) last = await (await startChat(using, userId)).say(text);
    return last;
  };
  return { userId, say, known: async () => (await readProfile(using.db, userId)).preferences };
}

describe("the rules", () => {
  it.each([
    ["我喜欢坐二等座", "remember trainSeat=second"],
    ["以后都给我看一等座", "remember trainSeat=first"],
    ["我家在杭州，我一般坐经济舱", "remember home=杭州 cabin=economy"],
    ["I live in Reading", "remember home=Reading"],
    ["I moved to Lisbon. I usually stay in four-star hotels", "remember home=Lisbon hotelStars=4"],
    ["I always take first class trains", "remember trainSeat=first"],
    ["我住酒店一般不超过400元", "remember nightlyBudget=400CNY"],
    ["我的预算是5000元", "remember budget=5000CNY"],
    ["I love hiking and museums", "remember interests=hiking, museums"],
    ["我喜欢爬山", "remember interests=爬山"],
    ["以后回复简短一点", "remember replyStyle=brief"],
    ["Please keep your answers short", "remember replyStyle=brief"],
    ["记住我对花生过敏", "remember note=我对花生过敏"],
    ["Remember: my wife uses a wheelchair", "remember note=my wife uses a wheelchair"],
    ["我不住成都了", "remember forget=home"],
    ["忘掉我的座位偏好", "remember forget=trainSeat"],
    ["Forget everything about me", "remember forget=all"],
    ["What do you know about me?", "remember"],
    ["我常住成都，查明天去西安的火车", "train to=西安 date=03-04 from?; remember home=成都"],
    ["上次我查的那趟车", "history kind=train"],
    ["what did I look up for Chengdu?", "history city=Chengdu"],
  ])("learn from: %s", (text, plan) => {
    expect([brief(read(text)), read(text).sure]).toEqual([plan, true]);
  });

  it.each([
    "这次我想坐一等座",
    "我妈喜欢坐一等座",
    "My boss always flies business class",
    "他常住上海",
    "我明天住在杭州",
    "I'd like first class",
    "I like to book a flight",
    "flights from Paris to Rome tomorrow | I prefer economy",
    "明天西安到成都的火车 | 我不喜欢硬座",
    "一等座一般多少钱",
    "你一般坐二等座吗",
    "Remember to check the weather in Oslo",
    "forget it",
    "What do you know about Chengdu?",
    "Find one-way flights and I prefer economy",
  ])("learn nothing from: %s", (text) => {
    expect(brief(read(text))).not.toContain("remember");
  });

  it("forget one interest or note by its words", () => {
    const preferences = { interests: "爬山, 摄影", notes: ["I am allergic to peanuts"] };
    const plan = (text) =>
      brief(readMessage(text, { registry, today: TODAY, locale: localeOf(text, "zh"), ...NOTHING_YET, preferences }));
    expect(["我不喜欢爬山了", "forget the peanuts"].map(plan)).toEqual([
      "remember forget=爬山",
      "remember forget=peanuts",
    ]);
  });
});

describe("preferences", () => {
  it("fill what a new thread leaves unsaid, marked, and for their user alone", async () => {
    const { say } = await user();
    const { steps, items } = await say("我喜欢坐二等座", "以后都给我看一等座", "我常住成都", "明天去西安的高铁");
    expect(steps).toMatchObject([{ args: { from: { name: "成都" }, seat: "first" }, fromMemory: ["from", "seat"] }]);
    expect(new Set(items.map(({ seat }) => seat))).toEqual(new Set(["first"]));
    expect((await (await user()).say(TRAINS)).steps[0].args.seat).toBeUndefined();
  });

  it.each([
    [`${TRAINS}商务座`, "business"],
    [`${TRAINS}，最便宜的`, undefined],
    [`${TRAINS}，不要一等座`, undefined],
  ])("yield to the message: %s", async (text, seat) => {
    const { say, known } = await user();
    expect((await say("我喜欢坐一等座", text)).steps[0].args.seat).toBe(seat);
    expect(await known()).toEqual({ trainSeat: "first" });
  });

  it("serve the message that states them, and a follow-up after they change", async () => {
    const { say } = await startChat(runtime);
    expect((await say("我常住成都，以后都看一等座。明天去西安的高铁")).items[0].seat).toBe("first");
    await say("以后都看商务座");
    expect((await say("那后天呢")).steps[0].args).toMatchObject({ from: { name: "成都" }, seat: "business" });
  });

  it("never hide all results", async () => {
    const { items, text } = await (await user()).say("我喜欢坐软卧", TRAINS);
    expect([items.length > 0, text]).toEqual([true, expect.stringContaining("不限席别")]);
  });

  it("are replaced, left alone by a repeat, undone and forgotten", async () => {
    const { userId, say, known } = await user();
    expect((await say("我常住成都", "I live in Chengdu")).text).toContain("unchanged");
    const [undo] = (await say("我搬到杭州了，我喜欢坐一等座")).suggestions;
    expect(await known()).toMatchObject({ home: { name: "杭州" }, trainSeat: "first" });
    await (await startChat(runtime, userId)).say(undo.text, { request: undo.request });
    expect(await known()).toEqual({ home: expect.objectContaining({ name: "成都" }) });
    await say("记住我的护照号是E12345678");
    expect(JSON.stringify(await known())).not.toContain("12345678");
    await say("忘掉我的所有偏好");
    expect(await known()).toEqual({});
  });

  it("change the template and the prose by reply style", async () => {
    const lengths = [];
    for (const style of ["以后回复简短一点", "你好", "以后回复详细一点"])
      lengths.push((await (await user()).say(style, TRAINS)).text.length);
    expect(lengths).toEqual([...new Set(lengths)].sort((a, b) => a - b));

    const model = await scriptedModel();
    const steps = [
      { skill: "train", from: "北京", to: "上海", date: "明天" },
      { skill: "remember", note: "腿脚不便" },
    ];
    model.follow({ planner: [{ steps, reply: "prose" }], presenter: ["选早一点的车。"] });
    const { say, known } = await user(withSettings(runtime, model.settings));
    await say("以后回复简短一点", `${TRAINS}，本人腿脚不便`).finally(model.stop);
    expect(model.promptsOf("presenter")[0]).toContain("one short sentence");
    expect(await known()).toEqual({ replyStyle: "brief", notes: ["腿脚不便"] });
  });

  it("are neither learnt nor applied, and no history is kept, with memory off", async () => {
    const { userId, say, known } = await user();
    await say("我喜欢坐一等座");
    await setRemembering(runtime, { userId, channel: "web" }, false);
    expect((await say("我常住成都")).text).toContain("记忆已关闭");
    expect((await say(TRAINS)).steps[0].args.seat).toBeUndefined();
    expect([await known(), await searchHistory(runtime, userId)]).toEqual([{ trainSeat: "first" }, []]);
  });
});

describe("history", () => {
  it("answers in a new thread, for its user alone, with a look-up to tap", async () => {
    const { userId, say } = await user();
    await say(TRAINS, "周六成都的酒店", "明天上海飞广州的机票");
    const { text, suggestions } = await say("上次我查的那趟车");
    expect([text, suggestions.length]).toEqual([expect.stringContaining("北京到上海的火车"), 1]);
    const again = await (await startChat(runtime, userId)).say(suggestions[0].text, {
      request: suggestions[0].request,
    });
    expect(again.items[0].kind).toBe("train");
    expect((await say("what did I look up for Chengdu?")).text).toMatch(/^[^\n]*\n[^\n]*成都的酒店$/);
    expect((await (await user()).say("上次我查的那趟车")).text).toContain("没有找到");
  });

  it("finds a request beyond the last twenty by its meaning, and goes with its thread", async () => {
    const api = await embeddingApi();
    const using = withSettings(runtime, api.settings);
    const first = await startChat(using);
    await first.say("a tour with pandas and bamboo");
    const later = await startChat(using, first.userId);
    for (let day = 1; day <= 20; day++) await later.say(`2月${day}日北京到天津的火车`);
    const skills = async (query?) => (await searchHistory(using, first.userId, query)).map(({ skill }) => skill);
    expect(await skills()).not.toContain("tour");
    expect(await skills({ words: "pandas with bamboo and cubs" })).toEqual(["tour"]);
    await deleteThread(using, first.userId, first.threadId);
    expect(await skills({ words: "pandas" }).finally(api.stop)).toEqual([]);
  });
});
