import Link from "next/link";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { formatMoney } from "@/lib/platform/money";
import { addDays, type Day, formatDay, weekdayOf } from "@/lib/platform/time";
import { WEEKDAYS } from "@/lib/travel/opening-hours";
import { cheapestOf, type DayOnSale } from "@/lib/travel/storefront/days";
import type { ProductPage } from "@/lib/travel/storefront/product-page";
import { MonthStrip } from "./actions";

const monthOf = (day: Day): string => day.slice(0, 7);

/** With this many places left or more, the number is not shown. */
const PLENTY = 100;

/** A product's calendar, open at the month of the chosen day. Days and months are links, so it works with no script. */
export function Calendar({ lead, days, date, nights, today }: ProductPage & { date: Day; today: Day }): ReactNode {
  const t = useTranslations();
  const locale = useLocale();
  const months = new Map<string, DayOnSale[]>();
  for (const day of days) months.set(monthOf(day.date), [...(months.get(monthOf(day.date)) ?? []), day]);
  const month = monthOf(date);
  const first = `${month}-01`;
  const dates = Array.from({ length: 31 }, (_, at) => addDays(first, at)).filter((day) => monthOf(day) === month);
  const lastNight = lead.kind === "hotel" ? addDays(date, nights - 1) : date;
  const linkTo = (day: Day) => ({
    // Without JavaScript a link reloads the page, and the hash scrolls it back to the calendar.
    href: `?date=${day}${nights > 1 ? `&nights=${nights}` : ""}#dates`,
    replace: true,
    scroll: false,
    prefetch: false,
  });
  const stockOf = (count: number): string =>
    count === 0 ? t("offers.soldOut") : count < PLENTY ? t("store.left", { count }) : "";
  return (
    <div className="space-y-2">
      <MonthStrip label={t("store.months")} month={month}>
        {[...months].map(([key, own]) => {
          const open = own.filter(({ available }) => available > 0);
          const cheapest = cheapestOf(open);
          return (
            <Link
              key={key}
              {...linkTo((open[0] ?? own[0])?.date ?? date)}
              aria-current={key === month || undefined}
              className="shrink-0 rounded-lg border px-2.5 py-1 text-center text-sm outline-offset-0 hover:border-edge aria-[current]:border-accent aria-[current]:bg-accent-wash"
            >
              <span className="block font-medium">
                {new Date(key).toLocaleDateString(locale, { year: "numeric", month: "short", timeZone: "UTC" })}
              </span>{" "}
              <span className="block text-muted text-xs">
                {cheapest ? t("store.monthFrom", { price: formatMoney(cheapest.price, locale) }) : t("offers.soldOut")}
              </span>
            </Link>
          );
        })}
      </MonthStrip>
      <div className="grid grid-cols-7 gap-0.5 text-center">
        {WEEKDAYS[locale].map((name) => (
          <span key={name} aria-hidden className="pb-1 text-muted text-xs">
            {name}
          </span>
        ))}
        {dates.map((day) => {
          const sold = months.get(month)?.find((one) => one.date === day);
          const style = day === first ? { gridColumnStart: weekdayOf(day) } : undefined;
          const number = Number(day.slice(8));
          if (!sold) {
            return (
              <span key={day} aria-hidden style={style} className="min-h-9 pt-1.25 text-muted text-sm">
                {number}
              </span>
            );
          }
          const [price, stock] = [formatMoney(sold.price, locale), stockOf(sold.available)];
          const isChosen = day >= date && day <= lastNight;
          const look = isChosen
            ? "border-accent bg-accent text-on-accent"
            : sold.available > 0
              ? "border-transparent bg-accent-wash hover:border-accent"
              : "border-dashed text-muted";
          return (
            <Link
              key={day}
              {...linkTo(day)}
              aria-label={[formatDay(day, locale, today), sold.available > 0 && price, stock].filter(Boolean).join(" ")}
              aria-current={day === date ? "date" : undefined}
              style={style}
              className={`wrap-anywhere min-h-14 rounded-lg border py-1 text-[10px] leading-tight outline-offset-0 ${look}`}
            >
              <span className="block font-medium text-sm">{number}</span>
              {sold.available > 0 && (
                <span className={`block font-semibold tracking-tight ${isChosen ? "" : "text-warm"}`}>{price}</span>
              )}
              {stock}
            </Link>
          );
        })}
      </div>
    </div>
  );
}
