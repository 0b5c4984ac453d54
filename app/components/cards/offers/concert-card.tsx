import { Clock, MapPin } from "lucide-react";
import { useFormatter, useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { isOffer, rowsOf } from "@/lib/conversation/chat/screen";
import type { Day } from "@/lib/platform/time";
import { clockOf, dayOf } from "@/lib/platform/time";
import type { OfferOf } from "@/lib/travel/catalogue/offer";
import { isUnpricedShow, showsAmongItems, type UnpricedShow } from "@/lib/travel/catalogue/unpriced-show";
import { ownLink } from "@/lib/travel/providers/vendors";
import type { StepResult } from "@/lib/travel/result";
import { Card } from "../card";
import { NumberedRow } from "../numbered-row";
import { ShortList } from "../short-list";
import { SellerLink } from "./book-button";
import { Fact } from "./fact";
import { shared, startDay } from "./heading";
import { ProductRow } from "./product-row";

type Show = OfferOf<"concert"> | UnpricedShow;

export function ConcertCard({ result: given }: { result: StepResult<Show> }): ReactNode {
  const t = useTranslations();
  const result = showsAmongItems(given);
  const rows = rowsOf(result.items);
  const artist = shared(result.items, ({ details }) => details.artist);
  const city = shared(result.items, ({ details }) => details.city.name);
  return (
    <Card
      result={result}
      title={artist}
      facts={[
        city,
        t("cards.results", { count: rows.length + (result.unpriced?.length ?? 0) }),
        result.items.some(isOffer) ? t("offers.priceIs", { kind: "concert" }) : undefined,
      ]}
    >
      <ShortList>
        {rows.map(({ number, items: [show, ...fares] }) =>
          isUnpricedShow(show) ? (
            <NumberedRow key={number} number={number} lead={show.id} aside={<NoPrice show={show} />}>
              <Particulars show={show} />
            </NumberedRow>
          ) : (
            <ProductRow key={number} row={{ number, items: [show, ...fares.filter((fare) => "price" in fare)] }}>
              <Particulars show={show} />
            </ProductRow>
          ),
        )}
      </ShortList>
    </Card>
  );
}

function Particulars({ show }: { show: Show }): ReactNode {
  const { city, venue } = show.details;
  return (
    <div className="flex items-start gap-3">
      <DateStub day={dayOf(show.start)} />
      <div className="min-w-0">
        <h4 className="font-medium text-[15px] leading-snug">{show.title}</h4>
        <Fact icon={Clock} text={`${startDay(show, useLocale())} ${clockOf(show.start)}`} />
        <Fact icon={MapPin} text={[city.name, venue].filter(Boolean).join(" · ")} />
      </div>
    </div>
  );
}

function NoPrice({ show }: { show: UnpricedShow }): ReactNode {
  const t = useTranslations("offers");
  return (
    <p className="flex @2xl:w-40 flex-wrap items-center justify-between gap-x-3 rounded-[10px] bg-wash px-2.5 py-1.5 text-xs">
      <span className="text-muted">{t("unpriced")}</span>
      <SellerLink href={ownLink(show.source, show.url)}>{t("seePrices")}</SellerLink>
    </p>
  );
}

/** The date, drawn as a calendar leaf. Screen readers skip it, since the date is also in words beside it. */
function DateStub({ day }: { day: Day }): ReactNode {
  const format = useFormatter();
  const date = new Date(day);
  return (
    <div aria-hidden="true" className="w-12 shrink-0 overflow-hidden rounded-lg border text-center">
      <div className="bg-accent font-medium text-[11px] text-on-accent leading-5">
        {format.dateTime(date, { month: "short", timeZone: "UTC" })}
      </div>
      <div className="font-semibold text-xl leading-8">{date.getUTCDate()}</div>
    </div>
  );
}
