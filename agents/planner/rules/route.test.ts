import { describe, expect, it } from "vitest";
import { brief, read } from "@/test/reading";

const ZH = "route from=北京 to=上海 date=03-04";
const EN = "route from=Beijing to=Shanghai date=03-04";
const [TRAINS, OPEN, OPEN_EN] = ["明天北京到上海的火车", "明天北京到上海怎么走", "Beijing to Shanghai tomorrow"];

function expectSure(conversation, plan) {
  const reading = read(conversation);
  expect(`${brief(reading)}${reading.sure ? "" : ` (a guess: ${reading.unapplied})`}`).toBe(plan);
}

describe("the way between two places", () => {
  it.each([
    ["明天北京到上海", ZH],
    ["明天从北京怎么去上海", ZH],
    ["北京去上海咋走啊，明天", ZH],
    ["明天北京到上海坐什么车", ZH],
    ["请问明天从北京到上海有哪些交通方式", ZH],
    ["明天北京去上海怎么走合适", `${ZH} mode=both`],
    ["明天北京到上海怎么走最快", `${ZH} sort=fastest`],
    ["明天北京到上海，火车还是飞机", `${ZH} mode=both`],
    ["明天北京去上海坐飞机和高铁哪个快", `${ZH} mode=both trainType=high_speed`],
    ["明天北京到上海，对比一下火车和飞机", `${ZH} mode=both`],
    ["明天北京到上海直达", `${ZH} maxChanges=0`],
    ["明天北京到上海怎么去，不坐飞机", `${ZH} mode=train`],
    ["how do I get from Beijing to Shanghai tomorrow?", EN],
    ["how can we get to Shanghai from Beijing tomorrow", EN],
    ["getting from Beijing to Shanghai tomorrow", EN],
    ["travel options from Beijing to Shanghai tomorrow", EN],
    ["what's the best way to get from Beijing to Shanghai tomorrow", `${EN} mode=both`],
    ["quickest way from Beijing to Shanghai tomorrow", `${EN} sort=fastest`],
    ["Beijing to Shanghai tomorrow, train or plane?", `${EN} mode=both`],
    ["should I fly or take the train from Beijing to Shanghai tomorrow", `${EN} mode=both`],
    ["compare trains and flights from Beijing to Shanghai tomorrow", `${EN} mode=both`],
    ["Beijing to Shanghai tomorrow in business class", `${EN} seat=business cabin=business`],
    [
      "I land at PVG tomorrow at 3pm, how do I get to Suzhou?",
      "route from=Shanghai Pudong International Airport to=Suzhou date=03-04 departAfter=16:00",
    ],
    ["how do I get to Lijiang?", "route to=Lijiang from? date?"],
    ["hotels in Chengdu tomorrow | how do I get there from Beijing?", "route from=Beijing to=Chengdu date=03-04"],
  ])("%s", expectSure);
});

describe("a change on the way", () => {
  it.each([
    ["明天北京到上海，在南京转车", `${ZH} via=南京`],
    ["明天从北京经南京到上海", `${ZH} via=南京`],
    ["明天北京到上海，南京中转", `${ZH} via=南京`],
    ["明天从北京到南京转车去上海", `${ZH} via=南京`],
    ["明天北京飞上海，在青岛转机", `${ZH} via=青岛 mode=flight`],
    ["明天北京到上海的火车，可以中转", `${ZH} mode=train maxChanges=2`],
    ["明天北京到上海，最多转一次", `${ZH} maxChanges=1`],
    [`${TRAINS} | 在南京换乘呢`, `${ZH} via=南京 mode=train`],
    ["Beijing to Shanghai via Nanjing tomorrow", `${EN} via=Nanjing`],
    ["trains from Beijing to Shanghai tomorrow, changing in Nanjing", `${EN} via=Nanjing mode=train`],
    ["Beijing to Shanghai tomorrow with a change at Nanjing", `${EN} via=Nanjing`],
    ["connecting flights from Beijing to Shanghai tomorrow", `${EN} mode=flight maxChanges=2`],
    ["Beijing to Shanghai via Nanjing tomorrow | to Hangzhou instead", "route from=Beijing to=Hangzhou date=03-04"],
  ])("%s", expectSure);
});

