import { Clock, MapPin } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { clockOf, dayOf } from "@/lib/platform/time";
import type { OfferOf } from "@/lib/travel/catalogue/offer";
import type { StepResult } from "@/lib/travel/result";
import { Card } from "../card";
import { ShortList } from "../short-list";
import { DateStub } from "./date-stub";
import { Fact } from "./fact";
import { shared, startDay } from "./heading";
import { ProductRow } from "./product-row";
import { toProducts } from "./products";

export function ConcertCard({ result }: { result: StepResult<OfferOf<"concert">> }): ReactNode {
  const t = useTranslations();
  const locale = useLocale();
  const shows = toProducts(result.items);
  const artist = shared(result.items, ({ details }) => details.artist);
  const city = shared(result.items, ({ details }) => details.city.name);
  return (
    <Card
      result={result}
      title={artist}
      facts={[
        city,
        t("cards.results", { count: shows.length + (result.unpriced?.length ?? 0) }),
        shows[0] && t("offers.priceIs", { kind: "concert" }),
      ]}
    >
      <ShortList>
        {shows.map(({ offer, ...row }) => (
          <ProductRow key={row.number} row={row}>
            <div className="flex items-start gap-3">
              <DateStub day={dayOf(offer.start)} />
              <div className="min-w-0">
                <h4 className="font-medium text-[15px] leading-snug">{offer.title}</h4>
                <Fact icon={Clock} text={`${startDay(offer, locale)} ${clockOf(offer.start)}`} />
                <Fact icon={MapPin} text={`${offer.details.city.name} · ${offer.details.venue}`} />
              </div>
            </div>
          </ProductRow>
        ))}
      </ShortList>
    </Card>
  );
}
