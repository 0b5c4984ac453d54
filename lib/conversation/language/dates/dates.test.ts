import { afterEach, describe, expect, it, vi } from "vitest";
import { normalise } from "@/lib/platform/text/normalise";
import { countFrom, findValues } from "../values";

/** A Wednesday. */
const TODAY = "2027-03-10";

const inFull = (day) => (day?.length === 5 ? `2027-${day}` : day);

/** The words are one date, all of them. Days with no year are in 2027. */
function expectDate(words, first, last) {
  const spans = findValues(normalise(words), TODAY);
  expect(spans).toMatchObject([{ type: "date", start: 0, end: words.length, first: inFull(first) }]);
  expect(spans[0].last).toBe(inFull(last));
}

function itReads(rows) {
  for (const [words, first, last] of rows) it(words, () => expectDate(words, first, last));
}

describe("days counted from today", () =>
  itReads([
    ["大後天", "03-13"],
    ["前天", "03-08"],
    ["三天后", "03-13"],
    ["半个月以后", "03-25"],
    ["明年今天", "2028-03-10"],
    ["tommorow", "03-11"],
    ["day after tmrw", "03-12"],
    ["in two weeks", "03-24"],
    ["2 months from today", "05-10"],
    ["two months from tomorrow", "05-11"],
    ["3 days ago", "03-07"],
    ["a week from Friday", "03-19"],
  ]));

describe("weekdays", () =>
  itReads([
    ["周三", "03-10"],
    ["礼拜一", "03-15"],
    ["本周一", "03-08"],
    ["下周五", "03-19"],
    ["下下个星期天", "03-28"],
    ["上上周二", "02-23"],
    ["下个月的第一个周五", "04-02"],
    ["this Monday", "03-15"],
    ["next Friday", "03-19"],
    ["Friday next week", "03-19"],
    ["last Wednesday", "03-03"],
    ["coming Wednesday", "03-17"],
    ["two Sundays from now", "03-21"],
    ["Monday the 12th", "04-12"],
    ["the last Friday of May", "05-28"],
  ]));

describe("calendar days", () =>
  itReads([
    ["3号", "04-03"],
    ["十月四号", "10-04"],
    ["二〇二八年二月廿九日", "2028-02-29"],
    ["下个月5号", "04-05"],
    ["五一周六", "05-01"],
    ["5.1号", "05-01"],
    ["月底", "03-31"],
    ["二月月底", "2028-02-29"],
    ["12.31", "12-31"],
    ["下月初", "04-01"],
    ["年底", "12-31"],
    ["2027/5/9", "05-09"],
    ["25/12/2027", "12-25"],
    ["6/7", "06-07"],
    ["11th", "03-11"],
    ["the 20th of this month", "03-20"],
    ["March 9", "2028-03-09"],
    ["May twenty-first", "05-21"],
    ["Sept. 3rd, 2028", "2028-09-03"],
    ["17th Jan 29", "2029-01-17"],
    ["Monday 12 March", "03-12"],
    ["end of April", "04-30"],
  ]));

describe("periods", () =>
  itReads([
    ["这周", "03-10", "03-14"],
    ["下周末", "03-20", "03-21"],
    ["未来5天", "03-10", "03-14"],
    ["这几天", "03-10", "03-12"],
    ["明后天", "03-11", "03-12"],
    ["周六和周日", "03-13", "03-14"],
    ["5月中旬", "05-11", "05-20"],
    ["明年二月", "2028-02-01", "2028-02-29"],
    ["5月1日到3日", "05-01", "05-03"],
    ["12月30日至1月2日", "12-30", "2028-01-02"],
    ["下周一到周三", "03-15", "03-17"],
    ["5.1-5.3", "05-01", "05-03"],
    ["暑假", "07-01", "08-31"],
    ["寒假", "2028-01-11", "2028-02-09"],
    ["五月头三天", "05-01", "05-03"],
    ["mid April", "04-11", "04-20"],
    ["between sept 8 to 22", "09-08", "09-22"],
    ["between 9/1 and 12", "09-01", "09-12"],
    ["this weekend", "03-13", "03-14"],
    ["the week after next", "03-22", "03-28"],
    ["the week of April 7", "04-05", "04-11"],
    ["next few days", "03-10", "03-12"],
    ["next year", "2028-01-01", "2028-12-31"],
    ["April 3 to 5", "04-03", "04-05"],
    ["April 28 to 2 May", "04-28", "05-02"],
    ["March 20 to the 2nd of next month", "03-20", "04-02"],
    ["between 3 and 9 June", "06-03", "06-09"],
    ["between Friday and Sunday", "03-12", "03-14"],
    ["Saturday to next Monday", "03-13", "03-15"],
    ["Sat and Sun", "03-13", "03-14"],
    ["Fri-Sun", "03-12", "03-14"],
    ["May 2 to May 6, 2029", "2029-05-02", "2029-05-06"],
  ]));

