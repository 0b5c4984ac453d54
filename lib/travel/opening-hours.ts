import { z } from "zod";
import type { Locale, Text } from "@/lib/platform/locale";
import { addDays, Clock, dayIn, instantAt, toMinutes, weekdayOf, Zone } from "@/lib/platform/time";

const DAY_MINUTES = 1440;
export const MAX_SPANS = 7;

const Span = z.object({
  /** From 1 for Monday to 7 for Sunday. */
  weekdays: z.array(z.int().min(1).max(7)).min(1).max(7),
  opens: Clock,
  /** A time that is not after `opens` is on the next day. */
  closes: Clock,
});
export type Span = z.infer<typeof Span>;

/** With no spans, the shop has not said when it is open. */
export const OpeningHours = z.object({ zone: Zone, spans: z.array(Span).max(MAX_SPANS) });
export type OpeningHours = z.infer<typeof OpeningHours>;

/** The times of being open, from yesterday's to those of a week from now, in order. */
function openingsAround(now: Date, { zone, spans }: OpeningHours): [Date, Date][] {
  const days = Array.from({ length: 9 }, (_, offset) => addDays(dayIn(now, zone), offset - 1));
  return days
    .flatMap((day) =>
      spans
        .filter(({ weekdays }) => weekdays.includes(weekdayOf(day)))
        .map(({ opens, closes }): [Date, Date] => [
          instantAt(day, toMinutes(opens), zone),
          instantAt(day, toMinutes(closes) + (closes <= opens ? DAY_MINUTES : 0), zone),
        ]),
    )
    .sort(([a], [b]) => a.getTime() - b.getTime());
}

/** Whether the shop is open now, or undefined if it has given no hours. */
export function isOpen(hours: OpeningHours, now: Date): boolean | undefined {
  if (hours.spans.length === 0) return undefined;
  return openingsAround(now, hours).some(([opens, closes]) => opens <= now && now < closes);
}

export function nextOpening(hours: OpeningHours, now: Date): Date | undefined {
  return openingsAround(now, hours).find(([opens]) => opens > now)?.[0];
}

export const WEEKDAYS: Record<Locale, string[]> = {
  zh: ["周一", "周二", "周三", "周四", "周五", "周六", "周日"],
  en: ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"],
};
const WORDS = {
  daily: { zh: "每天", en: "Every day" },
  allDay: { zh: "全天", en: "all day" },
  to: { zh: "至", en: "–" },
  and: { zh: "、", en: ", " },
  nextDay: { zh: "次日", en: "" },
  stop: { zh: "；", en: "; " },
  inZone: (hours: string, zone: string): Text => ({ zh: `${hours}（${zone}）`, en: `${hours} (${zone})` }),
};

function weekdaysInWords(weekdays: number[], locale: Locale): string {
  const days = [...new Set(weekdays)].sort();
  if (days.length === 7) return WORDS.daily[locale];
  const runs: string[][] = [];
  for (const day of days) {
    if (!days.includes(day - 1)) runs.push([]);
    runs.at(-1)?.push(WEEKDAYS[locale][day - 1] ?? "");
  }
  const [to, and] = [WORDS.to[locale], WORDS.and[locale]];
  return runs.flatMap((run) => (run.length > 2 ? `${run[0]}${to}${run.at(-1)}` : run)).join(and);
}

/** One line for each set of days: "Mon–Fri 09:00–12:00, 14:00–18:00". */
export function hoursByLine({ spans }: OpeningHours, locale: Locale): string[] {
  const lines = new Map<string, string[]>();
  for (const { weekdays, opens, closes } of spans) {
    const days = weekdaysInWords(weekdays, locale);
    const times =
      opens === closes ? WORDS.allDay[locale] : `${opens}–${closes < opens ? WORDS.nextDay[locale] : ""}${closes}`;
    lines.set(days, [...(lines.get(days) ?? []), times]);
  }
  return [...lines].map(([days, times]) => `${days} ${times.join(WORDS.and[locale])}`);
}

/** A time zone's name, such as "China Standard Time". */
export function zoneInWords(zone: string, locale: Locale): string {
  const parts = new Intl.DateTimeFormat(locale, { timeZone: zone, timeZoneName: "longGeneric" }).formatToParts();
  return parts.find(({ type }) => type === "timeZoneName")?.value ?? zone;
}

/** The opening hours in one line, or "" if there are none. The zone is named unless the reader is known to be in it. */
export function hoursInWords(hours: OpeningHours, locale: Locale, readersZone?: string): string {
  const words = hoursByLine(hours, locale).join(WORDS.stop[locale]);
  if (!words || readersZone === hours.zone) return words;
  const zone = zoneInWords(hours.zone, locale);
  return WORDS.inZone(words, zone)[locale];
}
