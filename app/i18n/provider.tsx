import { NextIntlClientProvider, useLocale } from "next-intl";
import type { ReactNode } from "react";
import { COMMON, EXTRA } from "./catalogues";

/** Gives client components the common catalogue and, if it is named, one more. */
export function Messages({ also, children }: { also?: keyof typeof EXTRA.en; children: ReactNode }): ReactNode {
  const locale = useLocale();
  const messages = { ...COMMON[locale], ...(also && { [also]: EXTRA[locale][also] }) };
  return <NextIntlClientProvider messages={messages}>{children}</NextIntlClientProvider>;
}
