// What the operator's lists share: pages, a search for words, and a range of days.
import { and, type Column, gte, lt, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { userText } from "./text/user-text";
import { Day, DEFAULT_ZONE, instantAt, Zone } from "./time";

export const PAGE_SIZE = 50;
const DAY_MINUTES = 1440;

export interface Page<Item> {
  items: Item[];
  /** The page's number, counted from 1. */
  page: number;
  pages: number;
  total: number;
}

export const PageNumber = z.coerce.number().int().min(1).default(1);
export const SearchWords = userText(100, 0).optional();

/** Reads one page. A number past the end gives the last page, since the list may have shrunk since it was shown. */
export async function pageOf<Item>(
  wanted: number,
  total: number,
  read: (offset: number) => Promise<Item[]>,
): Promise<Page<Item>> {
  const pages = Math.max(1, Math.ceil(total / PAGE_SIZE));
  const page = Math.min(wanted, pages);
  return { items: total > 0 ? await read((page - 1) * PAGE_SIZE) : [], page, pages, total };
}

export function contains(text: Column | SQL, words: string): SQL {
  return sql`${text} ilike ${`%${words.replace(/[\\%_]/g, "\\$&")}%`}`;
}

/** Outside these years an instant cannot be written for Postgres. */
export const NearDay = Day.refine((day) => day >= "1970" && day < "9999", "must be between 1970 and 9998");

/** A range of days in the user's time zone, with both ends included. */
export const DayRange = z.object({
  from: NearDay.optional(),
  to: NearDay.optional(),
  timeZone: Zone.default(DEFAULT_ZONE),
});

export function during(instant: Column, { from, to, timeZone }: z.infer<typeof DayRange>): SQL | undefined {
  return and(
    from ? gte(instant, instantAt(from, 0, timeZone)) : undefined,
    to ? lt(instant, instantAt(to, DAY_MINUTES, timeZone)) : undefined,
  );
}
