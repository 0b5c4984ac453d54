import {
  day,
  exclusions,
  limiting,
  number,
  oneOf,
  optional,
  PARTY_ARGS,
  place,
  shown,
  text,
  wishes,
} from "@/lib/conversation/coordinator/args";
import { defineSkill } from "@/lib/conversation/coordinator/skill";
import { callOf } from "@/lib/conversation/coordinator/tool";
import { preferred } from "@/lib/conversation/memory/preferences";
import { toMajor } from "@/lib/platform/money";
import type { Choices } from "@/lib/platform/text/choice";
import { phrases } from "@/lib/platform/text/phrases";
import { describeIdea, elaborateIdea, summariseIdeas } from "@/lib/travel/explore/describe";
import { toPartyFields } from "@/lib/travel/inventory/tool-fields";
import { keyOf } from "@/lib/travel/places/place";
import { tripArgs } from "../args";
import { explorePlacesTool } from "./explore-places";

const MODES = {
  train: {
    label: { zh: "火车", en: "Train" },
    words: phrases("铁路 不坐飞机 不想坐飞机, rail, no flying, without flying"),
  },
  high_speed: {
    label: { zh: "高铁", en: "High-speed train" },
    words: phrases("动车, high-speed rail, bullet train, fast train"),
  },
  flight: { label: { zh: "飞机", en: "Plane" }, words: phrases("飞行 直飞 航班, flight, by air") },
} satisfies Choices;

const ORDERS = {
  cheapest: {
    label: { zh: "最便宜", en: "Cheapest" },
    words: phrases(`便宜 更便宜 太贵 太贵了 有点贵 省钱 穷游 实惠 花钱少 不贵 别太贵 不要太贵 没什么钱
      cheap, cheaper, less expensive, too expensive, too pricey, not too expensive, affordable, inexpensive, on a budget, low cost`),
  },
  nearest: {
    label: { zh: "最近", en: "Nearest" },
    words: phrases("近一点 近点 近一些 近些 更近 近的 太远 太远了 有点远, closer, nearer, closest, too far, less far"),
  },
} satisfies Choices;

export const explore = defineSkill({
  id: "explore",
  title: { zh: "目的地推荐", en: "Places to go" },
  description:
    "Suggest and price places when the destination is open, or routes for a whole country. date and endDate may span a month; hours is the most on the way; wishes are like beach, snow, warm, food, quiet, kids, elders.",
  args: {
    from: preferred("home", place("origin")),
    region: optional(text("value", { zh: "范围", en: "Region" })),
    date: optional(day("start")),
    endDate: optional(day("end")),
    days: optional(number("day")),
    ...PARTY_ARGS,
    budget: tripArgs.budget,
    budgetEach: { ...tripArgs.budgetEach, unlisted: true },
    hours: optional(limiting("time", number("hour"))),
    mode: optional(limiting("type", oneOf(MODES, { zh: "交通", en: "By" }))),
    wishes: optional(wishes()),
    exclude: optional(exclusions()),
    sort: optional(oneOf(ORDERS, { zh: "排序", en: "Order" })),
    besides: { ...optional(shown()), unlisted: true },
  },
  cues: {
    zh: [
      ...phrases("去哪 去哪儿 去哪里 到哪 到哪里 上哪 上哪儿 去什么地方 去啥地方 哪里 哪儿").flatMap((where) =>
        phrases("玩 好 比较好 合适 比较合适 旅游 旅行 度假 度蜜月").map((what) => where + what),
      ),
      ...phrases(`不知道去哪 不知道去哪里 不知道去哪儿 没想好去哪 没想好去哪里 能去哪 能去哪里 能去哪儿 可以去哪 可以去哪里 可以去哪儿 适合去哪 适合去哪里
        适合去哪儿 推荐去哪 推荐去哪里 该去哪 推荐个地方 推荐几个地方 推荐一个地方 推荐个城市 推荐几个城市 推荐目的地 目的地推荐 旅游推荐 好去处 去哪些城市 去哪几个城市
        出去走走 出去转转 出去玩 散散心 去哪都行 去哪里都行 哪都行 随便去哪 周边哪里 周边哪儿 周边游 短途游`),
    ],
    en: phrases(`where to go, where to start, where to travel, which cities, which city should, no idea where, not sure where, don't know where
      surprise me, inspire me, trip ideas, travel ideas, holiday ideas, vacation ideas, getaway ideas, destination ideas
      suggest a destination, recommend a destination, suggest a trip, suggest somewhere, recommend somewhere, suggest a place
      city break, get away`),
  },
  hints: {
    zh: phrases(
      "地方 去处 目的地 城市 哪里 哪儿 去哪 去哪里 去哪儿 推荐 建议 玩 好玩 旅游 旅行 度假 出游 出行 自由行 路线 线路",
    ),
    en: phrases(`somewhere, anywhere, someplace, place, destination, city, cities, where, suggest, suggestion, recommend, recommendation
      idea, trip, holiday, vacation, getaway, break, travel, escape, route`),
  },
  saysWhy: true,
  examples: ["这周末从杭州出发去哪玩，高铁两小时以内", "Somewhere warm from Beijing in March, 5 days, under ¥6,000"],
  tools: [explorePlacesTool],
  call({ from, date, endDate, count, children, budget, budgetEach, ...rest }) {
    const people = count ?? 1 + (children?.length ?? 0);
    const limit = budgetEach ? { ...budgetEach, amount: budgetEach.amount * people } : budget;
    return callOf(explorePlacesTool, {
      ...rest,
      departure_city: keyOf(from),
      start_date: date,
      end_date: endDate,
      ...toPartyFields({ count, children }),
      budget: limit && toMajor(limit),
      currency: limit?.currency,
    });
  },
  describe: describeIdea,
  elaborate: elaborateIdea,
  summarise: summariseIdeas,
});
