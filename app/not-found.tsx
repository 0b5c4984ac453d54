import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { DeadEnd } from "./components/ui/dead-end";

export default function NotFound(): ReactNode {
  const t = useTranslations("missing");
  return (
    <main className="flex h-dvh">
      <DeadEnd title={t("page")} hint={t("pageHint")} />
    </main>
  );
}
