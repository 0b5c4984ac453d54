import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Card, titleOf } from "../card";
import { SignUpForm } from "../forms";
import { localPath, type NextQuery, withNext } from "../next-path";

export const generateMetadata = titleOf("signUp");

export default async function SignUpPage({ searchParams }: NextQuery): Promise<ReactNode> {
  const t = await getTranslations("account.signUp");
  const next = localPath((await searchParams).next);
  return (
    <Card page="signUp" intro={t("intro")} links={[{ href: withNext("/sign-in", next), label: t("signIn") }]}>
      <SignUpForm next={next} />
    </Card>
  );
}
