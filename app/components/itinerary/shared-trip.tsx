"use client";

import { CalendarArrowDown, Printer } from "lucide-react";
import Link from "next/link";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { PricedTrip } from "@/lib/conversation/saved-trips/kept";
import { Brand } from "../shell/brand";
import { Button, buttonStyle } from "../ui/button";
import { Sheet } from "./sheet";

/** What a share link opens. It has none of the app's frame, since its reader may never have been here. */
export function SharedTrip({ token, ...shared }: PricedTrip & { token: string }): ReactNode {
  const t = useTranslations("itinerary");
  const locale = useLocale();
  return (
    <div className="column pb-10 print:p-0">
      <header className="flex h-16 items-center justify-between print:hidden">
        <Brand />
        <Link href="/" prefetch={false} className={buttonStyle("primary")}>
          {t("share.planOwn")}
        </Link>
      </header>
      <main>
        <Sheet {...shared}>
          <div className="flex flex-wrap items-center gap-2">
            <p className="grow @lg:basis-auto basis-full text-[13px] text-muted">{t("share.readOnly")}</p>
            <a href={`/shared/${token}/calendar.ics?locale=${locale}`} download className={buttonStyle("plain")}>
              <CalendarArrowDown />
              {t("keep.calendar")}
            </a>
            <Button onClick={() => window.print()}>
              <Printer />
              {t("keep.print")}
            </Button>
          </div>
        </Sheet>
      </main>
    </div>
  );
}
