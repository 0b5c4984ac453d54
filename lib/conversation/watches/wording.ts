import type { Locale } from "@/lib/platform/locale";
import { formatMoney } from "@/lib/platform/money";
import { formatDay } from "@/lib/platform/time";
import { saleOpensOn } from "@/lib/travel/catalogue/rail-sales";
import type { WatchKind } from "./watch";
import type { Wish } from "./wish";

const en = {
  nightly: (price: string) => `${price} a night`,
  within: (limit: string) => `a price of ${limit} or less`,
  under: (price: string) => `a price below ${price}`,
  places: { train: "a seat", flight: "a seat", hotel: "a room", concert: "a ticket", tour: "a place" } as Record<
    WatchKind,
    string
  >,
  sale: (day: string) => `sales to open on ${day}`,
  heading: {
    price: (title: string) => `The price is down: ${title}`,
    seat: (title: string) => `Available now: ${title}`,
    sale: (title: string) => `Sales open: ${title}`,
  },
  asked: (wanted: string, offer: string) => `You were waiting for ${wanted}. Now: ${offer}.`,
  opens: (day: string, isToday: boolean) =>
    `${isToday ? `Sales open today, ${day}` : `Sales opened on ${day}`}. Each station has its own hour, which the 12306 app shows.`,
  over: "Nothing is held for you, and this alert has now ended.",
  sample: "Sample data",
  open: "See it in your chat:",
  stop: "To stop all your other alerts, with no need to sign in:",
  end: ".",
};

const zh: typeof en = {
  nightly: (price) => `每晚${price}`,
  within: (limit) => `降到${limit}或更低`,
  under: (price) => `价格低于${price}`,
  places: { train: "有票", flight: "有票", hotel: "有房", concert: "有票", tour: "有名额" },
  sale: (day) => `${day}开售`,
  heading: {
    price: (title) => `降价了：${title}`,
    seat: (title) => `可以订了：${title}`,
    sale: (title) => `开售提醒：${title}`,
  },
  asked: (wanted, offer) => `你让我在${wanted}时提醒你，现在有：${offer}。`,
  opens: (day, isToday) =>
    `${isToday ? `今天（${day}）开售` : `已于${day}开售`}。各车站的起售时刻不同，可在铁路12306查看。`,
  over: "我没有替你占座，这条提醒到此结束。",
  sample: "示例数据",
  open: "在对话里查看：",
  stop: "停止你的其他所有提醒（无需登录）：",
  end: "。",
};

export const NEWS_WORDING: Record<Locale, typeof en> = { zh, en };

/** "a price of ¥500 or less". */
export function waitsFor({ until, query, was }: Pick<Wish, "until" | "query" | "was">, locale: Locale): string {
  const words = NEWS_WORDING[locale];
  if (until === "sale" && query.date) return words.sale(formatDay(saleOpensOn(query.date), locale));
  const limit = was ?? query.maxPrice;
  if (until !== "price" || !limit) return words.places[query.kind];
  const price = query.kind === "hotel" ? words.nightly(formatMoney(limit, locale)) : formatMoney(limit, locale);
  return was ? words.under(price) : words.within(price);
}
