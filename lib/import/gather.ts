// Puts rows together: the fares of one product, and the schedules of one service.
import { isDeepStrictEqual } from "node:util";
import type { Draft } from "../inventory/product";
import type { Sight } from "../inventory/sights";
import type { Text } from "../locale";
import { type Days, daysIn, isDated, nameOfDays, shareADay } from "./days";

const MAX_FARES = 50;
const MAX_RECURRING = 100;

/** A product as the file gives it, with the row of each of its fares. */
export interface Entry {
  draft: Draft;
  days: Days;
  rows: number[];
}

/** One train, show or hotel: a product for each date or recurring schedule. */
export interface Service {
  key: string;
  dated: Map<string, Entry>;
  recurring: Entry[];
}

export interface Gathered {
  services: Map<string, Service>;
  sights: Map<string, { sight: Sight; row: number }>;
}

export function entriesOf({ dated, recurring }: Service): Entry[] {
  return [...recurring, ...dated.values()];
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
export function gather(into: Gathered, item: Draft | Sight, row: number): Clash | undefined {
  if ("kind" in item) return addDraft(into, item, row);
  const earlier = into.sights.get(item.id);
  if (!earlier) into.sights.set(item.id, { sight: item, row });
  return !earlier || isDeepStrictEqual(earlier.sight, item) ? undefined : { otherRow: earlier.row, cause: sameFare };
}

function addDraft({ services }: Gathered, draft: Draft, row: number): Clash | undefined {
  const service: Service = services.get(draft.key) ?? { key: draft.key, dated: new Map(), recurring: [] };
  services.set(draft.key, service);
  const { dated, recurring } = service;
  const days = daysIn(draft);
  const same = isDated(days)
    ? dated.get(days.firstDay)
    : recurring.find((entry) => nameOfDays(entry.days) === nameOfDays(days));

  const seat = draft.fares[0]?.seat;
  for (const other of isDated(days) ? recurring : entriesOf(service)) {
    const otherRow = other.rows[other.draft.fares.findIndex((fare) => fare.seat === seat)];
    if (other !== same && otherRow && shareADay(other.days, days)) return { otherRow, cause: sameDays };
  }
  if (same) return addFare(same, draft, row);

  const entry = { draft, days, rows: [row] };
  if (isDated(days)) dated.set(days.firstDay, entry);
  else if (recurring.length < MAX_RECURRING) recurring.push(entry);
  else return { otherRow: recurring[0]?.rows[0] ?? row, cause: tooMany };
  return undefined;
}

function addFare(entry: Entry, draft: Draft, row: number): Clash | undefined {
  const { draft: earlier, rows } = entry;
  const [firstRow = row] = rows;
  const details = filledIn(earlier.details, draft.details);
  const rest = filledIn({ ...earlier, details: null, fares: null }, { ...draft, details: null, fares: null });
  if (!details || !rest) return { otherRow: firstRow, cause: sameProduct };

  const at = earlier.fares.findIndex(({ seat }) => seat === draft.fares[0]?.seat);
  if (at >= 0) {
    const isRepeat = isDeepStrictEqual(earlier.fares[at], draft.fares[0]);
    return isRepeat ? undefined : { otherRow: rows[at] ?? firstRow, cause: sameFare };
  }
  if (rows.length >= MAX_FARES) return { otherRow: firstRow, cause: tooMany };
  entry.draft = { ...rest, details, fares: [...earlier.fares, ...draft.fares] };
  rows.push(row);
  return undefined;
}

/** People give a hotel's address on only one of its rows. Two rows that both give a value must agree. */
function filledIn<Shape extends object>(earlier: Shape, later: Shape): Shape | undefined {
  const merged = { ...earlier };
  for (const key of Object.keys(later) as (keyof Shape)[]) {
    merged[key] ??= later[key];
    if (later[key] !== undefined && !isDeepStrictEqual(merged[key], later[key])) return undefined;
  }
  return merged;
}
