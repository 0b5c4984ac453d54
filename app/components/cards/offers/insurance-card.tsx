import { Building2 } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { OfferOf } from "@/lib/travel/catalogue/offer";
import type { StepResult } from "@/lib/travel/result";
import { Card } from "../card";
import { ShortList } from "../short-list";
import { Cover } from "./cover";
import { Fact } from "./fact";
import { dayRange, shared } from "./heading";
import { ProductRow } from "./product-row";

export function InsuranceCard({ result }: { result: StepResult<OfferOf<"insurance">> }): ReactNode {
  const t = useTranslations("offers");
  const locale = useLocale();
  const { items } = result;
  const period = shared(items, (offer) => dayRange(offer, locale));
  const days = shared(items, ({ details }) => t("days", { count: details.days }));
  return (
    <Card result={result} facts={[period, days]}>
      <ShortList>
        {/* Each plan has a row of its own, since plans of one product differ in what they cover. */}
        {items.map((offer, index) => (
          <ProductRow key={offer.id} fares={[{ number: index + 1, offer }]}>
            <h4 className="font-medium text-[15px] leading-snug">{offer.title}</h4>
            <Fact icon={Building2} text={offer.details.insurer} />
            <p className="mt-1.5 text-[13px] leading-relaxed">{offer.details.summary}</p>
            <Cover cover={offer.details.cover} />
          </ProductRow>
        ))}
      </ShortList>
    </Card>
  );
}
