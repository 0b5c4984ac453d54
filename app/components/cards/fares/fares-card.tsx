import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, use } from "react";
import { dayOf, formatDay } from "@/lib/platform/time";
import {
  byPrice,
  costOf,
  type DayFare,
  dayRequest,
  type FareCalendar,
  type Mode,
  weightOf,
} from "@/lib/travel/fares/calendar";
import type { StepResult } from "@/lib/travel/result";
import { today } from "../../browser";
import { SenderContext } from "../../sender";
import { Card } from "../card";
import { shared, startDay } from "../offers/heading";
import { SearchContext } from "../offers/party";
import { ProductRow } from "../offers/product-row";
import { ShortList } from "../short-list";
import { Leg } from "../timetable/leg";
import { type Cell, Month } from "./month";
import { PairRow } from "./pair-row";
import { pairRequest } from "./requests";

export function FaresCard({ result }: { result: StepResult<DayFare> & Partial<FareCalendar> }): ReactNode {
  const t = useTranslations("fares");
  const locale = useLocale();
  const [step, sender] = [use(SearchContext), use(SenderContext)];
  const { items, days = [], rates } = result;
  const lowest = items.filter((item) => items[0] && byPrice(weightOf(item, rates), weightOf(items[0], rates)) === 0);
  const cells = days.map((day): Cell => {
    const fare = items.find(({ start }) => dayOf(start) === day.date);
    // Where all days cost the same, none stands out.
    return { ...day, fare, isLowest: lowest.length < items.length && lowest.some((one) => one === fare) };
  });
  const months = [...new Set(days.map(({ date }) => date.slice(0, 7)))];
  const holidays = [...new Set(days.flatMap(({ holiday }) => holiday ?? []))];
  const currency = shared(items, (item) => costOf(item).currency);
  const shows = { mode: !shared(items, ({ kind }) => kind), currency: !currency };
  const nights = step?.args.nights as number | undefined;

  const nameOf = (code: string): string | undefined =>
    locale === "en" ? code : new Intl.DisplayNames(locale, { type: "currency" }).of(code);

  function choose({ date, fare }: Cell): void {
    const args = step?.args ?? {};
    const kind = (args.mode as Mode | undefined) ?? (fare ?? items[0])?.kind ?? "flight";
    const day = formatDay(date, locale, today());
    if (nights) sender?.send({ text: t("pair", { day }), request: pairRequest(args, date) });
    else sender?.send({ text: t("show", { kind, day }), request: dayRequest(args, date, kind) });
  }

  return (
    <Card
      result={result}
      title={shared(items, ({ details: { from, to } }) => `${from.city.name} → ${to.city.name}`)}
      facts={[
        nights ? t("nights", { count: nights }) : undefined,
        currency && t("each", { currency: nameOf(currency) ?? currency }),
      ]}
    >
      {days.length > 1 && (
        <div className="border-t px-2 pt-2.5 pb-3 sm:px-3">
          <div className={`grid gap-x-4 gap-y-2 ${months.length > 1 ? "@2xl:grid-cols-2" : ""}`}>
            {months.map((month) => (
              <Month
                key={month}
                cells={cells.filter(({ date }) => date.startsWith(month)) as [Cell, ...Cell[]]}
                shows={shows}
                onChoose={step && sender && !sender.busy ? choose : undefined}
              />
            ))}
          </div>
          <p className="flex flex-wrap items-center gap-x-4 gap-y-1 px-1.5 pt-2 text-muted text-xs empty:hidden">
            {cells.some(({ isLowest }) => isLowest) && (
              <Key look="size-3 rounded-sm border border-accent bg-accent-wash">{t("lowest")}</Key>
            )}
            {holidays.length > 0 && <Key look="size-1.5 rounded-full bg-warm">{holidays.join(" · ")}</Key>}
            {days.some(({ gap }) => gap === "unchecked") && (
              <Key look="size-3 rounded-sm border border-edge border-dashed">{t("unchecked")}</Key>
            )}
            {days.some(({ partial }) => partial) && <span>* {t("partial")}</span>}
            {sender && <span className="ml-auto">{t("tap")}</span>}
          </p>
        </div>
      )}
      <ShortList>
        {items.map((fare, at) =>
          fare.back ? (
            <PairRow key={fare.id} number={at + 1} fare={fare} back={fare.back} />
          ) : (
            <ProductRow key={fare.id} row={{ number: at + 1, items: [fare] }}>
              <p className="mb-1 font-medium text-[13px]">{startDay(fare, locale)}</p>
              <Leg offer={fare} />
            </ProductRow>
          ),
        )}
      </ShortList>
    </Card>
  );
}

function Key({ look, children }: { look: string; children: ReactNode }): ReactNode {
  return (
    <span className="flex items-center gap-1.5">
      <span className={look} />
      {children}
    </span>
  );
}
