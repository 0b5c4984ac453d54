import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { DeskEnquiry } from "@/lib/operator/inbox/read";
import { Badge } from "../components/badge";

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
