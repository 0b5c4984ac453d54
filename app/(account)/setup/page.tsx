import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { hasOperator } from "@/lib/identity/auth/operator";
import { viewer } from "../../viewer";
import { Card, titleOf } from "../card";
import { SetupForm } from "../forms";

export const generateMetadata = titleOf("setup");

export default async function SetupPage(): Promise<ReactNode> {
  const t = await getTranslations("account");
  const { db, config } = (await viewer()).runtime;
  if (await hasOperator(db)) {
    return <Card page="setup" intro={t("setup.over")} links={[{ href: "/admin", label: t("setup.desk") }]} />;
  }
  return (
    <Card page="setup" intro={t("setup.intro")} links={[{ href: "/", label: t("chat") }]}>
      <SetupForm hasSample={config.SAMPLE_DATA} />
    </Card>
  );
}
