import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Day, formatDay } from "@/lib/platform/time";
import { describeTerms, termsOf } from "@/lib/travel/catalogue/terms";
import type { ProductPage } from "@/lib/travel/storefront/product-page";
import { PhoneLink } from "../components/cards/phone-link";

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  if (!children) return null;
  return (
    <section className="px-1">
      <h2 className="font-semibold font-serif text-xl">{title}</h2>
      <div className="mt-2 whitespace-pre-line text-[15px] leading-relaxed">{children}</div>
    </section>
  );
}

function Labels({ labels }: { labels: string[] }): ReactNode {
  return (
    <ul className="flex flex-wrap gap-1.5">
      {[...new Set(labels)].map((label) => (
        <li key={label} className="rounded-lg border px-2 py-0.5 text-sm">
          {label}
        </li>
      ))}
    </ul>
  );
}

/** All that the seller says of a product, and the terms that a hold on the chosen day would have. */
export function Particulars({ lead, offers, date, today }: ProductPage & { today: Day }): ReactNode {
  const t = useTranslations();
  const locale = useLocale();
  const fares = offers.length > 0 ? offers : [lead];
  const terms = fares.map((fare) => describeTerms(termsOf(fare), locale));
  const byFare = new Set(terms).size > 1 ? fares.map(({ seatName }, at) => `${seatName}: ${terms[at]}`) : terms;
  return (
    <>
      {lead.kind === "tour" ? (
        <>
          <Part title={t("store.highlights")}>
            {lead.details.tags.length > 0 && <Labels labels={lead.details.tags} />}
          </Part>
          <Part title={t("offers.tour.route")}>{lead.details.route}</Part>
          <Part title={t("store.programme")}>
            {!!lead.details.programme?.length && (
              <ol className="space-y-2.5">
                {lead.details.programme.map(({ day, text }, at) => (
                  <li key={at} className="flex items-baseline gap-3">
                    <span className="min-w-14 shrink-0 rounded-md bg-accent-wash px-1.5 text-center font-medium text-accent text-sm leading-6">
                      {t("offers.tour.day", { day })}
                    </span>
                    <span className="min-w-0">{text}</span>
                  </li>
                ))}
              </ol>
            )}
          </Part>
          <Part title={t("offers.tour.meeting")}>
            {[lead.details.meetingTime ?? lead.details.startTime, lead.details.meeting].filter(Boolean).join(" ")}
          </Part>
          <Part title={t("offers.tour.included")}>{lead.details.included}</Part>
          <Part title={t("offers.tour.excluded")}>{lead.details.excluded}</Part>
        </>
      ) : (
        <>
          <Part title={t("store.amenities")}>
            {lead.details.amenities.length > 0 && <Labels labels={lead.details.amenities} />}
          </Part>
          <Part title={t("store.where")}>
            {(lead.details.address || lead.details.phone) && (
              <>
                <p>{lead.details.address}</p>
                <PhoneLink phone={lead.details.phone} />
              </>
            )}
          </Part>
        </>
      )}
      {date && (
        <Part title={t("store.terms")}>
          {[...new Set(byFare)].join("\n")}
          <p className="mt-1 text-muted text-xs">{t("store.termsFor", { day: formatDay(date, locale, today) })}</p>
        </Part>
      )}
    </>
  );
}
