import { useFormatter, useNow, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { minutes } from "@/lib/platform/time";
import { vendorOf } from "@/lib/travel/providers/vendors";

const LINK = { target: "_blank", rel: "noreferrer", className: "underline underline-offset-2 hover:text-ink" };
const WEATHER_CREDITS = { "open-meteo": "openMeteo", qweather: "qweather" } as const;

/** A source's credit, with the link that its terms ask for. */
export function Source({ id }: { id: string }): ReactNode {
  const t = useTranslations("cards");
  if (id === "sample") return <span>{t("sampleNote")}</span>;
  if (id === "operator") return <span>{t("operator")}</span>;
  const vendor = vendorOf(id);
  if (!vendor) return <span>{t("provider", { name: id })}</span>;
  if (vendor.licence) {
    return (
      <span>
        <a href={vendor.home} {...LINK}>
          {t("excerpted", { name: vendor.name })}
        </a>
        {" · "}
        <a href={vendor.licence.url} {...LINK}>
          {vendor.licence.name}
        </a>
      </span>
    );
  }
  return (
    <a href={vendor.home} {...LINK}>
      {id === "open-meteo" || id === "qweather" ? t(WEATHER_CREDITS[id]) : t("provider", { name: vendor.name })}
    </a>
  );
}

export function Age({ asOf }: { asOf: string }): ReactNode {
  const t = useTranslations("cards");
  const format = useFormatter();
  const now = useNow({ updateInterval: minutes(1) });
  const then = new Date(asOf);
  const isFresh = now.getTime() - then.getTime() < minutes(1);
  return (
    <time dateTime={asOf} className="ml-auto">
      {isFresh ? t("fresh") : t("age", { age: format.relativeTime(then, now) })}
    </time>
  );
}
