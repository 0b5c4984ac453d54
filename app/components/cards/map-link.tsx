import { MapPinned } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";

export const QUIET_ACTION =
  "inline-flex h-6 items-center gap-1 rounded-md px-1.5 text-muted text-xs transition-colors hover:bg-hover hover:text-ink disabled:opacity-50 print:hidden";

export function MapLink({ url, title }: { url: string | undefined; title: string }): ReactNode {
  const t = useTranslations("itinerary.entry");
  if (!url) return null;
  return (
    <a href={url} target="_blank" rel="noreferrer" aria-label={t("mapOf", { title })} className={QUIET_ACTION}>
      <MapPinned className="size-3.5" />
      {t("map")}
    </a>
  );
}
