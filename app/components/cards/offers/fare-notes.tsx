// What a fare's price leaves unsaid: what the whole party pays, what children do, and how a stay's nights differ.
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { formatMoney, type Money } from "@/lib/platform/money";
import { DEFAULT_AGES } from "@/lib/travel/catalogue/ages";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { partyFor, quote } from "@/lib/travel/catalogue/quote";
import { usePeople } from "./party";

/** What the whole party pays. Shows nothing when that is the same as `shown`, the price beside it. */
export function PartyTotal({ offer, shown }: { offer: Offer; shown: Money }): ReactNode {
  const t = useTranslations("offers");
  const locale = useLocale();
  const party = partyFor(offer, usePeople());
  const { total, needsAges } = quote(offer, party);
  if (party.count === 1 && total.amount === shown.amount) return null;
  const price = formatMoney(total, locale);
  return t("total", { kind: offer.kind, count: party.count, price: needsAges ? t("about", { price }) : price });
}

export function ChildPrices({ offer: { childPrice, infantPrice, ages = DEFAULT_AGES } }: { offer: Offer }): ReactNode {
  const t = useTranslations("offers");
  const locale = useLocale();
  const { childFrom, adultFrom } = ages;
  const bands = [
    { from: infantPrice ? childFrom : 0, below: adultFrom, price: childPrice },
    { from: 0, below: childFrom, price: infantPrice },
  ];
  return bands.map(
    ({ from, below, price }, at) =>
      price &&
      from < below && (
        <span key={at} className="inline-block">
          {from > 0 ? t("ages", { from, to: below - 1 }) : t("under", { age: below })}{" "}
          {price.amount > 0 ? formatMoney(price, locale) : t("free")}
        </span>
      ),
  );
}

/** The price of each night or day in order, as "¥380×2 + ¥880". */
export function Rates({ offer: { kind, rates } }: { offer: Offer }): ReactNode {
  const t = useTranslations("offers");
  const locale = useLocale();
  if (!rates) return null;
  const runs: { price: string; count: number }[] = [];
  for (const rate of rates) {
    const [price, last] = [formatMoney(rate, locale), runs.at(-1)];
    if (last?.price === price) last.count++;
    else runs.push({ price, count: 1 });
  }
  const sum = runs.map(({ price, count }) => (count > 1 ? `${price}×${count}` : price)).join(" + ");
  return <span>{t("rates", { kind, rates: sum })}</span>;
}
