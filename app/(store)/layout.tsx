import Link from "next/link";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Brand } from "../components/shell/brand";
import { LanguageSwitch } from "../components/shell/language-switch";

export default async function StoreLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const t = await getTranslations("shell");
  return (
    <>
      <header className="border-b">
        <div className="mx-auto flex h-14 max-w-6xl items-center gap-3 px-3 sm:px-6">
          <Link href="/" prefetch={false} className="mr-auto min-w-0 rounded-lg">
            <Brand />
          </Link>
          <Link href="/trips" prefetch={false} className="shrink-0 text-sm hover:underline max-sm:hidden">
            {t("trips")}
          </Link>
          <div className="shrink-0">
            <LanguageSwitch />
          </div>
        </div>
      </header>
      <main className="mx-auto max-w-6xl px-3 py-4 sm:px-6 sm:py-8">{children}</main>
    </>
  );
}
