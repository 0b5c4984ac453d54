// Each is a clause with no final stop, like booking's own.
import { AppError, type ErrorCode } from "@/lib/platform/errors";
import type { Text } from "@/lib/platform/locale";
import { formatMoney, type Money } from "@/lib/platform/money";

const refusal = (code: ErrorCode, zh: string, en: string): AppError => new AppError(code, { zh, en });

export const decline = {
  soldElsewhere: (vendor: string) =>
    refusal(
      "invalid_request",
      `这一项需通过链接到 ${vendor} 购买`,
      `That offer is bought at ${vendor}, through its link`,
    ),
  onlyWhole: () =>
    refusal("invalid_request", "供应商的机票只能整单取消", "A supplier's flight can be canceled only as a whole"),
  notAlone: () =>
    refusal("invalid_request", "供应商的机票需要单独下单", "A supplier's flight must be an order by itself"),
  party: ({ zh, en }: Text) => refusal("invalid_request", zh.slice(0, -1), en.slice(0, -1)),
  noChange: () =>
    refusal(
      "conflict",
      "供应商的机票不能改签，请取消后重订",
      "A supplier's flight cannot be changed; cancel it and book again",
    ),
  notSetUp: () => refusal("unavailable", "本站已不再连接 Duffel（DUFFEL_TOKEN）", "DUFFEL_TOKEN is no longer set"),
  notRequested: () => refusal("conflict", "这个订单不在等待出票", "This order is not waiting to be issued"),
  gone: () => refusal("sold_out", "供应商已没有这个票价", "The supplier no longer has this fare"),
  priceRose: (price: Money) =>
    refusal(
      "conflict",
      `供应商现在的价格是${formatMoney(price, "zh")}，尚未出票`,
      `The supplier's price is now ${formatMoney(price, "en")}, so nothing was issued`,
    ),
  passengers: (count: number) =>
    refusal("invalid_request", `需要${count}位乘客的信息`, `Give the details of exactly ${count} passengers`),
  birthDates: (ages: number[]) =>
    refusal(
      "invalid_request",
      `出生日期与订单不符：订单里的儿童在出发当天应为${ages.join("、")}岁`,
      `The dates of birth do not fit the order, whose children are aged ${ages.join(", ")} on the day of the flight`,
    ),
  passports: () =>
    refusal(
      "invalid_request",
      "航空公司要求每位乘客的护照签发国和有效期",
      "The airline needs each passport's country and expiry",
    ),
  beingIssued: () =>
    refusal("conflict", "这个订单正在出票，请稍后再试", "This order is being issued; try again shortly"),
  outcomeUnknown: () =>
    refusal(
      "conflict",
      "出票结果未知：没有收到供应商的答复，需由商家先向供应商核实",
      "Outcome unknown: the supplier's reply was lost, and the seller must check with the supplier first",
    ),
  notUnknown: () => refusal("conflict", "这个订单的出票结果并非未知", "This order's outcome is not in doubt"),
  anotherOrder: () =>
    refusal(
      "invalid_request",
      "供应商的这个订单不属于本订单，或已被取消",
      "That order at the supplier is not this one's, or is canceled",
    ),
  refundUnknown: () =>
    refusal(
      "conflict",
      "航空公司没有给出退款金额，需由商家直接向供应商办理取消",
      "The airline names no refund in money, so the seller must cancel with the supplier directly",
    ),
  refundUnseen: () =>
    refusal("conflict", "请先查看退款金额，再取消", "See the refund first, and cancel with acceptedFee"),
  cancellationUnknown: () =>
    refusal(
      "provider_failed",
      "取消结果未知：没有收到供应商的答复，再次取消时会先核实",
      "Outcome unknown: the supplier's reply was lost. Canceling again checks first what became of it",
    ),
};
