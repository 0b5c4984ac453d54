import type { Contact } from "@/lib/identity/privacy/contacts";
import type { Locale } from "@/lib/platform/locale";
import { clockOf, dayIn, dayOf, formatDay, inZone } from "@/lib/platform/time";
import { hoursInWords, isOpen, nextOpening, type OpeningHours } from "@/lib/travel/opening-hours";

const en = {
  ways: { phone: "phone", email: "email", wechat: "WeChat" },
  open: (hours: string) => `The shop is open now. Its hours are: ${hours}.`,
  closed: (day: string, clock: string, hours: string) =>
    `The shop is closed now, and opens on ${day} at ${clock}. Its hours are: ${hours}.`,
  // Notes in the thread.
  taken: "The shop's staff have joined. The assistant keeps quiet until they hand back.",
  handedBack: "The assistant is answering again. Staff can still read this conversation and reply.",
  closedNote: "The shop has closed this enquiry. Staff cannot read what you write from here on.",
  // Mail.
  newEnquiry: "A customer is waiting for a reply",
  added: "A customer has added to their enquiry",
  noContact: "They have left no contact details.",
  replied: (shop: string) => (shop ? `${shop} has replied to you` : "The shop has replied to you"),
  holdSent: (reference: string, total: string, until: string) =>
    `Order ${reference}, ${total} in all, is on hold for you until ${until}. Nothing is booked until you confirm it in the conversation.`,
  readOn: "To answer, open the chat again where you wrote from. If you were signed in, this link works anywhere:",
  why: "This address was given in a chat with the shop. If that was not you, please ignore this mail.",
};

const zh: typeof en = {
  ways: { phone: "电话", email: "邮箱", wechat: "微信" },
  open: (hours) => `商家正在营业，营业时间：${hours}。`,
  closed: (day, clock, hours) => `商家现在休息，${day} ${clock}开始营业。营业时间：${hours}。`,
  taken: "商家的工作人员已接入。交还之前，助手不会回复。",
  handedBack: "助手已恢复回答。工作人员仍可查看这段对话并回复。",
  closedNote: "商家已结束这次咨询。之后的消息，工作人员看不到。",
  newEnquiry: "有客人在等待回复",
  added: "客人补充了咨询内容",
  noContact: "客人没有留下联系方式。",
  replied: (shop) => `${shop || "商家"}回复了你`,
  holdSent: (reference, total, until) =>
    `订单 ${reference}（共${total}）为你保留至${until}。在对话里确认之后才算预订。`,
  readOn: "要回复，请回到当时的对话窗口。如果当时已登录，在任何设备上都可以打开：",
  why: "有人在与商家的对话里留下了这个邮箱。如果不是你，请忽略这封邮件。",
};

export const ENQUIRY_NEWS: Record<Locale, typeof en> = { zh, en };

/** "phone 138…, WeChat lin_88", or nothing. */
export function contactInWords(contact: Contact, locale: Locale): string {
  const ways = Object.entries(ENQUIRY_NEWS[locale].ways).flatMap(([kind, label]) => {
    const value = contact[kind as keyof Contact];
    return value ? `${label} ${value}` : [];
  });
  return ways.join(locale === "zh" ? "，" : ", ");
}

/** Whether the shop is open, and when. Nothing, if it has given no hours. */
export function openingInWords(
  hours: OpeningHours,
  now: Date,
  locale: Locale,
  readersZone: string,
): string | undefined {
  const [words, all] = [ENQUIRY_NEWS[locale], hoursInWords(hours, locale, readersZone)];
  if (isOpen(hours, now)) return words.open(all);
  const next = nextOpening(hours, now);
  const local = next && inZone(next, hours.zone);
  return local && words.closed(formatDay(dayOf(local), locale, dayIn(now, hours.zone)), clockOf(local), all);
}
