// What the operator has set at the desk, as passages: how to reach the shop, when, and how to pay it.
import { joinSentences, type Locale, type Text } from "@/lib/platform/locale";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { HOLD_MINUTES } from "../booking/order";
import { isShop } from "../goods";
import { hoursInWords, isOpen } from "../opening-hours";
import { gatewaysOf } from "../payments";
import { listCodes } from "../payments/codes";
import { readShop, type Shop } from "../shop";
import type { Candidate } from "./evidence";

/** The headings of two passages in our own words rather than the shop's. They match only by these headings. */
const BOOKING = "how to book";
const PAID = "i have paid, how long, 确认";

const WORDS = {
  title: { zh: "商家信息", en: "The shop's details" },
  identity: (name: string): Text => ({ zh: `我们是${name}。`, en: `We are ${name}.` }),
  ways: {
    phone: { zh: "电话", en: "Phone" },
    wechat: { zh: "微信", en: "WeChat" },
    email: { zh: "邮箱", en: "Email" },
  },
  way: (name: string, value: string): Text => ({ zh: `${name}：${value}`, en: `${name}: ${value}` }),
  and: { zh: "；", en: "; " },
  address: (address: string): Text => ({ zh: `我们的地址是${address}。`, en: `Our address is ${address}.` }),
  hours: (hours: string): Text => ({ zh: `营业时间：${hours}。`, en: `Opening hours: ${hours}.` }),
  now: (open: boolean): Text => ({
    zh: open ? "现在正在营业。" : "现在是休息时间。",
    en: open ? "We are open now." : "We are closed now.",
  }),
  gateways: {
    stripe: { zh: "银行卡", en: "by card" },
    alipay: { zh: "支付宝", en: "with Alipay" },
  },
  online: (ways: string[]): Text => ({
    zh: `确认订单后，可以在订单上用${ways.join("或")}在线付款。`,
    en: `Once an order is confirmed, you can pay online from it, ${ways.join(" or ")}.`,
  }),
  codes: {
    zh: "确认订单后，订单上会显示收款码，扫码即可付款。",
    en: "A confirmed order shows our payment codes to scan.",
  },
  instructions: { zh: "请先确认订单，再按下面的方式付款：", en: "Confirm your order first, and then pay like this:" },
  paid: {
    zh: "付款后请在订单上点“我已付款”，我们核对到账后，订单上就会显示。",
    en: "When you have paid, choose “I have paid” on your order. Our staff check that the money has come, and the order then shows it.",
  },
  booking: {
    zh: `告诉我要订哪个、日期和人数，再说“订它”，我会先保留${HOLD_MINUTES}分钟，你在订单卡片上登录、填好出行人并确认就行。`,
    en: `Tell me what you want, the day and who is coming, and say “book it”: I'll hold it for ${HOLD_MINUTES} minutes, while you sign in, name the travellers and confirm on its card.`,
  },
};

/** The ways to reach the shop, "Phone: …; WeChat: …", or an empty string. */
export function contactsOf(shop: Shop, locale: Locale): string {
  return (["phone", "wechat", "email"] as const)
    .flatMap((key) => (shop[key] ? WORDS.way(WORDS.ways[key][locale], shop[key])[locale] : []))
    .join(WORDS.and[locale]);
}

export async function detailsOf(runtime: BaseRuntime, locale: Locale): Promise<(Candidate & { id: string })[]> {
  if (!(await isShop(runtime.db))) return [];
  const [shop, codes] = await Promise.all([readShop(runtime.db), listCodes(runtime.db)]);
  const hours = hoursInWords(shop.hours, locale);
  const online = gatewaysOf(runtime).map(({ id }) => WORDS.gateways[id][locale]);
  const paying = [
    online.length > 0 && WORDS.online(online)[locale],
    codes.length > 0 && WORDS.codes[locale],
    shop.paymentInstructions && `${WORDS.instructions[locale]}\n${shop.paymentInstructions}`,
  ];
  // The keys are hidden headings, by which a question finds each passage.
  const texts = {
    "who are you": shop.name && joinSentences([WORDS.identity(shop.name)[locale], shop.about], locale),
    contact: contactsOf(shop, locale),
    "address, where": shop.address && WORDS.address(shop.address)[locale],
    "opening hours, what time, when, weekend":
      hours &&
      joinSentences(
        [WORDS.hours(hours)[locale], WORDS.now(isOpen(shop.hours, runtime.now()) ?? false)[locale]],
        locale,
      ),
    "payment, how to pay": paying.filter(Boolean).join("\n"),
    [PAID]: (shop.paymentInstructions || codes.length > 0) && WORDS.paid[locale],
    [BOOKING]: WORDS.booking[locale],
  };
  return Object.entries(texts).flatMap(([section, text], at) =>
    text
      ? {
          id: `details-${at}`,
          document: WORDS.title[locale],
          section,
          text,
          isReply: section !== BOOKING,
          isByHeading: section === BOOKING || section === PAID,
        }
      : [],
  );
}
