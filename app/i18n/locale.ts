import type { Locale } from "@/lib/platform/locale";

export const LOCALE_COOKIE = "locale";

export const LANGUAGE_TAGS: Record<Locale, string> = { zh: "zh-CN", en: "en" };

const isLocale = (name: string | undefined): name is Locale => name === "zh" || name === "en";

/** The user's own choice, else the first of the browser's languages that we speak. */
export function chooseLocale(chosen: string | undefined, acceptLanguage: string | null): Locale {
  if (isLocale(chosen)) return chosen;
  const languages = (acceptLanguage ?? "").split(",").map((tag) => tag.trim().toLowerCase().split(/[-;]/)[0]);
  return languages.find(isLocale) ?? "en";
}
