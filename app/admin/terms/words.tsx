import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { allHaveDeposits, type Reach } from "@/lib/operator/desk/terms-rules";
import type { Locale } from "@/lib/platform/locale";
import { describeTerms, suitsCurrency, type Terms } from "@/lib/travel/catalogue/terms";

interface Props {
  terms: Terms;
  reach: Reach[];
  locale: Locale;
}

/**
 * The terms exactly as a traveller reads them: once for fares with no deposit of their own, and once for fares with
 * one.
 */
export function TermsWords({ terms, reach, locale }: Props): ReactNode {
  const t = useTranslations("desk.terms");
  const suited = reach.filter(({ currency }) => suitsCurrency(terms, currency));
  const [sum] = suited.flatMap(({ leastDeposit: amount, currency }) => (amount ? { amount, currency } : []));
  const say = (shown: Terms): ReactNode => <p lang={locale}>{describeTerms(shown, locale)}</p>;
  return (
    <div className="space-y-1.5 text-sm">
      {!allHaveDeposits(suited) && say(terms)}
      {sum && (
        <>
          <p className="text-muted text-xs">{t("ownDeposit")}</p>
          {say({ ...terms, deposit: { sum } })}
        </>
      )}
      {reach
        .filter((one) => !suited.includes(one))
        .map(({ currency, products }) => (
          <p key={currency} className="rounded-lg bg-caution-wash px-2.5 py-2 text-[13px] text-caution">
            {t("otherCurrency", { currency, count: products })}
          </p>
        ))}
    </div>
  );
}
