import { useLocale, useTranslations } from "next-intl";
import type { DeskProduct, ListedProduct } from "@/lib/operator/desk/products";
import { isJourney, type When } from "@/lib/operator/products/form";
import type { Locale } from "@/lib/platform/locale";

export const WEEKDAYS = [1, 2, 3, 4, 5, 6, 7];

/** Gives a function that names a weekday, where 1 is Monday. */
export function useWeekdayName(): (weekday: number) => string {
  const format = new Intl.DateTimeFormat(useLocale(), { weekday: "short", timeZone: "UTC" });
  // 2024 began on a Monday.
  return (weekday) => format.format(Date.UTC(2024, 0, weekday));
}

/**
 * A product's name. Only a train or flight shows its code, since the import may have made up the code of anything else.
 */
export function nameOf({ kind, code, title }: DeskProduct, locale: Locale): string {
  return isJourney(kind) && !title[locale].includes(code) ? `${code} ${title[locale]}` : title[locale];
}

/** Gives a function that says some days in words. */
export function useWhen(): (when: When) => string {
  const t = useTranslations("desk.products");
  const weekdayName = useWeekdayName();
  return (when) => {
    if ("dates" in when) {
      const [first, ...more] = when.dates;
      return first && more.length > 0 ? t("andMore", { first, count: more.length }) : (first ?? t("noDates"));
    }
    const { firstDay, lastDay, weekdays } = when;
    const parts = [
      weekdays.length === 7 ? t("daily") : weekdays.map(weekdayName).join(" "),
      firstDay && t("since", { day: firstDay }),
      lastDay && t("until", { day: lastDay }),
    ];
    return parts.filter(Boolean).join(" · ");
  };
}

/** Gives a function that says when a product runs next. */
export function useSchedule(): (product: ListedProduct) => string {
  const t = useTranslations("desk.products");
  const say = useWhen();
  return ({ firstDay = "", lastDay = "", weekdays, startsAt, kind, ahead }) => {
    if (ahead === 0) return t("noDates");
    const days = firstDay && firstDay === lastDay ? firstDay : say({ firstDay, lastDay, weekdays });
    const first = startsAt && kind !== "tour" ? `${days} · ${startsAt}` : days;
    return ahead > 1 ? t("andMore", { first, count: ahead - 1 }) : first;
  };
}
