import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { AUTHORIZE_PATH } from "@/lib/identity/oauth/discovery";
import { viewer } from "../../viewer";
import { Card, titleOf } from "../card";
import { SignInForm } from "../forms";
import { localPath, type NextQuery, withNext } from "../next-path";

export const generateMetadata = titleOf("signIn");

export default async function SignInPage({ searchParams }: NextQuery): Promise<ReactNode> {
  const t = await getTranslations("account.signIn");
  const next = localPath((await searchParams).next);
  const { member } = await viewer();
  const isForDesk = next.startsWith("/admin") && member?.role !== "operator";
  const toTraveller = next.startsWith(AUTHORIZE_PATH) ? "assistant" : "intro";
  const toGuest = t(isForDesk ? "desk" : toTraveller);
  const toMember = member && t(isForDesk ? "notOperator" : "already", { email: member.email });
  const links = [
    ...(isForDesk ? [] : [{ href: withNext("/sign-up", next), label: t("signUp") }]),
    { href: "/forgot-password", label: t("forgot") },
  ];
  return (
    <Card page="signIn" intro={toMember ?? toGuest} links={links}>
      <SignInForm next={next} />
    </Card>
  );
}
