import { Store, Users } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { OfferOf } from "@/lib/travel/catalogue/offer";
import type { StepResult } from "@/lib/travel/result";
import { Card } from "../card";
import { ShortList } from "../short-list";
import { Fact, Tags } from "./fact";
import { dayRange, shared } from "./heading";
import { ProductRow } from "./product-row";
import { toProducts } from "./products";

export function CarCard({ result }: { result: StepResult<OfferOf<"car">> }): ReactNode {
  const t = useTranslations("offers");
  const locale = useLocale();
  const { items } = result;
  const period = shared(items, (offer) => dayRange(offer, locale));
  const days = shared(items, ({ details }) => t("days", { count: details.days }));
  return (
    <Card
      result={result}
      title={shared(items, ({ details }) => details.city.name)}
      facts={[period, days, t("priceIs", { kind: "car" })]}
    >
      <ShortList>
        {toProducts(items).map(({ offer: { title, details }, ...row }) => (
          <ProductRow key={row.number} row={row}>
            <h4 className="font-medium text-[15px] leading-snug">{title}</h4>
            <Fact icon={Users} text={details.seats !== undefined && t("seats", { count: details.seats })} />
            <Fact icon={Store} text={details.company} />
            <Tags tags={details.features} />
          </ProductRow>
        ))}
      </ShortList>
    </Card>
  );
}
