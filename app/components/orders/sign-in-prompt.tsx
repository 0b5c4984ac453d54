import Link from "next/link";
import { usePathname } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { buttonStyle } from "../ui/button";

/** Stands in for the form, so that nothing is typed only to be lost on the way to another page. */
export function SignInPrompt({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations("order.account");
  const query = new URLSearchParams({ next: usePathname() });
  return (
    <>
      <p>{t("prompt")}</p>
      <div className="flex flex-wrap gap-2 print:hidden">
        <Link href={`/sign-in?${query}`} className={buttonStyle("primary")}>
          {t("signIn")}
        </Link>
        <Link href={`/sign-up?${query}`} className={buttonStyle("plain")}>
          {t("signUp")}
        </Link>
        {children}
      </div>
    </>
  );
}
