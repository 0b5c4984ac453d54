// Words that turn a wish round while barely moving its embedding.
import { phrases } from "../lexicon";

export const TURNING = {
  /** What comes next matters too. */
  negation:
    phrases(`no, not, non, never, none, nothing, without, don't, doesn't, can't, cannot, won't, isn't, avoid, except
    hate, dislike, unless, skip, neither, nor, 不 没 无 非 别 勿 未 免 禁 怕 讨厌 避免 避开 除了 拒绝`),
  comparison:
    phrases(`before, after, until, since, over, under, above, below, more, less, fewer, most, least, than, only, must
    early, earlier, earliest, late, later, latest, high, higher, low, lower, big, bigger, large, small, smaller, long
    longer, short, shorter, near, close, far, fast, slow, front, rear, upper, top, bottom, left, right, first, last
    north, south, east, west, indoor, outdoor, inside, outside, cheap, expensive, old, new, hot, cold
    前 后 上 下 内 外 更 最 比 多 少 早 晚 高 低 大 小 长 短 远 近 快 慢 左 右 南 北 东 西 贵 便宜 新 旧 冷 热 只 必须 男 女`),
} satisfies Record<string, readonly string[]>;
