import type { Metadata } from "next";
import { headers } from "next/headers";
import { notFound } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { isAppError } from "@/lib/platform/errors";
import { getRuntime } from "@/lib/runtime";
import { SharedTrip } from "../../components/itinerary/shared-trip";
import { DeadEnd } from "../../components/ui/dead-end";
import { Messages } from "../../i18n/provider";
import { pageTitle } from "../../storefront";
import { openShared } from "./open";

/** The address is the secret, so no search engine may keep it and no link may pass it on. */
export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations();
  const title = await pageTitle(t("itinerary.share.readOnly"));
  return { title, robots: { index: false }, referrer: "no-referrer" };
}

export default async function SharedPage({ params }: { params: Promise<{ token: string }> }): Promise<ReactNode> {
  const sent = await headers();
  const { token } = await params;
  const shared = await openShared(await getRuntime(), sent, token).catch((error: unknown) => {
    if (isAppError(error) && error.code === "too_many") return "too_many" as const;
    throw error;
  });
  if (!shared) notFound();
  if (shared === "too_many") {
    const t = await getTranslations("itinerary.share");
    return (
      <main className="flex h-dvh">
        <DeadEnd title={t("tooMany")} hint={t("tooManyHint")} />
      </main>
    );
  }
  return (
    <Messages also="itinerary">
      <SharedTrip {...shared} token={token} />
    </Messages>
  );
}
