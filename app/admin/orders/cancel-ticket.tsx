import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Amount } from "@/app/components/orders/totals";
import { Button } from "@/app/components/ui/button";
import type { Money } from "@/lib/platform/money";
import type { CancellationQuote } from "@/lib/travel/booking/order";
import { Loaded } from "../components/loaded";
import { useFreshDesk } from "../components/use-desk";

/** Shows the airline's refund, and cancels only at that refund. */
export function CancelTicket({ id, onCancel }: { id: string; onCancel(acceptedFee: Money): void }): ReactNode {
  const t = useTranslations("desk");
  const quote = useFreshDesk<CancellationQuote>(`orders/${id}/cancel`);
  return (
    <Loaded from={quote}>
      {({ fee, refund }) => (
        <>
          <dl aria-live="polite" className="space-y-1">
            <Amount label={t("supplier.refund")} money={refund} isMain />
            <Amount label={t("supplier.fee")} money={fee} />
          </dl>
          <p>{t("supplier.cancelWarning")}</p>
          <Button tone="danger" onClick={() => onCancel(fee)}>
            {t("orders.cancelConfirm")}
          </Button>
        </>
      )}
    </Loaded>
  );
}
