import { phrases } from "@/lib/platform/text/phrases";

export const ACTIONS = {
  book: phrases(
    "book, reserve, buy, purchase, hold, get me that, get me those, get me these, get me it, get us those, sign us up, sign me up, put us down, put me down, 只订 先订 只买 只预订 报名 报上 报上名 报个名 帮我留 帮我们留 给我留 给我们留 报这 报那 报它 重新订 重新预订 重新下单 重订 帮我订了 给我订了 都订上 再补 补一张 订 预订 预定 订购 定个 定一 定两 定三 定第 帮我定 买 购买 抢 下单 来一张 来两张 来三张 来四张 来一间 来两间 订下 订上 订了吧 一起订了 都订 全订 定了吧 就定 定下 定这 定那 定它 占座 锁定",
  ),
  /** Verbs that book only when a row is named: "I'll take the second". */
  choose: phrases(
    "take, take that, go with, go for, choose, pick, i'll have, we'll have, let's do, get, grab, i want, we want, will do, works, is fine, gimme, give me, just do, 来 给我来 it is, stick with, 就这 就它 就那 要 选 选择 就 就要 就选 就坐 就住",
  ),
  /** Verbs that only ask to see something. */
  look: phrases("show, see, check, look, find, search, tell, price, details, 看 查 找 搜 价格 票价 详情 介绍 推荐"),
  /** Words that make a question a request: "could you book it?". */
  favour: phrases("can you, could you, would you, will you, please, 帮 给我 替我 请 麻烦"),
  denial: phrases("not, don't, never, won't, no need to, 不 别 没 不要 不想 不用 先不"),
  /** Words that ask about an action, and do not ask for it. */
  ask: phrases(`how, what, which, when, where, whether, why, if, can i, could i, should i, may i, do i, is it, is there
    before i, before we, after i, after we, once i, once we, until i, until we
    怎么 如何 是否 有没有 多少 什么 哪 能不能订 能不能买 能不能退 还能 能订 能买 能退 能改 能取消 可以订 可以买 可以退 可以改 可以取消
    可不可以 要不要 该不该 如果 要是 订得到 买得到 会不会`),

  /** Verbs that are about an order even with no word for one. */
  refund: [
    ...phrases("refund, 退票 退订 退掉 退了 退款"),
    // By themselves these verbs more often take a limit off a search, or a sight out of a trip.
    ...["drop", "remove", "delete", "scrap", "ditch"].flatMap((verb) =>
      ["the", "my", "our", "that", "this"].map((which) => `${verb} ${which} hold`),
    ),
  ],
  rebook: phrases("rebook, reschedule, 改签 改期"),
  /** Verbs that are about an order only beside a word for one. */
  cancel: phrases("cancel, cancelling, canceling, release, get rid of, 取消 取消掉 退"),
  change: phrases(
    "change, move, switch, upgrade, extend, 延长到 延到 续住到 改 改成 改到 改为 换 换成 换到 升级 能改到 能改成 可以改到 可以改成",
  ),
  confirm: phrases("confirm, 确认"),
  order: phrases(`my order, my booking, my reservation, my ticket, my hold, the order, the booking, the reservation
    the hold, that hold, this hold, our hold, that order, the whole thing, is it booked, is it cancelled, is it canceled, is it confirmed, this order, this booking, that booking, i booked, i've booked, i have booked, did i book, have i booked
    i bought, one of the tickets, one of my tickets, one of our tickets, show my trips, show me my trips, list my trips, 订单 我的票 我的预订 我订的 我买的 订好的 买好的 订过的 我订了 我买了
    订上了 订好了 订到了 买好了 改好了 退好了 订了吗 买了吗 订了没 保单 订了哪 买了哪 订上没 订好没 其中一张 有几张票 订了几张 买了几张`),
  mine: phrases("my, our, 我的 我们的"),

  /** Phrases that mean nothing here, listed so that no word above is found inside them. */
  none: phrases(`free cancellation, if possible, if you can, if you could, if available, if there is one, 如果可以 如果有的话, hold on, hold luggage, hold bag, hold bags, hold baggage, get there, get to, get from, get me, get in, get back, get around, take long, pick up, check in, check out
    帮我留意 帮我留言 给我留言 订之前 买之前 订票前 买票前 订票之前 买票之前 不好买 难买 不好订 难订 好抢 难抢 请问 退房 可退 退改 退休 免费取消 可取消 订阅 订婚 买单 要求 需要
    主要 只要 重要 换乘 不错 不好意思 不变 不用问 特别 分别 别的 一定 确定 决定 订过 买过 就是 就行 就好 就算`),
} satisfies Record<string, readonly string[]>;

export type Action = keyof typeof ACTIONS;
