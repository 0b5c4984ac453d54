import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { viewer } from "../../viewer";
import { Card, titleOf } from "../card";
import { ChangePasswordForm } from "../forms";

export const generateMetadata = titleOf("own");

export default async function AccountPage(): Promise<ReactNode> {
  const t = await getTranslations("account");
  const { member } = await viewer();
  if (!member) redirect("/sign-in?next=/account");
  return (
    <Card page="own" intro={t("own.intro", { email: member.email })} links={[{ href: "/", label: t("chat") }]}>
      <ChangePasswordForm email={member.email} />
    </Card>
  );
}
