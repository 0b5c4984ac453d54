// The words of calendar files and of mail about orders.

import type { Locale, Text } from "@/lib/platform/locale";
import { clockOf, dayOf } from "@/lib/platform/time";
import { describeLines, startClock } from "../catalogue/describe";
import type { Offer } from "../catalogue/offer";
import type { Order } from "./order";
import { titleOf } from "./row";
import { isAllDay } from "./timing";

export const WORDING = {
  sample: { zh: "示例，非真实票据 (SAMPLE – not a ticket)", en: "SAMPLE – not a ticket" },
  held: { zh: "未确认", en: "Not confirmed" },
  order: (reference: string): Text => ({ zh: `订单 ${reference}`, en: `Order ${reference}` }),
  confirmed: (reference: string): Text => ({ zh: `订单 ${reference} 已确认`, en: `Order ${reference} is confirmed` }),
  requested: (reference: string): Text => ({
    zh: `订单 ${reference} 已提交，尚未出票`,
    en: `Order ${reference} is requested; its ticket is not issued yet`,
  }),
  airlineReference: (reference: string): Text => ({
    zh: `航空公司订座编号：${reference}`,
    en: `The airline's booking reference: ${reference}`,
  }),
  newOrder: (reference: string): Text => ({ zh: `新订单 ${reference}`, en: `New order ${reference}` }),
  changed: (old: string, reference: string): Text => ({
    zh: `订单 ${old} 已改签，新订单 ${reference} 已确认`,
    en: `Order ${old} is changed, and is confirmed as ${reference}`,
  }),
  canceled: (reference: string): Text => ({ zh: `订单 ${reference} 已取消`, en: `Order ${reference} is canceled` }),
  partCanceled: (reference: string): Text => ({
    zh: `订单 ${reference} 已部分取消`,
    en: `Part of order ${reference} is canceled`,
  }),
  departureCanceled: (name: string, reference: string): Text => ({
    zh: `很抱歉，${name}已取消（订单 ${reference}）`,
    en: `We are sorry: ${name} is canceled (order ${reference})`,
  }),
  reason: (reason: string): Text => ({ zh: `商家说明：${reason}`, en: `The shop's reason: ${reason}` }),
  whatWent: { zh: "已取消：", en: "Canceled:" },
  whatStands: { zh: "订单的其余部分不变：", en: "The rest of the order stands:" },
  holdReleased: {
    zh: "为你保留的名额已释放，不收取任何费用。",
    en: "Your hold is released, and nothing is charged for it.",
  },
  restHeld: {
    zh: "这一项已从待确认的订单中移除，其余仍为你保留。",
    en: "It is taken out of your hold, and the rest is still held.",
  },
  fee: (sum: string): Text => ({ zh: `取消手续费：${sum}`, en: `The fee for canceling: ${sum}` }),
  noFee: { zh: "本次取消不收手续费。", en: "There is no fee for canceling." },
  toRefund: (sum: string): Text => ({ zh: `待退：${sum}`, en: `To refund: ${sum}` }),
  total: (total: string): Text => ({ zh: `合计：${total}`, en: `Total: ${total}` }),
  travellers: (names: string[]): Text => ({ zh: `出行人：${names.join("、")}`, en: `Travellers: ${names.join(", ")}` }),
  contact: (ways: string[]): Text => ({
    zh: `联系方式：${ways.join("、") || "未提供"}`,
    en: `Contact: ${ways.join(", ") || "none given"}`,
  }),
  replaces: (reference: string, fee: string, difference: string): Text => ({
    zh: `本订单取代订单 ${reference}。改签手续费：${fee}。差价：${difference}。`,
    en: `This replaces order ${reference}. Change fee: ${fee}. Difference in price: ${difference}.`,
  }),
  localTimes: { zh: "时间均为当地时间。", en: "Times are local." },
  nothingTaken: { zh: "示例订单不收款。", en: "A sample order takes no money." },
  reminder: (reference: string): Text => ({
    zh: `订单 ${reference} 的尾款即将到期`,
    en: `The balance of order ${reference} is due soon`,
  }),
  fees: (sum: string): Text => ({ zh: `手续费：${sum}`, en: `Fees: ${sum}` }),
  paid: (sum: string): Text => ({ zh: `已付：${sum}`, en: `Paid: ${sum}` }),
  refunded: (sum: string): Text => ({ zh: `已退：${sum}`, en: `Refunded: ${sum}` }),
  settled: { zh: "没有待付款项。", en: "There is nothing to pay." },
  owedBack: (sum: string): Text => ({
    zh: `待商家批准后退还：${sum}`,
    en: `To be refunded, once the shop approves: ${sum}`,
  }),
  dueNow: (sum: string): Text => ({ zh: `现在应付：${sum}`, en: `To pay now: ${sum}` }),
  dueBy: (sum: string, day: string): Text => ({ zh: `${day} 前应付：${sum}`, en: `To pay by ${day}: ${sum}` }),
  lapses: (time: string): Text => ({
    zh: `北京时间 ${time} 前仍未付款，订单将失效。`,
    en: `If nothing is paid by ${time} (UTC+8), the order lapses.`,
  }),
  payAt: (url: string): Text => ({
    zh: `付款请打开订单页面：${url}`,
    en: `See how to pay on the order's page: ${url}`,
  }),
  askHow: { zh: "付款方式请咨询商家。", en: "Ask the shop how to pay." },
};

export function headingOf(offer: Offer, locale: Locale): string {
  return offer.source === "sample" ? `[${WORDING.sample[locale]}] ${titleOf(offer)}` : titleOf(offer);
}

/** One item of an order in words: when, how many, at what price and on what terms. */
export function particularsOf(order: Order, at: number, locale: Locale): string[] {
  const item = order.items[at];
  if (!item) return [];
  const { offer, termsText } = item;
  const from = [dayOf(offer.start), !isAllDay(offer) && startClock(offer)];
  // No seller gives the time at which a tour ends.
  const to = [dayOf(offer.end), !isAllDay(offer) && offer.kind !== "tour" && clockOf(offer.end)];
  const when = [from, to].map((parts) => parts.filter(Boolean).join(" ")).join(" → ");
  const lines = order.lines.filter((line) => line.item === at && line.status === order.status);
  return [when, ...describeLines(lines, locale), termsText];
}
