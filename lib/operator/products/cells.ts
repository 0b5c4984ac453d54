// A stored product as the importer's fields would give it, so that a form and a spreadsheet are read by one set of
// rules.

import { isAppError } from "@/lib/platform/errors";
import type { Locale, Text } from "@/lib/platform/locale";
import { toMajor } from "@/lib/platform/money";
import { clockOf, type Day, dayOf, daysBetween, earlierDay, laterDay, toClock } from "@/lib/platform/time";
import { ASSUMED_TOUR_START } from "@/lib/travel/catalogue/describe";
import type { DetailsOf } from "@/lib/travel/catalogue/kinds";
import type { OfferKind } from "@/lib/travel/catalogue/offer";
import { DAY_MINUTES, timesOf } from "@/lib/travel/catalogue/period";
import type { Draft, ProductRow } from "@/lib/travel/catalogue/product";
import { type Location, placeById } from "@/lib/travel/places";
import type { Stop } from "../import/cells/places";
import { FORMS } from "../import/kinds";
import { HALF_DAY } from "../import/kinds/tours";
import { readAlone } from "../import/row-reader";
import { FIELDS, type FieldId, isJourney } from "./form";

export type Cells = Partial<Record<FieldId, string>>;
type Details = Partial<
  DetailsOf<"tour"> &
    DetailsOf<"hotel"> &
    DetailsOf<"car"> &
    DetailsOf<"concert"> &
    DetailsOf<"flight"> &
    DetailsOf<"insurance">
>;

function listOf(texts: string[] = []): string {
  return texts.join(texts.some((text) => /\p{Script=Han}/u.test(text)) ? "、" : ", ");
}

const wordsOf = (texts?: Text[]): string => listOf(texts?.map(({ zh }) => zh));

/** A product's places as they are stored. Looking their names up again could find other places of the same name. */
export function placesOf(row: ProductRow): { city?: Location; areas?: Location[]; from?: Stop; to?: Stop } {
  if (row.kind === "insurance") return { areas: row.areas.flatMap((id) => placeById(id) ?? []) };
  if (!isJourney(row.kind)) return { city: placeById(row.areas[0] ?? row.cityId ?? "") };
  const stopOf = (id: string | null, name?: Text): Stop | undefined => {
    const place = placeById(id ?? "");
    return place && { place, name: !name || name.zh === place.name.zh ? place.name : name };
  };
  const { from, to } = row.details as Details;
  return { from: stopOf(row.stopId ?? row.cityId, from?.name), to: stopOf(row.toStopId ?? row.toCityId, to?.name) };
}

function arrivalOf(row: ProductRow, today: Day): string {
  const date = earlierDay(laterDay(row.firstDay, today), row.lastDay);
  const { end } = timesOf(row, { date });
  const later = daysBetween(date, dayOf(end));
  return clockOf(end) + (later > 0 ? `+${later}` : later || "");
}

export function cellsOf(row: ProductRow, today: Day, locale: Locale): Cells {
  const details = row.details as Details;
  const { city, areas, from, to } = placesOf(row);
  const start = toClock(row.startMinute);
  const saysStart = row.kind !== "tour" || details.startTime || start !== (details.meetingTime ?? ASSUMED_TOUR_START);
  const all: Record<FieldId, string | number | null | undefined> = {
    code: row.code,
    city: city?.name[locale],
    areas: listOf(areas?.map(({ name }) => name[locale])),
    from: from?.name[locale],
    to: to?.name[locale],
    start: saysStart ? start : "",
    end: isJourney(row.kind) ? arrivalOf(row, today) : "",
    days: row.minutes === HALF_DAY ? 0.5 : Math.floor((row.startMinute + row.minutes) / DAY_MINUTES) + 1,
    duration: { zh: `${row.minutes}分钟`, en: `${row.minutes} min` }[locale],
    rating: row.rating && Number(row.rating.toFixed(2)),
    visits: details.route?.zh,
    summary: details.summary?.zh,
    meeting: details.meeting?.zh,
    meetingTime: details.meetingTime,
    minGroup: details.minGroup,
    included: details.included?.zh,
    excluded: details.excluded?.zh,
    tags: wordsOf(details.tags),
    stars: details.stars,
    address: details.address?.zh,
    phone: details.phone,
    amenities: wordsOf(details.amenities),
    company: details.company?.zh,
    features: wordsOf(details.features),
    artist: details.artist?.zh,
    venue: details.venue?.zh,
    genre: details.genre?.zh,
    airline: details.airline?.zh,
    stops: details.stops,
    baggageKg: details.baggageKg,
    insurer: details.insurer?.zh,
    cover: listOf(details.cover?.map(({ name, limit }) => `${name.zh}=${toMajor(limit)} ${limit.currency}`)),
  };
  return Object.fromEntries(FIELDS[row.kind].map((field) => [field, String(all[field] ?? "")]));
}

export function programmeOf({ details }: ProductRow): string[] {
  const days = (details as Details).programme ?? [];
  const wordsOn = (at: number): string => days.flatMap(({ day, text }) => (day === at + 1 ? text.zh : [])).join("\n");
  return Array.from({ length: Math.max(0, ...days.map(({ day }) => day)) }, (_, at) => wordsOn(at));
}

export function build(kind: OfferKind, values: Record<string, unknown>, today: Day): Draft {
  return FORMS[kind].build(values, today) as Draft;
}

/** The key that a file would give this product, with this code or with none. */
export function keyFromRow(row: ProductRow, code: string, today: Day): string | undefined {
  const cells: Record<string, string> = { ...cellsOf(row, today, "zh"), code, price: "0", stock: "0", seat: "-" };
  const read = Object.entries(FORMS[row.kind].fields).map(([id, field]) => [
    id,
    readAlone(field, cells[id] ?? "", today).value,
  ]);
  if (isJourney(row.kind) && !code) return undefined;
  try {
    return build(row.kind, { ...Object.fromEntries(read), ...placesOf(row), name: row.title }, today).key;
  } catch (error) {
    if (isAppError(error)) return undefined;
    throw error;
  }
}
