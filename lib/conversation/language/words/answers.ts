// Answers to "shall I confirm it?" and "shall I cancel it?". A message counts only if it has no other word.
import { phrases } from "@/lib/platform/text/phrases";

export const ANSWERS = {
  yes: phrases(
    "yes, yep, yeah, yup, go ahead, do it, that's right, that is right, correct, go for it, let's do it, absolutely, 确定 是 是的 对 对的 没错",
  ),
  /** Words that may confirm a booking or its cancellation. */
  confirm: phrases("confirm, confirmed, i confirm, 确认"),
  /** Words that agree, unless thanks make them a goodbye. */
  fine: phrases(
    "ok, okay, sure, fine, all right, alright, sounds good, looks good, looks right, that's fine, that works, 好呀 行啊 成 没毛病 好 好的 好啊 好嘞 可以 行 没问题",
  ),
  thanks: phrases("thanks, thank you, 谢谢"),
  /** Neither yes nor no. */
  unsure: phrases("maybe, i guess, hmm, 哦 是吧 对吧 可以吧"),
  /** A sound that says nothing by itself, and does not weaken the word after it. */
  hum: phrases("嗯 嗯嗯"),
  book: phrases("book, 订 预订 下单 就订这个 就这个 就这样 就这么办 就这么定"),
  /** Words that agree to a held change. Said of any other hold, they ask for something else. */
  change: phrases("change, switch, make the change, 改 改签 换"),
  cancel: phrases("cancel, release, 取消 退 退票 退订 退掉 释放"),
  no: phrases("no, nope, never mind, forget it, 不 否 不要 不用 不是 算了"),
  /** Words that give up a hold, whatever was asked. */
  drop: phrases("don't book, do not book, 不订 不买"),
  keep: phrases(`keep, not yet, not now, wait, hold on, hold it, hold that, hold this, later
    don't confirm, do not confirm, don't cancel, do not cancel
    保留 留着 先不 先别 先不要 暂不 暂时不 暂时不要 等等 等一下 稍等 再想想 再看看 考虑一下 不取消 不要取消 别取消 不退 不确认 不要确认 别确认 别订 不订了先 别退 再说 想想 商量一下 商量商量
    let me think, let me think about it, i need to think, i will think about it, i'll think about it, hang on, one moment, give me a minute`),
  order: phrases("it, that, this, order, booking, hold, his, hers, theirs, him, her, them, 订单 他的 她的"),
  filler: [
    ...[",", ".", "!", "。", "~", "\n"],
    ...phrases(
      "please, pls, the, my, and, then, great, perfect, lovely, very much, now, just, actually, 那 那就 再 就 请 吧 啊 呀 了 我 麻烦 帮我",
    ),
  ],
} satisfies Record<string, readonly string[]>;
