// Puts rows together: the fares of one product, and the schedules of one service.
import { isDeepStrictEqual } from "node:util";
import type { Text } from "@/lib/platform/locale";
import type { Draft } from "@/lib/travel/catalogue/product";
import type { Sight } from "@/lib/travel/inventory/sights";
import { type Days, daysIn, isDated, nameOfDays, shareADay } from "./days";
import { foldDependents } from "./dependent-fares";

const MAX_FARES = 50;
export const MAX_RECURRING = 100;

/**
 * A product as the file gives it, by the rows that it comes from. Keeping whole drafts would double a large file's
 * memory.
 */
export interface Entry {
  /** The key of its service at first, until `assignKeys` gives the entry its own. */
  key: string;
  code: string;
  days: Days;
  fares: ({ seat: string } & Source)[];
  /** The first row of the same hotel or tour, whose description this entry inherits. Absent in that row's own entry. */
  lead?: Source;
}

/** A row's number, and the index of one of its variants (see `variantsOf`). */
export interface Source {
  row: number;
  variant: number;
}

/** One train, show or hotel: a product for each date or recurring schedule. */
export interface Service {
  key: string;
  dated?: Map<string, Entry>;
  recurring: Entry[];
  lead?: Source;
}

export interface Gathered {
  services: Map<string, Service>;
  sights: Map<string, { sight: Sight; row: number }>;
  /** Builds the draft of a row that has been read without fault. */
  draftAt(source: Source): Draft;
}

export function entriesOf({ dated, recurring }: Service): Entry[] {
  return [...recurring, ...(dated?.values() ?? [])];
}

export function rowOf({ fares }: Entry, seat?: string): number | undefined {
  return fares.find((fare) => fare.seat === seat)?.row;
}

/** The whole product, from all its rows. */
export function draftOf({ draftAt }: Gathered, { key, code, fares, lead }: Entry): Draft {
  // A room that was renamed at the desk has another seat in its entry than in its row.
  const seated = (source: Entry["fares"][number]): Draft => {
    const own = draftAt(source);
    return own.fares[0]?.seat === source.seat
      ? own
      : { ...own, fares: own.fares.map((fare) => ({ ...fare, seat: source.seat })) };
  };
  const draft = fares.map(seated).reduce((earlier, later) => joined(earlier, later) ?? earlier);
  const described = lead ? describedAs(draftAt(lead), draft) : draft;
  return { ...described, key, code, fares: foldDependents(draft.kind, draft.fares) };
}

/**
 * Fills in a draft from its hotel's or tour's first row, since people describe each once and give later dates only
 * their prices. Tags are not inherited, since one may be about a single date.
 */
function describedAs(lead: Draft, own: Draft): Draft {
  const given = Object.entries(own.details).filter(([, value]) => value !== undefined);
  const details = { ...lead.details, tags: undefined, ...Object.fromEntries(given) };
  const areas = given.some(([key]) => key === "route") ? own.areas : lead.areas;
  return { ...own, details, areas, rating: own.rating ?? lead.rating };
}

/** Why two rows cannot both stand. */
export interface Clash {
  otherRow: number;
  cause: (otherRow: number) => Text;
}

const sameFare = (row: number): Text => ({
  zh: `与第 ${row} 行是同一项，内容却不同`,
  en: `is the same item as row ${row}, with different values`,
});
const sameProduct = (row: number): Text => ({
  zh: `与第 ${row} 行是同一产品，时间或描述却不同`,
  en: `is the same product as row ${row}, with different times or details`,
});
const sameDays = (row: number): Text => ({
  zh: `与第 ${row} 行的日期重叠，同一库存会卖两次`,
  en: `shares days with row ${row}, so the same stock would be sold twice`,
});
const tooMany = (row: number): Text => ({
  zh: `第 ${row} 行的产品已有过多的票种或班期`,
  en: `the product of row ${row} has too many fares or schedules`,
});

/** Adds a row, unless it clashes with an earlier one or only repeats it. */
export function gather(into: Gathered, item: Draft | Sight, source: Source): Clash | undefined {
  if ("kind" in item) return addDraft(into, item, source);
  const { row } = source;
  const earlier = into.sights.get(item.id);
  if (!earlier) into.sights.set(item.id, { sight: item, row });
  return !earlier || isDeepStrictEqual(earlier.sight, item) ? undefined : { otherRow: earlier.row, cause: sameFare };
}

function addDraft(into: Gathered, draft: Draft, { row, variant }: Source): Clash | undefined {
  const { key, code } = draft;
  const service: Service = into.services.get(key) ?? { key, recurring: [] };
  into.services.set(key, service);
  const days = daysIn(draft);
  const same = isDated(days)
    ? service.dated?.get(days.firstDay)
    : service.recurring.find((entry) => nameOfDays(entry.days) === nameOfDays(days));

  const seat = draft.fares[0]?.seat ?? "";
  for (const other of isDated(days) ? service.recurring : entriesOf(service)) {
    const otherRow = rowOf(other, seat);
    if (other !== same && otherRow && shareADay(other.days, days)) return { otherRow, cause: sameDays };
  }
  if (same) return addFare(into, same, draft, { seat, row, variant });

  const entry: Entry = { key, code, days, fares: [{ seat, row, variant }] };
  if (service.lead) entry.lead = service.lead;
  else if (draft.kind === "hotel" || draft.kind === "tour") service.lead = entry.fares[0];
  if (isDated(days)) service.dated = (service.dated ?? new Map()).set(days.firstDay, entry);
  else if (service.recurring.length < MAX_RECURRING) service.recurring = service.recurring.concat(entry);
  else return { otherRow: service.recurring[0]?.fares[0]?.row ?? row, cause: tooMany };
  return undefined;
}

function addFare(into: Gathered, entry: Entry, draft: Draft, fare: Entry["fares"][number]): Clash | undefined {
  const otherRow = entry.fares.find((other) => !joined(into.draftAt(other), draft))?.row;
  if (otherRow) return { otherRow, cause: sameProduct };

  const twin = entry.fares.find(({ seat }) => seat === fare.seat);
  if (twin) {
    const isRepeat = isDeepStrictEqual(into.draftAt(twin).fares, draft.fares);
    return isRepeat ? undefined : { otherRow: twin.row, cause: sameFare };
  }
  if (entry.fares.length >= MAX_FARES) return { otherRow: entry.fares[0]?.row ?? fare.row, cause: tooMany };
  // Unlike a spread or a push, `concat` leaves no spare room in the array.
  entry.fares = entry.fares.concat(fare);
  return undefined;
}

/** One product with the fares of both, unless they disagree. */
function joined(earlier: Draft, later: Draft): Draft | undefined {
  const details = filledIn(earlier.details, later.details);
  const rest = filledIn({ ...earlier, details: null, fares: null }, { ...later, details: null, fares: null });
  return details && rest && { ...rest, details, fares: [...earlier.fares, ...later.fares] };
}

/**
 * Merges two rows' values, or gives nothing if they disagree. People give a hotel's address on only one of its rows.
 */
function filledIn<Shape extends object>(earlier: Shape, later: Shape): Shape | undefined {
  const merged = { ...earlier };
  for (const key of Object.keys(later) as (keyof Shape)[]) {
    merged[key] ??= later[key];
    if (later[key] !== undefined && !isDeepStrictEqual(merged[key], later[key])) return undefined;
  }
  return merged;
}
