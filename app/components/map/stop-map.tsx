import { ChevronDown, Map as MapIcon } from "lucide-react";
import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { MapProps } from "./open-map";

const OpenMap = dynamic(() => import("./open-map").then((module) => module.OpenMap), { ssr: false });

/** A button that opens a map of numbered stops. Until then no library is loaded, and no tile. */
export function StopMap({ className = "", ...map }: MapProps & { className?: string }): ReactNode {
  const t = useTranslations("map");
  const [isOpen, setOpen] = useState(false);
  if (map.stops.length === 0) return null;
  return (
    <div className={`print:hidden ${className}`}>
      <button
        type="button"
        aria-expanded={isOpen}
        aria-label={t("openOf", { title: map.title })}
        onClick={() => setOpen(!isOpen)}
        className="group/map flex h-8 items-center gap-1.5 rounded-full border px-3 text-[13px] transition-colors hover:border-edge"
      >
        <MapIcon className="size-3.5 text-accent" />
        {t("open")}
        <ChevronDown className="size-3.5 text-muted transition-transform group-aria-expanded/map:rotate-180" />
      </button>
      {isOpen && <OpenMap {...map} />}
    </div>
  );
}
