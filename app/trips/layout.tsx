import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Shell } from "../components/shell/shell";
import { Messages } from "../i18n/provider";
import { pageTitle } from "../storefront";

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations();
  return { title: await pageTitle(t("trips.title")) };
}

export default function TripsLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <Shell>
      <div className="relative overflow-y-auto print:overflow-visible">
        <div className="column py-6 sm:py-10 print:p-0">
          <Messages also="itinerary">{children}</Messages>
        </div>
      </div>
    </Shell>
  );
}
