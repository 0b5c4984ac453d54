import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { normalise } from "@/lib/platform/text/normalise";
import { addDays, formatDay } from "@/lib/platform/time";
import { findValues } from "./values";

const TODAY = "2027-03-10";

function read(message) {
  const text = normalise(message);
  return findValues(text, TODAY).map(({ start, end, ...value }) => ({ words: text.slice(start, end), ...value }));
}

/** The one value in a message, whose words are marked with brackets unless they are all of it. */
function expectValue(marked, value) {
  const words = normalise(/\[(.*)\]/.exec(marked)?.[1] ?? marked);
  expect(read(marked.replace(/[[\]]/g, ""))).toEqual([{ words, ...value }]);
}

const money = (units, currency = "CNY") => ({ amount: units * 100, currency });

describe("times of day", () => {
  it.each([
    ["[下午]的车", { after: "12:00", before: "18:00" }],
    ["早上", { before: "12:00" }],
    ["晚上八点半", { at: "20:30" }],
    ["中午1点", { at: "13:00" }],
    ["夜里两点", { at: "02:00" }],
    ["十一点一刻", { at: "11:15", isBare: true }],
    ["[十点以前]到", { before: "10:00", isBare: true }],
    ["下午3点之后", { after: "15:00" }],
    ["不晚于九点", { before: "09:00", isBare: true }],
    ["8点到10点", { after: "08:00", before: "10:00", isBare: true }],
    ["上午十点到两点", { after: "10:00", before: "14:00" }],
    ["14:00-16:30", { after: "14:00", before: "16:30" }],
    ["leaving [after 3pm]", { after: "15:00" }],
    ["before noon", { before: "12:00" }],
    ["half past 2 in the afternoon", { at: "14:30" }],
    ["quarter to 9", { at: "08:45", isBare: true }],
    ["at [seven thirty]", { at: "07:30", isBare: true }],
    ["quarter to 12 in the morning", { at: "11:45" }],
    ["12am", { at: "00:00" }],
    ["between 9 and 11 a.m.", { after: "09:00", before: "11:00" }],
    ["10 to 2pm", { after: "10:00", before: "14:00" }],
    ["in the evening", { after: "18:00" }],
    ["before 6", { before: "06:00", isBare: true }],
    ["晚上9点到凌晨1点", { after: "21:00", nextDay: "01:00" }],
    ["晚上10点到2点", { after: "22:00", nextDay: "02:00" }],
    ["9pm to 1am", { after: "21:00", nextDay: "01:00" }],
    ["22:30-06:10", { after: "22:30", nextDay: "06:10" }],
    ["上午下午都行", {}],
    ["早晚都可以", {}],
    ["下午或晚上都行", { after: "12:00" }],
    ["morning or afternoon is fine", {}],
    ["几点都行", {}],
    ["不限时间", {}],
    ["any time", {}],
    ["五点散会以后", { after: "17:00", isBare: true }],
    ["六点下班后", { after: "18:00" }],
    ["after my meeting ends at 5", { after: "17:00", isBare: true }],
    ["I get off work at 6", { after: "18:00" }],
    ["the [8:15]", { at: "08:15", isBare: true }],
    ["the [7.30] train", { at: "07:30", isBare: true }],
    ["[7点40]的", { at: "07:40", isBare: true }],
    ["[19:05]那班", { at: "19:05" }],
  ])("%s", (text, time) => expectValue(text, { type: "time", ...time }));

  it.each([
    ["今晚", [{ first: TODAY }, { after: "18:00" }]],
    ["明早8点", [{ first: "2027-03-11" }, { at: "08:00" }]],
    ["周二十点", [{ first: "2027-03-16" }, { at: "10:00" }]],
    ["tomorrow morning", [{ first: "2027-03-11" }, { before: "12:00" }]],
    ["tonight", [{ first: TODAY, after: "18:00" }]],
    ["tonight at 7", [{ first: TODAY }, { at: "19:00" }]],
  ])("%s holds a day and a time", (text, values) => expect(read(text)).toMatchObject(values));
});

