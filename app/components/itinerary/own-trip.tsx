"use client";

import { ArrowLeft } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect } from "react";
import useSWR from "swr";
import type { KeptTrip } from "@/lib/conversation/saved-trips/kept";
import type { Order } from "@/lib/travel/booking/order";
import { getJson, isNotFound, sendJson } from "../api";
import { useNavigation } from "../navigation";
import { FRESH, tripPath } from "../orders/orders";
import { Busy } from "../ui/busy";
import { ErrorNotice } from "../ui/error-notice";
import { Actions } from "./actions";
import type { BasketProps } from "./basket";
import { BookAll } from "./book-all";
import { MissingTrip } from "./missing-trip";
import { RemoveTrip } from "./remove-trip";
import { changeTrip, planPath, tripUrl, useSaved } from "./saved";
import { Sheet } from "./sheet";

/** The page of a trip that the traveller has saved, or has been shown. */
export function OwnTrip({ id }: { id: string }): ReactNode {
  const t = useTranslations();
  const router = useNavigation();
  const { data: kept, error, mutate } = useSWR(tripUrl(id), getJson<KeptTrip>, FRESH);
  const saved = useSaved(id);
  const isDrawn = kept !== undefined;
  useEffect(() => {
    if (!isDrawn || location.hash !== "#print") return;
    history.replaceState(null, "", location.pathname);
    window.print();
  }, [isDrawn]);

  if (isNotFound(error)) return <MissingTrip title={t("itinerary.keep.missing")} />;
  if (!kept) return error ? <ErrorNotice error={error} onRetry={mutate} /> : <Busy>{t("app.loading")}</Busy>;

  const hold: BasketProps["onHold"] = async (offers) => {
    const items = offers.map(({ id: offerId, price: seenPrice, ...party }) => ({ offerId, seenPrice, ...party }));
    const order: Order = await (await sendJson("/api/orders", { items })).json();
    router.push(tripPath(order.id));
  };
  const replace: BasketProps["onReplace"] = async ({ id: replacementId }) => {
    await changeTrip("POST", tripUrl(id, "replace"), { replacementId });
    router.replace(planPath(replacementId));
  };
  return (
    <div className="space-y-4">
      <div className="flex h-6 items-center justify-between print:hidden">
        <Link href="/trips" className="flex items-center gap-1 text-muted text-sm hover:text-ink">
          <ArrowLeft />
          {t("trips.title")}
        </Link>
        {saved && <RemoveTrip id={id} />}
      </div>
      <Sheet {...kept}>
        <Actions id={id} onPrint={() => window.print()}>
          <BookAll trip={kept.trip} onHold={hold} onReplace={replace} />
        </Actions>
      </Sheet>
    </div>
  );
}
