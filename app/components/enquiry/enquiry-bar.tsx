import { Headset } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Enquiry } from "@/lib/conversation/enquiries/enquiry";
import { AskChip } from "../cards/ask-chip";
import { type Listening, useEnquiry, useStaffNews } from "./use-enquiry";

/** A bar that tells the customer that staff can read the thread, and who is answering. */
export function EnquiryBar({ shown, ...listening }: Listening & { shown: Enquiry }): ReactNode {
  const t = useTranslations("enquiry");
  useStaffNews(shown.id, listening);
  const enquiry = useEnquiry(shown);
  if (!enquiry || enquiry.state === "closed") return null;
  const { state, isShopOpen } = enquiry;
  return (
    <section aria-label={t("bar")} className="column pb-1.5 text-[13px]">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1 rounded-2xl border bg-panel py-1 pr-1 pl-3">
        <p className="flex min-w-0 grow basis-44 items-center gap-2 py-0.5 leading-4.5">
          <Headset className="size-3.5 text-accent" />
          <span>
            {t(`sharing.${state}`)} {isShopOpen === false && state !== "answered" && t("closedNow")}
          </span>
        </p>
        <div className="ml-auto flex gap-1.5 *:bg-card">
          {state === "taken" && (
            <AskChip text={t("resume")} request={{ skill: "enquiry", args: { action: "resume" } }} />
          )}
          <WithdrawChip />
        </div>
      </div>
    </section>
  );
}

export function WithdrawChip(): ReactNode {
  const t = useTranslations("enquiry");
  return (
    <AskChip
      label={t("withdraw")}
      text={t("withdrawMessage")}
      request={{ skill: "enquiry", args: { action: "withdraw" } }}
    />
  );
}
