import { MapPin, Users } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { OfferOf } from "@/lib/travel/catalogue/offer";
import type { StepResult } from "@/lib/travel/result";
import { Card } from "../card";
import { PhoneLink } from "../phone-link";
import { ShortList } from "../short-list";
import { Fact, Tags } from "./fact";
import { dayRange, shared } from "./heading";
import { HotelGrade } from "./hotel-grade";
import { ProductRow } from "./product-row";
import { ProductTitle } from "./product-title";
import { type Sort, sortProducts, toProducts } from "./products";
import { SortSwitch } from "./sort-switch";

export function HotelCard({ result }: { result: StepResult<OfferOf<"hotel">> }): ReactNode {
  const t = useTranslations("offers");
  const locale = useLocale();
  const [sort, setSort] = useState<Sort>("best");
  const { items } = result;
  const hotels = sortProducts(toProducts(items), sort, result.rates);
  const stay = shared(items, (offer) => dayRange(offer, locale));
  const nights = shared(items, ({ details }) => t("nights", { count: details.nights }));
  const sleeps = ({ details }: OfferOf<"hotel">): string =>
    details.isSleepsAssumed ? "" : t("sleeps", { count: details.sleeps });
  return (
    <Card
      result={result}
      title={shared(items, ({ details }) => details.city.name)}
      facts={[stay, nights, t("priceIs", { kind: "hotel" })]}
    >
      {hotels.length > 1 && (
        <div className="px-3.5 pb-3 sm:px-4">
          <SortSwitch sorts={["best", "price", "rating"]} value={sort} onChange={setSort} />
        </div>
      )}
      <ShortList>
        {hotels.map(({ offer, ...row }) => (
          <ProductRow key={row.number} row={row}>
            <ProductTitle offer={offer} among={items} />
            <HotelGrade stars={offer.details.stars} rating={offer.details.rating} />
            <Fact icon={MapPin} text={offer.details.address} />
            <Fact icon={Users} text={shared(row.items, sleeps)} />
            <PhoneLink phone={offer.details.phone} />
            <Tags tags={offer.details.amenities} />
          </ProductRow>
        ))}
      </ShortList>
    </Card>
  );
}