describe("a meeting", () => {
  const [zh, en] = [ZH.replace("上海", "陆家嘴"), EN.replace("Shanghai", "Lujiazui")];
  it.each([
    ["明天下午两点要到陆家嘴开会，从北京出发", `${zh} arriveBefore=14:00`],
    ["明天从北京走，14点前必须到陆家嘴", `${zh} arriveBefore=14:00`],
    ["明天北京到上海怎么走，9点前要到", `${ZH} arriveBefore=09:00`],
    ["明天北京到上海的火车，下午两点在陆家嘴开会", `${zh} arriveBefore=14:00 mode=train`],
    ["I must be in Lujiazui by 14:00 tomorrow, from Beijing", `${en} arriveBefore=14:00`],
    ["I'm in Beijing and need to be in Shanghai by 2pm tomorrow", `${EN} arriveBefore=14:00`],
    ["from Beijing tomorrow, I have a meeting in Lujiazui at 2pm", `${en} arriveBefore=14:00`],
    [
      "trains from Beijing to Shanghai tomorrow | I must be in Lujiazui by 14:00",
      `${en} arriveBefore=14:00 mode=train`,
    ],
    [`${OPEN_EN} | I need to be there by noon`, `${EN} arriveBefore=12:00`],
  ])("%s", expectSure);
});

describe("a follow-up", () => {
  it.each([
    [`${TRAINS} | 和飞机比哪个划算`, `${ZH} mode=both`],
    [`${TRAINS} | 坐飞机会不会更快`, `${ZH} mode=both`],
    [`${TRAINS} | 火车还是飞机好`, `${ZH} mode=both`],
    ["flights from Beijing to Shanghai tomorrow | would the train be cheaper?", `${EN} mode=both`],
    [`${OPEN} | 只看火车`, `${ZH} mode=train`],
    [`${OPEN} | 只坐高铁`, `${ZH} mode=train trainType=high_speed`],
    [`${OPEN} | 不想坐飞机`, `${ZH} mode=train`],
    [`${OPEN} | 不要换乘`, `${ZH} maxChanges=0`],
    [`${OPEN} | 只坐飞机 | 后天呢`, "route from=北京 to=上海 date=03-05 mode=flight"],
    [`${OPEN} | 不要硬座`, `${ZH} exclude=hard_seat`],
    [`${OPEN} | 有直飞吗`, `${ZH} mode=flight maxChanges=0`],
    [`${OPEN} | 经南京 | 一等座`, `${ZH} via=南京 seat=first`],
    [`${OPEN_EN} | via Nanjing | any route`, EN],
    [`${OPEN_EN} | only trains`, `${EN} mode=train`],
    [`${OPEN_EN} | no flights`, `${EN} mode=train`],
    [`${OPEN_EN} | I'd rather fly`, `${EN} mode=flight`],
    [`${OPEN_EN} | no changes`, `${EN} maxChanges=0`],
    [`${OPEN_EN} | only trains | either is fine`, `${EN} mode=both`],
    [`${OPEN_EN} | only trains | the way back on Sunday`, "route from=Shanghai to=Beijing date=03-07 mode=train"],
  ])("%s", expectSure);
});

