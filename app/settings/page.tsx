import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { ApiKeys } from "../components/settings/api-keys";
import { Connections } from "../components/settings/connections";
import { Display } from "../components/settings/display";
import { History } from "../components/settings/history";
import { Memory } from "../components/settings/memory";
import { Travellers } from "../components/settings/travellers";
import { YourData } from "../components/settings/your-data";
import { Shell } from "../components/shell/shell";
import { Messages } from "../i18n/provider";
import { pageTitle } from "../storefront";
import { viewer } from "../viewer";

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations();
  return { title: await pageTitle(t("shell.settings")) };
}

export default async function SettingsPage(): Promise<ReactNode> {
  const t = await getTranslations("shell");
  const { member } = await viewer();
  return (
    <Shell>
      <div className="relative overflow-y-auto">
        <div className="column space-y-7 py-6 sm:py-10">
          <h1 className="font-semibold font-serif text-3xl">{t("settings")}</h1>
          <Messages also="settings">
            <Display />
            <Memory />
            <History />
            <Travellers />
            <Messages also="keys">
              <Connections />
              <ApiKeys />
            </Messages>
            <YourData email={member?.email} />
          </Messages>
        </div>
      </div>
    </Shell>
  );
}
