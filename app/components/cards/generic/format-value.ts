import type { Locale } from "@/lib/platform/locale";
import { formatMoney, Money } from "@/lib/platform/money";
import { clockOf, Day, dayOf, formatDay } from "@/lib/platform/time";
import { Place } from "@/lib/travel/places/place";

const INSTANT = /^\d{4}-\d\d-\d\dT\d\d:\d\d/;

/** A value of any shape as text, with money, places and dates written as the other cards write them. */
export function formatValue(value: unknown, locale: Locale): string {
  if (value === null || value === undefined) return "";
  if (typeof value === "boolean") return value ? "✓" : "✗";
  if (typeof value === "string") return formatText(value, locale);
  if (typeof value !== "object") return String(value);
  const money = Money.safeParse(value);
  if (money.success) return formatMoney(money.data, locale);
  const place = Place.strict().safeParse(value);
  if (place.success) return place.data.name;
  const parts = Object.values(value).map((part) => formatValue(part, locale));
  return parts.filter(Boolean).join(" · ");
}

function formatText(text: string, locale: Locale): string {
  if (!Day.safeParse(dayOf(text)).success) return text;
  if (INSTANT.test(text)) return `${formatDay(dayOf(text), locale)} ${clockOf(text)}`;
  return text === dayOf(text) ? formatDay(text, locale) : text;
}
