import { Inbox } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { pathOf } from "../sections";
import { useDesk } from "./use-desk";

const OPTIONS = { refreshInterval: 10_000, shouldRetryOnError: true, dedupingInterval: 1000 };

/** How many customers wait for a reply, if any do. */
export function WaitingCount(): ReactNode {
  const t = useTranslations("desk.inbox");
  const count = useDesk<{ count: number }>("inbox/waiting", {}, OPTIONS).data?.count;
  if (!count) return null;
  return (
    <span className="ml-auto min-w-5 rounded-full bg-danger px-1.5 text-center font-medium text-paper text-xs leading-5">
      <span aria-hidden>{count}</span>
      <span className="sr-only">{t("waiting", { count })}</span>
    </span>
  );
}

/** A link to the inbox for a narrow screen, where the navigation is out of sight. */
export function InboxLink(): ReactNode {
  const t = useTranslations("desk.inbox");
  return (
    <Link
      href={pathOf("inbox")}
      prefetch={false}
      className="flex h-10 min-w-10 items-center justify-center gap-1 rounded-lg px-1.5"
    >
      <Inbox className="size-5 text-muted" />
      <span className="sr-only">{t("title")}</span>
      <WaitingCount />
    </Link>
  );
}
