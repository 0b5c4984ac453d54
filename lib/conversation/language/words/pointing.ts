import { phrases } from "@/lib/platform/text/phrases";

const THINGS = [..."个趟班家场辆款间张种条套"];

export const POINTERS = {
  /** Words for the row in focus. */
  it: [
    ...["这", "那", "这一", "那一", "该", "嗰"].flatMap((word) => THINGS.map((thing) => word + thing)),
    ...phrases(`it, take that, its, it's, this, that, that's, this one, that one, their, they, do they, are they, them, the same, the one, the same one, those, of those, of them
      它 它家 他家 他们家 她家 他们 这里 那里 这儿 那儿 这地方 那地方 就这 就它 就那 刚才那个 刚才的 一样的 推荐的 首选`),
  ],
  /** Words after a description of a row: "the morning one". */
  one: phrases("one, ones"),
  overnight: phrases("overnight, sleeper one, night train, 夕发朝至 过夜的 夜车"),
  trip: phrases("trip, plan, itinerary, 方案 行程"),
  /** Words that say that a hold is not what was meant. */
  wrong: phrases("wrong, mistake, redo, 重新订 重新预订 重新下单 重订 订错 错了 弄错 搞错"),
  /** Words for every row in focus: a way out and a way back, or two rows that were compared. */
  both: phrases(
    "both, both ways, both of them, the two, these two, those two, all of it, 两个都 两程 两段 两趟都 两班都 都订 全订 全部 这两个 这俩 那两个 这两趟 这两家 这两班 那两趟 那两家 那两班 那俩 一起",
  ),
  /** Words that ask about all the rows of the card. */
  which:
    phrases(`which one, which ones, which of, which is, which has, which are, which have, which of those, which of them, each of, all of them, any of
    are they all, do they all, 哪个 哪一个 哪趟 哪一趟 哪班 哪家 哪一家 哪款 哪辆 哪几个 哪几趟 哪几家 这些 这几个 这几趟 这几家 每个 每家 每趟 各`),
  /** Words that ask for something that is not shown. */
  others: phrases(`anything, something, anywhere, any other, another, other ones, other options, else, are there any
    有没有别的 有别的 别的 其他 其它 还有什么 还有哪些 换一 换个`),
  /** Words before something that a row may have or include. */
  having:
    phrases(`have, has, got, include, including, included, come with, comes with, offer, provide, allow, allowed, is there
    my own, our own, near, close to, good for, suitable for, 有 有没有 含 包 包含 包括 包不包 含不含 管 管不管 自理 自费 另付 另外付 另外花钱 另外收钱 另收钱 另外加钱 自己买 自己订 自己付 要自己买 要自己订 要自己付 带 带不带 提供 能带 可以带 适合 离`),
  where: phrases("where, where's, 哪里 哪儿"),
  when: phrases("when, when's"),
  /** Words that make a clause a question. */
  asks: phrases(`does, do they, is it, is that, is this, is the, are they, will it, can it, what's, how's, tell me, let me know
    吗 么 嘛 呢 啥 咋样 怎么样 是不是 能不能 告诉我 来着`),
} satisfies Record<string, readonly string[]>;

export type Pointer = keyof typeof POINTERS;
