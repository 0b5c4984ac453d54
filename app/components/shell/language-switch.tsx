"use client";

import { useRouter } from "next/navigation";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, startTransition, useOptimistic } from "react";
import { LOCALE_COOKIE } from "@/app/i18n/locale";
import type { Locale } from "@/lib/platform/locale";
import { saveCookie } from "../browser";
import { Segmented } from "../ui/segmented";

/** Each language is named in itself, whatever the page's. */
const LANGUAGES: { value: Locale; label: string }[] = [
  { value: "zh", label: "中文" },
  { value: "en", label: "English" },
];

export function LanguageSwitch(): ReactNode {
  const t = useTranslations("shell");
  const router = useRouter();
  const [locale, showLocale] = useOptimistic(useLocale());

  function choose(next: Locale): void {
    saveCookie(LOCALE_COOKIE, next);
    startTransition(() => {
      showLocale(next);
      router.refresh();
    });
  }

  return <Segmented label={t("language")} options={LANGUAGES} value={locale} onChange={choose} />;
}
