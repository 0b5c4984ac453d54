// Every way in which booking says no. Each is a clause with no final stop, so that the chat can use it in a sentence.
import { AppError, type ErrorCode } from "@/lib/platform/errors";
import type { Text } from "@/lib/platform/locale";
import { formatMoney, type Money } from "@/lib/platform/money";
import { MAX_COUNT } from "./order";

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
    refusal(
      "invalid_request",
      `每项最多订${MAX_COUNT}份，更大的团队请联系商家`,
      `At most ${MAX_COUNT} of one item can be booked; a larger party should contact the shop`,
      "count",
    ),
  needsAges: () =>
    refusal(
      "invalid_request",
      "价格按年龄计算，需要每个孩子的年龄",
      "The price goes by age, so each child's age is needed",
      "children",
    ),
  tooManyChildren: () =>
    refusal(
      "invalid_request",
      "儿童比总人数还多；总人数应包含儿童",
      "There are more children than people; the count includes the children",
      "children",
    ),
  noAdult: (name: Text) =>
    refusal("conflict", `${name.zh}的儿童须有成人同行`, `A child on ${name.en} must travel with an adult`),
  tooManyInfants: (name: Text) =>
    refusal(
      "conflict",
      `${name.zh}的每名婴幼儿须由一名成人携带`,
      `Each infant on ${name.en} needs an adult of their own`,
    ),
  extraAlone: (name: Text) =>
    refusal("conflict", `${name.zh}是附加项，不能单独预订`, `${name.en} is an extra, and is not sold alone`),
  noSuchExtra: (name: Text, known: string[]) =>
    refusal(
      "invalid_request",
      `${name.zh}没有这个附加项${known.length > 0 ? `（可选：${known.join("、")}）` : ""}`,
      `${name.en} has no such extra${known.length > 0 ? ` (it has ${known.join(", ")})` : ""}`,
      "extras",
    ),
  tooManyExtras: () =>
    refusal("invalid_request", "每个名额的同一附加项只能订一份", "Each place can take an extra only once", "extras"),
  mixedCurrencies: () => refusal("invalid_request", "一个订单只能用一种货币", "One order can have only one currency"),
  keyReused: () =>
    refusal("conflict", "这个幂等键已用于内容不同的订单", "That idempotency key was already used for other items"),
  tooManyHolds: (limit: number) =>
    refusal(
      "too_many",
      `你已有${limit}个待确认的订单，请先确认或取消`,
      `You have ${limit} open holds; confirm or release one first`,
    ),
  tooLarge: (limit: number) =>
    refusal(
      "too_many",
      `在线一次最多订${limit}个座位或间夜，更大的订单请联系商家`,
      `At most ${limit} places or room-nights can be booked online; for more, please contact the shop`,
    ),
  tooMuchUnpaid: (limit: number) =>
    refusal(
      "too_many",
      `未付款的订单合计最多${limit}个座位或间夜，请先付款或取消，或联系商家`,
      `Unpaid orders may come to ${limit} places or room-nights; pay for or cancel one first, or contact the shop`,
    ),
  unpaidAtAddress: () =>
    refusal(
      "too_many",
      "你所在网络的未付款订单太多，请联系商家",
      "Your network has too many unpaid orders; please contact the shop",
    ),
  busyAddress: () =>
    refusal(
      "too_many",
      "你所在网络的待确认订单太多，请稍后再试",
      "Your network has too many open holds; try again in a few minutes",
    ),

  expired: () => refusal("conflict", "订单已超过保留时间，请重新预订", "The hold ran out; book it again"),
  lapsed: () =>
    refusal(
      "conflict",
      "订单逾期未付款，已失效，请重新预订",
      "The order was not paid in time and has lapsed; book it again",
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

  needsLead: () =>
    refusal("invalid_request", "需要第一位出行人的姓名", "The first traveller's name is needed", "travellers"),
  documentAlone: () =>
    refusal(
      "invalid_request",
      "填了证件号码的出行人也需要姓名",
      "A traveller with a document number needs a name too",
      "travellers",
    ),
  tooManyNames: (most: number) =>
    refusal("invalid_request", `这个订单最多填${most}位出行人`, `This order can name ${most} at most`, "travellers"),
  priceMoved: (total: Money) =>
    refusal(
      "conflict",
      `总价现在是${formatMoney(total, "zh")}，没有下单。请与客人核对`,
      `The total is now ${formatMoney(total, "en")}, so nothing was booked. Check it with the customer`,
    ),
  paidTooMuch: (total: Money) =>
    refusal(
      "invalid_request",
      `已收款不能超过总价${formatMoney(total, "zh")}`,
      `What was taken cannot be more than the total of ${formatMoney(total, "en")}`,
    ),
  bookedAlready: (reference: string) =>
    refusal(
      "conflict",
      `这张表单已生成订单 ${reference}。再订请重新打开`,
      `This form has already made order ${reference}. Open it afresh for another`,
    ),
  notByPhone: () =>
    refusal("conflict", "只能修改电话订单的资料", "Only the details of a booking taken by phone can be edited"),

  begun: (name: Text) =>
    refusal("conflict", `${name.zh}已经开始，不能退改`, `${name.en} has begun, so it cannot be canceled or changed`),
  feeGrew: (fee: Money) =>
    refusal(
      "conflict",
      `手续费现在是${formatMoney(fee, "zh")}，订单没有取消`,
      `The fee is now ${formatMoney(fee, "en")}, so the order was not canceled`,
    ),
  noSuchLine: () => refusal("invalid_request", "订单里没有这一项", "The order has no such line", "lines"),
  linesCanceled: () => refusal("conflict", "这些已经取消了", "Those are canceled already"),
  changeForSome: () =>
    refusal(
      "invalid_request",
      "改签对这一项的所有人和房间生效。只改一个人的话，请先取消这个人的再另订；只续住一间的话，请另订那几晚",
      "A change covers every person and room of a booking. To move one person, cancel their place and book another; to keep one room longer, book those nights by themselves",
    ),
  anotherKind: () =>
    refusal("invalid_request", "只能改成同一类的产品", "An item can be changed only to another of its kind", "offerId"),
  sampleForReal: () =>
    refusal(
      "invalid_request",
      "示例产品和真实订单不能互相改签",
      "A sample and a real booking cannot be changed for each other",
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
  noSuchDeparture: (code: string) =>
    refusal(
      "not_found",
      `当天这两个城市之间没有${code}，或它没有这个等级`,
      `There is no ${code} between those cities on that day, in that class`,
    ),
  noSuchChange: (name: Text) =>
    refusal(
      "not_found",
      `${name.zh}没有这个日期或等级可改`,
      `${name.en} cannot be changed to that date or class, which is not on sale`,
    ),
} satisfies Record<string, (...details: never[]) => AppError>;
