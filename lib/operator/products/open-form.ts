import type { Locale, Text } from "@/lib/platform/locale";
import { toMajor } from "@/lib/platform/money";
import type { BaseRuntime } from "@/lib/platform/runtime";
import type { OfferKind } from "@/lib/travel/catalogue/offer";
import { idOf } from "@/lib/travel/catalogue/product";
import { SINGLE_SUPPLEMENT } from "@/lib/travel/catalogue/quote";
import { DAILY } from "@/lib/travel/catalogue/schedule";
import { photosOf } from "@/lib/travel/photos/store";
import type { SaleState } from "../desk/products";
import { type Days, isDated, weekdaysIn } from "../import/days";
import { cellsOf, programmeOf } from "./cells";
import type { ProductForm, Rate, When } from "./form";
import { faresOf, findStored, type Schedule, type ScheduledFare, type StoredProduct, seatName } from "./stored";

export interface OpenForm {
  id: string;
  kind: OfferKind;
  code: string;
  state: SaleState;
  /** How many departures or seasons are paused while the rest sell. The form leaves them out. */
  paused: number;
  form: ProductForm;
  /** A digest of the rates. A save with an older one is refused, since it would undo what has changed since. */
  version: string;
}

/** The importer's seats for a fare that is given no name. */
const UNNAMED = ["person", "room", "car", "general"];
const NO_NAME: Text = { zh: "", en: "" };

export async function openForm({ db, now }: BaseRuntime, id: string, locale: Locale): Promise<OpenForm> {
  const stored = await findStored(db, now(), id);
  const { lead, state, paused } = stored;
  const photos = (await photosOf(db, lead)).map((photo) => photo.id);
  const form = { ...describedBy(lead, stored, locale), rates: ratesOf(stored), photos };
  return {
    id: lead.id,
    kind: lead.kind,
    code: lead.code,
    state,
    paused: paused.length,
    form,
    version: versionOf(stored),
  };
}

export type Described = Omit<ProductForm, "rates" | "photos">;

export function describedBy(schedule: Schedule, { today }: Pick<StoredProduct, "today">, locale: Locale): Described {
  const { title, ages } = schedule;
  const [childFrom, adultFrom] = [String(ages?.childFrom ?? ""), String(ages?.adultFrom ?? "")];
  return {
    name: title,
    cells: cellsOf(schedule, today, locale),
    programme: programmeOf(schedule),
    childFrom,
    adultFrom,
  };
}

export const versionOf = (stored: StoredProduct): string => idOf(JSON.stringify(ratesOf(stored)));

/** The schedules that the form shows: those still to come, or else the last. */
export function schedulesInForm({ live, today }: StoredProduct): Schedule[] {
  const ahead = live.filter(({ lastDay }) => lastDay >= today);
  return ahead.length > 0 ? ahead : live.slice(-1);
}

/** The form's rates. Single departures that differ only in their dates are shown as one. */
export function ratesOf(stored: StoredProduct): Rate[] {
  const schedules = schedulesInForm(stored);
  if (schedules.length === 0) {
    return faresOf([stored.lead]).map((scheduled) => ({ ...pricesOf(scheduled), when: { dates: [] } }));
  }
  const rates = new Map<string, Rate>();
  for (const scheduled of faresOf(schedules)) {
    const [prices, when] = [pricesOf(scheduled), whenOf(scheduled.schedule)];
    const key = "dates" in when ? JSON.stringify(prices) : scheduled.fare.id;
    const same = rates.get(key)?.when;
    if (same && "dates" in same) same.dates.push(scheduled.schedule.firstDay);
    else rates.set(key, { ...prices, when });
  }
  const seats = [...new Set([...rates.values()].map(({ seat }) => seat))];
  return [...rates.values()].sort((a, b) => seats.indexOf(a.seat) - seats.indexOf(b.seat));
}

function whenOf(days: Days): When {
  const { firstDay, lastDay } = days;
  if (isDated(days)) return { dates: [firstDay] };
  return {
    firstDay: firstDay === DAILY.firstDay ? "" : firstDay,
    lastDay: lastDay === DAILY.lastDay ? "" : lastDay,
    weekdays: weekdaysIn(days.weekdays),
  };
}

export function nameInForm({ schedule, fare }: ScheduledFare): Text {
  const name = seatName(schedule, fare);
  const isUsual = UNNAMED.includes(fare.seat) && ["每人", "客房", "整车", "门票"].includes(name.zh);
  return isUsual ? NO_NAME : name;
}

function pricesOf(scheduled: ScheduledFare): Omit<Rate, "when"> {
  const { seat, currency, extras, ...fare } = scheduled.fare;
  const written = (amount?: number | null): string =>
    typeof amount === "number" ? String(toMajor({ amount, currency })) : "";
  const single = scheduled.schedule.kind === "tour" ? extras?.find(({ id }) => id === SINGLE_SUPPLEMENT) : undefined;
  return {
    seat,
    name: nameInForm(scheduled),
    price: written(fare.price),
    childPrice: written(fare.childPrice),
    infantPrice: written(fare.infantPrice),
    single: written(single?.price),
    deposit: written(fare.deposit),
    stock: String(fare.units),
    capacity: String(fare.capacity ?? ""),
    currency,
    extras: (extras ?? [])
      .filter((extra) => extra !== single)
      .map(({ id, name, price }) => ({ id, name, price: written(price) })),
  };
}
