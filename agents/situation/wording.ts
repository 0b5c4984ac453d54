// The words of the template, which is the reply when no model writes one.
import type { Text } from "@/lib/platform/locale";

/** What a step is about, with each part already in words. */
interface Subject {
  title: string;
  artist?: string;
  from?: string;
  to?: string;
  city?: string;
  date?: string;
  endDate?: string;
}

const ABLE: Text = {
  zh: "我可以规划行程、查天气，找火车、机票、演唱会、酒店、租车、旅行团和旅行保险。",
  en: "I can plan a whole trip, check the weather, and find trains, flights, concerts, hotels, cars, tours and travel insurance.",
};

const list = new Intl.ListFormat("en");
const quoted = (wishes: string[]): string[] => wishes.map((wish) => `“${wish}”`);
const lower = (text: string): string => text.replace(/^[A-Z](?![A-Z\d])/, (letter) => letter.toLowerCase());
const upper = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

function subjectInChinese({ title, artist, from, to, city, date, endDate }: Subject): string {
  const days = [date, endDate].filter(Boolean).join("至");
  const where = city ?? `${from ?? ""}${to ? `到${to}` : from ? "出发" : ""}`;
  const what = `${artist ?? ""}${title}`;
  return days || where ? `${days}${where}的${what}` : what;
}

function subjectInEnglish({ title, artist, from, to, city, date, endDate }: Subject): string {
  const days = endDate ? `${date ? `from ${date} ` : ""}until ${endDate}` : date && `on ${date}`;
  return [title, artist && `featuring ${artist}`, from && `from ${from}`, to && `to ${to}`, city && `in ${city}`, days]
    .filter(Boolean)
    .join(" ");
}

