import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Card, titleOf } from "../card";

export const generateMetadata = titleOf("afterPayment");

/**
 * The page on which a payment ends when it began in the embedded chat. The payment's window may have no session, so
 * this page shows no order.
 */
export default async function AfterPaymentPage(): Promise<ReactNode> {
  const t = await getTranslations("account.afterPayment");
  return <Card page="afterPayment" intro={t("intro")} links={[]} />;
}