describe("prices", () => {
  const budget = (units, more = {}) => ({ max: money(units), isBudget: true, ...more });
  const around = (units) => ({ min: money(units * 0.8), max: money(units * 1.2), about: money(units) });

  it.each([
    ["[300元以下]的酒店", { max: money(300) }],
    ["一千五以内", { max: money(1500) }],
    ["一千零五十元", { max: money(1050) }],
    ["不超过800", { max: money(800) }],
    ["￥12,000", { max: money(12_000) }],
    ["1000块以上", { min: money(1000) }],
    ["300-400元", { min: money(300), max: money(400) }],
    ["三到五百", { min: money(300), max: money(500) }],
    ["500左右", around(500)],
    ["two hundred and fifty euros", { max: money(250, "EUR") }],
    ["between 100 and 200 dollars", { min: money(100, "USD"), max: money(200, "USD") }],
    ["to Rome for [2600]", { max: money(2600) }],
    ["300一晚", { max: money(300), per: "night" }],
    ["每晚住宿[不超过350]", { max: money(350), per: "night" }],
    ["rooms [under $200 a night]", { max: money(200, "USD"), per: "night" }],
    ["不超过每天400块", { max: money(400), per: "day" }],
    ["900 per person", { max: money(900), per: "person" }],
    ["人均[预算3000]", budget(3000, { per: "person" })],
    ["预算六千", budget(6000)],
    ["[预算3000]日本", budget(3000)],
    ["预算2万5", budget(25_000)],
    ["预算是4500块", budget(4500)],
    ["大概总预算2000", { ...around(2000), isBudget: true }],
    ["budget of 1.5k", budget(1500)],
    ["we['ve saved up 2900]", budget(2900)],
    ["got [1800 to spend]", budget(1800)],
    ["i [can only spend 950]", budget(950)],
    ["budget's set at 6100", budget(6100)],
    ["we only have [700]", budget(700)],
    ["坐高铁[预算2500]", budget(2500)],
    ["机票[预算1500]", budget(1500, { isPart: true })],
    ["the food [budget is 300.0]", budget(300, { isPart: true })],
    ["the budget for local transport is [120]", budget(120, { isPart: true })],
  ])("%s", (text, price) => expectValue(text, { type: "price", ...price }));

  it.each([
    ["under 2000 baht", 200_000, "THB"],
    ["150000 KRW", 150_000, "KRW"],
    ["15万韩元以内", 150_000, "KRW"],
    ["₩90,000", 90_000, "KRW"],
    ["NT$3000", 300_000, "TWD"],
    ["新台币3000元", 300_000, "TWD"],
    ["500块港币", 50_000, "HKD"],
    ["S$200", 20_000, "SGD"],
    ["A$200", 20_000, "AUD"],
    ["$200 CAD", 20_000, "CAD"],
    ["RM 300", 30_000, "MYR"],
    ["₹4000", 400_000, "INR"],
    ["800000₫", 800_000, "VND"],
    ["CHF 150", 15_000, "CHF"],
    ["900澳门元", 90_000, "MOP"],
    ["8000日元", 8000, "JPY"],
  ])("%s is in its own currency", (text, amount, currency) => {
    expectValue(text, { type: "price", max: { amount, currency } });
  });

  it.each([
    "under 150,000 pesos",
    "under 300 Fiji dollars",
    "budget 900 XOF",
    "₦5000 or less",
    "预算两千五克朗",
    "500-900 dinars",
  ])("%s is not taken for yuan", (text) => expect(read(text).filter(({ type }) => type === "price")).toEqual([]));
});

it.each([
  ["今晚上海的酒店", ["今", "晚"]],
  ["明早上海到北京", ["明", "早"]],
  ["明晚上海外滩", ["明", "晚"]],
  ["今晚上海天气", ["今", "晚"]],
  ["早上海口", ["早上"]],
  ["晚上海鲜", ["晚上"]],
  ["下周日本溪", ["下周日"]],
  ["查下周口天气", []],
  ["明天门票价格", ["明天"]],
  ["周六安排", ["周六"]],
  ["周四会下雨吗", ["周四"]],
])("%s leaves the names of places whole", (text, words) => {
  expect(read(text).map((value) => value.words)).toEqual(words);
});

