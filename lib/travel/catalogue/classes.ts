import type { Choices } from "@/lib/platform/text/choice";

export const TRAIN_SEATS = {
  second: { label: { zh: "二等座", en: "Second class" }, words: ["二等", "2等座", "2nd class", "standard class"] },
  first: { label: { zh: "一等座", en: "First class" }, words: ["一等", "1等座", "1st class"] },
  business: { label: { zh: "商务座", en: "Business class" }, words: ["特等座", "business"] },
  soft_sleeper: { label: { zh: "软卧", en: "Soft sleeper" } },
  hard_sleeper: { label: { zh: "硬卧", en: "Hard sleeper" }, words: ["卧铺", "sleeper"] },
  hard_seat: { label: { zh: "硬座", en: "Hard seat" } },
  standing: { label: { zh: "无座", en: "Standing" }, words: ["站票"] },
} satisfies Choices;

export const TRAIN_TYPES = {
  high_speed: { label: { zh: "高铁", en: "High-speed" }, words: ["高铁票", "high speed", "bullet"] },
  emu: { label: { zh: "动车", en: "D train" }, words: ["动车票", "动车组", "城际"] },
  regular: { label: { zh: "普速", en: "Conventional" }, words: ["普快", "特快", "绿皮", "慢车", "slow"] },
} satisfies Choices;

export const CABINS = {
  economy: { label: { zh: "经济舱", en: "Economy" }, words: ["economy class", "coach"] },
  premium_economy: { label: { zh: "超级经济舱", en: "Premium economy" }, words: ["高端经济舱", "超经", "premium"] },
  business: { label: { zh: "商务舱", en: "Business class" }, words: ["公务舱", "business"] },
  first: { label: { zh: "头等舱", en: "First class" }, words: ["头等", "1st class"] },
} satisfies Choices;

export const ROOM_TYPE_IDS = ["double", "twin", "suite", "family", "triple"] as const;
export type RoomType = (typeof ROOM_TYPE_IDS)[number];

export const CAR_CLASSES = {
  economy: { label: { zh: "经济型", en: "Compact" }, words: ["小型车", "紧凑型", "small", "hatchback", "economy"] },
  standard: {
    label: { zh: "舒适型", en: "Standard" },
    words: ["轿车", "中型车", "sedan", "mid-size", "midsize", "mid-sized", "medium", "medium-sized", "intermediate"],
  },
  suv: { label: { zh: "SUV", en: "SUV" }, words: ["越野车", "full-size", "full-sized", "large", "big", "spacious"] },
  van: { label: { zh: "商务车", en: "Van" }, words: ["七座", "7座", "mpv", "minivan"] },
  luxury: { label: { zh: "豪华型", en: "Luxury" }, words: ["豪车", "premium"] },
} satisfies Choices;

export const CONCERT_TIERS = {
  stand: { label: { zh: "看台", en: "Stand" }, words: ["看台票", "stands"] },
  floor: { label: { zh: "内场", en: "Floor" }, words: ["内场票"] },
  vip_floor: { label: { zh: "VIP内场", en: "VIP floor" }, words: ["vip", "内场vip"] },
} satisfies Choices;
