import type { Locale } from "@/lib/platform/locale";

const people = (count: number): string => (count === 1 ? "1 person" : `${count} people`);

const en = {
  adultAndChild: (adult: string, child: string) => `${adult} for an adult, ${child} for a child`,
  from: (nights: string, day: string) => `${nights} from ${day}`,
  forPeriod: (price: string, period: string) => `${price} for ${period}`,

  free: "nothing",
  atAge: (age: number, price: string) => `a child of ${age} pays ${price}`,
  child: (from: number, to: number, price: string) =>
    `children ${from > 0 ? `aged ${from} to ${to}` : `under ${to + 1}`} pay ${price}`,
  infant: (below: number, price: string) => `infants under ${below} pay ${price}`,
  adult: (from: number, price: string) => `and from ${from} it is the adult's ${price}`,
  noChildPrice: (price: string) => `the listing has no child's price, so a child pays the adult's ${price}`,
  noInfantPrice: (below: number) => `the seller gives no price for infants under ${below}, so they pay as children`,
  byUnit: "the price is for the whole room or car, and the listing has none for a child",
  asAdults: "children are counted at the adult price, since no child fares are listed",
  needsAges: (childFrom: number, adultFrom: number) =>
    `tell me each child's age, since the price differs ${childFrom > 0 ? `under ${childFrom} and ` : ""}from ${adultFrom}`,

  noSingle: "the listing gives no single supplement",
  singleApart: (price: string, total: string) => `a room alone adds a single supplement of ${price}, making ${total}`,
  singleByChoice: "it is added only if you ask for it",

  noDeposit: "there is no deposit: the whole price is due on booking",
  nowAndRest: (count: number, now: string, rest: string, day: string) =>
    `for ${people(count)} that is ${now} on booking and ${rest} by ${day}`,
  allNow: (count: number, total: string) =>
    `that day has come, so for ${people(count)} the whole ${total} is due on booking`,

  sample: "it is a sample order, and takes no money",
  charged: (sum: string) => `${sum} charged`,
  ofFees: (sum: string) => `${sum} of it in fees`,
  paid: (sum: string) => `${sum} paid`,
  nothingPaid: "nothing paid yet",
  refunded: (sum: string) => `${sum} refunded`,
  due: (sum: string) => `${sum} due`,
  payableNow: "payable now",
  dueNow: (sum: string) => `${sum} now`,
  restBy: (sum: string, day: string) => `${sum} by ${day}`,
  owedBack: (sum: string) => `${sum} is to be refunded to you`,
  settled: "nothing is due",
  onceConfirmed: (account: string) => `once it is confirmed: ${account}`,
  feeNow: (fee: string) => `canceling all of it now would cost ${fee}`,
  freeNow: "canceling it now is free",
  feeOn: (day: string, fees: string[]) => `canceling all of it on ${day} would cost ${fees.join(", then ")}`,
  feeBasis: (days: number, whole: string, percent?: number) =>
    `${days === 0 ? "the day itself" : `${days} ${days === 1 ? "day" : "days"} before`}; ${percent ? `${percent}% of` : "the price is"} ${whole}`,
  forParty: (count: number, fee: string) => `for ${people(count)}, ${fee}`,
  onceBooked: (fee: string) => `once it is confirmed, ${fee}`,
  freeWhileHeld: "until it is confirmed, releasing it is free",
  feeUntil: (fee: string, clock: string) => `${fee} until ${clock}`,
  thenBegun: "after which it has begun and cannot be canceled",
  begunBy: (day: string) => `by ${day} it has begun, and cannot be canceled as a whole`,
  fees: (sum: string) => `fees ${sum}`,
  dueTogether: (sum: string) => `In all, ${sum} is still to be paid`,

  ways: { stripe: "by bank card", alipay: "with Alipay", transfer: "by the shop's own codes or instructions" },
  payBy: (ways: string[]) => `you can pay ${ways.join(" or ")}, on the order's card; the shop has named no other way`,
  noWays: "the shop has not said yet how it takes payment; the order's card will show it when it does",
  payOnceConfirmed: "nothing is paid before it is confirmed, and then its card shows how to pay",
};

