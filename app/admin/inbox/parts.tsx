import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { DeskEnquiry } from "@/lib/operator/inbox/read";
import { Badge } from "../components/badge";
import { useDesk } from "../components/use-desk";

const COUNT_EVERY_MS = 15_000;

export function whoIs({ contact, account }: DeskEnquiry): string | undefined {
  return contact.phone ?? contact.wechat ?? contact.email ?? account;
}

export function StateBadges({ enquiry: { state, waitingSince } }: { enquiry: DeskEnquiry }): ReactNode {
  const t = useTranslations("desk.inbox.states");
  return (
    <>
      {waitingSince && <Badge tone="danger">{t("waiting")}</Badge>}
      {state !== "waiting" && <Badge tone={state === "taken" ? "good" : "plain"}>{t(state)}</Badge>}
    </>
  );
}

export function useWaiting(): number {
  const options = { refreshInterval: COUNT_EVERY_MS, refreshWhenHidden: true, shouldRetryOnError: true };
  return useDesk<{ count: number }>("inbox/waiting", {}, options).data?.count ?? 0;
}

/** How many customers wait for a reply, if any do. */
export function WaitingCount(): ReactNode {
  const t = useTranslations("desk.inbox");
  const count = useWaiting();
  if (count === 0) return null;
  return (
    <span className="ml-auto min-w-5 rounded-full bg-danger px-1.5 text-center font-medium text-paper text-xs leading-5">
      <span aria-hidden>{count}</span>
      <span className="sr-only">{t("waiting", { count })}</span>
    </span>
  );
}
