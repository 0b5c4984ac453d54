import type { Contact } from "@/lib/identity/privacy/contacts";
import type { Locale, Text } from "@/lib/platform/locale";
import { clockOf, dayIn, dayOf, formatDay, inZone } from "@/lib/platform/time";
import { hoursInWords, isOpen, nextOpening, type OpeningHours } from "@/lib/travel/opening-hours";

export const ENQUIRY_NEWS = {
  ways: {
    phone: { zh: "电话", en: "phone" },
    email: { zh: "邮箱", en: "email" },
    wechat: { zh: "微信", en: "WeChat" },
  },
  open: (hours: string): Text => ({
    zh: `商家正在营业，营业时间：${hours}。`,
    en: `The shop is open now. Its hours are: ${hours}.`,
  }),
  closed: (day: string, clock: string, hours: string): Text => ({
    zh: `商家现在休息，${day} ${clock}开始营业。营业时间：${hours}。`,
    en: `The shop is closed now, and opens on ${day} at ${clock}. Its hours are: ${hours}.`,
  }),
  // Notes in the thread.
  taken: {
    zh: "商家的工作人员已接入。交还之前，助手不会回复。",
    en: "The shop's staff have joined. The assistant keeps quiet until they hand back.",
  },
  handedBack: {
    zh: "助手已恢复回答。工作人员仍可查看这段对话并回复。",
    en: "The assistant is answering again. Staff can still read this conversation and reply.",
  },
  closedNote: {
    zh: "商家已结束这次咨询。之后的消息，工作人员看不到。",
    en: "The shop has closed this enquiry. Staff cannot read what you write from here on.",
  },
  // Mail.
  newEnquiry: { zh: "有客人在等待回复", en: "A customer is waiting for a reply" },
  added: { zh: "客人补充了咨询内容", en: "A customer has added to their enquiry" },
  noContact: { zh: "客人没有留下联系方式。", en: "They have left no contact details." },
  replied: (shop: string): Text => ({
    zh: `${shop || "商家"}回复了你`,
    en: shop ? `${shop} has replied to you` : "The shop has replied to you",
  }),
  holdSent: (reference: string, total: string, until: string): Text => ({
    zh: `订单 ${reference}（共${total}）为你保留至${until}。在对话里确认之后才算预订。`,
    en: `Order ${reference}, ${total} in all, is on hold for you until ${until}. Nothing is booked until you confirm it in the conversation.`,
  }),
  readOn: {
    zh: "要回复，请回到当时的对话窗口。如果当时已登录，在任何设备上都可以打开：",
    en: "To answer, open the chat again where you wrote from. If you were signed in, this link works anywhere:",
  },
  why: {
    zh: "有人在与商家的对话里留下了这个邮箱。如果不是你，请忽略这封邮件。",
    en: "This address was given in a chat with the shop. If that was not you, please ignore this mail.",
  },
};

/** A contact in words: "phone 138…, WeChat lin_88". Empty if there is none. */
export function contactInWords(contact: Contact, locale: Locale): string {
  const ways = Object.entries(ENQUIRY_NEWS.ways).flatMap(([kind, label]) => {
    const value = contact[kind as keyof Contact];
    return value ? `${label[locale]} ${value}` : [];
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
  const all = hoursInWords(hours, locale, readersZone);
  if (isOpen(hours, now)) return ENQUIRY_NEWS.open(all)[locale];
  const next = nextOpening(hours, now);
  const local = next && inZone(next, hours.zone);
  return (
    local && ENQUIRY_NEWS.closed(formatDay(dayOf(local), locale, dayIn(now, hours.zone)), clockOf(local), all)[locale]
  );
}
