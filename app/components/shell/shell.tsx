"use client";

import { SquarePen } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Frame } from "./frame";
import { Sidebar } from "./sidebar";

/** What surrounds a traveller's page. */
export function Shell({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations();
  const labels = { title: t("threads.title"), open: t("shell.open"), close: t("shell.close") };
  const newChat = (
    <Link
      href="/"
      aria-label={t("shell.newChat")}
      className="grid size-10 shrink-0 place-items-center rounded-lg text-muted hover:bg-hover"
    >
      <SquarePen />
    </Link>
  );
  return (
    <Frame sidebar={Sidebar} labels={labels} action={newChat}>
      {children}
    </Frame>
  );
}
