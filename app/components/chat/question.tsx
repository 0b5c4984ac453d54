import { useTranslations } from "next-intl";
import type { ReactNode } from "react";

/** A message from the user. */
export function Question({ text, keepInView }: { text: string; keepInView: boolean }): ReactNode {
  const t = useTranslations("chat");
  return (
    <div data-keep-in-view={keepInView || undefined} className="flex justify-end pt-4">
      <h2 className="sr-only">{t("you")}</h2>
      <p className="max-w-[85%] whitespace-pre-wrap rounded-2xl rounded-br-md bg-accent-wash px-4 py-2.5 text-[15px] leading-relaxed">
        {text}
      </p>
    </div>
  );
}
