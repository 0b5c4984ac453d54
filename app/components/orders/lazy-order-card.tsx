import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import { type ReactNode, Suspense } from "react";
import type { Order } from "@/lib/travel/booking/order";
import { Busy } from "../ui/busy";

const OrderCard = dynamic(() => import("./order-card").then((module) => module.OrderCard));

/** The order card, loaded on demand, since most visits to the chat book nothing. */
export function LazyOrderCard({ order }: { order: Order }): ReactNode {
  const t = useTranslations("app");
  return (
    <Suspense fallback={<Busy>{t("loading")}</Busy>}>
      <OrderCard order={order} isInReply />
    </Suspense>
  );
}
