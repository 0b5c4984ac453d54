// The words that tell a question about something from a wish to have it found or done.
import { phrases } from "@/lib/platform/text/phrases";

export const QUESTION_WORDS = {
  asks: phrases(`how, what, what's, when, why, whether, can i, can we, could i, may i, do i, do we, will i, am i, does, is it
    is my, is the, is a, do you, tell me about, explain, do children, do kids
    吗 么 嘛 怎么 怎样 如何 是否 多少 多久 多大 多重 几件 几公斤 几天 几次 几点 几岁 了解 什么 啥 哪些 能否 能不能 可不可以 要不要 会不会 是不是 不赔 保不保 退不退`),
  /** Words that ask for a search, unless what is sought is a rule. */
  seeks: phrases("find, search, look for, looking for, show me, which, best, need a, want a, 找 有没有 有什么 有哪些"),
  /** Words that ask for a search or an action, however politely. */
  requests: phrases(`recommend, book, buy, cheapest
    i want to cancel, please cancel, can you cancel, could you cancel, with free, that allow, that cover, with no, friendly
    帮我退 帮我改 帮我取消 给我退 我要退 我要改 我要取消 推荐 哪个 哪家 哪款 哪种 哪班 最便宜 想买 要买 帮我订 想订 要订 免费取消的`),
  /** Phrases that contain a request's words without making one. */
  supposes: phrases(
    "if i book, if we book, i book, i booked, if i buy, do i need a, do we need a, do children need a, do kids need a",
  ),
  /** Words for the user's own order, which the orders answer and not the documents. */
  own: phrases("my order, the order, this order, my hold, sv, 订单"),
} satisfies Record<string, readonly string[]>;
