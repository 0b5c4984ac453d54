import type { Locale, Text } from "@/lib/platform/locale";
import { formatMoney } from "@/lib/platform/money";
import { formatDay } from "@/lib/platform/time";
import { saleOpensOn } from "@/lib/travel/catalogue/rail-sales";
import type { WatchKind } from "./watch";
import type { Wish } from "./wish";

export const NEWS_WORDING = {
  nightly: (price: string): Text => ({ zh: `每晚${price}`, en: `${price} a night` }),
  within: (limit: string): Text => ({ zh: `降到${limit}或更低`, en: `a price of ${limit} or less` }),
  under: (price: string): Text => ({ zh: `价格低于${price}`, en: `a price below ${price}` }),
  places: {
    train: { zh: "有票", en: "a seat" },
    flight: { zh: "有票", en: "a seat" },
    hotel: { zh: "有房", en: "a room" },
    concert: { zh: "有票", en: "a ticket" },
    tour: { zh: "有名额", en: "a place" },
  } as Record<WatchKind, Text>,
  sale: (day: string): Text => ({ zh: `${day}开售`, en: `sales to open on ${day}` }),
  heading: {
    price: (title: string): Text => ({ zh: `降价了：${title}`, en: `The price is down: ${title}` }),
    seat: (title: string): Text => ({ zh: `可以订了：${title}`, en: `Available now: ${title}` }),
    sale: (title: string): Text => ({ zh: `开售提醒：${title}`, en: `Sales open: ${title}` }),
  },
  asked: (wanted: string, offer: string): Text => ({
    zh: `你让我在${wanted}时提醒你，现在有：${offer}。`,
    en: `You were waiting for ${wanted}. Now: ${offer}.`,
  }),
  opens: (day: string, isToday: boolean): Text => ({
    zh: `${isToday ? `今天（${day}）开售` : `已于${day}开售`}。各车站的起售时刻不同，可在铁路12306查看。`,
    en: `${isToday ? `Sales open today, ${day}` : `Sales opened on ${day}`}. Each station has its own hour, which the 12306 app shows.`,
  }),
  over: { zh: "我没有替你占座，这条提醒到此结束。", en: "Nothing is held for you, and this alert has now ended." },
  sample: { zh: "示例数据", en: "Sample data" },
  open: { zh: "在对话里查看：", en: "See it in your chat:" },
  stop: { zh: "停止你的其他所有提醒（无需登录）：", en: "To stop all your other alerts, with no need to sign in:" },
  end: { zh: "。", en: "." },
};

/** What a watch waits for, in words: "a price of ¥500 or less". */
export function waitsFor({ until, query, was }: Pick<Wish, "until" | "query" | "was">, locale: Locale): string {
  if (until === "sale" && query.date) return NEWS_WORDING.sale(formatDay(saleOpensOn(query.date), locale))[locale];
  const limit = was ?? query.maxPrice;
  if (until !== "price" || !limit) return NEWS_WORDING.places[query.kind][locale];
  const price =
    query.kind === "hotel" ? NEWS_WORDING.nightly(formatMoney(limit, locale))[locale] : formatMoney(limit, locale);
  return was ? NEWS_WORDING.under(price)[locale] : NEWS_WORDING.within(price)[locale];
}
