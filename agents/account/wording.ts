import type { Locale } from "@/lib/platform/locale";
import type { OrderStatus } from "@/lib/travel/booking/order";

/** Staff may send a hold that lasts for hours. */
const isLong = (minutes: number): boolean => minutes >= 120;

const enStatus = (minutes: number): Record<OrderStatus, string> => ({
  held: `is on hold for up to ${isLong(minutes) ? `${Math.floor(minutes / 60)} hours` : `${minutes} minutes`}, and not booked yet`,
  requested: "requested, and waiting for the seller to issue it",
  confirmed: "is confirmed",
  canceled: "is canceled",
  expired: "ran out before it was confirmed or paid",
});

const en = {
  order: (reference: string, status: OrderStatus, items: string, total: string, heldFor: number) =>
    `Order ${reference} ${enStatus(heldFor)[status]}: ${items}, ${total} in all.`,
  options: (reference: string, terms: string) =>
    `Tell me which one, and I'll hold it in place of ${reference}, which stands until you confirm the change. ${terms}`,
  alreadyBooked: (reference: string, items: string[]) =>
    `Booked already in ${reference}, and so not held again: ${items.join("; ")}.`,
  stillStands: (reference: string, items: string[]) =>
    `Note that you also have ${reference}: ${items.join("; ")}. It stands unless you cancel or change it.`,
  none: "I found no such order of yours.",
  which: "Which one do you mean?",
  askTo: {
    cancel: (reference: string) => `Cancel ${reference}`,
    change: (reference: string) => `Change ${reference}`,
  },
  priceChanged: (item: string, was: string, is: string) => `The price of ${item} has changed from ${was} to ${is}.`,
  replaces: (reference: string, fee: string, difference: string) =>
    `It would replace ${reference}, which stands until you confirm. Change fee: ${fee}. Difference in price: ${difference}.`,
  sample: "This is sample data: it is not a ticket, and nothing real is booked.",
  payment: (instructions: string) => `How to pay: ${instructions}`,
  prices: (parts: string[]) => ` (${parts.join(", ")})`,
  whose: (names: string[]) => `Whose place shall I cancel: ${names.join(", ")}?`,
  whichItem: (items: string[]) => `Which shall I cancel: ${items.join("; ")}?`,
  onlyThese: (lines: string) => `This would cancel only ${lines}. The rest stands.`,
  fee: (fee: string, after: string) => `Canceling costs ${fee}${after}.`,
  comesBack: (sum: string) => `, and ${sum} comes back to you`,
  leftToPay: (sum: string) => `, and leaves ${sum} to pay`,
  balance: (sums: string[]) => `Payment: ${sums.join("; ")}.`,
  balanceAfter: (sums: string[]) => `Once confirmed: ${sums.join("; ")}.`,
  charged: (sum: string, fees: string) => `${sum} charged, with ${fees} in fees`,
  together: (sum: string) => `Together: ${sum}.`,
  withFees: (sum: string, fees: string) => `With ${fees} in fees, that is ${sum}.`,
  paid: (sum: string) => `${sum} paid`,
  refunded: (sum: string) => `${sum} refunded`,
  owedBack: (sum: string) => `${sum} is owed back to you`,
  nothingDue: "nothing is due",
  due: (sum: string) => `${sum} to pay`,
  dueBy: (now: string | undefined, day: string) => (now ? `${now} of it now, and the rest by ${day}` : `by ${day}`),
  feeCharged: (fee: string) => `Fee: ${fee}.`,
  askConfirm: (names: string[]) => `Travelling: ${names.join(", ")}. Shall I confirm it?`,
  askCancel: "Shall I cancel it?",
  needsDetails: "To confirm it, fill in the travellers' details on the card.",
  needsAccount: "To confirm it, sign in or sign up from the card.",
  severalHolds: "You have more than one hold open, so please confirm with the button on the card.",
  confirmAt: (url: string) => `Confirm it here: ${url}`,
  cancelAt: (url: string) => `Cancel it here: ${url}`,
  leftAsItIs: "All right, I have left it as it is.",
  yes: "Confirm",
  no: "No, release it",
  yesCancel: "Yes, cancel it",
  keep: "No, keep it",
};

