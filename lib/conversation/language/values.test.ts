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
    ["十一点一刻", { at: "11:15" }],
    ["[十点以前]到", { before: "10:00" }],
    ["下午3点之后", { after: "15:00" }],
    ["不晚于九点", { before: "09:00" }],
    ["8点到10点", { after: "08:00", before: "10:00" }],
    ["上午十点到两点", { after: "10:00", before: "14:00" }],
    ["14:00-16:30", { after: "14:00", before: "16:30" }],
    ["leaving [after 3pm]", { after: "15:00" }],
    ["before noon", { before: "12:00" }],
    ["half past 2 in the afternoon", { at: "14:30" }],
    ["quarter to 9", { at: "08:45" }],
    ["at [seven thirty]", { at: "07:30" }],
    ["quarter to 12 in the morning", { at: "11:45" }],
    ["12am", { at: "00:00" }],
    ["between 9 and 11 a.m.", { after: "09:00", before: "11:00" }],
    ["10 to 2pm", { after: "10:00", before: "14:00" }],
    ["in the evening", { after: "18:00" }],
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
  it.each([
    ["[300元以下]的酒店", { max: money(300) }],
    ["预算六千", { max: money(6000) }],
    ["一千五以内", { max: money(1500) }],
    ["预算2万5", { max: money(25_000) }],
    ["一千零五十元", { max: money(1050) }],
    ["不超过800", { max: money(800) }],
    ["￥12,000", { max: money(12_000) }],
    ["300一晚", { max: money(300) }],
    ["1000块以上", { min: money(1000) }],
    ["300-400元", { min: money(300), max: money(400) }],
    ["三到五百", { min: money(300), max: money(500) }],
    ["500左右", { min: money(400), max: money(600) }],
    ["rooms [under $200 a night]", { max: money(200, "USD") }],
    ["two hundred and fifty euros", { max: money(250, "EUR") }],
    ["budget of 1.5k", { max: money(1500) }],
    ["between 100 and 200 dollars", { min: money(100, "USD"), max: money(200, "USD") }],
  ])("%s", (text, price) => expectValue(text, { type: "price", ...price }));
});

describe("durations, quantities and codes", () => {
  it.each([
    ["住[两晚]", "duration", 2, "night"],
    ["三天两晚", "duration", 2, "night"],
    ["[三日]游", "duration", 3, "day"],
    ["for [3 nights]", "duration", 3, "night"],
    ["a week", "duration", 7, "day"],
    ["a [4-day] tour", "duration", 4, "day"],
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
