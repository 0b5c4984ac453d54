// Every way in which booking says no. Each is a clause with no final stop, so that the chat can use it in a sentence.
import { AppError, type ErrorCode } from "@/lib/platform/errors";
import type { Text } from "@/lib/platform/locale";
import { formatMoney, type Money } from "@/lib/platform/money";
import { HOLD_MINUTES, MAX_COUNT } from "./order";

function refusal(code: ErrorCode, zh: string, en: string, field?: string): AppError {
  return new AppError(code, { zh, en }, { field });
}

export const refuse = {
  noOrder: () => refusal("not_found", "没有这个订单", "There is no such order"),
  noTraveller: () => refusal("not_found", "没有这位出行人", "There is no such traveller", "travellers"),
  tripsToCome: (references: string[]) =>
    refusal(
      "conflict",
      `还有没结束的订单：${references.join("、")}。请先取消，或等行程结束后再删除`,
      `These bookings are not over: ${references.join(", ")}. Cancel them first, or wait until they end`,
    ),
  notOperator: () => refusal("forbidden", "只有管理员可以这样做", "Only an operator may do that"),
  notInPerson: () =>
    refusal("forbidden", "这一步只能由本人在订单页面操作", "Only the order's owner can do that, on the order's page"),
  guest: () => refusal("unauthenticated", "请先登录或注册，再确认订单", "Sign in or sign up to confirm this order"),

  notOnSale: (place: number) =>
    refusal("not_found", `第${place}项不存在或已停售`, `Item ${place} does not exist, or is no longer on sale`),
  left: (name: Text) => refusal("conflict", `${name.zh}已过预订时间`, `It is too late to book ${name.en}`),
  tooFarAhead: () => refusal("invalid_request", "这个日期太远了", "That date is too far ahead", "date"),
  soldOut: (name: Text, left: number) =>
    left === 0
      ? refusal("sold_out", `${name.zh}已售罄`, `${name.en} is sold out`)
      : refusal("sold_out", `${name.zh}只剩${left}份`, `${name.en} has only ${left} left`, "count"),
  tooManyUnits: () =>
    refusal("invalid_request", `每项最多订${MAX_COUNT}份`, `At most ${MAX_COUNT} of one item can be booked`, "count"),
  mixedCurrencies: () => refusal("invalid_request", "一个订单只能用一种货币", "One order can have only one currency"),
  keyReused: () =>
    refusal("conflict", "这个幂等键已用于内容不同的订单", "That idempotency key was already used for other items"),
  tooManyHolds: (limit: number) =>
    refusal(
      "too_many",
      `你已有${limit}个待确认的订单，请先确认或取消`,
      `You have ${limit} open holds; confirm or release one first`,
    ),
  busyAddress: () =>
    refusal(
      "too_many",
      "你所在网络的待确认订单太多，请稍后再试",
      "Your network has too many open holds; try again in a few minutes",
    ),

  expired: () =>
    refusal(
      "conflict",
      `订单已超过${HOLD_MINUTES}分钟的保留时间，请重新预订`,
      `The hold ran out after ${HOLD_MINUTES} minutes; book it again`,
    ),
  canceled: () => refusal("conflict", "订单已取消", "The order was canceled"),
  notConfirmed: () => refusal("conflict", "只有已确认的订单可以这样做", "That can be done only with a confirmed order"),
  needsNames: (count: number) =>
    refusal(
      "invalid_request",
      `需要${count}位出行人的姓名`,
      count === 1 ? "The traveller's name is needed" : `The names of ${count} travellers are needed`,
      "travellers",
    ),
  needsDocument: (place: number) =>
    refusal(
      "invalid_request",
      `需要第${place}位出行人的证件号码`,
      `Traveller ${place} needs an ID or passport number`,
      "travellers",
    ),
  needsContact: () =>
    refusal("invalid_request", "需要手机号或邮箱", "A phone number or email address is needed", "contact"),
  sameTraveller: () =>
    refusal(
      "invalid_request",
      "同一位出行人或证件出现了两次",
      "The same traveller or document is given twice",
      "travellers",
    ),
  tooManyTravellers: (limit: number) =>
    refusal("too_many", `最多保存${limit}位出行人`, `At most ${limit} travellers can be saved`),

  begun: (name: Text) =>
    refusal("conflict", `${name.zh}已经开始，不能退改`, `${name.en} has begun, so it cannot be canceled or changed`),
  feeGrew: (fee: Money) =>
    refusal(
      "conflict",
      `手续费现在是${formatMoney(fee, "zh")}，订单没有取消`,
      `The fee is now ${formatMoney(fee, "en")}, so the order was not canceled`,
    ),
  nothingChanged: () => refusal("invalid_request", "这与原订单相同", "That is what the order has already"),
  replacedIsGone: () =>
    refusal("conflict", "原订单已取消或已改签", "The order that this would replace was already canceled or changed"),
  whichItem: (count: number) =>
    refusal(
      "invalid_request",
      `请指明要改订单中的哪一项（共${count}项）`,
      `Say which item to change; the order has ${count}`,
      "item",
    ),
  noSuchChange: (name: Text) =>
    refusal(
      "not_found",
      `${name.zh}没有这个日期或等级可改`,
      `${name.en} cannot be changed to that date or class, which is not on sale`,
    ),
} satisfies Record<string, (...details: never[]) => AppError>;
