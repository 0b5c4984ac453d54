import { CalendarDays, Clock, MapPin } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { OfferOf } from "@/lib/travel/catalogue/offer";
import type { StepResult } from "@/lib/travel/result";
import { Card } from "../card";
import { ShortList } from "../short-list";
import { Fact } from "./fact";
import { startDay } from "./heading";
import { ProductRow } from "./product-row";
import { toProducts } from "./products";
import { Tags } from "./tags";

export function TourCard({ result }: { result: StepResult<OfferOf<"tour">> }): ReactNode {
  const t = useTranslations();
  const locale = useLocale();
  const tours = toProducts(result.items);
  return (
    <Card result={result} facts={[t("cards.results", { count: tours.length })]}>
      <ShortList>
        {tours.map(({ offer, ...row }) => (
          <ProductRow key={row.number} row={row}>
            <h4 className="font-medium text-[15px] leading-snug">{offer.title}</h4>
            <Fact icon={MapPin} text={offer.details.city.name} />
            <Fact icon={Clock} text={t("offers.days", { count: offer.details.days })} />
            <Fact icon={CalendarDays} text={t("offers.departs", { day: startDay(offer, locale) })} />
            <p className="mt-1.5 text-[13px] leading-relaxed">{offer.details.summary}</p>
            <Tags tags={offer.details.tags} />
          </ProductRow>
        ))}
      </ShortList>
    </Card>
  );
}
