import { useLocale, useTranslations } from "next-intl";
import { createContext, type ReactNode, use } from "react";
import type { ChatParts } from "@/lib/conversation/chat/message";
import { approximately, sumsIn } from "@/lib/platform/exchange";
import { formatMoney, type Money } from "@/lib/platform/money";
import { formatDay } from "@/lib/platform/time";

/** The traveller's currency, as the conversation last gave it. */
export const CurrencyContext = createContext<ChatParts["currency"] | undefined>(undefined);

/** A price in the traveller's currency, if that is another and has a rate. */
export function Converted({ price, className = "" }: { price: Money; className?: string }): ReactNode {
  const [own, locale] = [use(CurrencyContext), useLocale()];
  const sum = own && approximately(price, own.currency, own.rates);
  return (
    sum && <span className={`block font-normal text-[11px] text-muted ${className}`}>≈ {formatMoney(sum, locale)}</span>
  );
}

/** Dates the conversions of the prices in `of`, and says which currency is charged. */
export function RateNote({ of, className }: { of: unknown; className?: string }): ReactNode {
  const t = useTranslations("cards");
  const [own, locale] = [use(CurrencyContext), useLocale()];
  const sold = own?.rates && sumsIn(of).find((price) => approximately(price, own.currency, own.rates));
  return (
    sold &&
    own?.rates && (
      <span className={className}>
        {t("converted", { day: formatDay(own.rates.date, locale), currency: sold.currency })}
      </span>
    )
  );
}
