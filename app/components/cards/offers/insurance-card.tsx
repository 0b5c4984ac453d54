import { Building2 } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { formatMoney, type Money } from "@/lib/platform/money";
import type { OfferOf } from "@/lib/travel/catalogue/offer";
import type { StepResult } from "@/lib/travel/result";
import { Card } from "../card";
import { ShortList } from "../short-list";
import { Fact } from "./fact";
import { dayRange, shared } from "./heading";
import { ProductRow } from "./product-row";
import { toProducts } from "./products";

export function InsuranceCard({ result }: { result: StepResult<OfferOf<"insurance">> }): ReactNode {
  const t = useTranslations("offers");
  const locale = useLocale();
  const { items } = result;
  const period = shared(items, (offer) => dayRange(offer, locale));
  const days = shared(items, ({ details }) => t("days", { count: details.days }));
  return (
    <Card result={result} facts={[period, days, t("priceIs", { kind: "insurance" })]}>
      <ShortList>
        {toProducts(items).map(({ offer, ...row }) => (
          <ProductRow key={row.number} row={row}>
            <h4 className="font-medium text-[15px] leading-snug">{offer.title}</h4>
            <Fact icon={Building2} text={offer.details.insurer} />
            {/* Plans of one product differ in what they cover. */}
            {row.items.map(({ id, seatName, details }) => (
              <div key={id}>
                <p className="mt-1.5 text-[13px] leading-relaxed">
                  {row.items.length > 1 && <span className="mr-2 font-semibold">{seatName}</span>}
                  {details.summary}
                </p>
                <Cover cover={details.cover} />
              </div>
            ))}
          </ProductRow>
        ))}
      </ShortList>
    </Card>
  );
}

/** What an insurance plan pays for, and up to how much. */
function Cover({ cover }: { cover: { name: string; limit: Money }[] }): ReactNode {
  const locale = useLocale();
  return (
    <dl className="mt-1.5 grid @lg:grid-cols-2 gap-x-6 text-xs">
      {cover.map(({ name, limit }) => (
        <div key={name} className="flex justify-between gap-3 border-b border-dotted py-1">
          <dt className="text-muted">{name}</dt>
          <dd className="font-medium">{formatMoney(limit, locale)}</dd>
        </div>
      ))}
    </dl>
  );
}
