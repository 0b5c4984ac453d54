import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Order } from "@/lib/travel/booking/order";
import { Button } from "../ui/button";
import { ErrorNotice } from "../ui/error-notice";
import { useAction } from "../ui/use-action";
import { postToOrder } from "./orders";

/** The state of a supplier's flight that the traveller has confirmed and that has no ticket yet. */
export function Requested({ order: { id, supplier, total }, onDone }: { order: Order; onDone: () => void }): ReactNode {
  const t = useTranslations("order.requested");
  const locale = useLocale();
  // Accept no fee, so that withdrawing is refused if the ticket was issued a moment ago.
  const acceptedFee = { ...total, amount: 0 };
  const { run, state, error } = useAction(() => postToOrder(id, locale, "cancel", { acceptedFee }).then(onDone));
  const isWaiting = supplier?.state === "waiting";
  return (
    <>
      <p>{t(isWaiting ? "waiting" : "underWay")}</p>
      {error && <ErrorNotice error={error} />}
      {isWaiting && (
        <Button aria-disabled={state === "busy"} onClick={() => run()}>
          {t("withdraw")}
        </Button>
      )}
    </>
  );
}
