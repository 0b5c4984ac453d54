import { describe, expect, it } from "vitest";
import { registry } from "@/agents";
import { brief, read } from "@/test/reading";
import { NOTHING_YET } from "../../situation/situation";
import { stateAfter } from "../../situation/task-memory";

function expectSure(conversation: string, plan: string) {
  const reading = read(conversation);
  expect({ plan: brief(reading), sure: reading.sure }).toEqual({ plan, sure: true });
}

describe("answers", () => {
  it.each([
    ["西安到成都的火车 | 明天", "train from=西安 to=成都 date=03-04"],
    ["西安到成都的火车 | 15", "train from=西安 to=成都 date=03-15"],
    ["a train to Xiamen | I need 2", "train to=Xiamen count=2 from? date?"],
    ["明天去成都的火车 | 西安", "train from=西安 to=成都 date=03-04"],
    ["西安到成都的火车和酒店 | 周五", "train from=西安 to=成都 date=03-05; hotel city=成都 date=03-05"],
    ["成都的酒店住两晚 | 明天", "hotel city=成都 date=03-04 endDate=03-06"],
    ["西安到成都的往返火车 | 周六 | 周四", "train from=西安 to=成都 date=03-06; train from=成都 to=西安 date=03-11"],
    ["西安到成都的火车 | 谢谢 | 明天", "train from=西安 to=成都 date=03-04"],
  ])("fills what was asked for: %s", expectSure);

  it("replaces a value that the tool refused", () => {
    const { steps } = read("明天瓦坎达到成都的火车");
    const refused = steps.map((step) => ({ ...step, state: "input-required" as const, missing: ["from"] }));
    expect(
      brief(read("西安", registry, stateAfter({ ...NOTHING_YET, registry, locale: "zh" }, { steps: refused }))),
    ).toBe("train from=西安 to=成都 date=03-04");
  });
});

describe("follow-ups", () => {
  it.each([
    ["明天西安到成都的火车 | 那后天呢", "train from=西安 to=成都 date=03-05"],
    ["明天西安到成都的火车 | 晚一天", "train from=西安 to=成都 date=03-05"],
    ["明天西安到成都的火车 | 重庆呢", "train from=西安 to=重庆 date=03-04"],
    ["明天西安到成都的火车 | 便宜点的", "train from=西安 to=成都 date=03-04 sort=cheapest"],
    ["明天西安到成都的火车 | 3", "train from=西安 to=成都 date=03-04 count=3"],
    ["明天西安到成都的火车 | 下午的 | 晚上的呢", "train from=西安 to=成都 date=03-04 departAfter=18:00"],
    ["明天西安到成都的火车 | 两个人二等座 | 飞机呢", "flight from=西安 to=成都 date=03-04 count=2"],
    ["明天成都的酒店住两晚 | 改成周六", "hotel city=成都 date=03-06 endDate=03-08"],
    ["明天成都带泳池的酒店 | 要有早餐的", "hotel city=成都 date=03-04 query=泳池 早餐"],
    ["成都明天天气 | 现在呢", "weather city=成都 when=now"],
  ])("changes one thing and keeps the rest: %s", expectSure);

  it.each([
    ["明天西安到成都的火车 | 那边的天气", "weather city=成都 date=03-04"],
    ["明天西安到成都的火车 | 第二天的天气", "weather city=成都 date=03-05"],
    ["明天西安到成都的火车 | 回程呢", "train from=成都 to=西安 date?"],
    ["明天西安到成都的火车 | 周日回来的机票", "flight from=成都 to=西安 date=03-07"],
    ["trains from Wuhan to Xiamen tomorrow | and the way back? | Sunday", "train from=Xiamen to=Wuhan date=03-07"],
    ["trains from Wuhan to Xiamen tomorrow | a hotel for 2 nights", "hotel city=Xiamen date=03-04 endDate=03-06"],
    ["flights from LHR to JFK | what's the weather there?", "weather city=New York"],
  ])("goes on with the trip: %s", expectSure);

  it.each([
    ["明天西安到成都的火车 | 一等座 | 广州到深圳的火车", "train from=广州 to=深圳 date?"],
    ["明天西安到成都的火车 | 哈尔滨天气", "weather city=哈尔滨"],
    ["明天西安到成都的火车 | 薛之谦演唱会", "concert artist=薛之谦"],
  ])("starts afresh for another trip: %s", expectSure);

  it.each([
    ["明天西安到成都的火车 | 不是西安是兰州", "train from=兰州 to=成都 date=03-04"],
    ["明天西安到成都的火车 | 不去成都了，去重庆", "train from=西安 to=重庆 date=03-04"],
    ["明天西安到成都的火车 | 改到后天", "train from=西安 to=成都 date=03-05"],
    ["明天西安到成都的火车 | 二等座 | 不要二等座", "train from=西安 to=成都 date=03-04 exclude=second"],
    ["trains from Wuhan to Xiamen tomorrow | actually Friday", "train from=Wuhan to=Xiamen date=03-05"],
    ["trains from Wuhan to Xiamen tomorrow | not Wuhan, Changsha", "train from=Changsha to=Xiamen date=03-04"],
    ["周五，啊不，周六西安到成都的火车", "train from=西安 to=成都 date=03-06"],
    ["weather in Leeds | no, York", "weather city=York"],
    ["周五成都的酒店住两晚 | 续住一晚", "hotel city=成都 date=03-05 endDate=03-08"],
    ["a hotel in Rome on Friday for 2 nights | two more nights", "hotel city=Rome date=03-05 endDate=03-09"],
    ["a hotel in Rome on Friday for 2 nights | another night", "hotel city=Rome date=03-05 endDate=03-08"],
    ["明天西安到成都的火车 | 不要上午的", "train from=西安 to=成都 date=03-04 departAfter=12:00"],
    ["明天西安到成都的火车 | 不要晚上的", "train from=西安 to=成都 date=03-04 departBefore=18:00"],
  ])("takes corrections: %s", expectSure);

  it.each([
    ["明天西安到成都的火车 | 返程呢？周日", "train from=成都 to=西安 date=03-07"],
    ["周六西安到成都的火车，两天后回来", "train from=西安 to=成都 date=03-06; train from=成都 to=西安 date=03-08"],
  ])("dates the way back: %s", expectSure);

  it("keeps the request when it cannot apply a wish", () => {
    expect(read("明天西安到成都的火车 | 有靠窗的吗")).toMatchObject({
      steps: [{ skill: "train" }],
      unapplied: ["靠窗"],
    });
  });

  it("is not sure of what rests on a guess, but is of a message that stands alone", () => {
    const guessed = "明天西安到成都的火车，带一只鹦鹉";
    expect(read(`${guessed} | 那后天呢`).sure).toBe(false);
    expect(read(`${guessed} | 后天西安到成都的火车`).sure).toBe(true);
  });

  it.each([
    "去成都的火车 | 明天股票会涨吗",
    "去成都的火车 | 播放音乐",
    "trains to Xiamen | remind me to call the dentist tomorrow",
    "trains to Xiamen | what time is it in Tokyo?",
  ])("plans nothing for another subject in the middle of a task: %s", (conversation) => {
    expect(read(conversation).steps).toEqual([]);
  });
});
