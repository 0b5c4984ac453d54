import { tzOffset } from "@date-fns/tz";
import { z } from "zod";
import type { Locale } from "./locale";

const NO_DAY = "must be a real date, as YYYY-MM-DD";

/**
 * A calendar day with no zone, as YYYY-MM-DD. Days compare as strings. They begin with the year 1000, well clear of
 * the year 0, which Postgres lacks, and of the years that `Date` takes for 19xx.
 */
export const Day = z.iso.date(NO_DAY).refine((day) => !day.startsWith("0"), NO_DAY);
export type Day = string;

/** A time of day, as HH:mm. */
export const Clock = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, "must be a time of day, as HH:mm");
export type Clock = string;

export const DEFAULT_ZONE = "Asia/Shanghai";
const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;

const knownZones = new Set<string>();

function isZone(zone: string): boolean {
  if (knownZones.has(zone)) return true;
  try {
    knownZones.add(new Intl.DateTimeFormat("en", { timeZone: zone }).resolvedOptions().timeZone);
    return true;
  } catch {
    return false;
  }
}

export const Zone = z
  .string()
  .max(64)
  .refine(isZone, { error: ({ input }) => `unknown time zone "${input}"; use an IANA name such as ${DEFAULT_ZONE}` });

/** The time zone of the machine that a command runs on. */
export const machineZone = (): string =>
  Zone.catch(DEFAULT_ZONE).parse(new Intl.DateTimeFormat().resolvedOptions().timeZone);

export const minutes = (count: number): number => count * MINUTE_MS;

export function addDays(day: Day, count: number): Day {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

export function daysBetween(first: Day, last: Day): number {
  return Math.round((Date.parse(last) - Date.parse(first)) / DAY_MS);
}

export const earlierDay = (a: Day, b: Day): Day => (daysBetween(a, b) > 0 ? a : b);
export const laterDay = (a: Day, b: Day): Day => (daysBetween(a, b) > 0 ? b : a);

/** 1 for Monday to 7 for Sunday. */
export function weekdayOf(day: Day): number {
  return new Date(day).getUTCDay() || 7;
}

const MAX_KEPT_OFFSETS = 20_000;
const midnightOffsets = new Map<string, number>();

function offsetAtMidnight(zone: string, utcDay: number): number {
  const key = `${zone} ${utcDay}`;
  const offset = midnightOffsets.get(key) ?? tzOffset(zone, new Date(utcDay * DAY_MS));
  if (midnightOffsets.size >= MAX_KEPT_OFFSETS) midnightOffsets.clear();
  midnightOffsets.set(key, offset);
  return offset;
}

/** A zone's UTC offset in minutes. The look-up is slow, so it is cached except on a day when the clocks change. */
function offsetAt(zone: string, ms: number): number {
  const utcDay = Math.floor(ms / DAY_MS);
  const offset = offsetAtMidnight(zone, utcDay);
  return offset === offsetAtMidnight(zone, utcDay + 1) ? offset : tzOffset(zone, new Date(ms));
}

/** ISO 8601 with the zone's own offset: 2027-05-01T09:00:00+08:00. */
export function inZone(instant: Date, zone: string): string {
  const offset = Math.round(offsetAt(zone, instant.getTime()));
  const wall = new Date(instant.getTime() + offset * MINUTE_MS).toISOString().slice(0, 19);
  return `${wall}${offset < 0 ? "-" : "+"}${toClock(Math.abs(offset))}`;
}

export function dayIn(instant: Date, zone: string): Day {
  return dayOf(inZone(instant, zone));
}

/** The local day and time of day of an ISO 8601 text, whatever its offset. */
export const dayOf = (iso: string): Day => iso.slice(0, 10);
export const clockOf = (iso: string): Clock => iso.slice(11, 16);

/** The instant at which a zone's clocks show so many minutes past midnight on a day. */
export function instantAt(day: Day, minute: number, zone: string): Date {
  const wall = Date.parse(day) + minute * MINUTE_MS;
  // The offset depends on the answer, so a first guess finds the right side of a clock change.
  const guess = wall - offsetAt(zone, wall) * MINUTE_MS;
  return new Date(wall - offsetAt(zone, guess) * MINUTE_MS);
}

/** The instant of a time as a zone's clocks show it, such as 2027-05-01T09:00. Seconds and any offset are ignored. */
export function instantOf(local: string, zone: string): Date {
  return instantAt(dayOf(local), toMinutes(clockOf(local)), zone);
}

export function toClock(minute: number): Clock {
  const pad = (value: number): string => String(value).padStart(2, "0");
  return `${pad(Math.floor(minute / 60))}:${pad(minute % 60)}`;
}

export function toMinutes(clock: Clock): number {
  return Number(clock.slice(0, 2)) * 60 + Number(clock.slice(3, 5));
}

const dayFormats = (year?: "numeric"): Record<Locale, Intl.DateTimeFormat> => ({
  zh: new Intl.DateTimeFormat("zh", { year, month: "long", day: "numeric", weekday: "short", timeZone: "UTC" }),
  en: new Intl.DateTimeFormat("en", { year, month: "short", day: "numeric", weekday: "short", timeZone: "UTC" }),
});
const [nearDays, farDays] = [dayFormats(), dayFormats("numeric")];

/** A day with its weekday; the year too when it is over half a year from `today`. */
export function formatDay(day: Day, locale: Locale, today: Day = day): string {
  const formats = Math.abs(daysBetween(today, day)) > 183 ? farDays : nearDays;
  return formats[locale].format(new Date(day));
}
