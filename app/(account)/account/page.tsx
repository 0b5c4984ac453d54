import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { reachOf } from "@/lib/conversation/watches/store";
import { viewer } from "../../viewer";
import { Card, titleOf } from "../card";
import { ChangePasswordForm, VerifyAgainForm } from "../forms";

export const generateMetadata = titleOf("own");

export default async function AccountPage(): Promise<ReactNode> {
  const t = await getTranslations("account");
  const { runtime, member } = await viewer();
  if (!member) redirect("/sign-in?next=/account");
  const { by } = await reachOf(runtime, member.id);
  return (
    <Card page="own" intro={t("own.intro", { email: member.email })} links={[{ href: "/", label: t("chat") }]}>
      {by === "unverified" && (
        <div className="mb-5 border-b pb-5">
          <VerifyAgainForm />
        </div>
      )}
      <ChangePasswordForm email={member.email} />
    </Card>
  );
}
