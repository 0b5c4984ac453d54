// The words of calendar files and of mail about orders.

import type { Locale } from "@/lib/platform/locale";
import { clockOf, dayOf } from "@/lib/platform/time";
import { describeLines, startClock } from "../catalogue/describe";
import type { Offer } from "../catalogue/offer";
import type { Order } from "./order";
import { titleOf } from "./row";
import { isAllDay } from "./timing";

const en = {
  sample: "SAMPLE – not a ticket",
  held: "Not confirmed",
  order: (reference: string) => `Order ${reference}`,
  confirmed: (reference: string) => `Order ${reference} is confirmed`,
  requested: (reference: string) => `Order ${reference} is requested; its ticket is not issued yet`,
  airlineReference: (reference: string) => `The airline's booking reference: ${reference}`,
  newOrder: (reference: string) => `New order ${reference}`,
  changed: (old: string, reference: string) => `Order ${old} is changed, and is confirmed as ${reference}`,
  canceled: (reference: string) => `Order ${reference} is canceled`,
  partCanceled: (reference: string) => `Part of order ${reference} is canceled`,
  departureCanceled: (name: string, reference: string) => `We are sorry: ${name} is canceled (order ${reference})`,
  reason: (reason: string) => `The shop's reason: ${reason}`,
  whatWent: "Canceled:",
  whatStands: "The rest of the order stands:",
  holdReleased: "Your hold is released, and nothing is charged for it.",
  restHeld: "It is taken out of your hold, and the rest is still held.",
  fee: (sum: string) => `The fee for canceling: ${sum}`,
  noFee: "There is no fee for canceling.",
  toRefund: (sum: string) => `To refund: ${sum}`,
  total: (total: string) => `Total: ${total}`,
  travellers: (names: string[]) => `Travellers: ${names.join(", ")}`,
  contact: (ways: string[]) => `Contact: ${ways.join(", ") || "none given"}`,
  replaces: (reference: string, fee: string, difference: string) =>
    `This replaces order ${reference}. Change fee: ${fee}. Difference in price: ${difference}.`,
  localTimes: "Times are local.",
  nothingTaken: "A sample order takes no money.",
  reminder: (reference: string) => `The balance of order ${reference} is due soon`,
  fees: (sum: string) => `Fees: ${sum}`,
  paid: (sum: string) => `Paid: ${sum}`,
  refunded: (sum: string) => `Refunded: ${sum}`,
  settled: "There is nothing to pay.",
  owedBack: (sum: string) => `To be refunded, once the shop approves: ${sum}`,
  dueNow: (sum: string) => `To pay now: ${sum}`,
  dueBy: (sum: string, day: string) => `To pay by ${day}: ${sum}`,
  lapses: (time: string) => `If nothing is paid by ${time} (UTC+8), the order lapses.`,
  payAt: (url: string) => `See how to pay on the order's page: ${url}`,
  askHow: "Ask the shop how to pay.",
};

const zh: typeof en = {
  sample: "示例，非真实票据 (SAMPLE – not a ticket)",
  held: "未确认",
  order: (reference) => `订单 ${reference}`,
  confirmed: (reference) => `订单 ${reference} 已确认`,
  requested: (reference) => `订单 ${reference} 已提交，尚未出票`,
  airlineReference: (reference) => `航空公司订座编号：${reference}`,
  newOrder: (reference) => `新订单 ${reference}`,
  changed: (old, reference) => `订单 ${old} 已改签，新订单 ${reference} 已确认`,
  canceled: (reference) => `订单 ${reference} 已取消`,
  partCanceled: (reference) => `订单 ${reference} 已部分取消`,
  departureCanceled: (name, reference) => `很抱歉，${name}已取消（订单 ${reference}）`,
  reason: (reason) => `商家说明：${reason}`,
  whatWent: "已取消：",
  whatStands: "订单的其余部分不变：",
  holdReleased: "为你保留的名额已释放，不收取任何费用。",
  restHeld: "这一项已从待确认的订单中移除，其余仍为你保留。",
  fee: (sum) => `取消手续费：${sum}`,
  noFee: "本次取消不收手续费。",
  toRefund: (sum) => `待退：${sum}`,
  total: (total) => `合计：${total}`,
  travellers: (names) => `出行人：${names.join("、")}`,
  contact: (ways) => `联系方式：${ways.join("、") || "未提供"}`,
  replaces: (reference, fee, difference) => `本订单取代订单 ${reference}。改签手续费：${fee}。差价：${difference}。`,
  localTimes: "时间均为当地时间。",
  nothingTaken: "示例订单不收款。",
  reminder: (reference) => `订单 ${reference} 的尾款即将到期`,
  fees: (sum) => `手续费：${sum}`,
  paid: (sum) => `已付：${sum}`,
  refunded: (sum) => `已退：${sum}`,
  settled: "没有待付款项。",
  owedBack: (sum) => `待商家批准后退还：${sum}`,
  dueNow: (sum) => `现在应付：${sum}`,
  dueBy: (sum, day) => `${day} 前应付：${sum}`,
  lapses: (time) => `北京时间 ${time} 前仍未付款，订单将失效。`,
  payAt: (url) => `付款请打开订单页面：${url}`,
  askHow: "付款方式请咨询商家。",
};

export const WORDING: Record<Locale, typeof en> = { zh, en };

export function headingOf(offer: Offer, locale: Locale): string {
  return offer.source === "sample" ? `[${WORDING[locale].sample}] ${titleOf(offer)}` : titleOf(offer);
}

/** For one item: when, how many, at what price and on what terms. */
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