describe("durations, quantities and codes", () => {
  it.each([
    ["住[两晚]", "duration", 2, "night"],
    ["三天两晚", "duration", 2, "night"],
    ["[三日]游", "duration", 3, "day"],
    ["for [3 nights]", "duration", 3, "night"],
    ["a week", "duration", 7, "day"],
    ["a [4-day] tour", "duration", 4, "day"],
    ["三到四天", "duration", 4, "day"],
    ["两三晚", "duration", 3, "night"],
    ["5-7 days", "duration", 7, "day"],
    ["Days: 11", "duration", 11, "day"],
    ["天数：5", "duration", 5, "day"],
    ["Nights: 2", "duration", 2, "night"],
    ["两间房", "quantity", 2, "room"],
    ["2 rooms", "quantity", 2, "room"],
    ["五星级", "quantity", 5, "star"],
    ["4-star", "quantity", 4, "star"],
    ["4.5分以上", "quantity", 4.5, "rating"],
    ["rated 4 or more", "quantity", 4, "rating"],
  ])("%s", (text, type, count, unit) => expectValue(text, { type, count, unit }));

  it.each([
    ["[G351次]列车", "G351", "train"],
    ["CA4116", "CA4116", "flight"],
    ["查[3U8888]", "3U8888", "flight"],
    ["flight [UA 857]", "UA857", "flight"],
  ])("%s", (text, code, mode) => expectValue(text, { type: "code", code, mode }));

  it.each([
    ["三", 3],
    ["两个", 2],
    ["one", 1],
    ["make it [4]", 4],
    ["[24]小时", 24],
    ["[10] minutes away", 10],
    ["[2]号线", 2],
  ])("%s is a bare number", (text, count) => expectValue(text, { type: "number", count }));
});

it.each([
  ...[
    "查一下",
    "便宜一点",
    "晚一点的车",
    "五一广场",
    "昆明天气",
    "三亚",
    "九寨沟",
    "一等座",
    "五月天",
    "晚上好",
    "以后天气",
  ],
  ...[
    "may I ask",
    "this may work",
    "we march on",
    "the sun is out",
    "I sat down",
    "second class",
    "on the first train",
  ],
  ...[
    "book the 2nd",
    "the cheap one",
    "one way",
    "good morning",
    "what a day",
    "an a380",
    "mp3",
    "T2",
    "Easter Island",
  ],
])("finds nothing in %s", (text) => expect(read(text)).toEqual([]));

describe("any text", () => {
  const options = { seed: 27, numRuns: 400 };
  const pieces = [
    ..."0 1 2 9 12 31 99 2027 9999 - / . : , 年 月 日 号 周 下 上 天 点 到 十 一 两 半 万 元 后 前 初 农历 春节 假期 之间 明 晚".split(
      " ",
    ),
    ..."the,of,to,between,and,next,in,may,march,friday,week,years,days,ago,th,pm,$,easter,from,after".split(","),
    ...[" ", " ", " ", "😀"],
  ];
  const messages = fc.array(fc.constantFrom(...pieces), { maxLength: 14 });

  it("gives ordered spans, in bounds, with real days", () => {
    const check = (words, gap) => {
      const text = words.join(gap);
      let position = 0;
      for (const span of findValues(text, TODAY)) {
        expect(span.start).toBeGreaterThanOrEqual(position);
        expect(span.end).toBeGreaterThan(span.start);
        position = span.end;
        if (span.type !== "date") continue;
        expect(addDays(span.first, 0)).toBe(span.first);
        if (span.last) expect(span.last > span.first).toBe(true);
      }
      expect(position).toBeLessThanOrEqual(text.length);
    };
    fc.assert(fc.property(messages, fc.constantFrom("", " "), check), { ...options, numRuns: 2000 });
  });

  it("reads back a day as the product writes it", () => {
    const check = (ahead, locale) => {
      const day = addDays(TODAY, ahead);
      expect(read(formatDay(day, locale, TODAY))).toMatchObject([{ type: "date", first: day }]);
      expect(read(day)).toEqual([{ words: day, type: "date", first: day }]);
    };
    fc.assert(fc.property(fc.integer({ min: 0, max: 3000 }), fc.constantFrom("zh", "en"), check), options);
  });
});
