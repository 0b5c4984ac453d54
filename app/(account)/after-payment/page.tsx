import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Card, titleOf } from "../card";

export const generateMetadata = titleOf("afterPayment");

/** Where a gateway leaves the window that the chat in a frame has opened, which may have no session to read an order. */
export default async function AfterPaymentPage(): Promise<ReactNode> {
  const t = await getTranslations("account.afterPayment");
  return <Card page="afterPayment" intro={t("intro")} links={[]} />;
}
