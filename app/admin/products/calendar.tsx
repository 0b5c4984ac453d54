import { CalendarRange } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/app/components/ui/button";
import { Choice } from "@/app/components/ui/form";
import type { Calendar, CalendarFare } from "@/lib/operator/products/calendar";
import { MAX_CALENDAR_DAYS } from "@/lib/operator/products/form";
import { formatMoney, toMajor } from "@/lib/platform/money";
import { addDays, Day, daysBetween, earlierDay, laterDay, weekdayOf } from "@/lib/platform/time";
import type { OfferKind } from "@/lib/travel/catalogue/offer";
import { Loaded } from "../components/loaded";
import { Panel } from "../components/panel";
import { useDesk } from "../components/use-desk";
import { Month, type Range, RangeFields, toggled } from "./days";
import { DaysForm } from "./days-form";
import { WEEKDAYS } from "./describe";

function daysIn({ firstDay, lastDay, weekdays }: Range, today: Day): Day[] {
  if (![firstDay, lastDay].every((day) => Day.safeParse(day).success)) return [];
  const first = laterDay(firstDay, today);
  const length = Math.max(0, Math.min(MAX_CALENDAR_DAYS, daysBetween(first, lastDay) + 1));
  return Array.from({ length }, (_, at) => addDays(first, at)).filter((day) => weekdays.includes(weekdayOf(day)));
}

export function ProductCalendar({ id, kind }: { id: string; kind: OfferKind }): ReactNode {
  const [month, setMonth] = useState("");
  const loaded = useDesk<Calendar>(`products/${id}/calendar`, { month });
  // An edit can move the next departure to another month, and the calendar must not follow it.
  if (!month && loaded.data && !loaded.isValidating) setMonth(loaded.data.month);
  return (
    <Loaded from={loaded}>
      {(calendar) => <Days id={id} kind={kind} calendar={calendar} month={month || calendar.month} onTurn={setMonth} />}
    </Loaded>
  );
}

interface Props {
  id: string;
  kind: OfferKind;
  calendar: Calendar;
  month: string;
  onTurn(month: string): void;
}

function Days({ id, kind, calendar, month, onTurn }: Props): ReactNode {
  const t = useTranslations("desk.products.calendar");
  const locale = useLocale();
  const { today, seats } = calendar;
  const [chosenSeat, setSeat] = useState<string>();
  const [picked, setPicked] = useState<Day[]>([]);
  const [anchor, setAnchor] = useState<Day>();
  const [range, setRange] = useState<Range>();
  const seat = chosenSeat === "" ? undefined : (seats.find((one) => one.seat === chosenSeat) ?? seats[0]);
  const faresOn = (day: Day): CalendarFare[] | undefined =>
    calendar.days.find((one) => one.day === day)?.fares.filter((fare) => !seat || fare.seat === seat.seat);

  function pick(day: Day, extend: boolean): void {
    const span =
      extend && anchor
        ? { firstDay: earlierDay(anchor, day), lastDay: laterDay(anchor, day), weekdays: WEEKDAYS }
        : undefined;
    setPicked(span ? [...new Set([...picked, ...daysIn(span, today)])].sort() : toggled(picked, day));
    setAnchor(day);
  }
  function pickRange(next: Range): void {
    setRange(next);
    setPicked(daysIn(next, today));
  }
  function clear(): void {
    setPicked([]);
    setRange(undefined);
  }
  function about(day: Day): { shown: ReactNode; said: string } {
    const fares = faresOn(day);
    const [cheapest] = fares?.toSorted((a, b) => a.price.amount - b.price.amount) ?? [];
    if (!fares || !cheapest) return { shown: null, said: fares ? t("notSold") : "" };
    const left = fares.reduce((sum, fare) => sum + fare.left, 0);
    const isClosed = fares.every((fare) => fare.isClosed);
    const stock = isClosed ? t("closed") : left > 0 ? t("left", { count: left }) : t("full");
    const isOwn = fares.some((fare) => fare.isOwn);
    return {
      said: `${formatMoney(cheapest.price, locale)}, ${stock}`,
      shown: (
        <>
          <span className={`mt-0.5 font-medium text-[11px] sm:text-xs ${isOwn ? "text-accent underline" : ""}`}>
            {toMajor(cheapest.price)}
          </span>
          <span className={`whitespace-nowrap text-[10px] sm:text-[11px] ${left > 0 ? "text-muted" : "text-caution"}`}>
            {stock}
          </span>
        </>
      ),
    };
  }

  const monthEnd = addDays(`${addDays(`${month}-01`, 31).slice(0, 7)}-01`, -1);
  return (
    <div className="space-y-4">
      <Panel title={t("title")} hint={t("hint", { currency: (seat ?? seats[0])?.currency ?? "" })}>
        <div className="space-y-3">
          {seats.length > 1 && (
            <Choice
              label={t("seat", { kind })}
              value={seat?.seat ?? ""}
              onChange={({ target }) => setSeat(target.value)}
            >
              {seats.map((one) => (
                <option key={one.seat} value={one.seat}>
                  {one.name}
                </option>
              ))}
              <option value="">{t("allSeats")}</option>
            </Choice>
          )}
          <div className="max-sm:-mx-2.5">
            <Month month={month} onTurn={onTurn} today={today} picked={picked} onPick={pick} about={about} />
          </div>
          {range && <RangeFields range={range} onChange={pickRange} />}
          <div className="flex flex-wrap gap-2">
            {!range && (
              <Button
                onClick={() =>
                  pickRange({
                    firstDay: picked[0] ?? laterDay(`${month}-01`, today),
                    lastDay: laterDay(monthEnd, today),
                    weekdays: WEEKDAYS,
                  })
                }
              >
                <CalendarRange />
                {t("range")}
              </Button>
            )}
            {(range || picked.length > 0) && <Button onClick={clear}>{t("clear")}</Button>}
          </div>
        </div>
      </Panel>
      <DaysForm id={id} kind={kind} seats={seats} seat={seat} days={picked} faresOn={faresOn} onDone={clear} />
    </div>
  );
}
