import { useLocale, useTranslations } from "next-intl";
import type { ProductEdit } from "@/lib/operator/desk/edit-product";
import type { DeskProduct } from "@/lib/operator/desk/products";
import type { Locale } from "@/lib/platform/locale";
import { writeDesk } from "../components/use-desk";

export const saveProduct = ({ id }: DeskProduct, edit: ProductEdit): Promise<Response> =>
  writeDesk(`products/${id}`, edit, "PATCH");

/** It has only that day's places, and so no usual number of them. */
export const isOneDay = ({ firstDay, lastDay }: DeskProduct): boolean => firstDay !== undefined && firstDay === lastDay;

/** Only a journey is known by its code. Another kind's may be one that the import made up. */
export function nameOf({ kind, code, title }: DeskProduct, locale: Locale): string {
  const isJourney = kind === "train" || kind === "flight";
  return isJourney && !title[locale].includes(code) ? `${code} ${title[locale]}` : title[locale];
}

/** Gives a function that says when a product runs. */
export function useSchedule(): (product: DeskProduct) => string {
  const t = useTranslations("desk.products");
  const format = new Intl.DateTimeFormat(useLocale(), { weekday: "short", timeZone: "UTC" });
  // 2024 began on a Monday.
  const weekdayName = (weekday: number): string => format.format(Date.UTC(2024, 0, weekday));
  return ({ firstDay, lastDay, weekdays, startsAt }) => {
    const recurring = [
      weekdays.length === 7 ? t("daily") : weekdays.map(weekdayName).join(" "),
      firstDay && t("since", { day: firstDay }),
      lastDay && t("until", { day: lastDay }),
    ];
    return [...(firstDay && firstDay === lastDay ? [firstDay] : recurring), startsAt].filter(Boolean).join(" · ");
  };
}
