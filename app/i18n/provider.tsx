import { NextIntlClientProvider, useLocale } from "next-intl";
import type { ReactNode } from "react";
import { COMMON, EXTRA } from "./catalogues";

type Extra = keyof typeof EXTRA.en;

/** Gives client components the common catalogue, and any more that are named. */
export function Messages({ also = [], children }: { also?: Extra | Extra[]; children: ReactNode }): ReactNode {
  const locale = useLocale();
  const messages = {
    ...COMMON[locale],
    ...Object.fromEntries([also].flat().map((name) => [name, EXTRA[locale][name]])),
  };
  return <NextIntlClientProvider messages={messages}>{children}</NextIntlClientProvider>;
}
