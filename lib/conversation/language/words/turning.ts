// Words that reverse a wish while barely moving its embedding.
import { phrases } from "@/lib/platform/text/phrases";

export const TURNING = {
  /** Negations, for which the word that follows matters too. */
  negation:
    phrases(`no, not, non, never, none, nothing, without, don't, doesn't, can't, cannot, won't, isn't, avoid, except
    hate, dislike, unless, skip, neither, nor, 不 没 无 非 别 勿 未 免 禁 怕 讨厌 避免 避开 除了 拒绝 都行 都可以`),
  comparison:
    phrases(`before, after, until, since, over, under, above, below, more, less, fewer, most, least, than, only, must
    early, earlier, earliest, late, later, latest, high, higher, low, lower, big, bigger, large, small, smaller, long
    longer, short, shorter, near, close, far, fast, slow, front, rear, upper, top, bottom, left, right, first, last
    north, south, east, west, indoor, outdoor, inside, outside, cheap, expensive, old, new, hot, cold
    前 后 上 下 内 外 更 最 比 多 少 早 晚 高 低 大 小 长 短 远 近 快 慢 左 右 南 北 东 西 贵 便宜 新 旧 冷 热 只 必须 男 女`),
} satisfies Record<string, readonly string[]>;

/** The kinds of question. To a search these words are filler, but each asks a model for a different answer. */
export const ASKING = {
  where: phrases("where, whereabouts, 哪里 哪儿 在哪 什么地方"),
  when: phrases("when, what time, what day, which day, 几点 什么时候 啥时候 何时 哪天 哪一天 几号"),
  price: phrases("how much, price, cost, fare, 多少钱 什么价格 价格 票价 价钱 价位 费用"),
  length: phrases("how long, duration, 多久 多长时间 几个小时"),
  number: phrases("how many, 多少 几个 几家 几趟"),
  which: phrases("which, 哪 哪个 哪些 哪家 哪趟 哪班"),
  what: phrases("what, 什么 啥"),
  who: phrases("who, whom, whose, 谁"),
  why: phrases("why, 为什么 为啥"),
  how: phrases("how, 怎么 怎样 怎么样 咋样 咋 如何"),
  whether: phrases("whether, 吗 么 嘛 是否 能否 可否 有没有 是不是 会不会 能不能 要不要 可不可以"),
} satisfies Record<string, readonly string[]>;

/**
 * The few words that mean nothing even beside a wish. Other filler may matter: a shuttle "to" or "from", 满油取车 or
 * 满油还车.
 */
export const IDLE =
  phrases(`a, an, the, some, something, i, i'm, i'd, me, we, we'd, us, you, it, am, is, are, be, do, does
  can, could, would, please, thanks, thank you, hi, hello, want, need, like, find, show, search, look, looking, with
  的 了 吧 啊 呀 呢 我 你 请 请问 麻烦 谢谢 你好 帮我 想 要 想要 需要 希望 能 可以 查 查查 查询 找 找个 一下 个 一个`);
