// A service is what the operator sells as one thing, such as a train or a tour, and a departure is one service on one
// day. Each of a service's dates or seasons is a row of `products`, and they share its pools of places.
import { and, asc, between, eq, getTableColumns, inArray, sql } from "drizzle-orm";
import type { Database } from "@/db/client";
import { fares, products } from "@/db/schema/inventory";
import { orders, sales } from "@/db/schema/orders";
import { AppError } from "@/lib/platform/errors";
import { NearDay } from "@/lib/platform/listing";
import { type Day, dayOf } from "@/lib/platform/time";
import { type Item, liveItems, type OrderRow, offerOf } from "@/lib/travel/booking/row";
import { parseOfferId } from "@/lib/travel/catalogue/offer-id";
import { type FareRow, type Product, poolOf } from "@/lib/travel/catalogue/product";
import { runsOn } from "@/lib/travel/catalogue/schedule";
import { IS_OWN } from "../desk/products";
import { serviceOf } from "../import/pools";

export interface Service {
  /** Those on sale come first. */
  products: [Product, ...Product[]];
  fares: FareRow[];
}

const { areas: _areas, terms: _terms, ...PRODUCT_COLUMNS } = getTableColumns(products);

const noSuchDeparture = (): AppError =>
  new AppError("not_found", { zh: "没有这个班期", en: "There is no such departure" });

/** The operator's services that these products belong to. */
export async function readServices(db: Database, productIds: string[]): Promise<Service[]> {
  const itsCodes = db
    .select({ kind: products.kind, code: products.code })
    .from(products)
    .where(inArray(products.id, productIds));
  const hasCode = and(IS_OWN, sql`(${products.kind}, ${products.code}) in ${itsCodes}`);
  const rows = await db
    .select({ product: PRODUCT_COLUMNS, fare: fares })
    .from(products)
    .innerJoin(fares, eq(fares.productId, products.id))
    .where(hasCode)
    .orderBy(sql`${products.onSale} desc`, asc(products.id), asc(fares.price));
  const services = new Map<string, Service>();
  for (const { product, fare } of rows) {
    const key = `${product.kind}\n${serviceOf(product)}`;
    const service = services.get(key) ?? { products: [product], fares: [] };
    if (service.products.at(-1)?.id !== product.id) service.products.push(product);
    service.fares.push(fare);
    services.set(key, service);
  }
  const wanted = new Set(productIds);
  return [...services.values()].filter((service) => service.products.some(({ id }) => wanted.has(id)));
}

export const departureId = (product: Pick<Product, "id">, day: Day): string => `${product.id}_${day}`;

export async function findDeparture(db: Database, id: string): Promise<{ service: Service; day: Day }> {
  const [productId = "", given] = id.split("_");
  const day = NearDay.safeParse(given).data;
  const [service] = day ? await readServices(db, [productId]) : [];
  if (!service || !day) throw noSuchDeparture();
  return { service, day };
}

/** The service's product that runs on the day. An order can outlast its schedule, and then any product stands in. */
export const productOn = (service: Service, day: Day): Product =>
  service.products.find((product) => runsOn(product, day)) ?? service.products[0];

export const poolsOf = (service: Service): string[] => [...new Set(service.fares.map(poolOf))];

/** The fares that are on sale on the day, one for each pool. */
export function faresOn(service: Service, day: Day): FareRow[] {
  const selling = new Set(service.products.filter((one) => one.onSale && runsOn(one, day)).map(({ id }) => id));
  const onSale = service.fares.filter((fare) => fare.onSale && selling.has(fare.productId));
  return [...new Map(onSale.map((fare) => [poolOf(fare), fare])).values()];
}

/** An order's items that start on this departure. */
export function itemsOn(row: OrderRow, service: Service, day: Day): Item[] {
  return liveItems(row).filter((item) => {
    const { id, start } = offerOf(item);
    const fareId = parseOfferId(id)?.fareId;
    return dayOf(start) === day && service.fares.some((fare) => fare.id === fareId);
  });
}

/** The held and confirmed orders that have places of these pools between two days, oldest first. */
export function ordersWith(db: Database, poolIds: string[], first: Day, last = first): Promise<OrderRow[]> {
  const sold = db
    .select({ id: sales.orderId })
    .from(sales)
    .where(and(inArray(sales.fareId, poolIds), between(sales.day, first, last)));
  return db.select().from(orders).where(inArray(orders.id, sold)).orderBy(asc(orders.position));
}

/** The held and confirmed orders with an item that starts on this departure, oldest first. */
export async function ordersOn(db: Database, service: Service, day: Day): Promise<OrderRow[]> {
  return (await ordersWith(db, poolsOf(service), day)).filter((row) => itemsOn(row, service, day).length > 0);
}
