import { CalendarDays, ChevronRight, Clock, MapPin } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { formatMoney } from "@/lib/platform/money";
import type { OfferOf } from "@/lib/travel/catalogue/offer";
import { describeDeposit, describeFees, termsOf } from "@/lib/travel/catalogue/terms";
import type { StepResult } from "@/lib/travel/result";
import { Card } from "../card";
import { ShortList } from "../short-list";
import { Departures } from "./departures";
import { Fact, Tags } from "./fact";
import { meetingOf, startDay } from "./heading";
import { ProductRow } from "./product-row";
import { ProductTitle } from "./product-title";
import { type Product, toProducts } from "./products";

type Tour = OfferOf<"tour">;

export function TourCard({ result }: { result: StepResult<Tour> }): ReactNode {
  const t = useTranslations();
  const locale = useLocale();
  const tours = toProducts(result.items);
  return (
    <Card result={result} facts={[t("cards.results", { count: tours.length }), t("offers.priceIs", { kind: "tour" })]}>
      <ShortList>
        {tours.map((tour) => {
          const { details } = tour.offer;
          return (
            <ProductRow
              key={tour.number}
              row={tour}
              below={
                <>
                  <Departures tour={tour} />
                  <Particulars tour={tour} />
                </>
              }
            >
              <ProductTitle offer={tour.offer} among={result.items} />
              <Fact icon={MapPin} text={details.city.name} />
              <Fact icon={Clock} text={t("offers.days", { count: details.days })} />
              <Fact icon={CalendarDays} text={t("offers.departs", { day: startDay(tour.offer, locale) })} />
              <p className="mt-1.5 text-[13px] leading-relaxed empty:hidden">{details.summary}</p>
              <Tags tags={details.tags} />
            </ProductRow>
          );
        })}
      </ShortList>
    </Card>
  );
}

/** All else that the seller says of a tour, folded so that a list of them stays short. */
function Particulars({ tour: { offer, items: fares } }: { tour: Product<Tour> }): ReactNode {
  const t = useTranslations("offers.tour");
  const locale = useLocale();
  const { route, programme = [], included, excluded, minGroup } = offer.details;

  /** Gives a fact once if all fares agree on it, or else a line for each fare. */
  function ofFares(say: (fare: Tour) => string | undefined): string | undefined {
    if (new Set(fares.map(say)).size === 1) return say(offer);
    return fares.flatMap((fare) => (say(fare) ? `${fare.seatName}: ${say(fare)}` : [])).join("\n");
  }

  const facts = [
    [t("route"), route],
    ...programme.map(({ day, text }) => [t("day", { day }), text]),
    [t("meeting"), meetingOf(offer)],
    [t("included"), included],
    [t("excluded"), excluded],
    [t("group"), minGroup && t("minGroup", { count: minGroup })],
    [
      t("extras"),
      ofFares(({ extras }) => extras?.map(({ name, price }) => `${name} ${formatMoney(price, locale)}`).join(" · ")),
    ],
    [t("payment"), ofFares((fare) => describeDeposit(termsOf(fare), locale))],
    [t("terms"), ofFares((fare) => describeFees(termsOf(fare), locale))],
  ].filter(([, text]) => text);
  return (
    <details className="group text-[13px]">
      <summary className="flex min-h-7 w-fit list-none items-center gap-1 rounded font-medium text-accent [&::-webkit-details-marker]:hidden">
        {t(programme.length > 0 ? "programmeAndTerms" : "detailsAndTerms")}
        <ChevronRight className="size-3.5 group-open:rotate-90" />
      </summary>
      <dl className="mt-1 grid grid-cols-[auto_minmax(0,1fr)] gap-x-4 gap-y-1.5 leading-relaxed">
        {facts.map(([name, text], at) => (
          <div key={at} className="contents">
            <dt className="text-muted">{name}</dt>
            <dd className="whitespace-pre-line">{text}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
