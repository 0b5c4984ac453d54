import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { formatMoney } from "@/lib/platform/money";
import type { OrderLine } from "@/lib/travel/booking/order";
import { CATEGORY_NAMES } from "@/lib/travel/catalogue/describe";
import type { Offer } from "@/lib/travel/catalogue/offer";

type Priced = Pick<OrderLine, "category" | "price" | "name"> & { age?: number | null };

export interface LabelledLine {
  label: string;
  price: OrderLine["price"];
  /** The traveller's name. */
  who?: string;
  /**
   * Set on a canceled line. Only a line that was canceled alone is labelled so, since a canceled order has its own
   * badge.
   */
  ended?: "alone" | "withOrder";
}

/** Gives what a line is for: "Adult", "Child, 5 years", "Room" or an extra's name. */
export function useLineLabel(): (line: Priced, kind: Offer["kind"]) => string {
  const t = useTranslations();
  const locale = useLocale();
  return ({ category, age, name }, kind) => {
    const label = name ?? (category === "unit" ? t("order.lines.unit", { kind }) : CATEGORY_NAMES[category][locale]);
    return typeof age === "number" ? t("order.lines.aged", { label, age: t("plan.party.age", { age }) }) : label;
  };
}

/** What each person, room or extra costs. Lines that would read the same are shown once, with their number. */
export function PriceLines({ lines }: { lines: LabelledLine[] }): ReactNode {
  const t = useTranslations("order.lines");
  const locale = useLocale();
  const alike = new Map<string, LabelledLine & { count: number }>();
  for (const line of lines) {
    const key = JSON.stringify(line);
    alike.set(key, { ...line, count: (alike.get(key)?.count ?? 0) + 1 });
  }
  return (
    <ul aria-label={t("title")} className="space-y-1 text-[13px]">
      {[...alike].map(([key, { label, who, price, ended, count }]) => (
        <li key={key} className={`flex items-baseline justify-between gap-3 ${ended ? "text-muted" : ""}`}>
          <span className="min-w-0">
            {label} {who && <span className="ml-1 text-muted">{who}</span>}{" "}
            {ended === "alone" && (
              <span className="ml-1 whitespace-nowrap rounded-md border border-edge px-1.5 text-[11px]">
                {t("canceled")}
              </span>
            )}
          </span>
          <span className={`whitespace-nowrap ${ended ? "line-through" : ""}`}>
            {formatMoney(price, locale)}
            {count > 1 && ` × ${count}`}
          </span>
        </li>
      ))}
    </ul>
  );
}
