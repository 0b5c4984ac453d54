// A product as its form has it. Pages import this file, so it must stay free of server code.
import { z } from "zod";
import { userText } from "@/lib/platform/text/user-text";
import { Day } from "@/lib/platform/time";
import type { OfferKind } from "@/lib/travel/catalogue/offer";
import { MAX_PHOTOS } from "@/lib/travel/photos/photo";

/** The importer's fields that describe a product of each kind, in the form's order. Its name is apart from these. */
export const FIELDS = {
  tour: [
    "city",
    "days",
    "visits",
    "tags",
    "summary",
    "start",
    "meetingTime",
    "meeting",
    "minGroup",
    "included",
    "excluded",
    "rating",
    "code",
  ],
  hotel: ["city", "stars", "address", "phone", "amenities", "rating", "code"],
  car: ["city", "company", "features", "code"],
  concert: ["artist", "city", "venue", "start", "duration", "genre", "code"],
  train: ["code", "from", "to", "start", "end"],
  flight: ["code", "from", "to", "start", "end", "airline", "stops", "baggageKg"],
  insurance: ["insurer", "areas", "cover", "tags", "summary", "code"],
} as const satisfies Record<OfferKind, string[]>;
export type FieldId = (typeof FIELDS)[OfferKind][number];

export const isJourney = (kind: OfferKind): boolean => kind === "train" || kind === "flight";

/** A journey is known by its number and ends, and a show by its time, so no two of them are ever the same thing. */
export const canMerge = (kind: OfferKind): boolean => !isJourney(kind) && kind !== "concert";

/** Whether a field is part of what identifies the product, and so cannot change once it is saved. */
export function isFixed(kind: OfferKind, field: FieldId): boolean {
  return field === "code" || field === "from" || field === "to" || (kind === "concert" && field === "start");
}

const Cell = userText(2000, 0);
/** One language stands for both when the other is empty. */
const Name = z.object({ zh: userText(200, 0), en: userText(200, 0) });
const MaybeDay = Day.or(z.literal(""));

export const MAX_FORM_BYTES = 1024 * 1024;
export const MAX_CALENDAR_DAYS = 732;
const MAX_DATES = 1000;
const When = z.union([
  z.strictObject({ dates: z.array(Day).max(MAX_DATES) }),
  /** Weekdays count from 1 for Monday. */
  z.strictObject({ firstDay: MaybeDay, lastDay: MaybeDay, weekdays: z.array(z.int().min(1).max(7)).max(7) }),
]);
export type When = z.infer<typeof When>;

/** One fare on some days, like a row of a spreadsheet. Sums are as they were typed, in whole units. */
const Rate = z.strictObject({
  /** The stored seat that it was opened with, so that a new name keeps its sales. */
  seat: z.string().max(200).optional(),
  name: Name,
  price: Cell,
  childPrice: Cell,
  infantPrice: Cell,
  single: Cell,
  deposit: Cell,
  stock: Cell,
  /** The people that a room or a car takes. */
  capacity: Cell,
  currency: Cell,
  extras: z.array(z.strictObject({ id: userText(200).optional(), name: Name, price: Cell })).max(20),
  when: When,
});
export type Rate = z.infer<typeof Rate>;

export const ProductForm = z.strictObject({
  name: Name,
  cells: z.record(z.string().max(20), Cell),
  /** A tour's programme, with one text for each day. */
  programme: z.array(userText(20_000, 0)).max(60),
  childFrom: Cell,
  adultFrom: Cell,
  rates: z.array(Rate).max(2000),
  photos: z.array(z.guid()).max(MAX_PHOTOS),
});
export type ProductForm = z.infer<typeof ProductForm>;

/** What is wrong with one field, or a choice that was made for it. */
export interface Remark {
  field: string;
  /** The index of the rate, when the field belongs to one. */
  rate?: number;
  cause: string;
}

/** The result of saving a form. If there is any fault, nothing was saved. */
export interface Saved {
  id?: string;
  faults: Remark[];
  warnings: Remark[];
}

export const EMPTY_RATE: Omit<Rate, "when"> = {
  name: { zh: "", en: "" },
  price: "",
  childPrice: "",
  infantPrice: "",
  single: "",
  deposit: "",
  stock: "",
  capacity: "",
  currency: "CNY",
  extras: [],
};
export const EVERY_DAY: When = { firstDay: "", lastDay: "", weekdays: [1, 2, 3, 4, 5, 6, 7] };

export function emptyForm(kind: OfferKind): ProductForm {
  const when = kind === "tour" || kind === "concert" ? { dates: [] } : EVERY_DAY;
  const rates = [{ ...EMPTY_RATE, when }];
  return { name: { zh: "", en: "" }, cells: {}, programme: [], childFrom: "", adultFrom: "", rates, photos: [] };
}
