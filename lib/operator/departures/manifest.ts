// Who is on a departure: one row a person, or a room or car.
import { z } from "zod";
import { type Actor, recordWrite } from "@/lib/identity/audit/record";
import type { Locale, Text } from "@/lib/platform/locale";
import { type Money, toMajor } from "@/lib/platform/money";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { revealTravellers } from "@/lib/travel/booking";
import { expireHolds } from "@/lib/travel/booking/expiry";
import { readAccounts } from "@/lib/travel/booking/ledger";
import type { NewTraveller } from "@/lib/travel/booking/order";
import { type Item, liveItems, liveLines, type OrderRow, placesOf } from "@/lib/travel/booking/row";
import { CATEGORY_NAMES, fareNameOf } from "@/lib/travel/catalogue/describe";
import type { Category } from "@/lib/travel/catalogue/quote";
import { BYTE_ORDER_MARK, csvLine } from "../desk/csv";
import { type Cancellation, mayCancel, readCancellation } from "./cancel";
import { type Departure, dueOn, readDepartures, tourOf } from "./list";
import { findDeparture, itemsOn, ordersOn, productOn } from "./service";

export const ManifestRequest = z.object({ documents: z.boolean().default(false) });

interface Place {
  /** Empty until the traveller is named. A room or a car has the name of the order's first traveller. */
  name: string;
  category: Category;
  age?: number;
  /** Its class or room type. */
  fare: string;
  /** The day on which a stay ends. */
  until?: string;
  extras: string[];
  /** The passport or ID number, only when the operator has asked for those. */
  document?: string;
}

/** The places of one order. */
export interface Party {
  orderId: string;
  reference: string;
  places: Place[];
  phone?: string;
  email?: string;
  note?: string;
  /** What is due on the whole order. Negative when a refund is owed. */
  due: Money;
  hasOtherItems: boolean;
}

export interface Manifest extends Departure {
  meeting?: string;
  /** The confirmed orders, oldest first. */
  parties: Party[];
  hasDocuments: boolean;
  mayCancel: boolean;
  cancellation?: Cancellation;
}

/**
 * A departure with its parties. With `documents` it has their document numbers, and that look is audited for each
 * order.
 */
export async function readManifest(
  runtime: BaseRuntime,
  actor: Actor,
  id: string,
  locale: Locale,
  documents = false,
): Promise<Manifest> {
  const { db } = runtime;
  await expireHolds(runtime);
  const { service, day } = await findDeparture(db, id);
  const rows = (await ordersOn(db, service, day)).filter(({ status }) => status !== "held");
  const accountOf = await readAccounts(db, rows);
  const documented = rows.filter(({ travellers }) => travellers.some(({ document }) => document)).map((row) => row.id);
  const revealed = documents ? await revealTravellers(runtime, actor, documented, locale) : undefined;
  const product = productOn(service, day);
  const tour = tourOf(product);
  return {
    ...(await readDepartures(db, [service], day, day, locale))(service, day),
    meeting: [tour?.meetingTime, tour?.meeting?.[locale]].filter(Boolean).join(" ") || undefined,
    parties: rows.map((row) => {
      const items = itemsOn(row, service, day);
      return {
        orderId: row.id,
        reference: row.reference,
        places: placesIn(row, items, locale, revealed?.get(row.id)),
        phone: row.phone ?? undefined,
        email: row.email ?? undefined,
        note: row.note ?? undefined,
        due: dueOn(row, accountOf(row)),
        hasOtherItems: liveItems(row).length > items.length,
      };
    }),
    hasDocuments: documented.length > 0,
    mayCancel: mayCancel(product, day, runtime.now()),
    cancellation: await readCancellation(runtime, service, day),
  };
}

