import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Card, titleOf } from "../card";
import { ResetForm } from "../forms";

export const generateMetadata = titleOf("reset");

export default function ResetPasswordPage(): ReactNode {
  const t = useTranslations("account.reset");
  return (
    <Card page="reset" intro={t("intro")} links={[{ href: "/forgot-password", label: t("again") }]}>
      <ResetForm />
    </Card>
  );
}
