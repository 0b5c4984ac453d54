import type { Choices } from "../language/choice";

export const SORTS = {
  cheapest: {
    label: { zh: "最便宜", en: "Cheapest" },
    words: ["便宜", "特价", "打折", "最低价", "实惠", "划算", "cheap", "cheaper", "lowest price", "least expensive"],
  },
  earliest: { label: { zh: "最早", en: "Earliest" }, words: ["头班", "首班", "早一点", "earlier", "soonest"] },
  latest: { label: { zh: "最晚", en: "Latest" }, words: ["末班", "最后一班", "晚一点", "later"] },
  fastest: { label: { zh: "最快", en: "Fastest" }, words: ["时间最短", "快一点", "faster", "quickest", "shortest"] },
  best_rated: {
    label: { zh: "评分最高", en: "Best rated" },
    words: ["评分高", "口碑好", "top rated", "highest rated"],
  },
} satisfies Choices;
export type Sort = keyof typeof SORTS;
