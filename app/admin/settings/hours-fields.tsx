import { Plus, Trash2 } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/app/components/ui/button";
import { Choice, Field } from "@/app/components/ui/form";
import { IconButton } from "@/app/components/ui/icon-button";
import { MAX_SPANS, type OpeningHours, type Span, WEEKDAYS } from "@/lib/travel/opening-hours";

const ALL_WEEK = [1, 2, 3, 4, 5, 6, 7];

/** The span that "Add" starts with: Monday to Friday at first, and then the days that are left. */
function nextSpan(spans: Span[]): Span {
  const free = ALL_WEEK.filter((day) => !spans.some(({ weekdays }) => weekdays.includes(day)));
  return { weekdays: free.length > 0 ? free.slice(0, 5) : ALL_WEEK, opens: "09:00", closes: "18:00" };
}

export function HoursFields({
  value: { zone, spans },
  onChange,
}: {
  value: OpeningHours;
  onChange: (hours: OpeningHours) => void;
}): ReactNode {
  const t = useTranslations("desk.settings.hours");
  const locale = useLocale();
  const setSpans = (changed: Span[]): void => onChange({ zone, spans: changed });
  return (
    <>
      {spans.map((span, at) => {
        const edit = (changes: Partial<Span>): void => setSpans(spans.with(at, { ...span, ...changes }));
        const toggle = (day: number): number[] =>
          ALL_WEEK.filter((one) => span.weekdays.includes(one) !== (one === day));
        return (
          <fieldset
            key={at}
            aria-label={t("span", { number: at + 1 })}
            className="min-w-0 space-y-3 rounded-xl border p-3"
          >
            <div className="flex flex-wrap items-center gap-x-3.5 gap-y-1 text-sm">
              {ALL_WEEK.map((day) => (
                <label key={day} className="flex items-center gap-1.5">
                  <input
                    type="checkbox"
                    checked={span.weekdays.includes(day)}
                    required={day === 1 && span.weekdays.length === 0}
                    onChange={() => edit({ weekdays: toggle(day) })}
                    className="size-4 accent-accent"
                  />
                  {WEEKDAYS[locale][day - 1]}
                </label>
              ))}
              <span className="ml-auto">
                <IconButton icon={Trash2} label={t("remove")} onClick={() => setSpans(spans.toSpliced(at, 1))} />
              </span>
            </div>
            <div className="grid grid-cols-2 gap-2">
              {(["opens", "closes"] as const).map((end) => (
                <Field
                  key={end}
                  type="time"
                  required
                  label={t(end)}
                  value={span[end]}
                  onChange={({ target }) => edit({ [end]: target.value })}
                />
              ))}
            </div>
          </fieldset>
        );
      })}
      {spans.length < MAX_SPANS && (
        <Button onClick={() => setSpans([...spans, nextSpan(spans)])}>
          <Plus />
          {t("add")}
        </Button>
      )}
      {spans.length > 0 && (
        <Choice label={t("zone")} value={zone} onChange={({ target }) => onChange({ zone: target.value, spans })}>
          {[...new Set([...Intl.supportedValuesOf("timeZone"), zone])].map((one) => (
            <option key={one}>{one}</option>
          ))}
        </Choice>
      )}
    </>
  );
}
