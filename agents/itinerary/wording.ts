import type { Text } from "@/lib/platform/locale";

const list = new Intl.ListFormat("en");

/** A trip in one line, with each part already in words. */
interface Outline {
  style: string;
  total: string;
  days: number;
  people: number;
  journeys: string[];
  hotels: string[];
  visits: string[];
  moreVisits: number;
  extras: string[];
}

/** How a revised trip differs. A visit that was moved has its new day. */
interface Changes {
  out: string[];
  added: string[];
  moved: [name: string, day: number][];
  was?: string;
}

export const TRIP_WORDING = {
  trip: ({ style, total, days, people, journeys, hotels, visits, moreVisits, extras }: Outline): Text => ({
    zh: `${style}，${people}人${days}天合计${total}：${
      [
        journeys.length > 0 && `乘${journeys.join("、")}`,
        hotels.length > 0 && `住${hotels.join("、")}`,
        visits.length > 0 && `游览${visits.join("、")}${moreVisits > 0 ? `等${visits.length + moreVisits}处` : ""}`,
        extras.length > 0 && `含${extras.join("、")}`,
      ]
        .filter(Boolean)
        .join("；") || "自由活动"
    }`,
    en: `${style}, ${total} in all for ${people === 1 ? "1 person" : `${people} people`} and ${days === 1 ? "1 day" : `${days} days`}: ${
      [
        journeys.join(", then "),
        hotels.length > 0 && `stay at ${list.format(hotels)}`,
        visits.length > 0 && `see ${list.format(moreVisits > 0 ? [...visits, `${moreVisits} more`] : visits)}`,
        extras.length > 0 && `with ${list.format(extras)}`,
      ]
        .filter(Boolean)
        .join("; ") || "free days"
    }`,
  }),
  several: (count: number): Text => ({
    zh: `排出了${count}个方案，推荐第1个`,
    en: `here are ${count} trips, and I recommend the first`,
  }),
  free: (days: number[]): Text => ({
    zh: `第${days.join("、")}天没有安排，可以自由活动。`,
    en: `Nothing is planned for ${list.format(days.map((day) => `day ${day}`))}.`,
  }),
  abstained: { zh: "未能及时投票", en: "No vote came in time" },
  changed: ({ out, added, moved, was }: Changes): Text => ({
    zh: [
      out.length > 0 && `去掉了：${out.join("、")}。`,
      added.length > 0 && `加入了：${added.join("、")}。`,
      moved.length > 0 && `${moved.map(([name, day]) => `${name}挪到第${day}天`).join("，")}。`,
      out.length + added.length + moved.length > 0 ? "其余保留。" : "交通、酒店和景点都和原来一样。",
      was && `原来合计${was}。`,
    ]
      .filter(Boolean)
      .join(""),
    en: [
      out.length > 0 && `Taken out: ${list.format(out)}.`,
      added.length > 0 && `Put in: ${list.format(added)}.`,
      moved.length > 0 && `Moved: ${list.format(moved.map(([name, day]) => `${name} to day ${day}`))}.`,
      out.length + added.length + moved.length > 0
        ? "The rest is kept."
        : "The journeys, hotels and visits are the same as before.",
      was && `The total was ${was}.`,
    ]
      .filter(Boolean)
      .join(" "),
  }),
  unchanged: {
    zh: "所以这次没能调整，原来的行程保持不变。",
    en: "So I could not make that change, and your trip stays as it was.",
  },
  followed: (isShared: boolean): Text => ({
    zh: `已保存的行程${isShared ? "和分享链接都" : ""}已更新为这一版。`,
    en: `Your saved trip ${isShared ? "and its shared link now show" : "now shows"} this version.`,
  }),
  startsThere: (city: string): Text => ({
    zh: `行程从${city}当地开始。告诉我从哪里出发，可以加上往返交通。`,
    en: `It starts in ${city}. Tell me where you are coming from, and I will add the journeys.`,
  }),
  lostEarlierTrip: {
    zh: "没有找到原来的方案，所以重新规划了。",
    en: "I no longer have the earlier trip, so I planned afresh.",
  },
  unmet: (interests: string[]): Text => ({
    zh: `行程里没有符合${interests.map((one) => `“${one}”`).join("、")}的安排。`,
    en: `Nothing in it answers ${list.format(interests.map((one) => `“${one}”`))}.`,
  }),
  searches: {
    train: { zh: "火车", en: "trains" },
    flight: { zh: "航班", en: "flights" },
    find_connections: { zh: "中转方案", en: "journeys with changes" },
    hotel: { zh: "酒店", en: "hotels" },
    sight: { zh: "景点", en: "sights" },
    tour: { zh: "一日游", en: "tours" },
    concert: { zh: "演唱会", en: "concerts" },
    car: { zh: "租车", en: "cars" },
    insurance: { zh: "保险", en: "insurance" },
    weather: { zh: "天气", en: "the weather" },
  } as Record<string, Text>,
  gap: (what: string, reason?: string): Text => ({
    zh: `没能查到${what}${reason ? `：${reason}` : ""}。`,
    en: `I couldn't look up ${what}${reason ? `: ${reason}` : ""}.`,
  }),
  byLink: (titles: string[]): Text => ({
    zh: `${titles.join("、")}无法在这里占位，需要通过链接购买。`,
    en: `${list.format(titles)} cannot be held here, and must be bought by link.`,
  }),
  leftOut: (items: string[]): Text => ({
    zh: `总价不含${items.join("、")}。`,
    en: `The total leaves out ${list.format(items)}.`,
  }),
  oneTraveller: { zh: "按1人出行计算", en: "One person is travelling" },
  childFares: { zh: "没说年龄的孩子按儿童价计算", en: "A child whose age I do not know pays a child's fare" },
  assumed: (items: string[]): Text => ({ zh: `假设：${items.join("；")}。`, en: `Assumed: ${items.join(". ")}.` }),
  nextShow: (title: string, day: string): Text => ({
    zh: `最近的一场是${day}的“${title}”。`,
    en: `The next show is ${title}, on ${day}.`,
  }),
  noShow: (artist?: string): Text => ({
    zh: `没有找到${artist ? `${artist}的` : ""}有余票的演出，无法围绕它安排行程。`,
    en: `I found no show${artist ? ` by ${artist}` : ""} with tickets left to plan a trip around.`,
  }),
  unsound: {
    zh: "排出的方案都没有通过校验，所以不予展示。",
    en: "No trip that I built passed its checks, so I am showing none.",
  },
};
