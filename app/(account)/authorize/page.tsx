import { Globe, MonitorSmartphone } from "lucide-react";
import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { readRequest } from "@/lib/identity/oauth/consent";
import { AUTHORIZE_PATH } from "@/lib/identity/oauth/discovery";
import { originOf } from "../../api/origin";
import { buttonStyle } from "../../components/ui/button";
import { viewer } from "../../viewer";
import { Card, titleOf } from "../card";
import { withNext } from "../next-path";
import { ConsentForm } from "./consent-form";

export const generateMetadata = titleOf("authorize");

interface Props {
  searchParams: Promise<Record<string, string | string[]>>;
}

/** The OAuth consent page, to which an outside assistant sends its user to ask for access. */
export default async function AuthorizePage({ searchParams }: Props): Promise<ReactNode> {
  const t = await getTranslations("account.authorize");
  const { runtime, member } = await viewer();
  const given = Object.entries(await searchParams);
  const query = String(new URLSearchParams(given.flatMap(([name, all]) => [all].flat().map((one) => [name, one]))));
  const origin = originOf((await headers()).get("host") ?? "", runtime.config);
  if (!origin) return <Card page="authorize" intro={t("otherHost")} links={[]} />;

  const asking = await readRequest(runtime, origin, query);
  if ("error" in asking) {
    const { error, back } = asking;
    return (
      <Card page="authorize" intro={t(error === "invalid_client" ? "unknown" : "faulty", { error })} links={[]}>
        {back && (
          <a href={back.url} className={`${buttonStyle("plain")} h-auto min-h-9 w-full break-all`}>
            {t("back", { place: back.returnsTo })}
          </a>
        )}
      </Card>
    );
  }

  const signIn = withNext("/sign-in", `${AUTHORIZE_PATH}?${query}`);
  if (!member) redirect(signIn);
  const Icon = asking.isLocal ? MonitorSmartphone : Globe;
  return (
    <Card page="authorize" intro={t("intro", { email: member.email })} links={[{ href: signIn, label: t("other") }]}>
      <p className="wrap-anywhere font-medium">
        {asking.name ? t.rich("named", { name: () => <bdi>{asking.name}</bdi> }) : t("nameless")}
      </p>
      <div className="mt-4 rounded-xl border bg-paper p-3 text-sm">
        <p className="text-muted text-xs">{t(asking.isLocal ? "toDevice" : "toSite")}</p>
        <p className="mt-1 flex items-center gap-2 font-semibold text-base">
          <Icon className="text-accent" />
          <span className="min-w-0 break-all">{asking.returnsTo}</span>
        </p>
        <p className="mt-2 text-muted text-xs">{t(asking.isLocal ? "checkDevice" : "checkSite")}</p>
      </div>
      <ConsentForm query={query} wantsHold={asking.wantsHold} />
    </Card>
  );
}
