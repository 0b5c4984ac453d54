import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Card, titleOf } from "../card";
import { LinkForm } from "../forms";

export const generateMetadata = titleOf("unwatch");

export default function StopWatchingPage(): ReactNode {
  const t = useTranslations("account.unwatch");
  return (
    <Card page="unwatch" intro={t("intro")} links={[{ href: "/trips", label: t("choose") }]}>
      <LinkForm page="unwatch" url="/api/watches/stop" />
    </Card>
  );
}
