import { phrases } from "@/lib/platform/text/phrases";

export const TRIP_MARKS = {
  /** Words that ask for a trip to be put together. */
  plan: phrases(
    "plan, organize, organise, arrange, design, create, build, draft, put together, put it together, sort out, organising, organizing, map out, 规划 安排 设计 制定 策划 排一下 给排个 排个 做个 做一个 做一份",
  ),
  /** Words that ask for a search of their own: "and find me a flight". */
  lookUp:
    phrases(`find, search, look for, looking for, look up, show, list, check, need, book, reserve, buy, get, which, what
    how, is there, are there, 查 查查 查询 查看 找 找找 搜 搜索 看看 推荐 订 预订 预定 买 有没有 有什么 有哪些 哪些 什么 怎么样 多少`),
  /** Words before a mode or an extra that the trip is to have. */
  using:
    phrases(`by, take, taking, with, stay, staying, include, including, plus, add, only, prefer, use, see, catch, attend
    坐 乘 乘坐 搭 住 看 听 带 含 包含 包括 加 加上 加个 要 只要 用 报 报个 参加`),
  /** Words before what one would like to see or do. */
  wants:
    phrases(`see, seeing, visit, visiting, like, love, enjoy, interested in, focus on, focused on, focusing on, eat, try
    do the, taste, explore, add, include, including, lots of, plenty of
    看 看看 逛 逛逛 吃 尝 尝尝 爬 泡 喜欢 爱 体验 参观 游览 打卡 拍 加 加上 加个 加点 加入`),
  /** Words after what one would like to see or do. */
  wanted: phrases("感兴趣 有兴趣 为主 主题 之旅, lover, themed"),
  must: phrases(`must, is a must, are a must, must see, must-see, have to, can't miss, cannot miss, don't want to miss, definitely, be sure to, make sure
    一定 一定要 必须 必去 必看 必玩 务必 不能错过`),
  /** Words that make a sum one for each person. */
  each: phrases("per person, per head, a head, each, apiece, 人均 每人 每个人"),
  nightly: phrases("per night, a night, nightly, 每晚 一晚 一晚上"),
  longer: phrases("longer, extend, lengthen, add, 多 多玩 再玩 多待 多留 加 再加 增加 延长"),
  shorter: phrases("shorter, shorten, less, fewer, 少 少玩 少住 少待 减 减少 缩短"),
  later: phrases("later, postpone, 推迟 延后 推后 往后推 晚"),
  earlier: phrases("earlier, sooner, 提前 早"),
  /** Words before what is to be replaced. `replacedBy` stands between that and its replacement. */
  replace: phrases("replace, swap"),
  replacedBy: phrases("with, for, 换成 换为 改成 改为"),
  /** Words that make the next one a noun: "the plan" asks for nothing. */
  determiner: phrases("a, an, the, this, that, which, what, my, our"),
  /** Words for a total, which with a route and a length are enough to outline a trip. */
  sum: phrases("budget, in total, in all, altogether, 预算 一共 总共"),
  /** Words that refuse, as "not" does. */
  not: phrases("drop, remove, delete, leave out, take out, cut, no more, 去掉 删掉 删除 拿掉 跳过 不逛 不爬 不爱"),
  filler: phrases(
    "after all, 挺好的, proper, obviously, to save a bit, to save money, whole, entire, everything, version, overall, long, pace, raise, increase, lower, reduce, 整个 整套 全 全都 一键 这套 套 再 完整 一趟 一次 一圈 以及 节奏 顺路",
  ),
} satisfies Record<string, readonly string[]>;

export type TripMark = keyof typeof TRIP_MARKS;