const HOLIDAYS = [
  ["春节", "2028-01-26"],
  ["今年除夕", "02-05"],
  ["大年初三", "2028-01-28"],
  ["除夕到初六", "2028-01-25", "2028-01-31"],
  ["清明", "04-05"],
  ["端午节", "06-09"],
  ["农历八月十五", "09-15"],
  ["2025年中秋", "2025-10-06"],
  ["中秋节前一天", "09-14"],
  ["春节前三天", "2028-01-23"],
  ["端午前两天", "06-07"],
  ["国庆最后一天", "10-07"],
  ["国庆后第一天", "10-08"],
  ["国庆假期前三天", "10-01", "10-03"],
  ["初六", "2028-01-31"],
  ["腊月二十七", "2028-01-23"],
  ["年廿八", "2028-01-24"],
  ["腊月二十八到初六", "2028-01-24", "2028-01-31"],
  ["十一", "10-01"],
  ["国庆假期", "10-01", "10-07"],
  ["2026年春节假期", "2026-02-15", "2026-02-23"],
  ["Chinese New Year", "2028-01-26"],
  ["Easter", "03-28"],
  ["Easter 2038", "2038-04-25"],
  ["Thanksgiving", "11-25"],
  ["Memorial Day weekend", "05-29", "05-31"],
  ["the day before Christmas", "12-24"],
  ["last Christmas", "2026-12-25"],
];

describe("holidays", () => {
  itReads(HOLIDAYS);

  afterEach(() => vi.unstubAllEnvs());

  it.each(["America/Los_Angeles", "Pacific/Auckland"])("are the same on a server in %s", (zone) => {
    vi.stubEnv("TZ", zone);
    for (const [words, first, last] of HOLIDAYS) expectDate(words, first, last);
  });
});

it.each(["2月30日", "13月1日", "2027-13-01", "2027-02-29", "april 31", "31st of next month"])(
  "%s is impossible",
  (text) => {
    expect(findValues(text, TODAY)).toEqual([{ type: "impossible-date", start: 0, end: text.length }]);
  },
);

it.each([
  ["查一下周五的票", ["周五"]],
  ["下周三亚天气", ["下周"]],
  ["下周天津", ["下周"]],
  ["五月三亚", ["五月"]],
  ["从明天住到14号", ["明天住到14号"]],
  ["leaving friday, returning the 20th", ["friday", "the 20th"]],
  ["for 3 days from friday", ["3 days", "friday"]],
  ["in may 2 people", ["may", "2 people"]],
  ["9 days from march 5", ["9 days", "march 5"]],
  ["a trip of 2 weeks from april 12", ["2 weeks", "april 12"]],
  ["october 3 - 4 nights", ["october 3", "4 nights"]],
  ["北京到上海12.31", ["12.31"]],
  ["5.1北京到上海", ["5.1"]],
  ["腊月二十八去初六回", ["腊月二十八", "初六"]],
  ["at 5 april 4", ["5", "april 4"]],
])("%s keeps other words out of its dates", (text, words) => {
  expect(findValues(text, TODAY).map(({ start, end }) => text.slice(start, end))).toEqual(words);
});

it.each([
  ["第二天", 1],
  ["the day before", -1],
  ["that day", 0],
])("%s counts from another date", (text, days) => {
  expect(findValues(text, TODAY)).toMatchObject([{ type: "date-shift", days }]);
});

it.each([
  ["sunday", "2027-05-23"],
  ["the 14th", "2027-06-14"],
  ["april 2", "2028-04-02"],
  ["next sunday", "2027-03-21"],
])("%s, counted from 20 May, is %s", (text, first) => {
  expect(countFrom(findValues(text, TODAY)[0], "2027-05-20").first).toBe(first);
});

it.each([
  ...[
    "春节前某个周末",
    "端午过后第一个工作日",
    "国庆后两天",
    "下个月的某个周五",
    "五月的周末",
    "春节前后",
    "明年春节前",
  ],
  ...["the second tuesday after easter", "the weekend before may 20", "a friday in june", "just after christmas"],
])("%s is unclear as a whole", (text) => {
  expect(findValues(text, TODAY)).toEqual([{ type: "impossible-date", isUnclear: true, start: 0, end: text.length }]);
});

it.each([
  ["a day later", 1],
  ["one day earlier", -1],
  ["a week later", 7],
  ["push it back a day", 1],
  ["move my flight up by two days", -2],
  ["postpone by 3 days", 3],
  ["晚一天", 1],
  ["推迟两天", 2],
  ["提前一周", -7],
  ...["第二天", "前一天", "两天后", "that day", "in two days", "提前三天订票"].map((text) => [text, undefined]),
])("%s moves a planned day by %s", (text, shift) => {
  expect(findValues(text, TODAY).map((span) => span.shift)).toEqual([shift]);
});
