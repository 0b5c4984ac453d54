import { describe, expect, it } from "vitest";
import { brief, read } from "@/test/reading";

function expectSure(conversation: string, plan: string) {
  const reading = read(conversation);
  expect({ plan: brief(reading), sure: reading.sure }).toEqual({ plan, sure: true });
}

describe("several requests in one message", () => {
  it.each([
    [
      "明天两个人西安到成都的火车，再看看那边的天气和酒店",
      "train from=西安 to=成都 date=03-04 count=2; weather city=成都 date=03-04; hotel city=成都 date=03-04 count=2",
    ],
    [
      "For Saturday, the weather in Hangzhou, a train from Shanghai, and a tour there",
      "weather city=Hangzhou date=03-06; train from=Shanghai to=Hangzhou date=03-06; tour city=Hangzhou date=03-06",
    ],
    ["明天西安到成都的机票酒店", "flight from=西安 to=成都 date=03-04; hotel city=成都 date=03-04"],
    [
      "trains and flights from Wuhan to Xiamen on Friday",
      "train from=Wuhan to=Xiamen date=03-05; flight from=Wuhan to=Xiamen date=03-05",
    ],
  ])("shares places, dates and the party: %s", expectSure);

  it.each([
    ["大连和青岛明天的天气", "weather city=大连 date=03-04; weather city=青岛 date=03-04"],
    ["周五或周日西安到成都的火车", "train from=西安 to=成都 date=03-05; train from=西安 to=成都 date=03-07"],
    [
      "明天西安到成都的火车，后天去重庆的火车",
      "train from=西安 to=成都 date=03-04; train from=成都 to=重庆 date=03-05",
    ],
  ])("repeats a request for each place or day: %s", expectSure);

  it.each([
    ["I need a train. I'd like the train to Suzhou on Friday", "train to=Suzhou date=03-05 from?"],
    ["明天西安到成都的火车，不对，后天", "train from=西安 to=成都 date=03-05"],
  ])("keeps one request when it is only restated or corrected: %s", expectSure);

  it.each([
    ["西安到成都的往返机票，5号去，9号回", "flight from=西安 to=成都 date=03-05; flight from=成都 to=西安 date=03-09"],
    ["明天去成都后天回西安的火车", "train from=西安 to=成都 date=03-04; train from=成都 to=西安 date=03-05"],
    [
      "round trip from Paris to Rome on Saturday",
      "flight from=Paris to=Rome date=03-06; flight from=Rome to=Paris date?",
    ],
    [
      "fly Paris to Rome on Saturday, back on Thursday",
      "flight from=Paris to=Rome date=03-06; flight from=Rome to=Paris date=03-11",
    ],
    [
      "周五西安到三亚的机票，周日回，再订个酒店",
      "flight from=西安 to=三亚 date=03-05; flight from=三亚 to=西安 date=03-07; hotel city=三亚 date=03-05 endDate=03-07",
    ],
  ])("plans a round trip as two steps: %s", expectSure);
});

describe("dependent steps", () => {
  it.each([
    [
      "看看这周末杭州哪天不下雨，找那天从上海过去最便宜的高铁，再推荐个适合老人的一日游",
      "weather city=杭州 date=03-06 endDate=03-07; train from=上海 to=杭州 sort=cheapest trainType=high_speed date<s1.driest; tour query=老人 city=杭州 days=1 date<s1.driest",
    ],
    [
      "Check Hangzhou's weather this weekend and find a train from Shanghai on the warmer day",
      "weather city=Hangzhou date=03-06 endDate=03-07; train from=Shanghai to=Hangzhou date<s1.warmest",
    ],
    [
      "A train from Shanghai to Hangzhou on the driest day this weekend",
      "weather city=Hangzhou date=03-06 endDate=03-07; train from=Shanghai to=Hangzhou date<s1.driest",
    ],
    [
      "这周末杭州哪天不下雨，找那天过去的火车 | 上海",
      "weather city=杭州 date=03-06 endDate=03-07; train from=上海 to=杭州 date<s1.driest",
    ],
  ])("lets the forecast choose the day: %s", expectSure);

  it.each([
    [
      "薛之谦成都演唱会，再找从西安出发开演前能到的火车",
      "concert artist=薛之谦 city=成都; train from=西安 to=成都 date<s1.earliest arriveBefore<s1.earliest",
    ],
    [
      "明天北京飞上海最早的航班，落地后去苏州的火车",
      "flight from=北京 to=上海 date=03-04 sort=earliest; train to=苏州 date<s1.earliest departAfter<s1.earliest from<s1.earliest",
    ],
  ])("arrives before a show, and goes on after arriving: %s", expectSure);

  it("waits for the step that it picks from, and for no other", () => {
    const { steps } = read("这周末杭州哪天不下雨，找那天从上海过去的火车");
    expect(steps.map(({ id, after }) => [id, after])).toEqual([
      ["s1", []],
      ["s2", ["s1"]],
    ]);
  });
});
