import Link from "next/link";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { formatMoney } from "@/lib/platform/money";
import { type Day, formatDay } from "@/lib/platform/time";
import { photoPath } from "@/lib/travel/photos/photo";
import { hasPages, productPath } from "@/lib/travel/storefront/paths";
import type { Shelved } from "@/lib/travel/storefront/shelves";
import { SendButton } from "../chat/home";
import { iconOf } from "../ui/skill-icon";
import { searchFor } from "./suggestions";

const CARD =
  "flex size-full overflow-hidden rounded-2xl border bg-card text-left transition hover:border-edge hover:shadow-card sm:group-data-many/shelf:flex-col";
const COLUMNS = ["", "", "sm:grid-cols-2"];

/** Cards for the shop's products. A tour's or hotel's opens its page, and any other searches in the chat. */
export function ShelfCards({ items, today }: { items: Shelved[]; today: Day }): ReactNode {
  const locale = useLocale();
  return (
    <ul
      data-many={items.length > 2 || undefined}
      className={`group/shelf grid grid-cols-1 gap-3 ${COLUMNS[items.length] ?? "sm:grid-cols-3"}`}
    >
      {items.map((item) => {
        const { kind, code } = item.offer;
        const face = <Face {...item} today={today} />;
        return (
          <li key={code}>
            {hasPages(kind) ? (
              <Link href={productPath({ kind, code })} prefetch={false} className={CARD}>
                {face}
              </Link>
            ) : (
              <SendButton message={searchFor(item.offer, today, locale)} className={CARD}>
                {face}
              </SendButton>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function Face({ offer, cover, next, from, today }: Shelved & { today: Day }): ReactNode {
  const t = useTranslations();
  const locale = useLocale();
  const { kind, title, code, details } = offer;
  const Icon = iconOf(kind);
  const facts = [
    "city" in details && details.city.name,
    "from" in details && code,
    offer.kind === "tour" && t("offers.days", { count: offer.details.days }),
  ];
  return (
    <>
      <span className="relative grid w-28 shrink-0 place-items-center bg-accent-wash text-accent sm:aspect-3/2 sm:w-2/5 sm:max-w-56 sm:group-data-many/shelf:w-full sm:group-data-many/shelf:max-w-none">
        {cover ? (
          <img
            src={photoPath(cover.id, "small")}
            alt=""
            loading="lazy"
            className="absolute inset-0 size-full object-cover"
          />
        ) : (
          <Icon className="size-8!" />
        )}
      </span>
      <span className="flex min-w-0 flex-1 flex-col gap-0.5 p-3 sm:px-4">
        <span className="line-clamp-2 font-medium leading-snug">{title}</span>
        <span className="text-muted text-xs">{facts.filter(Boolean).join(" · ")}</span>
        <span className="text-muted text-xs">
          {next ? t("store.next", { kind, day: formatDay(next, locale, today) }) : t("offers.soldOut")}
        </span>
        {from && (
          <span className="mt-auto pt-1 text-muted text-xs">
            <FromPrice kind={kind} price={formatMoney(from, locale)} />
          </span>
        )}
      </span>
    </>
  );
}

export function FromPrice({ kind, price }: { kind: string; price: string }): ReactNode {
  const t = useTranslations("store");
  return t.rich("from", { kind, price, b: (words) => <b className="font-semibold text-lg text-warm">{words}</b> });
}
