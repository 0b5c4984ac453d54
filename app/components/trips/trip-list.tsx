"use client";

import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useSavedTrips } from "../itinerary/saved";
import { SavedRow } from "../itinerary/saved-row";
import { serverNow } from "../orders/orders";
import { Busy } from "../ui/busy";
import { Button, buttonStyle } from "../ui/button";
import { ErrorNotice } from "../ui/error-notice";
import { Landscape } from "../ui/landscape";
import { useAction } from "../ui/use-action";
import { WatchRow } from "../watches/watch-row";
import { useWatches } from "../watches/watches";
import { groupTrips } from "./group";
import { SavedTravellers } from "./saved-travellers";
import { Section } from "./section";
import { TripRow } from "./trip-row";
import { useOrders } from "./use-orders";

export function TripList(): ReactNode {
  const t = useTranslations();
  const { orders, error, retry, loadOlder } = useOrders();
  const older = useAction(async () => loadOlder?.());
  const plans = useSavedTrips();
  const saved = plans.data?.itineraries;
  const alerts = useWatches();
  const watches = alerts.data?.watches ?? [];
  const groups = groupTrips(orders ?? [], serverNow());
  return (
    <div className="space-y-7">
      <h1 className="font-semibold font-serif text-3xl">{t("trips.title")}</h1>
      {error && <ErrorNotice error={error} onRetry={retry} />}
      {!orders && !error && <Busy>{t("app.loading")}</Busy>}
      {plans.error && !error && <ErrorNotice error={plans.error} onRetry={plans.mutate} />}
      {alerts.error && !error && !plans.error && <ErrorNotice error={alerts.error} onRetry={alerts.mutate} />}
      {orders?.length === 0 && saved?.length === 0 && watches.length === 0 && (
        <div className="flex flex-col items-center py-10 text-center">
          <Landscape />
          <h2 className="mt-6 font-semibold text-lg">{t("trips.empty")}</h2>
          <p className="mt-1 mb-5 text-muted">{t("trips.emptyHint")}</p>
          <Link href="/" className={buttonStyle("primary")}>
            {t("missing.start")}
          </Link>
        </div>
      )}
      {watches.length > 0 && (
        <Section title={t("watch.group")}>
          {watches.map((watch) => (
            <WatchRow key={watch.id} watch={watch} />
          ))}
        </Section>
      )}
      {saved && saved.length > 0 && (
        <Section title={t("itinerary.keep.group")}>
          {saved.map((trip) => (
            <SavedRow key={trip.id} trip={trip} />
          ))}
        </Section>
      )}
      {(["held", "upcoming", "past", "ended"] as const).map(
        (name) =>
          groups[name].length > 0 && (
            <Section key={name} title={t(`trips.groups.${name}`)}>
              {groups[name].map((order) => (
                <TripRow key={order.id} order={order} />
              ))}
            </Section>
          ),
      )}
      {loadOlder && (
        <div className="flex justify-center">
          <Button aria-disabled={older.state === "busy"} onClick={() => older.run()}>
            {older.state === "busy" ? t("app.loading") : t("trips.older")}
          </Button>
        </div>
      )}
      {orders && <SavedTravellers />}
    </div>
  );
}
