// The phrases that lift a limit of a search: "any class", 不限时间.
import { isHan } from "@/lib/platform/text/is-han";
import { phrases } from "@/lib/platform/text/phrases";

const NAMES = {
  time: "time, departure time, hour, 时间 时段 出发时间",
  price: "price, budget, cost, 价格 价钱 价位 预算 多少钱",
  class: "class, seat, cabin, tier, fare, 席别 座位 座 舱位 舱 票档 座席",
  type: "type, train type, kind of train, type of train, kind of car, size, 车型 车次类型 车",
  airline: "airline, carrier, 航空公司 航司",
  stars: "star, star rating, 星级 几星",
  rating: "rating, 评分",
  all: "filter, limit, restriction, 条件 筛选 筛选条件 限制 要求",
};

const BEFORE =
  phrases(`any, whatever, all, no limit on, no limit on the, forget the, forget about the, drop the, remove the
  clear the, clear all, remove all, ignore the, never mind the, regardless of, don't care about, don't care about the, don't mind the
  不限 不限制 不管 任何 所有 去掉 取消 清除 清空 不用管 不考虑`);
const AFTER = phrases(`doesn't matter, does not matter, is no object, is not an issue, isn't an issue, is flexible
  不限 无所谓 都行 都可以 随便 随意 不重要 没要求 不是问题 没限制`);
const LIMIT = phrases("limit, cap, filter, 限制 要求 上限");

function waysToLift(list: string): string[] {
  return phrases(list).flatMap((name) => {
    const own = (words: string[]): string[] => words.filter((word) => isHan(word) === isHan(name));
    const limits = own(LIMIT).map((word) => `${name} ${word}`);
    return [
      ...[name, ...limits].flatMap((named) => own(BEFORE).map((word) => `${word} ${named}`)),
      ...own(AFTER).flatMap((word) => [`${name} ${word}`, ...(isHan(name) ? [`什么${name}${word}`] : [])]),
      ...limits.map((limit) => `${isHan(name) ? "没有" : "no"} ${limit}`),
    ];
  });
}

export type Limit = keyof typeof NAMES;

const MORE: Partial<Record<Limit, string[]>> = {
  price: phrases("no budget, money is no object, 不差钱 贵点也行"),
  all: phrases("show everything, show me everything, no filters, 不限 都看看全部 全部显示"),
};

export const LIFTS = Object.entries(NAMES).map(([limit, names]): [Limit, string[]] => [
  limit as Limit,
  // 所有车 and "any fares" ask for a list, and lift nothing.
  [
    ...waysToLift(names).filter((words) => !/^(?:所有|任何|取消|all|any) (?:车|座|fare|seat|cost)$/.test(words)),
    ...(MORE[limit as Limit] ?? []),
  ],
]);
