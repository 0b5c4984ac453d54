// How people speak of a trip that they have been shown.
import { phrases } from "@/lib/platform/text/phrases";

const escaped = (words: string): string => words.replace(/[.?]/g, "\\$&").replaceAll("'", "['’]?");

/** A pattern for a list of phrases. The longest is tried first, and an English one matches only whole words. */
function findsPhrases(list: string): RegExp {
  const words = phrases(list).toSorted((a, b) => b.length - a.length);
  return new RegExp(words.map((one) => (/^[a-z]/.test(one) ? `\\b${escaped(one)}\\b` : one)).join("|"), "g");
}

export const REVISING = {
  /** Words that say that the trip is meant, whatever list was shown since. */
  trip: findsPhrases(`in the trip, in my trip, in our trip, into the trip, into my trip, to the trip, to my trip, to our trip, for the trip
    in the plan, in my plan, in our plan, into the plan, to the plan, in the itinerary, into the itinerary, to the itinerary, in my itinerary
    update the plan, update the trip, update my trip, update the itinerary, redo the plan, the whole trip, the full trip, the full trip plan
    the trip you just planned, go back to the trip, back to the trip, back to the plan, go back to the plan, go back to the full trip plan
    放进行程 放到行程里 放进行程里 加进行程 加到行程里 加入行程 行程里 行程里的 行程的 方案里 方案里的 更新行程 更新一下行程 回到行程 整个行程 刚才的行程`),
  /** Words that take a row or a hotel into the trip. */
  take: findsPhrases(`use, put, swap, switch, change, replace, stay, staying, go with, go for, pick, choose, take, prefer, want, instead, make it
    let's do, we'll do, was fine, is fine, will do, then, 吧 换 改 用 住 选 坐 要 就 放 加`),
  total:
    findsPhrases(`what's the total, what's the new total, what is the total, what is the new total, what's the total now, new total, what's it come to
    what does that come to, how much is it then, how much is it now, how much would that be, how much then, what would that cost
    一共多少钱 总共多少钱 总价多少 总价是多少 一共多少 重新算一下 再算一下 算一下总价 要多少钱`),
  asItIs: findsPhrases(
    "as it is, as is, as it stands, like that, like this, 方案不错 行程不错 就这样 就按这个 按这个 照这个 就这么",
  ),
  undo: findsPhrases(`undo, revert, put it back, change it back, the way it was, how it was, previous version, previous one, previous plan, earlier version
    original, first version, 恢复 撤销 还原 改回去 换回去 改回来 改回原来 换回原来 改回刚才 换回刚才 回到刚才 还是刚才 还是原来 还是之前 上一版 最开始 最初`),
  first: findsPhrases("original, first version, 最开始 最初"),
  /** Words that mark a protest, which repeats a mistake and asks for nothing. */
  protest: findsPhrases(`why, how come, i didn't say, i didn't ask, i never said, i never asked, who said, ugh
    怎么 为什么 为啥 咋 我没说 我没要 我没让 我又没 谁说 谁让`),

  /** Words around the name of a visit that is given a day. */
  move: findsPhrases(`can we, can you, could we, could you, please, let's, i'd like to, we'd like to, i want to, we want to, i'd rather, we'd rather, instead, ok, also
    move, put, shift, do, see, visit, go, schedule, add, the, to, on, in, of, for
    能不能 可以 可不可以 能 帮我 请 把 想 我想 我们想 挪到 挪去 挪 放到 放在 放 移到 改到 改在 换到 调到 安排在 安排到 安排 排在 排到 再去 去 看 逛 加个 加上 吧 吗 的`),
  morning: findsPhrases("morning, first thing, 上午 早上 一早 早晨"),
  afternoon: findsPhrases("afternoon, after lunch, 下午"),
  tooFull:
    findsPhrases(`too packed, too busy, too full, too much, too rushed, too tiring, lighter, easier, less packed, less busy
    太满 太赶 太累 太多 太紧 有点赶 有点满 有点累 轻松 少排 少安排`),
  free: findsPhrases(
    "free, off, rest, empty, nothing planned, 留出 空出来 空出 留空 休息 不安排 别安排 不要安排 不用安排 自由活动",
  ),
  /** Words beside the name of a sight that is not wanted. */
  unwanted:
    findsPhrases(`too far, already seen, already been, already done, not interested, don't care, we've seen, i've seen, we've been, i've been
    skip, drop, lose, remove, 去掉 删掉
    太远 爬不动 爬不了 走不动 去过 看过 没兴趣 不感兴趣 没意思 不去 别去 不想去 就算了`),
  chatter: findsPhrases(
    "and, but, ok, is, are, we, i, we've, i've, have, away, about, already, 我们 我 已经 了 就 都 也",
  ),
  /** Words that ask to see what else there is, and not to have it chosen. */
  listing: findsPhrases(
    `are there, is there, show, list, options, what other, which other, what else, find, search, 找 搜 看看 看下 看一下 查 有哪些 有什么 有没有 还有啥`,
  ),
  /** Words that ask if or when a sight is visited. */
  whether:
    findsPhrases(`in there, in it, included, does it include, does that include, does the trip include, which day, what day, when do we, when is
    do we see, do we visit, will we see, 哪天 哪一天 第几天 有没有 包含 包括 去不去 安排了 里面有 里有`),
  swap: findsPhrases("swap, switch, 对调 互换 调换 换一下 换个顺序"),
  dearer: findsPhrases(
    "more expensive, go up, gone up, went up, price change, dearer, cost more, 贵了 变贵 涨 多了 变",
  ),

  ride: findsPhrases(
    "arrive, get in, get there, 到得, 到的, flight, flights, train, plane, departure, return, 飞机 航班 高铁 火车 动车 车次 班次 去程 回程 返程 回来 回去 那班 那趟 一班",
  ),
  back: findsPhrases("back, return, home, last day, 最后一天 回程 返程 回来 回去 回的"),
  oneLeg: findsPhrases("way out, way there, way back, way home, outbound, return, 去程 回程 返程 去的时候 回来"),
  beHome: findsPhrases("be back, be home, get home, get back, home by, back by, 到家 回到 赶回"),
  later: findsPhrases("too early, so early, a bit early, later, 太早 有点早 晚一点 晚点 晚一些 晚些 起不来"),
  earlier: findsPhrases("too late, so late, a bit late, earlier, 太晚 有点晚 早一点 早点 早一些 早些"),

  /** The words of a hotel's title that do not tell it from others. */
  lodging: findsPhrases(
    "the, hotel, inn, resort, hostel, express, lodge, 大酒店 酒店 度假 快捷 青年旅舍 宾馆 饭店 客栈 民宿",
  ),
};

export type Revising = keyof typeof REVISING;

export const says = (text: string, kind: Revising): boolean => text.search(REVISING[kind]) >= 0;
