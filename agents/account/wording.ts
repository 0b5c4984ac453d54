import type { Text } from "@/lib/platform/locale";
import type { OrderStatus } from "@/lib/travel/booking/order";

/** Staff may send a hold that lasts for hours. */
const isLong = (minutes: number): boolean => minutes >= 120;

const statusOf = (minutes: number): Record<OrderStatus, Text> => ({
  held: {
    zh: `尚未确认，最多保留${isLong(minutes) ? `${Math.floor(minutes / 60)}小时` : `${minutes}分钟`}`,
    en: `is on hold for up to ${isLong(minutes) ? `${Math.floor(minutes / 60)} hours` : `${minutes} minutes`}, and not booked yet`,
  },
  requested: { zh: "已提交，等待商家出票", en: "requested, and waiting for the seller to issue it" },
  confirmed: { zh: "已确认", en: "is confirmed" },
  canceled: { zh: "已取消", en: "is canceled" },
  expired: { zh: "未及时确认或付款，已失效", en: "ran out before it was confirmed or paid" },
});

export const ORDER_WORDING = {
  order: (reference: string, status: OrderStatus, items: string, total: string, heldFor: number): Text => ({
    zh: `订单 ${reference} ${statusOf(heldFor)[status].zh}：${items}，合计${total}。`,
    en: `Order ${reference} ${statusOf(heldFor)[status].en}: ${items}, ${total} in all.`,
  }),
  options: (reference: string, terms: string): Text => ({
    zh: `告诉我改到哪一班，我来占座；确认改签之前，原订单 ${reference} 仍然有效。${terms}`,
    en: `Tell me which one, and I'll hold it in place of ${reference}, which stands until you confirm the change. ${terms}`,
  }),
  alreadyBooked: (reference: string, items: string[]): Text => ({
    zh: `订单 ${reference} 已经订了${items.join("；")}，这次不再重复占位。`,
    en: `Booked already in ${reference}, and so not held again: ${items.join("; ")}.`,
  }),
  stillStands: (reference: string, items: string[]): Text => ({
    zh: `注意：你还有订单 ${reference}（${items.join("；")}），不取消或改签的话它仍然有效。`,
    en: `Note that you also have ${reference}: ${items.join("; ")}. It stands unless you cancel or change it.`,
  }),
  none: { zh: "没有找到你的相关订单。", en: "I found no such order of yours." },
  which: { zh: "你指的是哪一个？", en: "Which one do you mean?" },
  askTo: {
    cancel: (reference: string): Text => ({ zh: `取消 ${reference}`, en: `Cancel ${reference}` }),
    change: (reference: string): Text => ({ zh: `改签 ${reference}`, en: `Change ${reference}` }),
  },
  priceChanged: (item: string, was: string, is: string): Text => ({
    zh: `注意：${item}的价格已从${was}变为${is}。`,
    en: `The price of ${item} has changed from ${was} to ${is}.`,
  }),
  replaces: (reference: string, fee: string, difference: string): Text => ({
    zh: `确认后它将取代订单 ${reference}，确认前原订单仍然有效。改签手续费${fee}，差价${difference}。`,
    en: `It would replace ${reference}, which stands until you confirm. Change fee: ${fee}. Difference in price: ${difference}.`,
  }),
  sample: {
    zh: "这是示例数据：不是真实票据，也没有预订任何真实的产品。",
    en: "This is sample data: it is not a ticket, and nothing real is booked.",
  },
  payment: (instructions: string): Text => ({ zh: `付款方式：${instructions}`, en: `How to pay: ${instructions}` }),
  prices: (parts: string[]): Text => ({ zh: `（${parts.join("、")}）`, en: ` (${parts.join(", ")})` }),
  whose: (names: string[]): Text => ({
    zh: `要取消谁的：${names.join("、")}？`,
    en: `Whose place shall I cancel: ${names.join(", ")}?`,
  }),
  whichItem: (items: string[]): Text => ({
    zh: `要取消哪一项：${items.join("；")}？`,
    en: `Which shall I cancel: ${items.join("; ")}?`,
  }),
  onlyThese: (lines: string): Text => ({
    zh: `只取消${lines}，其余不变。`,
    en: `This would cancel only ${lines}. The rest stands.`,
  }),
  fee: (fee: string, after: string): Text => ({
    zh: `现在取消，手续费${fee}${after}。`,
    en: `Canceling costs ${fee}${after}.`,
  }),
  comesBack: (sum: string): Text => ({ zh: `，可退${sum}`, en: `, and ${sum} comes back to you` }),
  leftToPay: (sum: string): Text => ({ zh: `，之后还需付${sum}`, en: `, and leaves ${sum} to pay` }),
  balance: (sums: string[]): Text => ({ zh: `${sums.join("，")}。`, en: `Payment: ${sums.join("; ")}.` }),
  balanceAfter: (sums: string[]): Text => ({
    zh: `确认后：${sums.join("，")}。`,
    en: `Once confirmed: ${sums.join("; ")}.`,
  }),
  charged: (sum: string, fees: string): Text => ({
    zh: `应收${sum}（含手续费${fees}）`,
    en: `${sum} charged, with ${fees} in fees`,
  }),
  together: (sum: string): Text => ({ zh: `两项合计${sum}。`, en: `Together: ${sum}.` }),
  withFees: (sum: string, fees: string): Text => ({
    zh: `加上手续费${fees}，共${sum}。`,
    en: `With ${fees} in fees, that is ${sum}.`,
  }),
  paid: (sum: string): Text => ({ zh: `已付${sum}`, en: `${sum} paid` }),
  refunded: (sum: string): Text => ({ zh: `已退${sum}`, en: `${sum} refunded` }),
  owedBack: (sum: string): Text => ({ zh: `应退还你${sum}`, en: `${sum} is owed back to you` }),
  nothingDue: { zh: "款项已结清", en: "nothing is due" },
  due: (sum: string): Text => ({ zh: `待付${sum}`, en: `${sum} to pay` }),
  dueBy: (now: string | undefined, day: string): Text => ({
    zh: now ? `现在付${now}，其余在${day}前付清` : `请在${day}前付清`,
    en: now ? `${now} of it now, and the rest by ${day}` : `by ${day}`,
  }),
  feeCharged: (fee: string): Text => ({ zh: `手续费${fee}。`, en: `Fee: ${fee}.` }),
  askConfirm: (names: string[]): Text => ({
    zh: `出行人：${names.join("、")}。确认预订吗？`,
    en: `Travelling: ${names.join(", ")}. Shall I confirm it?`,
  }),
  askCancel: { zh: "确认取消吗？", en: "Shall I cancel it?" },
  needsDetails: {
    zh: "请在卡片上填写出行人信息后确认。",
    en: "To confirm it, fill in the travellers' details on the card.",
  },
  needsAccount: { zh: "请先通过卡片登录或注册，再确认订单。", en: "To confirm it, sign in or sign up from the card." },
  severalHolds: {
    zh: "你有不止一个待确认的订单，请用卡片上的按钮确认。",
    en: "You have more than one hold open, so please confirm with the button on the card.",
  },
  confirmAt: (url: string): Text => ({ zh: `请到这里确认：${url}`, en: `Confirm it here: ${url}` }),
  cancelAt: (url: string): Text => ({ zh: `请到这里取消：${url}`, en: `Cancel it here: ${url}` }),
  leftAsItIs: { zh: "好的，订单保持原样。", en: "All right, I have left it as it is." },
  yes: { zh: "确认", en: "Confirm" },
  no: { zh: "不要了", en: "No, release it" },
  yesCancel: { zh: "确认取消", en: "Yes, cancel it" },
  keep: { zh: "保留订单", en: "No, keep it" },
};
