// The ways to pick days, which the form and the calendar share.
import { ChevronLeft, ChevronRight } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Field } from "@/app/components/ui/form";
import { IconButton } from "@/app/components/ui/icon-button";
import { addDays, type Day, weekdayOf } from "@/lib/platform/time";
import { useWeekdayName, WEEKDAYS } from "./describe";

export function toggled<Item extends string | number>(all: Item[], item: Item): Item[] {
  return all.includes(item) ? all.filter((other) => other !== item) : [...all, item].sort();
}

interface MonthProps {
  /** Such as "2027-02". */
  month: string;
  onTurn(month: string): void;
  picked: Day[];
  /** An earlier day can only be unpicked. */
  today: Day;
  onPick(day: Day, extend: boolean): void;
  /** What a day shows under its number, and the same in words. */
  about?(day: Day): { shown: ReactNode; said: string };
}

export function Month({ month, onTurn, picked, today, onPick, about }: MonthProps): ReactNode {
  const t = useTranslations("desk.products.calendar");
  const format = useFormatter();
  const weekdayName = useWeekdayName();
  const first = `${month}-01`;
  const start = addDays(first, 1 - weekdayOf(first));
  const mondays = [0, 1, 2, 3, 4, 5].map((week) => addDays(start, 7 * week)).filter((day) => day.slice(0, 7) <= month);
  const name = format.dateTime(new Date(first), { year: "numeric", month: "long", timeZone: "UTC" });
  const turn = (days: number) => () => onTurn(addDays(first, days).slice(0, 7));

  function dayButton(day: Day): ReactNode {
    const { shown, said } = about?.(day) ?? {};
    const isPicked = picked.includes(day);
    return (
      <button
        type="button"
        aria-pressed={isPicked}
        aria-label={[format.dateTime(new Date(day), { dateStyle: "long", timeZone: "UTC" }), said]
          .filter(Boolean)
          .join(", ")}
        disabled={day < today && !isPicked}
        onClick={({ shiftKey }) => onPick(day, shiftKey)}
        className={`flex w-full select-none flex-col items-center overflow-hidden rounded-lg border text-sm tabular-nums leading-tight enabled:hover:border-accent disabled:opacity-40 aria-pressed:border-accent ${
          about
            ? "h-15 pt-1 aria-pressed:bg-accent-wash aria-pressed:ring-1 aria-pressed:ring-accent"
            : "h-9 justify-center aria-pressed:bg-accent aria-pressed:text-on-accent"
        } ${shown ? "bg-wash" : "border-transparent"}`}
      >
        {Number(day.slice(8))}
        {shown}
      </button>
    );
  }

  return (
    <div>
      <div className="flex items-center justify-between">
        <IconButton icon={ChevronLeft} label={t("previous")} onClick={turn(-1)} />
        <p aria-live="polite" className="font-medium text-sm">
          {name}
        </p>
        <IconButton icon={ChevronRight} label={t("next")} onClick={turn(31)} />
      </div>
      <table aria-label={name} className="w-full table-fixed border-separate border-spacing-0.5">
        <thead>
          <tr className="text-muted text-xs">
            {WEEKDAYS.map((weekday) => (
              <th key={weekday} scope="col" className="pb-1 font-normal">
                {weekdayName(weekday)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {mondays.map((monday) => (
            <tr key={monday}>
              {WEEKDAYS.map((weekday) => addDays(monday, weekday - 1)).map((day) => (
                <td key={day} className="p-0">
                  {day.startsWith(month) && dayButton(day)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export interface Range {
  firstDay: string;
  lastDay: string;
  weekdays: number[];
}

export function RangeFields({
  range,
  onChange,
  hint,
}: {
  range: Range;
  onChange(range: Range): void;
  hint?: string;
}): ReactNode {
  const t = useTranslations("desk.products.form");
  const weekdayName = useWeekdayName();
  return (
    <div className="space-y-3">
      <div className="grid grid-cols-2 gap-x-3 gap-y-1.5">
        {(["firstDay", "lastDay"] as const).map((end) => (
          <Field
            key={end}
            type="date"
            label={t(end)}
            min="2000-01-03"
            max="9998-12-31"
            value={range[end]}
            onChange={({ target }) => onChange({ ...range, [end]: target.value })}
          />
        ))}
        {hint && <p className="col-span-2 text-muted text-xs">{hint}</p>}
      </div>
      <fieldset aria-label={t("weekdays")} className="grid grid-cols-7 gap-1">
        {WEEKDAYS.map((weekday) => (
          <button
            key={weekday}
            type="button"
            aria-pressed={range.weekdays.includes(weekday)}
            onClick={() => onChange({ ...range, weekdays: toggled(range.weekdays, weekday) })}
            className="h-9 rounded-lg border text-muted text-xs aria-pressed:border-accent aria-pressed:bg-accent-wash aria-pressed:font-medium aria-pressed:text-accent"
          >
            {weekdayName(weekday)}
          </button>
        ))}
      </fieldset>
    </div>
  );
}
