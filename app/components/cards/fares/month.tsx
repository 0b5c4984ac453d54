import { Plane, TrainFront } from "lucide-react";
import { useFormatter, useLocale, useTranslations } from "next-intl";
import { type ReactNode, use } from "react";
import { approximately } from "@/lib/platform/exchange";
import { formatMoney, toMajor } from "@/lib/platform/money";
import { addDays, type Day, daysBetween, formatDay, weekdayOf } from "@/lib/platform/time";
import { type CalendarDay, costOf, type DayFare } from "@/lib/travel/fares/calendar";
import { CurrencyContext } from "../converted";

export interface Cell extends CalendarDay {
  fare?: DayFare;
  isLowest: boolean;
}

interface Props {
  /** The days of one month, in order. */
  cells: [Cell, ...Cell[]];
  /** Whether each cell must show its mode of travel or its currency, because the days differ in it. */
  shows: { mode: boolean; currency: boolean };
  onChoose?: (cell: Cell) => void;
}

const WEEK = [0, 1, 2, 3, 4, 5, 6];

/** The weeks of one month that the range touches, from Monday. */
export function Month({ cells, shows, onChoose }: Props): ReactNode {
  const format = useFormatter();
  const [{ date: first }] = cells;
  const lead = weekdayOf(first) - 1;
  const monday = addDays(first, -lead);
  const weeks = Math.floor(daysBetween(monday, cells.at(-1)?.date ?? first) / 7) + 1;
  const mondays = Array.from({ length: weeks }, (_, week) => addDays(monday, 7 * week));
  const dateOf = (day: Day): Date => new Date(day);
  return (
    <table className="w-full table-fixed border-separate border-spacing-0.5 self-start">
      <caption className="px-1 pb-1 text-left font-medium text-sm">
        {format.dateTime(dateOf(first), { year: "numeric", month: "long", timeZone: "UTC" })}
      </caption>
      <thead>
        <tr className="text-[11px] text-muted">
          {WEEK.map((at) => (
            <th key={at} scope="col" className="pb-0.5 font-normal">
              {format.dateTime(dateOf(addDays(monday, at)), { weekday: "short", timeZone: "UTC" })}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {mondays.map((start) => (
          <tr key={start}>
            {WEEK.map((at) => {
              const cell = cells.find(({ date }) => date === addDays(start, at));
              return (
                <td key={at} className="p-0">
                  {cell && <DayButton cell={cell} shows={shows} onChoose={onChoose} />}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function DayButton({ cell, shows, onChoose }: Omit<Props, "cells"> & { cell: Cell }): ReactNode {
  const t = useTranslations("fares");
  const [locale, format] = [useLocale(), useFormatter()];
  const { date, holiday, gap = "none", partial, fare, isLowest } = cell;
  const cost = fare && costOf(fare);
  const says = cost ? t("from", { price: formatMoney(cost, locale) }) : t(`gaps.${gap}`);
  const theirs = use(CurrencyContext);
  const converted = cost && theirs && approximately(cost, theirs.currency, theirs.rates);
  // A cell has room for about seven characters.
  const own =
    converted &&
    `≈${format.number(toMajor(converted), {
      style: "currency",
      currency: converted.currency,
      currencyDisplay: "narrowSymbol",
      useGrouping: false,
      notation: toMajor(converted) < 10_000 ? "standard" : "compact",
      maximumFractionDigits: 0,
    })}`;
  const label = [formatDay(date, locale), holiday, says, own, isLowest && t("lowest"), partial && t("partial")];
  const isOpen = Boolean(fare) || gap === "unchecked";
  const look = isLowest
    ? "border-accent bg-accent-wash"
    : fare
      ? "border-transparent bg-wash"
      : isOpen
        ? "border-edge border-dashed"
        : "border-transparent";
  const Mode = fare?.kind === "train" ? TrainFront : Plane;
  return (
    <button
      type="button"
      aria-label={label.filter(Boolean).join(", ")}
      title={holiday}
      disabled={!isOpen || !onChoose}
      onClick={() => onChoose?.(cell)}
      className={`relative flex ${theirs ? "h-15" : "h-13"} w-full flex-col items-center justify-center gap-0.5 overflow-hidden rounded-lg border transition-colors enabled:hover:border-accent ${look}`}
    >
      {holiday && <span className="absolute top-1 right-1 size-1.5 rounded-full bg-warm" />}
      <span
        className={`flex items-center gap-0.5 text-xs leading-none ${holiday ? "font-medium text-warm" : "text-muted"}`}
      >
        {Number(date.slice(8))}
        {fare && shows.mode && <Mode className="size-2.5" />}
      </span>
      {cost ? (
        <span
          className={`font-semibold tabular-nums tracking-tight ${shows.currency ? "text-[10px]" : "text-xs @lg:text-[13px]"} ${isLowest ? "text-accent" : ""}`}
        >
          {shows.currency ? formatMoney(cost, locale) : format.number(Math.ceil(toMajor(cost)), { useGrouping: false })}
          {partial && "*"}
        </span>
      ) : (
        <span className="text-[10px] text-muted leading-[1.1]">{says}</span>
      )}
      {own && <span className="text-[10px] text-muted tabular-nums leading-none tracking-tighter">{own}</span>}
    </button>
  );
}