describe("times and ends that a later message must not turn round", () => {
  const [FLIGHTS, TRAIN] = ["flight from=Beijing to=Shanghai", "train from=北京 to=上海 date=03-04"];
  const OPEN_FLIGHTS = "flights from Beijing to Shanghai on Friday";
  it.each([
    ["must be in Shanghai by 1pm on Friday, flying from Beijing", `${FLIGHTS} date=03-05 arriveBefore=13:00`],
    [`${OPEN_FLIGHTS}, there's a dinner at 7pm so I must land by 5`, `${FLIGHTS} date=03-05 arriveBefore=17:00`],
    [`${OPEN_FLIGHTS} | nothing before 9am`, `${FLIGHTS} date=03-05 departAfter=09:00`],
    [`${OPEN_FLIGHTS} | one that lands closest to 3pm`, `${FLIGHTS} date=03-05 arriveBefore=15:00 sort=latest`],
    [`${OPEN_FLIGHTS} before 8pm | flights on Saturday after 3pm`, `${FLIGHTS} date=03-06 departAfter=15:00`],
    [`${OPEN_EN} | I need to be there by 10am | fly the day before`, `${FLIGHTS} date=03-03`],
    [`${OPEN_FLIGHTS} | from Daxing`, "flight from=Beijing Daxing International Airport to=Shanghai date=03-05"],
    [
      `${OPEN_FLIGHTS} | and back on Sunday, into PEK`,
      "flight from=Shanghai to=Beijing Capital International Airport date=03-07",
    ],
    ["Beijing to Shanghai and back in a day tomorrow", `${EN}; route from=Shanghai to=Beijing date=03-04`],
    [`${TRAINS} | 上午到的`, `${TRAIN} arriveBefore=12:00`],
    [`${TRAINS} | 别太早，10点以后`, `${TRAIN} departAfter=10:00`],
    ["明天北京去上海，3点的面试在钟楼，怎么走", `${ZH} arriveBefore=15:00`],
    [`${OPEN_EN} | I need to be there by 9am | I'd fly`, `${EN} arriveBefore=09:00 mode=flight`],
    [`${TRAINS} | 10点前到`, `${TRAIN} arriveBefore=10:00`],
    [`${TRAINS}，下班后7点才能走`, `${TRAIN} departAfter=19:00`],
    [`${OPEN} | 会是三点开始，在陆家嘴，要在那之前到`, `${ZH.replace("上海", "陆家嘴")} arriveBefore=15:00`],
    ["明天从苏州去浦东机场赶下午3点的飞机", "route from=苏州 to=上海浦东国际机场 date=03-04 arriveBefore=12:30"],
  ])("%s", (conversation, plan) => expect(brief(read(conversation))).toBe(plan));
});

it.each([
  ["PEK to PVG tomorrow", "flight"],
  ["明天北京南到上海虹桥", "train"],
  ["trains from Beijing to Shanghai tomorrow", "train"],
  ["明天北京到上海的高铁和机票", "train flight"],
  ["明天北京到上海的高铁，十点前到", "train"],
  ["direct flights from Beijing to Shanghai tomorrow", "flight"],
  [`${TRAINS} | 飞机呢`, "flight"],
  [`${TRAINS} | change it to Friday`, "train"],
  [`${OPEN} | 上海的酒店`, "hotel"],
  [`${OPEN_EN} | trains from Xi'an to Chengdu`, "train"],
  ["plan 5 days from Beijing to Shanghai via Nanjing", "itinerary"],
  ["上海的天气，还有明天从北京怎么过去", "weather route"],
])("%s asks for: %s", (conversation, skills) => {
  expect(read(conversation).steps.map(({ skill }) => skill)).toEqual(skills.split(" "));
});

it.each([
  "how do I get a refund?",
  "这道题怎么做",
  "how do I get better at chess",
  "转人工",
  "get me a hotel in Beijing",
  "how do I get a visa for Japan",
  "getting around in Beijing",
  "北京的交通怎么样",
  "上海旅游路线推荐",
  "how to travel in China",
  "how do I get tickets to the Forbidden City",
])("%s is no route", (message) => expect(read(message).steps.map(({ skill }) => skill)).not.toContain("route"));

it("keeps a place that it does not know, so that the reply can say so", () => {
  expect(brief(read("明天北京到瓦坎达怎么走"))).toBe("route from=北京 to=瓦坎达 date=03-04");
});
