// The fields that several kinds have, and what is made of them.
import { createHash } from "node:crypto";
import type { Text } from "@/lib/platform/locale";
import { addDays } from "@/lib/platform/time";
import { DAILY, runningDays } from "@/lib/travel/catalogue/schedule";
import { date } from "../cells/dates";
import { rating } from "../cells/grades";
import { town } from "../cells/places";
import { plain } from "../cells/reader";
import type { Time } from "../cells/times";
import { weekdays } from "../cells/weekdays";
import { code, type FareClass, phone, words } from "../cells/words";
import { refusal } from "../refusal";
import { optional, required, type ValuesOf } from "./field";

export const nameReader = words(120);

export const SCHEDULE = {
  date: optional(
    date,
    "日期, Date, 出发日期, 发车日期, 乘车日期, 起飞日期, 航班日期, 演出日期, 入住日期, 团期, 发团日期, departure date, travel date, show date",
  ),
  weekdays: optional(
    weekdays,
    "星期, Weekdays, 班期, 开行日, 运行日, 周几, 每周, 发团日, weekday, days of week, day of week, runs on, operating days, frequency",
  ),
  firstDay: optional(date, "开始日期, First day, 起始日期, 生效日期, 有效期起, start date, valid from, from date"),
  lastDay: optional(date, "结束日期, Last day, 截止日期, 有效期至, 有效期止, end date, valid to, valid until, until"),
};

export const CODE = optional(code, "编号, Code, 产品编号, 编码, 代码, product code, sku");
export const CITY = required(town, "城市, City, 所在城市, 演出城市, 取车城市, 出发城市, 出发地, town, departure city");
export const ADDRESS = optional(words(300), "地址, Address, 详细地址, 酒店地址");
export const PHONE = optional(
  phone,
  "电话, Phone, 联系电话, 电话号码, 联系方式, 酒店电话, 前台电话, 景点电话, 咨询电话, tel, telephone, phone number, telephone number, contact number",
);
export const RATING = optional(rating, "评分, Rating, score");
export const SUMMARY = optional(words(2000), "简介, Summary, 介绍, 描述, 说明, 行程, description");

export const PER_PERSON: FareClass = { seat: "person", name: { zh: "每人", en: "Per person" } };

/** One day, or some weekdays between two days. The time of starting may carry the date. */
export function daysOf(row: ValuesOf<typeof SCHEDULE>, start?: Time): typeof DAILY {
  const { date: day = start?.day, firstDay = DAILY.firstDay, lastDay = DAILY.lastDay } = row;
  const isOtherDay = start?.day ? start.day !== day : start?.monthDays?.includes(day?.slice(5) ?? "") === false;
  if (start?.daysLater || isOtherDay) {
    throw refusal({ zh: "不在该行的日期当天", en: "is not on the row's date" }, "start");
  }
  if (day && (row.firstDay || row.lastDay)) {
    throw refusal({ zh: "不能与开始、结束日期同时填写", en: "cannot go with a first or last day" }, "date");
  }
  const days = { ...DAILY, firstDay: day ?? firstDay, lastDay: day ?? lastDay };
  if (days.firstDay > days.lastDay) throw refusal({ zh: "早于开始日期", en: "is before the first day" }, "lastDay");
  if (!row.weekdays) return days;
  const weekly = { ...days, weekdays: row.weekdays };
  if (runningDays(weekly, days.firstDay, addDays(days.firstDay, 6)).next().done) {
    throw refusal({ zh: "与该行的日期不符", en: "does not fit the row's dates" }, "weekdays");
  }
  return day ? days : weekly;
}

/** What tells one product from another, whatever the case, width and script that it is written in. */
export function keyOf(...parts: (Text | string | number | undefined)[]): string {
  return parts.map((part = "") => plain(typeof part === "object" ? part.zh : part)).join("\t");
}

/** The operator's own code tells a product apart, so that it can be renamed. Without one, its description does. */
export function identity(ownCode: string | undefined, description: string): { key: string; code: string } {
  if (ownCode) return { key: ownCode, code: ownCode };
  return { key: description, code: createHash("sha256").update(description).digest("hex").slice(0, 8).toUpperCase() };
}