/** A subject or a reason that is passed in has no full stop. Each whole sentence that comes out has one. */
export const WORDING = {
  subject: (parts: Subject): Text => ({ zh: subjectInChinese(parts), en: subjectInEnglish(parts) }),
  /** `rank` is the order that the user asked for, such as "Cheapest". */
  best: (subject: string, item: string, rank?: string): Text => ({
    zh: `${subject}，${rank ? `${rank}的是` : "首选"}：${item}。`,
    en: `${subject}. ${rank ?? "Top result"}: ${item}.`,
  }),
  sameAsBefore: (row: number): Text => ({ zh: `刚才那个（第${row}个）`, en: `The same one as before, now No. ${row}` }),
  summary: (subject: string, summary: string): Text => ({
    zh: `${subject}：${summary}。`,
    en: `${subject}: ${summary}.`,
  }),
  picked: (pick: string, item: string): Text => ({ zh: `按“${pick}”选了：${item}。`, en: `${pick}: ${item}.` }),
  nothing: (subject: string): Text => ({
    zh: `没有找到符合条件的${subject}。`,
    en: `I found no match for ${lower(subject)}.`,
  }),
  /** Like `nothing`, for facts such as a forecast, where "no match" would make no sense. */
  noData: (subject: string): Text => ({
    zh: `${subject}暂时没有数据。`,
    en: `I have no data on the ${lower(subject)}.`,
  }),
  failed: (subject: string, reason: string): Text => ({
    zh: `${subject}没有查到：${reason}。`,
    en: `I couldn't look up ${lower(subject)}: ${reason}.`,
  }),
  /** For a failed step that was to do something, not to look it up. */
  notDone: (reason: string): Text => ({ zh: `没有办成：${reason}。`, en: `I couldn't do that: ${lower(reason)}.` }),
  canceled: (subject: string): Text => ({
    zh: `${subject}已停止查询。`,
    en: `I stopped looking up ${lower(subject)}.`,
  }),
  refused: (reason: string): Text => ({ zh: `${reason}。`, en: `${upper(reason)}.` }),
  triedInstead: (changes: string[]): Text => ({
    zh: `我换了个条件再查（${changes.join("，")}）。`,
    en: `So I searched again with a change (${changes.map(lower).join("; ")}).`,
  }),
  withChanges: { zh: "看中转方案", en: "Journeys with a change" },
  triedChanges: { zh: "所以改查了中转方案。", en: "So I looked for journeys with a change." },
  without: (labels: string[]): Text => ({
    zh: `不限${labels.join("、")}`,
    en: `Drop the limit: ${labels.map(lower).join(", ")}`,
  }),
  switchTo: (value: string): Text => ({ zh: `改查${value}`, en: `Try ${value}` }),
  setting: (label: string, value: string): Text => ({ zh: `${label}改为${value}`, en: `${label}: ${value}` }),
  asking: (subject: string, question: string): Text => ({
    zh: `好的，查${subject}。${question}`,
    en: `I can look up ${lower(subject)}. ${question}`,
  }),
  /** A remote agent's own question. */
  relayed: (subject: string, question: string): Text => ({
    zh: `${subject}：${question}`,
    en: `${subject}: ${question}`,
  }),
  askFor: (label: string): Text => ({ zh: `请告诉我${label}。`, en: `Please tell me: ${lower(label)}.` }),
  impossibleDate: (said: string): Text => ({
    zh: `日历上没有“${said}”这一天。`,
    en: `There is no such day as “${said}”.`,
  }),
  unclearDate: (said: string): Text => ({
    zh: `我拿不准“${said}”是哪一天。`,
    en: `I'm not sure which day “${said}” is.`,
  }),
  notHeld: {
    zh: "还没有下单：先看下面的结果，合适就说“订它”，或者告诉我序号。",
    en: "Nothing is held yet: read this first, then say “book it”, or give a row's number.",
  },
  holdStands: {
    zh: "刚才保留的订单还没有变。从下面选一个，我就用它换掉。",
    en: "Your hold is as it was. Pick one of these, and it will take its place.",
  },
  stillHeld: {
    zh: "刚才的订单还保留着，不确认就会自动释放。想现在释放，说“取消订单”。",
    en: "Your hold stands, and runs out by itself unless you confirm it. To release it now, say “cancel my hold”.",
  },
  whatChanges: {
    zh: "订单还没有改动。我能改日期、班次、席别、房型和人数，告诉我改成什么就行。要换别的酒店、车或团，请先订新的，再让我退掉这一单。",
    en: "Nothing has been changed. Tell me a new day, departure, class, type of room or number of people. For another hotel, car or tour, book that first, and then have me cancel this one.",
  },
  notApplied: (wishes: string[]): Text => ({
    zh: `这些要求我没能用上，结果未必符合：${quoted(wishes).join("")}。`,
    en: `I couldn't apply ${list.format(quoted(wishes))}, so the results may not fit.`,
  }),
  /** Like `notApplied`, when there are no results to speak of. */
  leftOut: (wishes: string[]): Text => ({
    zh: `这些要求我没能用上：${quoted(wishes).join("")}。`,
    en: `I couldn't apply ${list.format(quoted(wishes))}.`,
  }),
  /** These four are for the booking of a whole trip. */
  buyByLink: (titles: string[]): Text => ({
    zh: `${titles.join("、")}不在这个订单里，需要从行程卡片上另行购买。`,
    en: `Not in this hold, and to be bought separately, from the trip's card: ${list.format(titles)}.`,
  }),
  atGate: (sum: string): Text => ({
    zh: `行程总价里还有${sum}的景点门票，到现场购买，不在订单里。`,
    en: `The trip's total also counts ${sum} of admissions, which are paid at the gate and are not in the order.`,
  }),
  nothingHeld: { zh: "行程中的各项都没有占位。", en: "No part of the trip is held." },
  replaceSoldOut: { zh: "换掉已售罄的项目", en: "Replace what is no longer on sale" },
  tryThese: { zh: "可以试试下面的建议。", en: "One of the suggestions below may do." },
  sample: {
    zh: "以上班次、价格和余量是示例数据，不是真实信息。",
    en: "These offers and prices are sample data, not real ones.",
  },
  largeParty: (most: number): Text => ({
    zh: `超过${most}人的团队不能在线预订，请直接联系商家。`,
    en: `A party of more than ${most} cannot be booked online; please contact the shop.`,
  }),
  onlySample: {
    zh: "我查的只是示例数据，它只覆盖国内主要城市和少数境外城市，不代表实际没有。",
    en: "I searched only sample data, which covers larger Chinese cities and a few abroad, so real offers may exist.",
  },
  elsewhere: (links: string[]): Text => ({
    zh: `可以到 ${links.join("、")} 查，条件已经填好。`,
    en: `The same search is filled in for you on ${list.format(links)}.`,
  }),
  stopped: { zh: "已停止。", en: "Stopped." },
  noAdvice: {
    zh: `这个问题我现在给不出可靠的回答。${ABLE.zh}`,
    en: `I can't give a reliable answer to that just now. ${ABLE.en}`,
  },
  chat: {
    greeting: {
      zh: `你好，我是智途。${ABLE.zh}想去哪儿？`,
      en: `Hello, I'm SmartVoyage. ${ABLE.en} Where are you off to?`,
    },
    help: {
      zh: `${ABLE.zh}一句话里可以问好几件事，比如“明天北京到上海的高铁，再看看上海的天气”。`,
      en: `${ABLE.en} You can ask for several at once: “Trains from Beijing to Shanghai tomorrow, and the weather there”.`,
    },
    thanks: { zh: "不客气，祝旅途愉快！", en: "You're welcome. Have a good trip!" },
    dismissal: { zh: "好的，有需要再叫我。", en: "All right. I'm here if you need me." },
    "off-topic": { zh: `这个我帮不上忙。${ABLE.zh}`, en: `I can't help with that. ${ABLE.en}` },
  },
};
