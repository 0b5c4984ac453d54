import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/app/components/ui/button";
import { ErrorNotice } from "@/app/components/ui/error-notice";
import { useAction } from "@/app/components/ui/use-action";
import type { Order } from "@/lib/travel/booking/order";
import { writeDesk } from "../components/use-desk";
import { CancelTicket } from "./cancel-ticket";

export function OrderActions({ order: { id, status, paid, supplier } }: { order: Order }): ReactNode {
  const t = useTranslations("desk.orders");
  const [isAsking, setAsking] = useState(false);
  const { run, error } = useAction(async (action: "paid" | "cancel", body?: object) => {
    await writeDesk(`orders/${id}/${action}`, body);
    setAsking(false);
  });
  const isConfirmed = status === "confirmed" || status === "requested";
  return (
    <>
      {error && <ErrorNotice error={error} />}
      <div className="flex flex-wrap gap-2">
        {(isConfirmed || paid) && (
          <Button tone={paid ? "plain" : "primary"} onClick={() => run("paid", { paid: !paid })}>
            {t(paid ? (isConfirmed ? "markUnpaid" : "markRefunded") : "markPaid")}
          </Button>
        )}
        {(isConfirmed || status === "held") && (
          <Button aria-expanded={isAsking} onClick={() => setAsking(!isAsking)}>
            {t("cancel")}
          </Button>
        )}
      </div>
      {isAsking && (
        <div
          ref={(box) => void box?.scrollIntoView({ block: "nearest" })}
          className="space-y-3 rounded-xl bg-danger-wash p-4 text-sm"
        >
          {supplier?.state === "issued" ? (
            <CancelTicket id={id} onCancel={(acceptedFee) => run("cancel", { acceptedFee })} />
          ) : (
            <>
              <p role="alert">{t("cancelWarning")}</p>
              <Button tone="danger" onClick={() => run("cancel")}>
                {t("cancelConfirm")}
              </Button>
            </>
          )}
        </div>
      )}
    </>
  );
}
