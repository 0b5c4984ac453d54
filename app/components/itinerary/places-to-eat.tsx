import { Utensils } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { PlaceToEat } from "@/lib/travel/itinerary/itinerary";
import { ownLink } from "@/lib/travel/providers/vendors";
import { MapLink } from "../cards/map-link";
import { Source } from "../cards/source";

/** Places to eat near a day's stops. They credit their own source, since nothing else in the trip may come from it. */
export function PlacesToEat({ places }: { places: PlaceToEat[] | undefined }): ReactNode {
  const t = useTranslations("itinerary.eat");
  if (!places) return null;
  return (
    <div className="mt-4 break-inside-avoid rounded-xl border bg-wash/60 px-3 py-2.5">
      <p className="flex items-center gap-1.5 font-medium text-[13px]">
        <Utensils className="size-3.5 text-muted" />
        {t("title")}
      </p>
      <ul aria-label={t("title")}>
        {places.map(({ name, near, km, about, hours, price, source, url, mapUrl }) => {
          const link = ownLink(source, url);
          return (
            <li key={name} className="wrap-anywhere mt-2">
              <div className="flex items-center justify-between gap-2 font-medium text-sm">
                {link ? (
                  <a href={link} target="_blank" rel="noreferrer" className="leading-6 hover:underline">
                    {name}
                  </a>
                ) : (
                  name
                )}
                <span className="-mr-1.5 shrink-0 font-normal">
                  <MapLink url={mapUrl} title={name} />
                </span>
              </div>
              {about && <p className="text-[13px] leading-snug">{about}</p>}
              <p className="text-muted text-xs leading-5">
                {[t("near", { km, near }), hours, price].filter(Boolean).join(" · ")}
              </p>
            </li>
          );
        })}
      </ul>
      <p className="mt-2 flex flex-wrap gap-x-4 text-muted text-xs">
        {[...new Set(places.map(({ source }) => source))].map((id) =>
          id === "sample" ? <span key={id}>{t("sample")}</span> : <Source key={id} id={id} />,
        )}
      </p>
    </div>
  );
}
