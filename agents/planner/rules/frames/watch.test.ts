// The sentences are model-written.
import { expect, it } from "vitest";
import { brief, read } from "@/test/reading";

const OPEN = "3月12日成都飞厦门的机票";
const FLIGHT = "flight from=成都 to=厦门 date=03-12";

it.each([
  ["降价了提醒我", "until=price"],
  ["等便宜了再告诉我", "until=price"],
  ["帮我盯着点价格", "until=price"],
  ["设个降价提醒", "until=price"],
  ["低于500块通知我", "until=price below=500CNY"],
  ["跌破三百五的时候提醒我一下", "until=price below=350CNY"],
  ["降到300就帮我订", "until=price below=300CNY"],
  ["有票了叫我", "until=seat"],
  ["有人退票就通知我", "until=seat"],
  ["还会降价吗", "action=ask until=price"],
  ["还会降价吗 | 好", "until=price"],
  ["降价了提醒我 | 改成450", "until=price below=450CNY"],
  ["降价了提醒我 | 算了，改成450", "until=price below=450CNY"],
  ["降两成再告诉我", "until=price percent=20"],
  ["email me if it falls by $20", "until=price drop=20USD"],
  ["only bother me if it goes under 400", "until=price below=400CNY"],
  ["should I wait?", "action=ask until=price"],
  ["move my alert to the 14th", "action=change date=03-14"],
  ["低于900提醒我 | 那就每程450", "until=price below=450CNY eachWay=yes"],
  ["降价了提醒我 | 12号那个改成400", "action=change below=400CNY date=03-12"],
  ["低于400告诉我", "until=price below=400CNY"],
  ["我设了哪些提醒", "action=list"],
  ["你会怎么通知我", "action=list"],
  ["把提醒改成400", "action=change below=400CNY"],
  ["change my Xiamen alert to $40", "action=change below=40USD city=Xiamen"],
  ["取消提醒", "action=stop"],
  ["不用提醒了", "action=stop"],
  ["把厦门酒店的提醒关了", "action=stop kind=hotel city=厦门"],
  ["取消所有提醒", "action=stop_all"],
  ["tell me if it drops", "until=price"],
  ["can I get an alert if the fare goes down?", "until=price"],
  ["keep an eye on the fare for me", "until=price"],
  ["ping me when it drops to $40", "until=price below=40USD"],
  ["book it when it goes under 300", "until=price below=300CNY"],
  ["let me know when seats open up", "until=seat"],
  ["what am I watching?", "action=list"],
  ["stop that alert", "action=stop"],
  ["delete the second alert", "action=stop number=2"],
  ["turn off all my alerts", "action=stop_all"],
])("hears %s after a search", (text, args) => {
  const reading = read(`${OPEN} | ${text}`);
  expect([brief(reading), reading.sure]).toEqual([`watch ${args}`, true]);
});

it.each(["12号成都飞厦门的机票低于500提醒我", "成都飞厦门的机票降到500告诉我 | 12号", `${OPEN}，价格低于500就通知我`])(
  "searches and then watches at %s",
  (text) => {
    const reading = read(text);
    expect(brief(reading)).toBe(`${FLIGHT}; watch until=price below=500CNY`);
    expect(reading.steps[1].after).toEqual(["s1"]);
  },
);

it.each([
  "remind me the price of the second one",
  "email me the price",
  "tell me when the cheapest flight under 700 leaves",
  "tell me if they drop me at the hotel",
  "can you tell me if the price dropped?",
  "keep an eye on my bags",
  "track my flight",
  "I want to watch a concert in Shanghai",
  "what is on sale?",
  "告诉我500以下的机票",
  "提醒我带护照",
  "把价格发邮件给我",
  "酒店有监控吗",
  "有票的话订两张",
  "如果降价了可以退差价吗",
  "取消订单后通知我",
])("hears no watch in %s", (text) => {
  expect(brief(read(`${OPEN} | ${text}`))).not.toContain("watch");
});

it.each([
  [`${OPEN} | 我有几个提醒？800的删掉`, "watch action=stop below=800CNY"],
  [`${OPEN}，15号回 | 回程的不用盯了`, "watch action=stop date=03-15"],
  [`${OPEN} | 降价了提醒我，再看看厦门的酒店`, "hotel city=厦门 date=03-12; watch until=price"],
  [
    "alert me if flights from Chengdu to Xiamen in May go under 400",
    "fares from=Chengdu to=Xiamen date=05-01 endDate=05-31 mode=flight; watch until=price below=400CNY",
  ],
])("reads %s", (text, plan) => expect(brief(read(text))).toBe(plan));
