"use client";

import { ChevronLeft, ChevronRight } from "lucide-react";
import Link from "next/link";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/app/components/ui/button";
import { IconButton } from "@/app/components/ui/icon-button";
import type { Departure, Week } from "@/lib/operator/departures/list";
import { addDays, daysBetween, formatDay } from "@/lib/platform/time";
import { Choice, FilterBar } from "../components/filters";
import { Loaded } from "../components/loaded";
import { Panel } from "../components/panel";
import { type Filters, useList } from "../components/use-list";
import { PhoneBookingButton } from "../orders/phone-booking";
import { Badges, Figures } from "./facts";

const KINDS = ["tour", "hotel", "train", "flight", "concert", "car", "insurance"] as const;
/** When a day has more unbooked departures than this, they are folded away. */
const MOST_UNFOLDED = 3;

export function Departures(): ReactNode {
  const t = useTranslations("desk");
  const locale = useLocale();
  const list = useList<Week>("departures");
  return (
    <>
      <FilterBar list={list} search={t("departures.search")}>
        <PhoneBookingButton />
        <div className="flex basis-full flex-wrap items-center gap-2">
          {list.result.data && <WeekPicker list={list} week={list.result.data} />}
          <Choice
            list={list}
            name="kind"
            label={t("departures.kind")}
            values={KINDS}
            labelOf={(kind) => t(`products.kinds.${kind}`)}
          />
        </div>
      </FilterBar>
      <Loaded from={list.result}>
        {({ today, days, isCut, next }) => {
          const shown = days.filter(
            ({ day, departures }) => departures.length > 0 || day === today || day === addDays(today, 1),
          );
          return (
            <div aria-busy={list.result.isLoading} className="space-y-4">
              {shown.map((one) => (
                <DayPanel key={one.day} today={today} {...one} />
              ))}
              {shown.length === 0 && (
                <p className="py-10 text-center text-muted text-sm">{t("departures.emptyWeek")}</p>
              )}
              {isCut && <p className="px-1 text-muted text-sm">{t("departures.cut")}</p>}
              {next && (
                <Button onClick={() => list.set("from", next)}>
                  {t("departures.next", { day: formatDay(next, locale, today) })}
                  <ChevronRight />
                </Button>
              )}
            </div>
          );
        }}
      </Loaded>
    </>
  );
}

function WeekPicker({ list, week: { today, days } }: { list: Filters; week: Week }): ReactNode {
  const t = useTranslations("desk.departures");
  const first = list.filters.from ?? today;
  const turn = (way: number) => (): void => list.set("from", addDays(first, way * days.length));
  return (
    <span className="flex items-center gap-1">
      <IconButton icon={ChevronLeft} label={t("earlier")} onClick={turn(-1)} className="size-8" />
      <input
        type="date"
        aria-label={t("from")}
        min="2000-01-01"
        max="2999-12-31"
        // Set the value only while the input has no focus, since what is being typed may not be a whole date yet.
        ref={(input) => {
          if (input && input !== document.activeElement) input.value = first;
        }}
        onChange={({ target }) => target.value && target.validity.valid && list.set("from", target.value)}
        className="h-8 rounded-lg border bg-card px-2 text-xs hover:border-edge"
      />
      <IconButton icon={ChevronRight} label={t("later")} onClick={turn(1)} className="size-8" />
      {first !== today && (
        <button
          type="button"
          onClick={() => list.set("from", "")}
          className="h-8 rounded-lg px-2 font-medium text-accent text-xs"
        >
          {t("today")}
        </button>
      )}
    </span>
  );
}

function DayPanel({ today, day, departures }: Week["days"][number] & Pick<Week, "today">): ReactNode {
  const t = useTranslations("desk.departures");
  const near = [t("today"), t("tomorrow")][daysBetween(today, day)];
  const title = [near, formatDay(day, useLocale(), today)].filter(Boolean).join(" · ");
  const unbooked = departures.filter(({ sold, held, state }) => sold + held === 0 && state !== "canceled");
  const folded = unbooked.length > MOST_UNFOLDED ? unbooked : [];
  return (
    <Panel title={title}>
      {departures.length === 0 && <p className="text-muted text-sm">{t("emptyDay")}</p>}
      <Rows departures={departures.filter((one) => !folded.includes(one))} />
      {folded.length > 0 && (
        <details className="text-sm">
          <summary className="cursor-pointer rounded py-1.5 text-muted">
            {t("unbooked", { count: folded.length })}
          </summary>
          <Rows departures={folded} />
        </details>
      )}
    </Panel>
  );
}

function Rows({ departures }: { departures: Departure[] }): ReactNode {
  const t = useTranslations("desk.departures");
  return (
    <ul className="-mx-2 divide-y text-sm empty:hidden">
      {departures.map((departure) => {
        const { id, kind, code, title, startsAt } = departure;
        return (
          <li key={id} className="relative flex flex-wrap items-center gap-x-4 gap-y-2 px-2 py-3 hover:bg-wash">
            <div className="wrap-anywhere min-w-0 grow basis-48">
              <Link
                href={`/admin/departures/${id}`}
                prefetch={false}
                className="rounded font-medium after:absolute after:inset-0"
              >
                {title}
              </Link>
              <p className="mt-1 flex flex-wrap items-center gap-x-2 gap-y-1 text-muted text-xs">
                {[t("starts", { kind }), startsAt, code !== title.toUpperCase() && code].filter(Boolean).join(" · ")}
                <Badges departure={departure} />
              </p>
            </div>
            <Figures departure={departure} />
          </li>
        );
      })}
    </ul>
  );
}
