import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { viewer } from "../../viewer";
import { Card, titleOf } from "../card";
import { withNext } from "../next-path";
import { PassTicket } from "./pass-ticket";

export const generateMetadata = titleOf("connect");

const ENTERED = "/connect?way=entered";

/** The window that the chat in a frame opens for signing in. */
export default async function ConnectPage(page: { searchParams: Promise<{ way?: string }> }): Promise<ReactNode> {
  const t = await getTranslations("account.connect");
  const { way } = await page.searchParams;
  const { member } = await viewer();
  if (!member) redirect(withNext(way === "sign-up" ? "/sign-up" : "/sign-in", ENTERED));
  if (member.role === "operator")
    return <Card page="connect" intro={t("operator", { email: member.email })} links={[]} />;
  return (
    <Card
      page="connect"
      intro={t("intro", { email: member.email })}
      links={[{ href: withNext("/sign-in", ENTERED), label: t("other") }]}
    >
      <PassTicket isDue={way === "entered"} />
    </Card>
  );
}
