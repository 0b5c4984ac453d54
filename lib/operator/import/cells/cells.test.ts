import { describe, expect, it } from "vitest";
import { date } from "./dates";
import { duration, visitLength } from "./lengths";
import { whole } from "./numbers";
import { areas, stop, town } from "./places";
import { sum, toMoney } from "./prices";
import { plain } from "./reader";
import { hours, time } from "./times";
import { weekdays } from "./weekdays";

/** Reads a cell of a column that has this header and these other cells. */
const read = (reader, cell, { header = "", others = [] } = {}) =>
  reader({ header, texts: [cell, ...others].map(plain) })(cell);

describe("a date", () => {
  it.each([
    ...[
      "2027-05-13",
      "2027/5/13",
      "2027.5.13",
      "2027年5月13日",
      "２０２７－０５－１３",
      "20270513",
      "2027-05-13 00:00:00",
    ],
    ...["13/05/2027", "5/13/2027", "13.5.2027", "13 May 2027", "13-May-27", "May 13th, 2027", "Thu, 13 May 2027"],
    ...["2027年5月13日 (周四)", 46520, "46520"],
  ])("may be written %s", (cell) => expect(read(date, cell)).toBe("2027-05-13"));

  it("takes the order of day and month from its column", () => {
    expect(read(date, "01/05/2027", { others: ["13/05/2027"] })).toBe("2027-05-01");
    expect(read(date, "01/05/2027", { others: ["05/13/2027"] })).toBe("2027-01-05");
    expect(() => read(date, "01/05/2027", { others: ["05/13/2027", "13/05/2027"] })).toThrow("either way round");
  });

  it.each([
    ["01/05/2027", "either way round"],
    ["2027-02-30", "no such date"],
    ["5月1日", "with its year"],
    ["2027-05-01至2027-05-03", "not one date"],
  ])("is not guessed from %s", (cell, cause) => expect(() => read(date, cell)).toThrow(cause));
});

describe("a time", () => {
  it.each([
    "21:30",
    "21:30:00",
    "２１：３０",
    "9:30 PM",
    "9.30pm",
    "2130",
    2130,
    "21h30",
    "晚上9点半",
    "21时30分",
    21.5 / 24,
  ])("may be written %s", (cell) => expect(read(time, cell)).toEqual({ minute: 21 * 60 + 30 }));

  it.each(["08:31+1", "08:31 (+1)", "次日08:31", "08:31 next day", "32:31"])("is on the next day as %s", (cell) =>
    expect(read(time, cell)).toEqual({ minute: 8 * 60 + 31, daysLater: 1 }),
  );

  it("knows the two twelves, and a date before it", () => {
    expect(["12:10 AM", "12:10 PM"].map((cell) => read(time, cell).minute)).toEqual([10, 730]);
    expect(read(time, "2027-05-01T09:00")).toEqual({ minute: 540, day: "2027-05-01" });
  });

  it.each(["9:75", "0.25", "morning", "09:00Z", "09:00+08:00"])("is not guessed from %s", (cell) =>
    expect(() => read(time, cell)).toThrow("not a local time"),
  );
});

describe("a price", () => {
  const price = (cell, column?, currency?) => toMoney(read(sum, cell, column), currency);

  it.each([1280.5, "1280.50", "1280,5", "1,280.50", "1.280,50", "1 280,5", "￥1,280.5", "1280.5元/人", "RMB 1280.5"])(
    "may be written %s",
    (cell) => expect(price(cell)).toEqual({ amount: 128_050, currency: "CNY" }),
  );

  it.each([
    ["1,280", {}, 128_000, "CNY"],
    ["1,280", { others: ["2,5"] }, 128, "CNY"],
    ["1.280", { others: ["2,5"] }, 128_000, "CNY"],
    ["1.2万", {}, 1_200_000, "CNY"],
    ["免费", {}, 0, "CNY"],
    ["$19.99", {}, 1999, "USD"],
    ["19,99 €", {}, 1999, "EUR"],
    ["20", { header: "Price (HKD)" }, 2000, "HKD"],
    ["¥3000", { header: "票价(日元)" }, 3000, "JPY"],
  ])("%s with %o is %i %s", (cell, column, amount, currency) =>
    expect(price(cell, column)).toEqual({ amount, currency }),
  );

  it.each([
    ["1.280", "could be 1.28 or 1280"],
    ["-5", "not one exact sum"],
    ["300起", "not one exact sum"],
    ["200-300", "not one exact sum"],
    ["0.001", "too small"],
  ])("is not guessed from %s", (cell, cause) => expect(() => price(cell)).toThrow(cause));

  it("cannot be in two currencies", () => expect(() => price("$20", {}, "EUR")).toThrow("its currency"));
});

it("reads a count with its unit, and refuses a part of one", () => {
  const count = (cell) => read(whole(0, 5000), cell);
  expect(["20张", "20 seats", "二十", "20.0", "1,200", "售罄"].map(count)).toEqual([20, 20, 20, 20, 1200, 0]);
  expect(() => count("2.5")).toThrow("whole number");
  expect(() => count("-1")).toThrow("from 0 to 5000");
  expect(() => count("有")).toThrow("not a number");
});

it.each([
  ["周一三五", 0b0010101],
  ["Mon, Wed and Fri", 0b0010101],
  ["1-3-5--", 0b0010101],
  ["1.3.5..", 0b0010101],
  ["周一至周五", 0b0011111],
  ["Fri-Mon", 0b1110001],
  ["周末", 0b1100000],
  ["每天", 0b1111111],
])("reads the weekdays %s", (cell, bits) => expect(read(weekdays, cell)).toBe(bits));

it("reads lengths of time, with a unit from the header if need be", () => {
  expect(["4:28", "4小时28分", "4h28", "268 min"].map((cell) => read(duration, cell))).toEqual([268, 268, 268, 268]);
  expect(read(duration, 1.5, { header: "时长(小时)" })).toBe(90);
  expect(() => read(duration, 2)).toThrow("has no unit");
  expect(read(visitLength, "30分钟 - 1.5小时")).toEqual({ least: 30, most: 90 });
  expect(read(visitLength, "半天")).toEqual({ least: 240, most: 240 });
  expect(read(hours, "18:00-02:00")).toEqual({ opens: 18 * 60, closes: 26 * 60 });
});

it("reads a place by any of its names, and nothing else", () => {
  const names = ["北京", "北京市", "北 京", "BEIJING"].map((cell) => read(town, cell).name.en);
  expect(new Set(names)).toEqual(new Set(["Beijing"]));
  expect(read(stop, "PEK").place.kind).toBe("airport");
  expect(["PEK.", "PEK。"].map((cell) => read(stop, cell).place.code)).toEqual(["PEK", "PEK"]);
  expect(() => read(town, "亚特兰蒂斯")).toThrow("not a known place");
  expect(() => read(town, "云南")).toThrow("name a city");
  expect(() => read(areas, "大理、乌有乡")).toThrow('"乌有乡" is not a known place');
});
