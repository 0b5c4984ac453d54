// What the operator has set at the desk, as passages: how to reach the shop, when, and how to pay it.
import { joinSentences, type Locale } from "@/lib/platform/locale";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { HOLD_MINUTES } from "../booking/order";
import { isShop } from "../goods";
import { hoursInWords, isOpen } from "../opening-hours";
import { gatewaysOf } from "../payments";
import { listCodes } from "../payments/codes";
import type { GatewayId } from "../payments/payment";
import { readShop, type Shop } from "../shop";
import type { Candidate } from "./evidence";

const en = {
  title: "The shop's details",
  identity: (name: string) => `We are ${name}.`,
  ways: { phone: "Phone", wechat: "WeChat", email: "Email" },
  way: (name: string, value: string) => `${name}: ${value}`,
  and: "; ",
  address: (address: string) => `Our address is ${address}.`,
  hours: (hours: string) => `Opening hours: ${hours}.`,
  now: (open: boolean): string => (open ? "We are open now." : "We are closed now."),
  gateways: { stripe: "by card", alipay: "with Alipay" } satisfies Record<GatewayId, string>,
  online: (ways: string[]) => `Once an order is confirmed, you can pay online from it, ${ways.join(" or ")}.`,
  codes: "A confirmed order shows our payment codes to scan.",
  instructions: "Confirm your order first, and then pay like this:",
  paid: "When you have paid, choose “I have paid” on your order. Our staff check that the money has come, and the order then shows it.",
  booking: `Tell me what you want, the day and who is coming, and say “book it”: I'll hold it for ${HOLD_MINUTES} minutes, while you sign in, name the travellers and confirm on its card.`,
};

const zh: typeof en = {
  title: "商家信息",
  identity: (name) => `我们是${name}。`,
  ways: { phone: "电话", wechat: "微信", email: "邮箱" },
  way: (name, value) => `${name}：${value}`,
  and: "；",
  address: (address) => `我们的地址是${address}。`,
  hours: (hours) => `营业时间：${hours}。`,
  now: (open) => (open ? "现在正在营业。" : "现在是休息时间。"),
  gateways: { stripe: "银行卡", alipay: "支付宝" },
  online: (ways) => `确认订单后，可以在订单上用${ways.join("或")}在线付款。`,
  codes: "确认订单后，订单上会显示收款码，扫码即可付款。",
  instructions: "请先确认订单，再按下面的方式付款：",
  paid: "付款后请在订单上点“我已付款”，我们核对到账后，订单上就会显示。",
  booking: `告诉我要订哪个、日期和人数，再说“订它”，我会先保留${HOLD_MINUTES}分钟，你在订单卡片上登录、填好出行人并确认就行。`,
};

/** The headings of two passages in our own words rather than the shop's. They match only by these headings. */
const BOOKING = "how to book";
const PAID = "i have paid, how long, 确认";

const WORDS: Record<Locale, typeof en> = { zh, en };

/** The ways to reach the shop, "Phone: …; WeChat: …", or an empty string. */
export function contactsOf(shop: Shop, locale: Locale): string {
  const { ways, way, and } = WORDS[locale];
  return (["phone", "wechat", "email"] as const)
    .flatMap((key) => (shop[key] ? way(ways[key], shop[key]) : []))
    .join(and);
}

export async function detailsOf(runtime: BaseRuntime, locale: Locale): Promise<(Candidate & { id: string })[]> {
  if (!(await isShop(runtime.db))) return [];
  const [shop, codes] = await Promise.all([readShop(runtime.db), listCodes(runtime.db)]);
  const words = WORDS[locale];
  const hours = hoursInWords(shop.hours, locale);
  const online = gatewaysOf(runtime).map(({ id }) => words.gateways[id]);
  const paying = [
    online.length > 0 && words.online(online),
    codes.length > 0 && words.codes,
    shop.paymentInstructions && `${words.instructions}\n${shop.paymentInstructions}`,
  ];
  // The keys are hidden headings, by which a question finds each passage.
  const texts = {
    "who are you": shop.name && joinSentences([words.identity(shop.name), shop.about], locale),
    contact: contactsOf(shop, locale),
    "address, where": shop.address && words.address(shop.address),
    "opening hours, what time, when, weekend":
      hours && joinSentences([words.hours(hours), words.now(isOpen(shop.hours, runtime.now()) ?? false)], locale),
    "payment, how to pay": paying.filter(Boolean).join("\n"),
    [PAID]: (shop.paymentInstructions || codes.length > 0) && words.paid,
    [BOOKING]: words.booking,
  };
  return Object.entries(texts).flatMap(([section, text], at) =>
    text
      ? {
          id: `details-${at}`,
          document: words.title,
          section,
          text,
          isReply: section !== BOOKING,
          isByHeading: section === BOOKING || section === PAID,
        }
      : [],
  );
}
