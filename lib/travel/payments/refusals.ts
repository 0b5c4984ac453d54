// Every way in which paying says no. Each is a clause with no final stop, like those of booking.
import { AppError, type ErrorCode } from "@/lib/platform/errors";
import { formatMoney, type Money } from "@/lib/platform/money";

const refusal = (code: ErrorCode, zh: string, en: string): AppError => new AppError(code, { zh, en });

export const deny = {
  sample: () => refusal("conflict", "示例订单不收款", "A sample order takes no money"),
  unconfirmed: () => refusal("conflict", "订单确认后才能付款", "An order can be paid once it is confirmed"),
  replaced: () =>
    refusal("conflict", "这个订单已改签，款项在新订单上", "This order was changed, and its money is on the new one"),
  nothingDue: () => refusal("conflict", "现在没有需要付的款项", "There is nothing to pay now"),
  noSuchWay: () =>
    refusal("conflict", "这个订单不能用这种方式付款，请联系商家", "This order cannot be paid that way; ask the shop"),
  processing: () =>
    refusal("conflict", "上一笔付款还在处理中，请等待结果", "An earlier payment is still being processed; wait for it"),
  gatewayFailed: () =>
    refusal(
      "provider_failed",
      "付款页面没能打开，没有扣款。请稍后再试，或联系商家",
      "The payment page could not be opened, and nothing was charged. Try again later, or ask the shop",
    ),
  balanceMoved: () =>
    refusal(
      "conflict",
      "订单金额刚刚有变动，请核对后再试",
      "The order's balance has just changed; check it and try again",
    ),
  otherCurrency: (currency: string) =>
    refusal("invalid_request", `这个订单的货币是 ${currency}`, `This order is in ${currency}`),
  claimWaits: () =>
    refusal("conflict", "商家还在核对你的上一笔付款", "The shop is still checking the last payment that you reported"),
  claimFirst: () =>
    refusal(
      "conflict",
      "请先确认或驳回客人报告的那笔付款",
      "First confirm or reject the payment that the traveller has reported",
    ),
  claimSettled: () =>
    refusal("conflict", "这笔付款已经处理过了", "That payment has been confirmed or rejected already"),
  atMost: (most: Money) =>
    refusal("invalid_request", `最多${formatMoney(most, "zh")}`, `It can be ${formatMoney(most, "en")} at most`),
  nothingOwed: () =>
    refusal(
      "conflict",
      "没有待退的款项，可能已经批准过了",
      "Nothing is left to refund; it may have been approved already",
    ),
  gatewayOff: (id: string) =>
    refusal(
      "conflict",
      `${id} 未启用，无法原路退款。请恢复其设置，或自行退款后登记`,
      `${id} is not set up, so the money cannot go back that way. Restore its settings, or return it by hand`,
    ),
  noGateway: () => refusal("not_found", "没有启用这个支付渠道", "No such payment gateway is set up"),
  badNotice: () => refusal("invalid_request", "通知未通过校验", "The notice did not pass its checks"),
  noCode: () => refusal("not_found", "没有这个收款码", "There is no such payment code"),
  notAPicture: () =>
    refusal(
      "invalid_request",
      "收款码须是 PNG、JPEG 或 WebP 图片",
      "A payment code must be a PNG, JPEG or WebP picture",
    ),
  tooManyCodes: (limit: number) =>
    refusal("conflict", `最多${limit}个收款码，请先删除一个`, `There can be ${limit} payment codes; remove one first`),
} satisfies Record<string, (...details: never[]) => AppError>;
