"use client";

import { ArrowLeft, CalendarPlus, Printer } from "lucide-react";
import Link from "next/link";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { isNotFound } from "../api";
import { MissingTrip } from "../itinerary/missing-trip";
import { useNavigation } from "../navigation";
import { OrderCard } from "../orders/order-card";
import { orderUrl, tripPath, useOrder } from "../orders/orders";
import { useBrandName } from "../shell/brand";
import { Busy } from "../ui/busy";
import { Button, buttonStyle } from "../ui/button";
import { ErrorNotice } from "../ui/error-notice";

/** One order's page, which is also its printed confirmation. */
export function Trip({ id }: { id: string }): ReactNode {
  const t = useTranslations();
  const locale = useLocale();
  const router = useNavigation();
  const seller = useBrandName();
  const { data: order, error, mutate } = useOrder(id);
  if (isNotFound(error)) return <MissingTrip title={t("trips.missing")} />;
  if (!order) return error ? <ErrorNotice error={error} onRetry={mutate} /> : <Busy>{t("app.loading")}</Busy>;

  const isConfirmed = order.status === "confirmed";
  const title = order.isSample ? "sample" : isConfirmed ? "confirmation" : "order";
  return (
    <div className="space-y-4">
      <Link href="/trips" className="flex w-fit items-center gap-1 text-muted text-sm hover:text-ink print:hidden">
        <ArrowLeft />
        {t("trips.title")}
      </Link>
      <div className="flex flex-wrap items-end justify-between gap-3">
        <div className="min-w-0">
          <h1 className="font-semibold font-serif text-3xl">{t(`trips.headings.${title}`)}</h1>
          <h2 className="mt-1 text-muted">{seller}</h2>
        </div>
        {isConfirmed && (
          <div className="flex gap-2 print:hidden">
            <a href={orderUrl(order.id, locale, "calendar.ics")} download className={buttonStyle("plain")}>
              <CalendarPlus />
              {t("trips.calendar")}
            </a>
            <Button onClick={() => window.print()}>
              <Printer />
              {t("trips.print")}
            </Button>
          </div>
        )}
      </div>
      <OrderCard key={order.id} order={order} onChangeHeld={(hold) => router.push(tripPath(hold.id))} />
      <p className="px-1 text-muted text-xs">{t("trips.localTimes")}</p>
    </div>
  );
}
