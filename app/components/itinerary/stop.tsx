import { ExternalLink, Heart, X } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { sourcesOf } from "@/lib/conversation/saved-trips/kept";
import { formatMoney } from "@/lib/platform/money";
import { clockOf, dayOf, daysBetween, formatDay } from "@/lib/platform/time";
import { fareNameOf, formatDuration } from "@/lib/travel/catalogue/describe";
import { type Entry, type Itinerary, unpricedIn } from "@/lib/travel/itinerary/itinerary";
import { ASSUMPTIONS } from "@/lib/travel/itinerary/wording";
import { MapLink, QUIET_ACTION } from "../cards/map-link";
import { PhoneLink } from "../cards/phone-link";
import { DayShift } from "../cards/timetable/day-shift";
import { minutesOf } from "./facts";

const TAG = "mr-0.5 inline-flex items-center gap-1 rounded-md px-1.5 text-[11px] leading-4.5";

interface Props {
  entry: Entry;
  trip: Itinerary;
  onDrop?: (entry: Entry) => void;
}

/** A journey, a stay or a visit on the timeline. */
export function Stop({ entry, trip, onDrop }: Props): ReactNode {
  const t = useTranslations("itinerary.entry");
  const offers = useTranslations("offers");
  const locale = useLocale();
  const { offer, cost, indoor, url, own, rough = [], matches = [], assumed = [] } = entry;
  const title = offer?.title ?? entry.title;
  const isConverted = offer && offer.price.currency !== cost.currency;
  // Mark a sample entry only among real ones. If the whole trip is sample data, the banner says so once.
  const isOddSample = entry.source === "sample" && sourcesOf(trip).length > 1;
  return (
    <>
      <p className="flex items-baseline justify-between gap-3 pt-1.25">
        <span className="min-w-0 font-medium text-[15px] leading-snug">{title}</span>
        <span className={`shrink-0 text-[13px] ${cost.amount > 0 ? "font-medium" : "text-muted"}`}>
          {isConverted && "≈ "}
          {cost.amount > 0
            ? formatMoney(cost, locale)
            : t(own ? "notInTotal" : unpricedIn([entry]).length > 0 ? "unpriced" : "free")}
        </span>
      </p>
      <div className="mt-0.5 flex flex-wrap items-center gap-x-1 gap-y-0.5">
        <Particulars entry={entry} />
        <PhoneLink phone={entry.phone} className="mx-1 text-xs" />
        {isOddSample && <span className={`${TAG} bg-caution-wash text-caution`}>{t("sample")}</span>}
        {own && <span className={`${TAG} bg-caution-wash text-caution`}>{t("own")}</span>}
        {rough.map((one) => (
          <span key={one} className={`${TAG} bg-caution-wash text-caution`}>
            {t("rough", { what: one })}
          </span>
        ))}
        {matches.map((wish) => (
          <span key={wish} className={`${TAG} bg-accent-wash text-accent`}>
            <Heart className="size-3" />
            {wish}
          </span>
        ))}
        {indoor && <span className={`${TAG} border text-muted`}>{t("indoor")}</span>}
        {assumed.length > 0 && (
          <span
            title={assumed.map((one) => ASSUMPTIONS[one][locale]).join("\n")}
            className={`${TAG} border border-edge border-dashed text-muted`}
          >
            {t("estimated")}
          </span>
        )}
        <span className="-mr-1.5 ml-auto flex empty:hidden">
          {url && (
            <a href={url} target="_blank" rel="noreferrer" className={QUIET_ACTION}>
              <ExternalLink className="size-3.5" />
              {offers("buy")}
            </a>
          )}
          <MapLink url={entry.mapUrl} title={title} />
          {onDrop && (
            <button
              type="button"
              aria-label={t("dropOf", { title })}
              onClick={() => onDrop(entry)}
              className={QUIET_ACTION}
            >
              <X className="size-3.5" />
              {t("drop")}
            </button>
          )}
        </span>{" "}
      </div>
    </>
  );
}

function Particulars({ entry }: { entry: Entry }): ReactNode {
  const t = useTranslations();
  const locale = useLocale();
  const { kind, offer, count, start, end, address } = entry;
  const isJourney = kind === "train" || kind === "flight";
  const isByTheDay = kind === "hotel" || kind === "car" || kind === "insurance";
  const facts = [
    isJourney && offer && !offer.title.includes(offer.code) && offer.code,
    offer && count && [fareNameOf(offer), t("order.units", { kind, count })].filter(Boolean).join(" × "),
    entry.nights && t("offers.nights", { count: entry.nights }),
    offer?.kind === "hotel" && offer.details.stars && t("offers.stars", { count: offer.details.stars }),
    (offer?.kind === "car" || offer?.kind === "insurance") && t("offers.days", { count: offer.details.days }),
    kind === "car" && t("itinerary.entry.giveBack", { time: `${formatDay(dayOf(end), locale)} ${clockOf(end)}` }),
    !isByTheDay && formatDuration(minutesOf(entry), locale),
    isJourney
      ? t("itinerary.entry.arrives", { time: clockOf(end) })
      : address || (offer?.kind === "concert" && offer.details.venue),
  ];
  // Each fact is its own flex item, so that a line breaks between facts and not inside one.
  return facts.filter(Boolean).map((fact, index, all) => (
    <span key={index} className="text-muted text-xs leading-5">
      {fact}
      {index < all.length - 1 ? " ·" : isJourney && <DayShift days={daysBetween(dayOf(start), dayOf(end))} />}
    </span>
  ));
}
