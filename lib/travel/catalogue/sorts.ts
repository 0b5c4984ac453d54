import type { Choices } from "@/lib/platform/text/choice";
import { phrases } from "@/lib/platform/text/phrases";

export const SORTS = {
  cheapest: {
    label: { zh: "最便宜", en: "Cheapest" },
    words: phrases(`便宜 最平 特价 打折 最低价 低价 价格最低 实惠 划算 省钱 花钱少 太贵
      cheap, cheaper, lowest price, lowest fare, least expensive, less expensive, inexpensive, affordable, budget
      nothing too pricey, nothing too expensive, nothing expensive, nothing fancy, not too pricey, not too expensive, 别太贵 不要太贵 不太贵`),
  },
  earliest: {
    label: { zh: "最早", en: "Earliest" },
    words: ["头班", "首班", "早一点", "早点", "早些", "earlier", "soonest"],
  },
  latest: {
    label: { zh: "最晚", en: "Latest" },
    words: ["末班", "最后一班", "晚一点", "晚点的", "晚些", "later", "last train", "last flight"],
  },
  fastest: {
    label: { zh: "最快", en: "Fastest" },
    words: ["时间最短", "快一点", "快点", "更快", "哪个快", "faster", "quickest", "shortest"],
  },
  best_rated: {
    label: { zh: "评分最高", en: "Best rated" },
    words: ["评分高", "口碑好", "top rated", "highest rated"],
  },
} satisfies Choices;
export type Sort = keyof typeof SORTS;
