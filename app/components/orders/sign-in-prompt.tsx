import Link from "next/link";
import { usePathname } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { buttonStyle } from "../ui/button";

/** Shown in place of a hold's form to a guest who must sign in, so that nothing is typed and then lost on the way. */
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
