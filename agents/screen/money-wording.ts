import type { Text } from "@/lib/platform/locale";

const people = (count: number): string => (count === 1 ? "1 person" : `${count} people`);

export const MONEY_WORDING = {
  adultAndChild: (adult: string, child: string): Text => ({
    zh: `成人${adult}，儿童${child}`,
    en: `${adult} for an adult, ${child} for a child`,
  }),
  from: (nights: string, day: string): Text => ({ zh: `${day}起${nights}`, en: `${nights} from ${day}` }),
  forPeriod: (price: string, period: string): Text => ({ zh: `${period}共${price}`, en: `${price} for ${period}` }),

  free: { zh: "免费", en: "nothing" },
  atAge: (age: number, price: string): Text => ({
    zh: `${age}岁的孩子${price}`,
    en: `a child of ${age} pays ${price}`,
  }),
  child: (from: number, to: number, price: string): Text => ({
    zh: `儿童（${from > 0 ? `${from}至${to}岁` : `不满${to + 1}岁`}）${price}`,
    en: `children ${from > 0 ? `aged ${from} to ${to}` : `under ${to + 1}`} pay ${price}`,
  }),
  infant: (below: number, price: string): Text => ({
    zh: `婴幼儿（不满${below}岁）${price}`,
    en: `infants under ${below} pay ${price}`,
  }),
  adult: (from: number, price: string): Text => ({
    zh: `满${from}岁按成人价${price}`,
    en: `and from ${from} it is the adult's ${price}`,
  }),
  noChildPrice: (price: string): Text => ({
    zh: `资料里没有儿童价，儿童按成人价${price}计算`,
    en: `the listing has no child's price, so a child pays the adult's ${price}`,
  }),
  noInfantPrice: (below: number): Text => ({
    zh: `商家没有给出婴幼儿（不满${below}岁）的价格，所以按儿童价计算`,
    en: `the seller gives no price for infants under ${below}, so they pay as children`,
  }),
  byUnit: {
    zh: "按整间房或整辆车计价，资料里没有单独的儿童价",
    en: "the price is for the whole room or car, and the listing has none for a child",
  },
  asAdults: {
    zh: "资料里没有儿童票价，儿童按成人价计算",
    en: "children are counted at the adult price, since no child fares are listed",
  },
  needsAges: (childFrom: number, adultFrom: number): Text => ({
    zh: `${childFrom > 0 ? `不满${childFrom}岁或` : ""}满${adultFrom}岁价格不同，请告诉我孩子的年龄`,
    en: `tell me each child's age, since the price differs ${childFrom > 0 ? `under ${childFrom} and ` : ""}from ${adultFrom}`,
  }),

  noSingle: { zh: "资料里没有单房差", en: "the listing gives no single supplement" },
  singleApart: (price: string, total: string): Text => ({
    zh: `如需单住一间，另加单房差${price}，加上后共${total}`,
    en: `a room alone adds a single supplement of ${price}, making ${total}`,
  }),
  singleByChoice: { zh: "你不选就不加收", en: "it is added only if you ask for it" },

  noDeposit: { zh: "不收定金，预订时付全款", en: "there is no deposit: the whole price is due on booking" },
  nowAndRest: (count: number, now: string, rest: string, day: string): Text => ({
    zh: `${count}人预订时先付${now}，尾款${rest}最晚${day}付清`,
    en: `for ${people(count)} that is ${now} on booking and ${rest} by ${day}`,
  }),
  allNow: (count: number, total: string): Text => ({
    zh: `现已到付尾款的日期，${count}人预订时需付全款${total}`,
    en: `that day has come, so for ${people(count)} the whole ${total} is due on booking`,
  }),

  sample: { zh: "这是示例订单，不收款", en: "it is a sample order, and takes no money" },
  charged: (sum: string): Text => ({ zh: `应付${sum}`, en: `${sum} charged` }),
  ofFees: (sum: string): Text => ({ zh: `含手续费${sum}`, en: `${sum} of it in fees` }),
  paid: (sum: string): Text => ({ zh: `已付${sum}`, en: `${sum} paid` }),
  nothingPaid: { zh: "尚未付款", en: "nothing paid yet" },
  refunded: (sum: string): Text => ({ zh: `已退${sum}`, en: `${sum} refunded` }),
  due: (sum: string): Text => ({ zh: `待付${sum}`, en: `${sum} due` }),
  payableNow: { zh: "现在应付清", en: "payable now" },
  dueNow: (sum: string): Text => ({ zh: `现在先付${sum}`, en: `${sum} now` }),
  restBy: (sum: string, day: string): Text => ({ zh: `尾款${sum}最晚${day}付清`, en: `${sum} by ${day}` }),
  owedBack: (sum: string): Text => ({ zh: `待退还给你${sum}`, en: `${sum} is to be refunded to you` }),
  settled: { zh: "已结清", en: "nothing is due" },
  onceConfirmed: (account: string): Text => ({ zh: `确认后${account}`, en: `once it is confirmed: ${account}` }),
  feeNow: (fee: string): Text => ({ zh: `现在整单取消收${fee}`, en: `canceling all of it now would cost ${fee}` }),
  freeNow: { zh: "现在取消不收费", en: "canceling it now is free" },
  feeOn: (day: string, fees: string[]): Text => ({
    zh: `${day}整单取消，手续费${fees.join("，之后")}`,
    en: `canceling all of it on ${day} would cost ${fees.join(", then ")}`,
  }),
  feeWorking: (days: number, whole: string, percent?: number): Text => ({
    zh: `${days === 0 ? "开始当天" : `提前${days}天`}，总价${whole}${percent ? `的${percent}%` : ""}`,
    en: `${days === 0 ? "the day itself" : `${days} ${days === 1 ? "day" : "days"} before`}; ${percent ? `${percent}% of` : "the price is"} ${whole}`,
  }),
  forParty: (count: number, fee: string): Text => ({
    zh: `按${count}人算，${fee}`,
    en: `for ${people(count)}, ${fee}`,
  }),
  onceBooked: (fee: string): Text => ({ zh: `确认后，${fee}`, en: `once it is confirmed, ${fee}` }),
  freeWhileHeld: { zh: "确认前取消不收费", en: "until it is confirmed, releasing it is free" },
  feeUntil: (fee: string, clock: string): Text => ({ zh: `${fee}（${clock}前）`, en: `${fee} until ${clock}` }),
  thenBegun: { zh: "之后已经开始，不能取消", en: "after which it has begun and cannot be canceled" },
  begunBy: (day: string): Text => ({
    zh: `${day}已经开始，不能整单取消`,
    en: `by ${day} it has begun, and cannot be canceled as a whole`,
  }),
  fees: (sum: string): Text => ({ zh: `手续费${sum}`, en: `fees ${sum}` }),
  dueTogether: (sum: string): Text => ({ zh: `一共还需付${sum}`, en: `In all, ${sum} is still to be paid` }),

  ways: {
    stripe: { zh: "刷银行卡", en: "by bank card" },
    alipay: { zh: "用支付宝", en: "with Alipay" },
    transfer: { zh: "按商家的收款码或付款说明", en: "by the shop's own codes or instructions" },
  },
  payBy: (ways: string[]): Text => ({
    zh: `可以在订单卡片上${ways.join("或")}付款，商家没有列出其他方式`,
    en: `you can pay ${ways.join(" or ")}, on the order's card; the shop has named no other way`,
  }),
  noWays: {
    zh: "商家还没有说明怎么收款，说明后会显示在订单卡片上",
    en: "the shop has not said yet how it takes payment; the order's card will show it when it does",
  },
  payOnceConfirmed: {
    zh: "确认前不用付款，确认后订单卡片上会写明怎么付",
    en: "nothing is paid before it is confirmed, and then its card shows how to pay",
  },
};