const zhStatus = (minutes: number): Record<OrderStatus, string> => ({
  held: `尚未确认，最多保留${isLong(minutes) ? `${Math.floor(minutes / 60)}小时` : `${minutes}分钟`}`,
  requested: "已提交，等待商家出票",
  confirmed: "已确认",
  canceled: "已取消",
  expired: "未及时确认或付款，已失效",
});

const zh: typeof en = {
  order: (reference, status, items, total, heldFor) =>
    `订单 ${reference} ${zhStatus(heldFor)[status]}：${items}，合计${total}。`,
  options: (reference, terms) => `告诉我改到哪一班，我来占座；确认改签之前，原订单 ${reference} 仍然有效。${terms}`,
  alreadyBooked: (reference, items) => `订单 ${reference} 已经订了${items.join("；")}，这次不再重复占位。`,
  stillStands: (reference, items) =>
    `注意：你还有订单 ${reference}（${items.join("；")}），不取消或改签的话它仍然有效。`,
  none: "没有找到你的相关订单。",
  which: "你指的是哪一个？",
  askTo: { cancel: (reference) => `取消 ${reference}`, change: (reference) => `改签 ${reference}` },
  priceChanged: (item, was, is) => `注意：${item}的价格已从${was}变为${is}。`,
  replaces: (reference, fee, difference) =>
    `确认后它将取代订单 ${reference}，确认前原订单仍然有效。改签手续费${fee}，差价${difference}。`,
  sample: "这是示例数据：不是真实票据，也没有预订任何真实的产品。",
  payment: (instructions) => `付款方式：${instructions}`,
  prices: (parts) => `（${parts.join("、")}）`,
  whose: (names) => `要取消谁的：${names.join("、")}？`,
  whichItem: (items) => `要取消哪一项：${items.join("；")}？`,
  onlyThese: (lines) => `只取消${lines}，其余不变。`,
  fee: (fee, after) => `现在取消，手续费${fee}${after}。`,
  comesBack: (sum) => `，可退${sum}`,
  leftToPay: (sum) => `，之后还需付${sum}`,
  balance: (sums) => `${sums.join("，")}。`,
  balanceAfter: (sums) => `确认后：${sums.join("，")}。`,
  charged: (sum, fees) => `应收${sum}（含手续费${fees}）`,
  together: (sum) => `两项合计${sum}。`,
  withFees: (sum, fees) => `加上手续费${fees}，共${sum}。`,
  paid: (sum) => `已付${sum}`,
  refunded: (sum) => `已退${sum}`,
  owedBack: (sum) => `应退还你${sum}`,
  nothingDue: "款项已结清",
  due: (sum) => `待付${sum}`,
  dueBy: (now, day) => (now ? `现在付${now}，其余在${day}前付清` : `请在${day}前付清`),
  feeCharged: (fee) => `手续费${fee}。`,
  askConfirm: (names) => `出行人：${names.join("、")}。确认预订吗？`,
  askCancel: "确认取消吗？",
  needsDetails: "请在卡片上填写出行人信息后确认。",
  needsAccount: "请先通过卡片登录或注册，再确认订单。",
  severalHolds: "你有不止一个待确认的订单，请用卡片上的按钮确认。",
  confirmAt: (url) => `请到这里确认：${url}`,
  cancelAt: (url) => `请到这里取消：${url}`,
  leftAsItIs: "好的，订单保持原样。",
  yes: "确认",
  no: "不要了",
  yesCancel: "确认取消",
  keep: "保留订单",
};

export const ORDER_WORDING: Record<Locale, typeof en> = { zh, en };
