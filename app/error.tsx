"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { DeadEnd } from "./components/ui/dead-end";

export default function ErrorPage({ reset }: { reset: () => void }): ReactNode {
  const t = useTranslations("missing");
  return (
    <main className="flex h-dvh">
      <DeadEnd title={t("crash")} hint={t("crashHint")} onRetry={reset} />
    </main>
  );
}
