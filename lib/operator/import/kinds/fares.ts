// A fare's prices: the adult's, and the child's, infant's, deposit and extras that go with it.
import type { StoredExtra } from "@/db/schema/inventory";
import type { Text } from "@/lib/platform/locale";
import type { Money } from "@/lib/platform/money";
import { DEFAULT_AGES } from "@/lib/travel/catalogue/ages";
import { KINDS } from "@/lib/travel/catalogue/kinds";
import type { OfferKind } from "@/lib/travel/catalogue/offer";
import type { Draft } from "@/lib/travel/catalogue/product";
import { SINGLE_SUPPLEMENT } from "@/lib/travel/catalogue/quote";
import { addOns, deposit, type Reduced, reduced, sumOrNone } from "../cells/add-ons";
import { agesOf, band, bandIn } from "../cells/ages";
import { whole } from "../cells/numbers";
import type { Basis } from "../cells/price-bases";
import { currency, currencyOf, type Sum, sum, toMoney } from "../cells/prices";
import { plain } from "../cells/reader";
import type { FareClass } from "../cells/words";
import { categoryOf } from "../dependent-fares";
import { refusal } from "../refusal";
import { optional, repeated, required, type ValuesOf } from "./field";

export const MAX_UNITS = 1_000_000;
const MAX_EXTRAS = 20;

export const PRICE = {
  price: required(
    sum,
    "价格, Price, 票价, 单价, 售价, 销售价, 零售价, 挂牌价, 房价, 日租金, 租金, 保费, 团费, 门票, 门票价格, fare, rate, premium, ticket price, unit price, price per night, price per day, price per person, nightly rate, daily rate, admission; 门市价, 门市价格, 直客价, 含税价, 对外价, 市场价, 报价, 卖价, 销售价格, 线路价格, retail, retail price, retail rate, selling price, sell price, sale price, public price, rack rate, list price, tour price, room rate, rrp; cost",
  ),
  currency: optional(currency, "币种, Currency, 货币"),
};

export const STOCK_NAMES =
  "库存, Stock, 余票, 余票数, 余位, 余量, 数量, 剩余, 剩余票数, 剩余座位, 房量, 房间数, 间数, 名额, available, availability, quantity, qty, inventory, remaining, seats left, seats available, available seats, remaining seats, tickets, rooms, units; 剩余名额, 剩余位置, 剩余位数, 剩余房量, 剩余房间, 余位数, 余房, 空位, 可售, 可售数, 可售房量, 每日房量, 每天房量, 日房量, 每晚房量, 每日库存, 每日房间数, rooms per night, rooms per day, daily stock, left, places left, spaces left, spots left, rooms left, tickets left, places available, spaces available, rooms available, available rooms, remaining places; 计划人数, 收客人数, 预收人数, 总位数, 总名额, 最多人数, 总房量, places, spaces, spots, allotment, allocation, max group size, max pax";

export const FARE = { ...PRICE, stock: required(whole(0, MAX_UNITS), STOCK_NAMES) };

/** The fields for children's prices and ages, in kinds that are sold by the person. */
export function childFields(...per: Basis[]) {
  return {
    childPrice: optional(reduced(...per), "儿童价, Child price"),
    infantPrice: optional(reduced(...per), "婴儿价, Infant price"),
    childAges: optional(band, "儿童年龄, Child ages, 儿童年龄段, 儿童年龄范围, 儿童标准, child age, child age range"),
  };
}

export const CHILDREN = childFields("person", "trip");

export function extrasField(...per: Basis[]) {
  return repeated(
    addOns(...per),
    "附加项, Extras, 附加项目, 附加服务, 可选项目, 可选服务, 自选项目, 自费项目, 加购, 加床, 加床费, 加床价, 加早, add-ons, optional extras, extra bed",
  );
}

export const TOUR_SUMS = {
  single: optional(
    sumOrNone("person", "room", "trip"),
    "单房差, Single supplement, 房差, 单间差, 单人房差, 补房差, 全程单房差, 单房差价, single supp, single room supplement, single occupancy supplement, sgl supp",
  ),
  deposit: optional(
    deposit,
    "定金, Deposit, 订金, 预付款, 预付定金, 每人定金, 定金比例, deposit per person, deposit amount",
  ),
  extras: extrasField("person", "trip"),
};

const SINGLE: Text = { zh: "单房差", en: "Single supplement" };

type Priced = ValuesOf<typeof FARE> & Partial<ValuesOf<typeof CHILDREN> & ValuesOf<typeof TOUR_SUMS>>;

/** A row's one fare, and the ages that its prices go by. */
export function pricesOf(
  kind: OfferKind,
  row: Priced,
  { seat, name }: FareClass,
  capacity?: number,
): Pick<Draft, "fares" | "ages"> {
  const price = toMoney(row.price, row.currency);
  const category = categoryOf(kind, seat);
  if (category) {
    const child = category === "child" ? (row.childAges ?? bandIn(seat)) : undefined;
    const ages = agesOf({ child }, KINDS[kind].ages ?? DEFAULT_AGES);
    return { fares: [{ seat, name, price, units: 0 }], ages };
  }
  const { childPrice, infantPrice, childAges = childPrice?.band } = row;
  const fare = {
    seat,
    name,
    price,
    childPrice: reducedFrom(price, childPrice, "childPrice"),
    infantPrice: reducedFrom(price, infantPrice, "infantPrice"),
    deposit: depositOf(price, row.deposit),
    extras: extrasOf(price, row),
    units: row.stock,
    capacity,
  };
  const bands = { child: childAges, infant: infantPrice?.band };
  return { fares: [fare], ages: agesOf(bands, KINDS[kind].ages ?? DEFAULT_AGES) };
}

/** The amount of a sum that stands beside the price, and so must be in the same currency. */
function amountBeside(price: Money, given: Sum, field: string): number {
  if (currencyOf(given, price.currency) === price.currency) return toMoney(given, price.currency, field).amount;
  throw refusal({ zh: "与价格的货币不同", en: "is not in the price's currency" }, field);
}

function reducedFrom(price: Money, given: Reduced | undefined, field: string): number | undefined {
  if (!given) return undefined;
  return "sum" in given ? amountBeside(price, given.sum, field) : Math.round(price.amount * given.share);
}

function depositOf(price: Money, given?: Reduced): number | undefined {
  const amount = reducedFrom(price, given, "deposit");
  if (amount && amount > price.amount) throw refusal({ zh: "高于价格", en: "is more than the price" }, "deposit");
  return amount || undefined;
}

function extrasOf(price: Money, { single, extras = [] }: Priced): StoredExtra[] | undefined {
  const all = extras.flat().map(({ name, sum }) => ({
    id: categoryOf("tour", plain(name.zh)) === "extra" ? SINGLE_SUPPLEMENT : plain(name.zh),
    name,
    price: amountBeside(price, sum, "extras"),
  }));
  if (single) all.unshift({ id: SINGLE_SUPPLEMENT, name: SINGLE, price: amountBeside(price, single, "single") });
  if (all.length > MAX_EXTRAS) throw refusal({ zh: `超过 ${MAX_EXTRAS} 项`, en: `more than ${MAX_EXTRAS}` }, "extras");
  if (new Set(all.map(({ id }) => id)).size < all.length) {
    throw refusal({ zh: "同一附加项写了两次", en: "names one extra twice" }, "extras");
  }
  return all.length > 0 ? all : undefined;
}
