import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { viewer } from "../../viewer";
import { Card, titleOf } from "../card";
import { ForgotForm } from "../forms";

export const generateMetadata = titleOf("forgot");

export default async function ForgotPasswordPage(): Promise<ReactNode> {
  const t = await getTranslations("account.forgot");
  const canMail = Boolean((await viewer()).runtime.config.SMTP_URL);
  return (
    <Card page="forgot" intro={t(canMail ? "intro" : "noMail")} links={[{ href: "/sign-in", label: t("back") }]}>
      {canMail && <ForgotForm />}
    </Card>
  );
}
