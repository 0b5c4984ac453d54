import { createVocabulary, GRAMMAR_WORDS, SYNONYMS, words } from "@/lib/platform/search/vocabulary";

/** Questions about terms. "Hotel" and "insurance" say nothing to a search for one, but here they tell which terms. */
export const QUESTIONS = createVocabulary(
  [
    ...GRAMMAR_WORDS,
    ...words(`
      怎么 怎样 怎么样 如何 怎么办 多少 多久 多长 多大 多重 几 是否 能否 能不能 可不可以 是不是 有没有 要不要 会不会 需要 请问 一般 你们 时候
      的话 如果 要是 不 没 没有 才 算 收 规则 规定 政策 须知 条款 要求 标准 限制 允许 携带 上 里 时 后 前 把 被 让 用 办 办理 啥 票
      how much many long when why who if whats hows may must was were been did there this these they them so as not dont cant up back
      tell know happens happen allowed allow bring carry rule rules policy policies terms limit limits ticket tickets
    `),
  ],
  [
    ...SYNONYMS.filter((group) => !group.includes("行李")),
    ...[
      "退票 退款 退订 退钱 取消 退 refund refundable cancel cancellation cancelling",
      "改签 改期 更改 change reschedule rebook exchange",
      "手续费 费用 收费 扣费 退票费 多少钱 fee charge cost",
      "行李 行李额 行李箱 箱子 baggage luggage bag suitcase",
      "理赔 索赔 报案 claim",
      "赔付 赔偿 赔 保障 承保 保 cover covered coverage pay",
      "保险 投保 保单 insurance",
      "火车 火车票 高铁 高铁票 动车 train rail",
      "飞机 机票 飞机票 航班 flight plane fly airline",
      "酒店 宾馆 住宿 hotel",
      "跟团游 跟团 旅行团 旅游团 tour",
      "演出 演出票 演唱会 concert",
      "充电宝 移动电源",
    ].map(words),
  ],
);
