import { expect, it } from "vitest";
import { departures, looksLikeDates, oneDay, weeklyDepartures } from "./departures";
import { plain } from "./reader";
import { weekdays } from "./weekdays";

const today = "2026-12-20";

function read(reader, cell, header = "团期") {
  const warnings = [];
  const value = reader({ header, today, texts: [plain(cell)] })(cell, ({ en }) => warnings.push(en));
  return { value, warnings };
}

const daysIn = (bits) => [1, 2, 3, 4, 5, 6, 7].filter((day) => bits & (1 << (day - 1))).join("");

/** A date is MM-DD if it is in 2027, and a stretch is "first..last weekdays". */
function runs(cell, header?, reader = departures) {
  const short = (day = "") => day.replace("2027-", "");
  return read(reader, cell, header)
    .value.map(({ firstDay, lastDay, weekdays: bits }) =>
      firstDay && firstDay === lastDay ? short(firstDay) : `${short(firstDay)}..${short(lastDay)} ${daysIn(bits)}`,
    )
    .join(", ");
}

it.each([
  ...[
    "1月5、12、19日",
    "1月5日、1月12日、1月19日",
    "1月5/12/19",
    "1月：5，12，19号发团",
    "1月5.12.19",
    "1月5日 12日 19日",
  ],
  ...["1/5, 1/12, 1/19", "1.5/1.12/1.19", "1-5、1-12、1-19", "1/5、12、19", "2027/1/5、12、19", "2027年1月5、12、19日"],
  ...[
    "2027-01-05; 2027-01-12; 2027-01-19",
    "2027-01-05 2027-01-12 2027-01-19",
    "1月5日(周二)、1月12日(周二)、1月19日(周二)",
  ],
  ...["Jan 5, 12, 19", "5, 12 & 19 January 2027", "5 Jan, 12 Jan, 19 Jan", "Jan 5th, Jan 12th and Jan 19th, 2027"],
  ...[
    "Tue 5 Jan; Tue 12 Jan; Tue 19 Jan",
    "5-Jan, 12-Jan, 19-Jan",
    "Jan 5, 2027, Jan 12, 2027, Jan 19, 2027",
    "一月5、12、19日",
  ],
])("reads three departures in %s", (cell) => expect(runs(cell)).toBe("01-05, 01-12, 01-19"));

it.each([
  ["12月28日、1月4日", "2026-12-28, 01-04"],
  ["2027年12月28日、1月4日", "12-28, 2028-01-04"],
  ["1月5、12 2月2、9", "01-05, 01-12, 02-02, 02-09"],
  ["1月5、12、2月2日", "01-05, 01-12, 02-02"],
  ["1月5-10日", "01-05..01-10 1234567"],
  ["2027-01-05至2027-02-28", "01-05..02-28 1234567"],
  ["2027.1.5-2027.2.28", "01-05..02-28 1234567"],
  ["1/5-2/28", "01-05..02-28 1234567"],
  ["9月1日-3月31日 天天发团", "2026-09-01..03-31 1234567"],
  ["1月5日-2月28日每周二四", "01-05..02-28 24"],
  ["每周二、四（1月5日至2月28日）", "01-05..02-28 24"],
  ["1-3月每周六", "01-01..03-31 6"],
  ["1月每周二，2月每周四、六", "01-01..01-31 2, 02-01..02-28 46"],
  ["1月5日起每周二发团", "01-05.. 2"],
  ["即日起至3月31日天天发团", "..03-31 1234567"],
  ["每周二四", ".. 24"],
  ["每周2、4发团", ".. 24"],
  ["天天发团", ".. 1234567"],
  ["天天发团（周一除外）", ".. 234567"],
  ["5 Jan - 28 Feb, Tue and Thu", "01-05..02-28 24"],
  ["Every Saturday from 2 Jan", "01-02.. 6"],
  ["Daily until March 31", "..03-31 1234567"],
  ["Saturdays, Jan-Mar", "01-01..03-31 6"],
])("reads %s", (cell, expected) => expect(runs(cell)).toBe(expected));

it.each([
  ["电询", "not dates"],
  ["1月", "not dates"],
  ["1月5日起", "not dates"],
  ["天天发团（2月6日除外）", "not dates"],
  ["1月5日、12日(满)", "not dates"],
  ["1月5日(周三)", "not on the weekday"],
  ["2月30日", "no such date"],
  ["2027-03-01至2027-02-01", "ends before"],
  ["隔周六", "list the dates"],
  [1.1, "not dates"],
])("does not guess at %s", (cell, cause) => expect(() => runs(cell)).toThrow(cause));

it("says which year it took, and does not move a date that has just passed to next year", () => {
  expect(read(departures, "1月5日").warnings).toEqual(["has no year, and is taken to be in 2027"]);
  expect(read(departures, "2027年1月5日").warnings).toEqual([]);
  expect(read(departures, "12月5日").warnings).toEqual([expect.stringMatching(/2026.*has passed/)]);
  expect([runs("12月5日"), runs("12月5日", "2027年团期"), read(oneDay, "2月5日").value]).toEqual([
    "2026-12-05",
    "12-05",
    "2027-02-05",
  ]);
});

it("needs an English sheet to show which way round 1/5 is", () => {
  expect(() => runs("1/5", "Dates")).toThrow("either way round");
  expect([runs("1/5, 15/5", "Dates"), runs("1/5, 1/15", "Dates")]).toEqual(["05-01, 05-15", "01-05, 01-15"]);
});

it("reads dates under a header about weekdays, where digits alone are weekdays", () => {
  const under = (cell) => runs(cell, "班期", weeklyDepartures);
  expect(["1.3.5", "1/3/5", "1月5、12日", "1/12, 1/19", "5 Jan"].map(under)).toEqual([
    ".. 135",
    ".. 135",
    "01-05, 01-12",
    "01-12, 01-19",
    "01-05",
  ]);
  expect(["1/5、1/12", "2/14", "5/1-5/5"].map(under)).toEqual(["01-05, 01-12", "02-14", "05-01..05-05 1234567"]);
  expect(under("每月1、15日")).toMatch(/^01-01, 01-15, 02-01, .*12-15$/);
});

it.each([
  ["周一除外", "", "234567"],
  ["除周一、周二外每天", "", "34567"],
  ["每天（周一停运）", "", "234567"],
  ["周一至周五，周三除外", "", "1245"],
  ["Daily except Mondays", "", "234567"],
  ["周一", "星期(停运)", "234567"],
  ["周一停运", "星期(停运)", "234567"],
  ["Sat, Sun", "Days off", "12345"],
  ["无", "闭馆日", "1234567"],
  ["周一", "班期(节假日停运)", "1"],
])("takes days away in %s %s", (cell, header, days) => expect(daysIn(read(weekdays, cell, header).value)).toBe(days));

it("does not take dates that are off for dates that run", () => {
  expect(() => runs("2月6日", "日期(停运)")).toThrow("not days of the week");
});

it("knows a date from other words and numbers", () => {
  expect(["1月5日", "1/5", "1.5、1.12", "5 jan", "jan 5", "每月5号"].filter(looksLikeDates)).toHaveLength(6);
  expect(
    ["4.5", "2-12岁", "4.5/5", "3 markets", "market 5", "含5早8正", "6个月以上护照"].filter(looksLikeDates),
  ).toEqual([]);
});
