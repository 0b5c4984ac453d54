import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { StepResult } from "@/lib/travel/result";
import { Button } from "../../ui/button";
import { Card } from "../card";
import { shared, startDay } from "../offers/heading";
import { ProductRow } from "../offers/product-row";
import { type Sort, sortProducts, toProducts } from "../offers/products";
import { SortSwitch } from "../offers/sort-switch";
import { ShortList } from "../short-list";
import { FilterBar } from "./filter-bar";
import { type Journey, NO_FILTERS, passes } from "./filters";
import { Leg } from "./leg";

export function TimetableCard({ result }: { result: StepResult<Journey> }): ReactNode {
  const t = useTranslations("timetable");
  const priceIs = useTranslations("offers")("priceIs", { kind: result.skill });
  const locale = useLocale();
  const [sort, setSort] = useState<Sort>("best");
  const [filters, setFilters] = useState(NO_FILTERS);
  const { items } = result;
  const count = toProducts(items).length;
  const kept = toProducts(items, (offer) => passes(offer, filters));
  const route = shared(items, ({ details: { from, to } }) => `${from.city.name} → ${to.city.name}`);
  const facts = [
    shared(items, (offer) => startDay(offer, locale)),
    shared(items, ({ kind }) => t(kind, { count })),
    priceIs,
  ];
  return (
    <Card result={result} title={route} facts={facts}>
      {count > 1 && (
        <div className="flex flex-wrap justify-between gap-y-2 px-3.5 pb-3 sm:px-4">
          <SortSwitch sorts={["best", "departure", "duration", "price"]} value={sort} onChange={setSort} />
          <FilterBar items={items} filters={filters} onChange={setFilters} />
        </div>
      )}
      {kept.length > 0 ? (
        <ShortList>
          {sortProducts(kept, sort, result.rates).map(({ offer, ...row }) => (
            <ProductRow key={row.number} row={row}>
              <Leg offer={offer} />
            </ProductRow>
          ))}
        </ShortList>
      ) : (
        <div className="space-y-3 border-t p-6 text-center">
          <p className="text-muted text-sm">{t("none")}</p>
          <Button onClick={() => setFilters(NO_FILTERS)}>{t("clear")}</Button>
        </div>
      )}
    </Card>
  );
}
