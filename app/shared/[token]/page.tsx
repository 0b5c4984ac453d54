import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { connection } from "next/server";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { readShared } from "@/lib/conversation/saved-trips/share";
import { getRuntime } from "@/lib/runtime";
import { SharedTrip } from "../../components/itinerary/shared-trip";
import { Messages } from "../../i18n/provider";
import { pageTitle } from "../../storefront";

/** The address is the secret, so no search engine may keep it and no link may pass it on. */
export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations();
  const title = await pageTitle(t("itinerary.share.readOnly"));
  return { title, robots: { index: false }, referrer: "no-referrer" };
}

export default async function SharedPage({ params }: { params: Promise<{ token: string }> }): Promise<ReactNode> {
  await connection();
  const { token } = await params;
  const shared = await readShared((await getRuntime()).db, token);
  if (!shared) notFound();
  return (
    <Messages also="itinerary">
      <SharedTrip {...shared} token={token} />
    </Messages>
  );
}
