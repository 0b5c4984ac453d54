import type { Reach } from "@/lib/conversation/watches/store";
import type { Text } from "@/lib/platform/locale";

const lower = (title: string): string => title.charAt(0).toLowerCase() + title.slice(1);

export const WATCH_WORDING = {
  started: (title: string, wanted: string): Text => ({
    zh: `好的，我会盯着${title}，${wanted}就告诉你。`,
    en: `I'm watching ${lower(title)} for ${wanted}.`,
  }),
  reminds: (title: string, day: string): Text => ({
    zh: `${title}预计${day}开售，当天我会提醒你。`,
    en: `Sales for ${lower(title)} should open on ${day}, and I'll remind you that day.`,
  }),
  lowest: (price: string): Text => ({ zh: `现在最低${price}。`, en: `The lowest now is ${price}.` }),
  unpriced: {
    zh: "商家列有这样的演出，但没有给出票价和余票，所以没法盯。可以到商家的页面查看。",
    en: "The seller lists such shows, but gives no prices or seats for me to watch. Its own page has them.",
  },
  unlisted: { zh: "目前没有符合条件的在售。", en: "Nothing that fits is on sale at present." },
  ends: (day: string): Text => ({
    zh: `只提醒一次，不会替你下单，盯到${day}为止。`,
    en: `It tells you once, books nothing, and ends on ${day}.`,
  }),
  reach: {
    mail: { zh: "提醒会发在这个对话里，也会发到你的邮箱。", en: "I'll tell you in this chat and by email." },
    noMail: {
      zh: "本站不发邮件，提醒只会出现在这个对话里，记得回来看看。",
      en: "I'll tell you only in this chat, since this site sends no email, so do look back.",
    },
    guest: {
      zh: "提醒只会出现在这个对话里；注册并验证邮箱后，也能收到邮件。",
      en: "I'll tell you only in this chat. For an email too, create an account and verify its address.",
    },
    unverified: {
      zh: "你的邮箱还没有验证，提醒只会出现在这个对话里；可以在账号页面验证。",
      en: "I'll tell you only in this chat until you verify your email address, from your account page.",
    },
  } satisfies Record<Reach["by"], Text>,
  sample: {
    zh: "这些是示例数据，价格不会变动，所以不会真的等到降价。",
    en: "These are sample prices, which do not move, so expect no news.",
  },
  sampleSeats: {
    zh: "这些是示例数据，只有本站有人退订时才会有余位。",
    en: "This is sample data, whose places come back only when someone here gives one up.",
  },
  already: (wanted: string, offer: string): Text => ({
    zh: `现在已经${wanted}，不用等，所以没有设提醒：${offer}。`,
    en: `There is ${wanted} already, so I've set no alert: ${offer}.`,
  }),
  noPrice: (title: string): Text => ({
    zh: `${title}目前没有在售的，没有价格可比，所以没有设提醒。`,
    en: `I've set no alert: nothing is on sale for ${lower(title)}, so there is no price to fall from.`,
  }),
  noRate: (limit: string): Text => ({
    zh: `这些价格没法和${limit}比较，所以没有设提醒。请按标价的货币说一个上限。`,
    en: `I've set no alert: I can't compare these prices with ${limit}. Give the limit in their currency.`,
  }),
  opens: (title: string, day: string): Text => ({
    zh: `${title}预计${day}开售，具体时刻因车站而异。`,
    en: `Sales for ${lower(title)} should open on ${day}, at an hour that depends on the station.`,
  }),
  open: (title: string, day: string): Text => ({
    zh: `${title}已于${day}开售，不用再等。`,
    en: `Sales for ${lower(title)} opened on ${day}, so there is nothing to wait for.`,
  }),
  remind: { zh: "要我当天提醒你吗？", en: "Shall I remind you that day?" },
  notRail: {
    zh: "我只知道中国铁路的开售日期，不过可以在有票时告诉你。",
    en: "I know when sales open only for China's railways, but I can tell you when there is something to buy.",
  },
  cannotSay: {
    zh: "价格走势我没法预测，但可以帮你盯着，降价或有余位时告诉你。",
    en: "I can't tell where prices will go, but I can watch a search and tell you if its price drops or a seat returns.",
  },
  refused: (reason: string): Text => ({
    zh: `其余的没能设上：${reason}。`,
    en: `I couldn't watch the rest: ${lower(reason)}.`,
  }),
  noTotal: {
    zh: "往返总价我盯不了，所以没有设提醒。去程和返程可以分开盯：要不要哪一程降价就告诉你？",
    en: "I can't watch a round trip's total, so I've set no alert. I can watch each way by itself: shall I tell you when either drops?",
  },
  eachWay: (limit: string): Text => ({ zh: `每程降到${limit}提醒我`, en: `Alert me at ${limit} each way` }),
  oneDay: {
    zh: "一条提醒只盯一天，不是整份日历；想盯别的日子，告诉我日期。",
    en: "An alert is for one day, and not the whole calendar. Name another day to watch that too.",
  },
  replaced: { zh: "刚才那条提醒已被它替换。", en: "It takes the place of the one before." },
  only: {
    zh: "没有设提醒：延误、取消和时刻变动我看不到，请留意承运方的 App。我只能盯三件事：降价、售罄后又有余位，以及火车票开售。",
    en: "I've set no alert: I can't see delays, cancellations or schedule changes, which the carrier's own app reports. I can watch only for a lower price, a sold-out seat or room that returns, or the day that China's rail sales open.",
  },
  none: {
    zh: "你现在没有在等的提醒。查询之后，可以说“降价了提醒我”或“有票了提醒我”。",
    en: "You have no alerts waiting. After a search, say “tell me if it drops” or “tell me when there's a seat”.",
  },
  listed: (count: number): Text => ({
    zh: `你有${count}条提醒：`,
    en: `You have ${count} ${count === 1 ? "alert" : "alerts"} waiting:`,
  }),
  entry: (title: string, wanted: string): Text => ({
    zh: `${title}：${wanted}时提醒`,
    en: `${title}: waiting for ${wanted}`,
  }),
  stopped: (titles: string[]): Text => ({
    zh: `已取消提醒：${titles.join("；")}。`,
    en: `I've stopped watching ${titles.map(lower).join("; ")}.`,
  }),
  noneToStop: { zh: "你现在没有可取消的提醒。", en: "You have no alerts to stop." },
  noSuch: { zh: "没有符合的提醒。现有的是：", en: "None of your alerts fits that. These are waiting:" },
  which: {
    stop: { zh: "要取消哪一条？", en: "Which one shall I stop?" },
    change: { zh: "要改哪一条？", en: "Which one shall I change?" },
  },
  stop: (title: string): Text => ({ zh: `取消：${title}`, en: `Stop: ${title}` }),
  stopAll: { zh: "取消全部提醒", en: "Stop all alerts" },
  show: { zh: "看看", en: "Show me" },
};
