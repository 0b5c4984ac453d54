import { CalendarOff, Clock, Hourglass, House, MapPin, Ticket, Trees } from "lucide-react";
import { useFormatter, useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { rowsOf } from "@/lib/conversation/chat/screen";
import { formatMoney } from "@/lib/platform/money";
import { addDays, toClock } from "@/lib/platform/time";
import { formatDuration } from "@/lib/travel/catalogue/describe";
import type { SightOption } from "@/lib/travel/itinerary/problem";
import { ownLink } from "@/lib/travel/providers/vendors";
import type { StepResult } from "@/lib/travel/result";
import { Card } from "./card";
import { Converted } from "./converted";
import { MapLink } from "./map-link";
import { NumberedRow } from "./numbered-row";
import { Fact, Tags } from "./offers/fact";
import { HotelGrade } from "./offers/hotel-grade";
import { PhoneLink } from "./phone-link";
import { ShortList } from "./short-list";

const DAY_MINUTES = 24 * 60;
const A_SUNDAY = "2023-01-01";

export function SightCard({ result }: { result: StepResult<SightOption> }): ReactNode {
  const t = useTranslations("cards");
  return (
    <Card result={result} facts={[t("results", { count: result.items.length })]}>
      <ShortList>
        {rowsOf(result.items).map(({ number, items: [sight] }) => (
          <NumberedRow key={number} number={number} lead={sight.id}>
            <Sight sight={sight} />
          </NumberedRow>
        ))}
      </ShortList>
    </Card>
  );
}

function Sight({ sight }: { sight: SightOption }): ReactNode {
  const t = useTranslations("itinerary");
  const locale = useLocale();
  const format = useFormatter();
  const { name, price, opens, closes, closedOn = [], indoor, mapUrl, guide, unpriced } = sight;
  const page = ownLink(sight.source, guide?.url);
  const isListed = opens !== undefined && closes !== undefined;
  const hours =
    isListed &&
    (closes - opens >= DAY_MINUTES
      ? t("sight.allDay")
      : t("sight.hours", { opens: toClock(opens), closes: toClock(closes % DAY_MINUTES) }));
  const closed = closedOn.map((weekday) =>
    format.dateTime(new Date(addDays(A_SUNDAY, weekday)), { weekday: "long", timeZone: "UTC" }),
  );
  const lengths = [...new Set([sight.minutes, sight.longestMinutes])].map((length) => formatDuration(length, locale));
  return (
    <div className="flex gap-4">
      <div className="min-w-0 flex-1">
        <h4 className="font-medium text-[15px] leading-snug">
          {page ? (
            <a href={page} target="_blank" rel="noreferrer" className="hover:underline">
              {name}
            </a>
          ) : (
            name
          )}
        </h4>
        {guide?.about && <p className="wrap-anywhere mt-0.5 text-[13px] leading-snug">{guide.about}</p>}
        <HotelGrade rating={sight.rating} />
        <Fact icon={Clock} text={guide ? guide.hours : hours} />
        <Fact icon={Ticket} text={unpriced && guide?.price} />
        <Fact icon={CalendarOff} text={closed.length > 0 && t("sight.closedOn", { days: format.list(closed) })} />
        <Fact icon={Hourglass} text={!guide && t("sight.visit", { time: lengths.join("–") })} />
        <Fact
          icon={indoor ? House : Trees}
          text={indoor !== undefined && t(indoor ? "entry.indoor" : "entry.outdoor")}
        />
        <Fact icon={MapPin} text={sight.address} />
        <PhoneLink phone={sight.phone} />
        <Tags tags={[...sight.mustSee, ...sight.interests]} />
      </div>
      <div className="flex shrink-0 flex-col items-end gap-1">
        {unpriced ? (
          !guide?.price && <p className="text-muted text-xs">{t("entry.unpriced")}</p>
        ) : price.amount === 0 ? (
          <p className="font-semibold text-accent">{t("entry.free")}</p>
        ) : (
          <p className="text-muted text-xs">
            <span className="font-semibold text-base text-warm">{formatMoney(price, locale)}</span> {t("sight.each")}
            <Converted price={price} className="text-right" />
          </p>
        )}
        <MapLink url={mapUrl} title={name} />
      </div>
    </div>
  );
}
