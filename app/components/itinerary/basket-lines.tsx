import Link from "next/link";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Standing } from "@/lib/conversation/saved-trips/kept";
import { formatMoney } from "@/lib/platform/money";
import { clockOf, dayOf, formatDay } from "@/lib/platform/time";
import { titleOf } from "@/lib/travel/booking/row";
import { fareNameOf, startClock } from "@/lib/travel/catalogue/describe";
import { quote } from "@/lib/travel/catalogue/quote";
import type { Entry } from "@/lib/travel/itinerary/itinerary";
import { dayRange } from "../cards/offers/heading";
import { tripPath } from "../orders/orders";
import { SkillIcon } from "../ui/skill-icon";

const LINK = "inline-block font-medium text-accent leading-6 underline underline-offset-2";

interface Props {
  title: string;
  entries: Entry[];
  standings?: Standing[];
  /** Given for lines that are held one at a time, each with its own button. */
  onHold?: (entry: Entry) => void;
}

export function BasketLines({ title, entries, standings, onHold }: Props): ReactNode {
  if (entries.length === 0) return null;
  return (
    <div>
      <h3 className="mb-2 font-medium text-muted text-xs">{title}</h3>
      <ul aria-label={title} className="space-y-2.5">
        {entries.map((entry) => (
          <Line
            key={entry.ref}
            entry={entry}
            standing={standings?.find(({ ref }) => ref === entry.ref)}
            onHold={onHold}
          />
        ))}
      </ul>
    </div>
  );
}

function Line({ entry, standing, onHold }: Pick<Props, "onHold"> & { entry: Entry; standing?: Standing }): ReactNode {
  const t = useTranslations();
  const locale = useLocale();
  const { kind, offer, start, cost, count = 1, children, url } = entry;
  const now = standing?.state === "available" ? quote(standing.offer, { count, children }).total : cost;
  const isByTheDay = offer && (["hotel", "car", "insurance"].includes(kind) || !startClock(offer));
  const when = isByTheDay ? dayRange(offer, locale) : `${formatDay(dayOf(start), locale)} ${clockOf(start)}`;
  return (
    <li className="flex gap-3">
      <SkillIcon skill={kind} />
      <div className="min-w-0 flex-1 text-xs">
        <p className="font-medium text-sm leading-snug">{offer ? titleOf({ ...offer, seatName: "" }) : entry.title}</p>
        <p className="text-muted">
          {[when, offer && fareNameOf(offer), t("order.units", { kind, count })].filter(Boolean).join(" · ")}
          {entry.source === "sample" && (
            <span className="whitespace-nowrap text-caution"> · {t("itinerary.entry.sample")}</span>
          )}
        </p>
        {url && (
          <a href={url} target="_blank" rel="noreferrer" className={LINK}>
            {t("offers.buy")}
          </a>
        )}
        {onHold && standing?.state === "available" && (
          <button type="button" onClick={() => onHold(entry)} className={LINK}>
            {t("itinerary.book.holdOne")}
          </button>
        )}
        {standing?.state === "ordered" && (
          <Link href={tripPath(standing.orderId)} prefetch={false} className={LINK}>
            {t("itinerary.book.ordered", { reference: standing.reference })}
          </Link>
        )}
      </div>
      <p className="shrink-0 text-right font-medium">
        {standing?.state === "sold_out" || standing?.state === "too_late" ? (
          <span className="rounded-md bg-danger-wash px-1.5 py-0.5 text-danger text-xs">
            {t(`itinerary.book.${standing.state}`)}
          </span>
        ) : entry.assumed?.includes("show_price") ? (
          <span className="font-normal text-muted text-xs">{t("itinerary.entry.unpriced")}</span>
        ) : (
          formatMoney(now, locale)
        )}
        {now.amount !== cost.amount && (
          <span className="block text-caution text-xs">
            {t("itinerary.book.was", { price: formatMoney(cost, locale) })}
          </span>
        )}
      </p>
    </li>
  );
}