const zh: typeof en = {
  adultAndChild: (adult, child) => `成人${adult}，儿童${child}`,
  from: (nights, day) => `${day}起${nights}`,
  forPeriod: (price, period) => `${period}共${price}`,

  free: "免费",
  atAge: (age, price) => `${age}岁的孩子${price}`,
  child: (from, to, price) => `儿童（${from > 0 ? `${from}至${to}岁` : `不满${to + 1}岁`}）${price}`,
  infant: (below, price) => `婴幼儿（不满${below}岁）${price}`,
  adult: (from, price) => `满${from}岁按成人价${price}`,
  noChildPrice: (price) => `资料里没有儿童价，儿童按成人价${price}计算`,
  noInfantPrice: (below) => `商家没有给出婴幼儿（不满${below}岁）的价格，所以按儿童价计算`,
  byUnit: "按整间房或整辆车计价，资料里没有单独的儿童价",
  asAdults: "资料里没有儿童票价，儿童按成人价计算",
  needsAges: (childFrom, adultFrom) =>
    `${childFrom > 0 ? `不满${childFrom}岁或` : ""}满${adultFrom}岁价格不同，请告诉我孩子的年龄`,

  noSingle: "资料里没有单房差",
  singleApart: (price, total) => `如需单住一间，另加单房差${price}，加上后共${total}`,
  singleByChoice: "你不选就不加收",

  noDeposit: "不收定金，预订时付全款",
  nowAndRest: (count, now, rest, day) => `${count}人预订时先付${now}，尾款${rest}最晚${day}付清`,
  allNow: (count, total) => `现已到付尾款的日期，${count}人预订时需付全款${total}`,

  sample: "这是示例订单，不收款",
  charged: (sum) => `应付${sum}`,
  ofFees: (sum) => `含手续费${sum}`,
  paid: (sum) => `已付${sum}`,
  nothingPaid: "尚未付款",
  refunded: (sum) => `已退${sum}`,
  due: (sum) => `待付${sum}`,
  payableNow: "现在应付清",
  dueNow: (sum) => `现在先付${sum}`,
  restBy: (sum, day) => `尾款${sum}最晚${day}付清`,
  owedBack: (sum) => `待退还给你${sum}`,
  settled: "已结清",
  onceConfirmed: (account) => `确认后${account}`,
  feeNow: (fee) => `现在整单取消收${fee}`,
  freeNow: "现在取消不收费",
  feeOn: (day, fees) => `${day}整单取消，手续费${fees.join("，之后")}`,
  feeBasis: (days, whole, percent) =>
    `${days === 0 ? "开始当天" : `提前${days}天`}，总价${whole}${percent ? `的${percent}%` : ""}`,
  forParty: (count, fee) => `按${count}人算，${fee}`,
  onceBooked: (fee) => `确认后，${fee}`,
  freeWhileHeld: "确认前取消不收费",
  feeUntil: (fee, clock) => `${fee}（${clock}前）`,
  thenBegun: "之后已经开始，不能取消",
  begunBy: (day) => `${day}已经开始，不能整单取消`,
  fees: (sum) => `手续费${sum}`,
  dueTogether: (sum) => `一共还需付${sum}`,

  ways: { stripe: "刷银行卡", alipay: "用支付宝", transfer: "按商家的收款码或付款说明" },
  payBy: (ways) => `可以在订单卡片上${ways.join("或")}付款，商家没有列出其他方式`,
  noWays: "商家还没有说明怎么收款，说明后会显示在订单卡片上",
  payOnceConfirmed: "确认前不用付款，确认后订单卡片上会写明怎么付",
};

export const MONEY_WORDING: Record<Locale, typeof en> = { zh, en };
