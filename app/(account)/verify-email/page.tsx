import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Card, titleOf } from "../card";
import { LinkForm } from "../forms";

export const generateMetadata = titleOf("verify");

export default function VerifyEmailPage(): ReactNode {
  const t = useTranslations("account");
  const links = [
    { href: "/account", label: t("reset.again") },
    { href: "/", label: t("chat") },
  ];
  return (
    <Card page="verify" intro={t("verify.intro")} links={links}>
      <LinkForm page="verify" url="/api/auth/verify-email" />
    </Card>
  );
}