function placesIn({ travellers }: OrderRow, items: Item[], locale: Locale, inClear?: NewTraveller[]): Place[] {
  // Release 0.1 sold a supplement as an item of its own, tied to no traveller. It is listed with the party's first
  // place.
  const isLoose = (item: Item): boolean => item.offer.en.category === "extra";
  const places = items
    .filter((item) => !isLoose(item))
    .flatMap((item) => {
      const offer = item.offer[locale];
      const nameOf = (extra?: string): string => offer.extras?.find(({ id }) => id === extra)?.name ?? extra ?? "";
      const isStay = offer.kind === "hotel" || offer.kind === "car" || offer.kind === "insurance";
      return placesOf(item).map(
        ({ id, category, age, traveller = 0 }): Place => ({
          name: travellers[traveller]?.name ?? "",
          category,
          age: age ?? undefined,
          fare: fareNameOf(offer),
          until: isStay ? offer.end.slice(0, 10) : undefined,
          extras: liveLines(item).flatMap(({ on, extra }) => (on === id ? nameOf(extra) : [])),
          document: inClear?.[traveller]?.document,
        }),
      );
    });
  places[0]?.extras.push(
    ...items.filter(isLoose).flatMap((item) => liveLines(item).map(() => item.offer[locale].seatName)),
  );
  return places;
}

interface Row {
  manifest: Manifest;
  party: Party;
  place: Place;
  number: number;
  /** Whether this is the first row of its party. */
  isLead: boolean;
  locale: Locale;
}

const OTHER_ITEMS: Text = { zh: "含订单中的其他项目", en: "includes the order's other items" };
const DOCUMENT = { zh: "证件号码", en: "Document", cell: ({ place }: Row) => place.document ?? "" };

const COLUMNS: (Text & { cell(row: Row): string | number })[] = [
  { zh: "序号", en: "No.", cell: ({ number }) => number },
  { zh: "日期", en: "Date", cell: ({ manifest }) => manifest.day },
  { zh: "产品", en: "Product", cell: ({ manifest }) => `${manifest.code} ${manifest.title}` },
  { zh: "订单号", en: "Reference", cell: ({ party }) => party.reference },
  { zh: "姓名", en: "Name", cell: ({ place }) => place.name },
  { zh: "类别", en: "Category", cell: ({ place, locale }) => CATEGORY_NAMES[place.category][locale] },
  { zh: "年龄", en: "Age", cell: ({ place }) => place.age ?? "" },
  { zh: "票种或房型", en: "Fare", cell: ({ place }) => place.fare },
  { zh: "结束日期", en: "Until", cell: ({ place }) => place.until ?? "" },
  { zh: "附加项", en: "Extras", cell: ({ place }) => place.extras.join(" | ") },
  { zh: "电话", en: "Phone", cell: ({ party }) => party.phone ?? "" },
  { zh: "邮箱", en: "Email", cell: ({ party }) => party.email ?? "" },
  // On one row of each order, so that the column adds up.
  { zh: "订单待收", en: "Due on the order", cell: ({ party, isLead }) => (isLead ? toMajor(party.due) : "") },
  { zh: "币种", en: "Currency", cell: ({ party, isLead }) => (isLead ? party.due.currency : "") },
  {
    zh: "待收说明",
    en: "About what is due",
    cell: ({ party, isLead, locale }) => (isLead && party.hasOtherItems ? OTHER_ITEMS[locale] : ""),
  },
  { zh: "备注", en: "Note", cell: ({ party, isLead }) => (isLead && party.note) || "" },
];

/** The manifest as CSV. Each export is audited. */
export async function exportManifest(
  runtime: BaseRuntime,
  actor: Actor,
  id: string,
  locale: Locale,
  documents: boolean,
): Promise<string> {
  const manifest = await readManifest(runtime, actor, id, locale, documents);
  const details = { product: manifest.title, code: manifest.code, day: manifest.day, documents };
  await recordWrite(runtime.db, runtime.now(), actor, {
    action: "departure.export",
    subject: manifest.productId,
    details,
  });
  const columns = documents ? [...COLUMNS, DOCUMENT] : COLUMNS;
  const lines = manifest.parties
    .flatMap((party) => party.places.map((place, at) => ({ party, place, isLead: at === 0 })))
    .map((row, at) => columns.map(({ cell }) => cell({ ...row, manifest, locale, number: at + 1 })));
  return BYTE_ORDER_MARK + [columns.map((column) => column[locale]), ...lines].map(csvLine).join("");
}
