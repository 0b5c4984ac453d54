import Link from "next/link";
import { usePathname } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { buttonStyle } from "../ui/button";
import { Landscape } from "../ui/landscape";

/**
 * Shown for a trip that cannot be found. It offers to sign in, since a link from an outside assistant often opens in a
 * browser where its owner has not.
 */
export function MissingTrip({ title }: { title: string }): ReactNode {
  const t = useTranslations();
  return (
    <div className="flex flex-col items-center py-16 text-center">
      <Landscape />
      <h1 className="mt-6 font-semibold font-serif text-2xl">{title}</h1>
      <p className="mt-2 text-muted">{t("trips.missingHint")}</p>
      <div className="mt-6 flex gap-2">
        <Link href="/trips" className={buttonStyle("plain")}>
          {t("trips.title")}
        </Link>
        <Link href={`/sign-in?${new URLSearchParams({ next: usePathname() })}`} className={buttonStyle("primary")}>
          {t("order.account.signIn")}
        </Link>
      </div>
    </div>
  );
}
