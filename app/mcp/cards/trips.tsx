import { TicketCheck } from "lucide-react";
import { useFormatter, useLocale, useTranslations } from "next-intl";
import { type ReactNode, use } from "react";
import { formatMoney } from "@/lib/platform/money";
import { HOLD_MINUTES } from "@/lib/travel/booking/order";
import { entriesOf, type Itinerary, isHeldTogether } from "@/lib/travel/itinerary/itinerary";
import { styleName } from "@/lib/travel/itinerary/wording";
import type { StepResult } from "@/lib/travel/result";
import { routeName } from "../../components/itinerary/facts";
import { TripsCard } from "../../components/itinerary/trips-card";
import { SenderContext, useSender } from "../../components/sender";
import { Button } from "../../components/ui/button";
import type { Wanted } from "./hosted";

/** Trips with no Save, Share or Print, which need a session of ours. A change is asked of the host's model in words. */
export function HostedTrips({ result }: { result: StepResult<Itinerary> }): ReactNode {
  const t = useTranslations("assistant");
  const [sender, locale] = [use(SenderContext), useLocale()];
  if (!sender) return <TripsCard result={result} busy={false} />;
  const refine = (trip: Itinerary, change: string): void => {
    const facts = [routeName(trip.wishes), styleName(trip, locale), formatMoney(trip.total, locale)];
    sender.send({ text: t("refine", { trip: facts.join(" · "), change }) });
  };
  return (
    <TripsCard result={result} busy={sender.busy} onRefine={refine} actions={(trip) => <HoldTrip trip={trip} />} />
  );
}

function HoldTrip({ trip }: { trip: Itinerary }): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const { send } = useSender();
  const entries = entriesOf(trip);
  const offers = entries
    .filter(isHeldTogether)
    .flatMap(({ offer, count = 1, children }): Wanted[] =>
      offer ? [{ id: offer.id, price: offer.price, count, children }] : [],
    );
  if (offers.length === 0) return null;
  const apart = entries.flatMap((entry) => (entry.offer && !isHeldTogether(entry) ? entry.offer.title : []));
  const text = t("itinerary.book.message", { route: routeName(trip.wishes) });
  return (
    <div className="flex @lg:flex-row flex-col @lg:items-center justify-between gap-x-6 gap-y-2">
      <div className="text-muted text-xs leading-relaxed">
        <p>{t("assistant.holdHint", { minutes: HOLD_MINUTES })}</p>
        {apart.length > 0 && <p>{t("assistant.apart", { list: format.list(apart) })}</p>}
      </div>
      <Button tone="primary" onClick={() => send({ text, request: { skill: "book", args: { offers } } })}>
        <TicketCheck />
        {t("assistant.holdTrip")}
      </Button>
    </div>
  );
}
