import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { DeadEnd } from "../../components/ui/dead-end";

export default function LinkGone(): ReactNode {
  const t = useTranslations("itinerary.share");
  return (
    <main className="flex h-dvh">
      <DeadEnd title={t("gone")} hint={t("goneHint")} />
    </main>
  );
}
