import { Clock, Day } from "@/lib/platform/time";

/** The day, or the days, for which a fare is taken. */
export interface Period {
  date: Day;
  /** The end of a stay or rental. */
  endDate?: Day;
  /** For a car that is picked up at a time of the traveller's choosing. */
  time?: Clock;
}

const OFFER_ID = /^([0-9a-f]{16})_(\d{4}-\d\d-\d\d)(?:T(\d\d)(\d\d))?(?:_(\d{4}-\d\d-\d\d))?$/;

export function offerId(fareId: string, { date, endDate, time }: Period): string {
  const start = time ? `${date}T${time.replace(":", "")}` : date;
  return [fareId, start, endDate].filter(Boolean).join("_");
}

export function parseOfferId(id: string): { fareId: string; period: Period } | undefined {
  const [, fareId, date, hour, minute, endDate] = OFFER_ID.exec(id) ?? [];
  if (!fareId || !date) return undefined;
  const time = hour && `${hour}:${minute}`;
  const isReal = [date, endDate ?? date].every((day) => Day.safeParse(day).success);
  if (!isReal || (time && !Clock.safeParse(time).success)) return undefined;
  return { fareId, period: { date, endDate, time } };
}
