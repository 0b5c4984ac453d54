// Every way in which booking says no. Each is a clause with no final stop, so that the chat can use it in a sentence.
import { AppError } from "@/lib/platform/errors";
import type { Text } from "@/lib/platform/locale";
import { formatMoney, type Money } from "@/lib/platform/money";
import { MAX_COUNT } from "./order";

export const refuse = {
  // Holding, confirming, changing and canceling
  noOrder: () => new AppError("not_found", { zh: "没有这个订单", en: "There is no such order" }),
  noTraveller: () =>
    new AppError("not_found", { zh: "没有这位出行人", en: "There is no such traveller" }, { field: "travellers" }),
  tripsToCome: (references: string[]) =>
    new AppError("conflict", {
      zh: `还有没结束的订单：${references.join("、")}。请先取消，或等行程结束后再删除`,
      en: `These bookings are not over: ${references.join(", ")}. Cancel them first, or wait until they end`,
    }),
  notOperator: () => new AppError("forbidden", { zh: "只有管理员可以这样做", en: "Only an operator may do that" }),
  notInPerson: () =>
    new AppError("forbidden", {
      zh: "这一步只能由本人在订单页面操作",
      en: "Only the order's owner can do that, on the order's page",
    }),
  guest: () =>
    new AppError("unauthenticated", {
      zh: "请先登录或注册，再确认订单",
      en: "Sign in or sign up to confirm this order",
    }),
  notOnSale: (place: number) =>
    new AppError("not_found", {
      zh: `第${place}项不存在或已停售`,
      en: `Item ${place} does not exist, or is no longer on sale`,
    }),
  left: (name: Text) =>
    new AppError("conflict", { zh: `${name.zh}已过预订时间`, en: `It is too late to book ${name.en}` }),
  tooFarAhead: () =>
    new AppError("invalid_request", { zh: "这个日期太远了", en: "That date is too far ahead" }, { field: "date" }),
  soldOut: (name: Text, left: number) =>
    left === 0
      ? new AppError("sold_out", { zh: `${name.zh}已售罄`, en: `${name.en} is sold out` })
      : new AppError(
          "sold_out",
          { zh: `${name.zh}只剩${left}份`, en: `${name.en} has only ${left} left` },
          { field: "count" },
        ),
  tooManyUnits: () =>
    new AppError(
      "invalid_request",
      {
        zh: `每项最多订${MAX_COUNT}份，更大的团队请联系商家`,
        en: `At most ${MAX_COUNT} of one item can be booked; a larger party should contact the shop`,
      },
      { field: "count" },
    ),
  needsAges: () =>
    new AppError(
      "invalid_request",
      { zh: "价格按年龄计算，需要每个孩子的年龄", en: "The price goes by age, so each child's age is needed" },
      { field: "children" },
    ),
  tooManyChildren: () =>
    new AppError(
      "invalid_request",
      {
        zh: "儿童比总人数还多；总人数应包含儿童",
        en: "There are more children than people; the count includes the children",
      },
      { field: "children" },
    ),
  noAdult: (name: Text) =>
    new AppError("conflict", {
      zh: `${name.zh}的儿童须有成人同行`,
      en: `A child on ${name.en} must travel with an adult`,
    }),
  tooManyInfants: (name: Text) =>
    new AppError("conflict", {
      zh: `${name.zh}的每名婴幼儿须由一名成人携带`,
      en: `Each infant on ${name.en} needs an adult of their own`,
    }),
  extraAlone: (name: Text) =>
    new AppError("conflict", {
      zh: `${name.zh}是附加项，不能单独预订`,
      en: `${name.en} is an extra, and is not sold alone`,
    }),
  noSuchExtra: (name: Text, known: string[]) =>
    new AppError(
      "invalid_request",
      {
        zh: `${name.zh}没有这个附加项${known.length > 0 ? `（可选：${known.join("、")}）` : ""}`,
        en: `${name.en} has no such extra${known.length > 0 ? ` (it has ${known.join(", ")})` : ""}`,
      },
      { field: "extras" },
    ),
  tooManyExtras: () =>
    new AppError(
      "invalid_request",
      { zh: "每个名额的同一附加项只能订一份", en: "Each place can take an extra only once" },
      { field: "extras" },
    ),
  mixedCurrencies: () =>
    new AppError("invalid_request", { zh: "一个订单只能用一种货币", en: "One order can have only one currency" }),
  keyReused: () =>
    new AppError("conflict", {
      zh: "这个幂等键已用于内容不同的订单",
      en: "That idempotency key was already used for other items",
    }),
  tooManyHolds: (limit: number) =>
    new AppError("too_many", {
      zh: `你已有${limit}个待确认的订单，请先确认或取消`,
      en: `You have ${limit} open holds; confirm or release one first`,
    }),
  tooLarge: (limit: number) =>
    new AppError("too_many", {
      zh: `在线一次最多订${limit}个座位或间夜，更大的订单请联系商家`,
      en: `At most ${limit} places or room-nights can be booked online; for more, please contact the shop`,
    }),
  tooMuchUnpaid: (limit: number) =>
    new AppError("too_many", {
      zh: `未付款的订单合计最多${limit}个座位或间夜，请先付款或取消，或联系商家`,
      en: `Unpaid orders may come to ${limit} places or room-nights; pay for or cancel one first, or contact the shop`,
    }),
  unpaidAtAddress: () =>
    new AppError("too_many", {
      zh: "你所在网络的未付款订单太多，请联系商家",
      en: "Your network has too many unpaid orders; please contact the shop",
    }),
  busyAddress: () =>
    new AppError("too_many", {
      zh: "你所在网络的待确认订单太多，请稍后再试",
      en: "Your network has too many open holds; try again in a few minutes",
    }),
  expired: () =>
    new AppError("conflict", { zh: "订单已超过保留时间，请重新预订", en: "The hold ran out; book it again" }),
  lapsed: () =>
    new AppError("conflict", {
      zh: "订单逾期未付款，已失效，请重新预订",
      en: "The order was not paid in time and has lapsed; book it again",
    }),
  canceled: () => new AppError("conflict", { zh: "订单已取消", en: "The order was canceled" }),
  notConfirmed: () =>
    new AppError("conflict", { zh: "只有已确认的订单可以这样做", en: "That can be done only with a confirmed order" }),
  needsNames: (count: number) =>
    new AppError(
      "invalid_request",
      {
        zh: `需要${count}位出行人的姓名`,
        en: count === 1 ? "The traveller's name is needed" : `The names of ${count} travellers are needed`,
      },
      { field: "travellers" },
    ),
  needsDocument: (place: number) =>
    new AppError(
      "invalid_request",
      { zh: `需要第${place}位出行人的证件号码`, en: `Traveller ${place} needs an ID or passport number` },
      { field: "travellers" },
    ),
  needsContact: () =>
    new AppError(
      "invalid_request",
      { zh: "需要手机号或邮箱", en: "A phone number or email address is needed" },
      { field: "contact" },
    ),
  sameTraveller: () =>
    new AppError(
      "invalid_request",
      { zh: "同一位出行人或证件出现了两次", en: "The same traveller or document is given twice" },
      { field: "travellers" },
    ),
  tooManyTravellers: (limit: number) =>
    new AppError("too_many", { zh: `最多保存${limit}位出行人`, en: `At most ${limit} travellers can be saved` }),
  needsLead: () =>
    new AppError(
      "invalid_request",
      { zh: "需要第一位出行人的姓名", en: "The first traveller's name is needed" },
      { field: "travellers" },
    ),
  documentAlone: () =>
    new AppError(
      "invalid_request",
      { zh: "填了证件号码的出行人也需要姓名", en: "A traveller with a document number needs a name too" },
      { field: "travellers" },
    ),
  tooManyNames: (most: number) =>
    new AppError(
      "invalid_request",
      { zh: `这个订单最多填${most}位出行人`, en: `This order can name ${most} at most` },
      { field: "travellers" },
    ),
  priceMoved: (total: Money) =>
    new AppError("conflict", {
      zh: `总价现在是${formatMoney(total, "zh")}，没有下单。请与客人核对`,
      en: `The total is now ${formatMoney(total, "en")}, so nothing was booked. Check it with the customer`,
    }),
  paidTooMuch: (total: Money) =>
    new AppError("invalid_request", {
      zh: `已收款不能超过总价${formatMoney(total, "zh")}`,
      en: `What was taken cannot be more than the total of ${formatMoney(total, "en")}`,
    }),
  bookedAlready: (reference: string) =>
    new AppError("conflict", {
      zh: `这张表单已生成订单 ${reference}。再订请重新打开`,
      en: `This form has already made order ${reference}. Open it afresh for another`,
    }),
  notByPhone: () =>
    new AppError("conflict", {
      zh: "只能修改电话订单的资料",
      en: "Only the details of a booking taken by phone can be edited",
    }),
  begun: (name: Text) =>
    new AppError("conflict", {
      zh: `${name.zh}已经开始，不能退改`,
      en: `${name.en} has begun, so it cannot be canceled or changed`,
    }),
  feeGrew: (fee: Money) =>
    new AppError("conflict", {
      zh: `手续费现在是${formatMoney(fee, "zh")}，订单没有取消`,
      en: `The fee is now ${formatMoney(fee, "en")}, so the order was not canceled`,
    }),
  noSuchLine: () =>
    new AppError("invalid_request", { zh: "订单里没有这一项", en: "The order has no such line" }, { field: "lines" }),
  linesCanceled: () => new AppError("conflict", { zh: "这些已经取消了", en: "Those are canceled already" }),
  changeForSome: () =>
    new AppError("invalid_request", {
      zh: "改签对这一项的所有人和房间生效。只改一个人的话，请先取消这个人的再另订；只续住一间的话，请另订那几晚",
      en: "A change covers every person and room of a booking. To move one person, cancel their place and book another; to keep one room longer, book those nights by themselves",
    }),
  anotherKind: () =>
    new AppError(
      "invalid_request",
      { zh: "只能改成同一类的产品", en: "An item can be changed only to another of its kind" },
      { field: "offerId" },
    ),
  sampleForReal: () =>
    new AppError("invalid_request", {
      zh: "示例产品和真实订单不能互相改签",
      en: "A sample and a real booking cannot be changed for each other",
    }),
  nothingChanged: () =>
    new AppError("invalid_request", { zh: "这与原订单相同", en: "That is what the order has already" }),
  replacedIsGone: () =>
    new AppError("conflict", {
      zh: "原订单已取消或已改签",
      en: "The order that this would replace was already canceled or changed",
    }),
  whichItem: (count: number) =>
    new AppError(
      "invalid_request",
      { zh: `请指明要改订单中的哪一项（共${count}项）`, en: `Say which item to change; the order has ${count}` },
      { field: "item" },
    ),
  noSuchDeparture: (code: string) =>
    new AppError("not_found", {
      zh: `当天这两个城市之间没有${code}，或它没有这个等级`,
      en: `There is no ${code} between those cities on that day, in that class`,
    }),
  noSuchChange: (name: Text) =>
    new AppError("not_found", {
      zh: `${name.zh}没有这个日期或等级可改`,
      en: `${name.en} cannot be changed to that date or class, which is not on sale`,
    }),

  // A supplier's flights
  soldElsewhere: (vendor: string) =>
    new AppError("invalid_request", {
      zh: `这一项需通过链接到 ${vendor} 购买`,
      en: `That offer is bought at ${vendor}, through its link`,
    }),
  supplierOnlyWhole: () =>
    new AppError("invalid_request", {
      zh: "供应商的机票只能整单取消",
      en: "A supplier's flight can be canceled only as a whole",
    }),
  supplierNotAlone: () =>
    new AppError("invalid_request", {
      zh: "供应商的机票需要单独下单",
      en: "A supplier's flight must be an order by itself",
    }),
  partyCannotFly: ({ zh, en }: Text) => new AppError("invalid_request", { zh: zh.slice(0, -1), en: en.slice(0, -1) }),
  supplierNoChange: () =>
    new AppError("conflict", {
      zh: "供应商的机票不能改签，请取消后重订",
      en: "A supplier's flight cannot be changed; cancel it and book again",
    }),
  supplierNotSetUp: () =>
    new AppError("unavailable", { zh: "本站已不再连接 Duffel（DUFFEL_TOKEN）", en: "DUFFEL_TOKEN is no longer set" }),
  notRequested: () =>
    new AppError("conflict", { zh: "这个订单不在等待出票", en: "This order is not waiting to be issued" }),
  fareGone: () => new AppError("sold_out", { zh: "供应商已没有这个票价", en: "The supplier no longer has this fare" }),
  priceRose: (price: Money) =>
    new AppError("conflict", {
      zh: `供应商现在的价格是${formatMoney(price, "zh")}，尚未出票`,
      en: `The supplier's price is now ${formatMoney(price, "en")}, so nothing was issued`,
    }),
  passengerCount: (count: number) =>
    new AppError("invalid_request", {
      zh: `需要${count}位乘客的信息`,
      en: `Give the details of exactly ${count} passengers`,
    }),
  wrongBirthDates: (ages: number[]) =>
    new AppError("invalid_request", {
      zh: `出生日期与订单不符：订单里的儿童在出发当天应为${ages.join("、")}岁`,
      en: `The dates of birth do not fit the order, whose children are aged ${ages.join(", ")} on the day of the flight`,
    }),
  needsPassports: () =>
    new AppError("invalid_request", {
      zh: "航空公司要求每位乘客的护照签发国和有效期",
      en: "The airline needs each passport's country and expiry",
    }),
  beingIssued: () =>
    new AppError("conflict", {
      zh: "这个订单正在出票，请稍后再试",
      en: "This order is being issued; try again shortly",
    }),
  outcomeUnknown: () =>
    new AppError("conflict", {
      zh: "出票结果未知：没有收到供应商的答复，需由商家先向供应商核实",
      en: "Outcome unknown: the supplier's reply was lost, and the seller must check with the supplier first",
    }),
  notUnknown: () =>
    new AppError("conflict", { zh: "这个订单的出票结果并非未知", en: "This order's outcome is not in doubt" }),
  anotherOrder: () =>
    new AppError("invalid_request", {
      zh: "供应商的这个订单不属于本订单，或已被取消",
      en: "That order at the supplier is not this one's, or is canceled",
    }),
  refundUnknown: () =>
    new AppError("conflict", {
      zh: "航空公司没有给出退款金额，需由商家直接向供应商办理取消",
      en: "The airline names no refund in money, so the seller must cancel with the supplier directly",
    }),
  refundUnseen: () =>
    new AppError("conflict", {
      zh: "请先查看退款金额，再取消",
      en: "See the refund first, and cancel with acceptedFee",
    }),
  cancellationUnknown: () =>
    new AppError("provider_failed", {
      zh: "取消结果未知：没有收到供应商的答复，再次取消时会先核实",
      en: "Outcome unknown: the supplier's reply was lost. Canceling again checks first what became of it",
    }),

  // Paying and refunding
  sampleTakesNoMoney: () => new AppError("conflict", { zh: "示例订单不收款", en: "A sample order takes no money" }),
  payBeforeConfirming: () =>
    new AppError("conflict", { zh: "订单确认后才能付款", en: "An order can be paid once it is confirmed" }),
  moneyOnNewOrder: () =>
    new AppError("conflict", {
      zh: "这个订单已改签，款项在新订单上",
      en: "This order was changed, and its money is on the new one",
    }),
  nothingDue: () => new AppError("conflict", { zh: "现在没有需要付的款项", en: "There is nothing to pay now" }),
  noSuchWayToPay: () =>
    new AppError("conflict", {
      zh: "这个订单不能用这种方式付款，请联系商家",
      en: "This order cannot be paid that way; ask the shop",
    }),
  stillProcessing: () =>
    new AppError("conflict", {
      zh: "上一笔付款还在处理中，请等待结果",
      en: "An earlier payment is still being processed; wait for it",
    }),
  gatewayFailed: () =>
    new AppError("provider_failed", {
      zh: "付款页面没能打开，没有扣款。请稍后再试，或联系商家",
      en: "The payment page could not be opened, and nothing was charged. Try again later, or ask the shop",
    }),
  balanceMoved: () =>
    new AppError("conflict", {
      zh: "订单金额刚刚有变动，请核对后再试",
      en: "The order's balance has just changed; check it and try again",
    }),
  otherCurrency: (currency: string) =>
    new AppError("invalid_request", { zh: `这个订单的货币是 ${currency}`, en: `This order is in ${currency}` }),
  claimWaits: () =>
    new AppError("conflict", {
      zh: "商家还在核对你的上一笔付款",
      en: "The shop is still checking the last payment that you reported",
    }),
  claimFirst: () =>
    new AppError("conflict", {
      zh: "请先确认或驳回客人报告的那笔付款",
      en: "First confirm or reject the payment that the traveller has reported",
    }),
  claimSettled: () =>
    new AppError("conflict", { zh: "这笔付款已经处理过了", en: "That payment has been confirmed or rejected already" }),
  amountTooLarge: (most: Money) =>
    new AppError("invalid_request", {
      zh: `最多${formatMoney(most, "zh")}`,
      en: `It can be ${formatMoney(most, "en")} at most`,
    }),
  nothingOwed: () =>
    new AppError("conflict", {
      zh: "没有待退的款项，可能已经批准过了",
      en: "Nothing is left to refund; it may have been approved already",
    }),
  gatewayOff: (id: string) =>
    new AppError("conflict", {
      zh: `${id} 未启用，无法原路退款。请恢复其设置，或自行退款后登记`,
      en: `${id} is not set up, so the money cannot go back that way. Restore its settings, or return it by hand`,
    }),
  noGateway: () => new AppError("not_found", { zh: "没有启用这个支付渠道", en: "No such payment gateway is set up" }),
  badNotice: () => new AppError("invalid_request", { zh: "通知未通过校验", en: "The notice did not pass its checks" }),
} satisfies Record<string, (...details: never[]) => AppError>;
