import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { ApiKeys } from "../components/settings/api-keys";
import { Shell } from "../components/shell/shell";
import { Messages } from "../i18n/provider";

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations();
  return { title: `${t("shell.settings")} · ${t("app.name")}` };
}

export default async function SettingsPage(): Promise<ReactNode> {
  const t = await getTranslations("shell");
  return (
    <Shell>
      <div className="relative overflow-y-auto">
        <div className="column space-y-7 py-6 sm:py-10">
          <h1 className="font-semibold font-serif text-3xl">{t("settings")}</h1>
          <Messages also="keys">
            <ApiKeys />
          </Messages>
        </div>
      </div>
    </Shell>
  );
}
