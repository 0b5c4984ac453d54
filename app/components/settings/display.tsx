"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { chosenZone, deviceZone, saveCookie, ZONE_COOKIE } from "../browser";
import { LanguageSwitch } from "../shell/language-switch";
import { ThemeSwitch } from "../shell/theme-switch";
import { Choice } from "../ui/form";
import { Group } from "./group";

const ROW = "flex items-center justify-between gap-3 font-medium text-sm";

export function Display(): ReactNode {
  const t = useTranslations();
  return (
    <Group title={t("settings.display.title")} intro={t("settings.display.intro")}>
      <div className={ROW}>
        {t("shell.language")}
        <LanguageSwitch />
      </div>
      <div className={ROW}>
        {t("shell.theme")}
        <ThemeSwitch />
      </div>
      <ZoneChoice />
    </Group>
  );
}

function ZoneChoice(): ReactNode {
  const t = useTranslations("settings.display");
  // Only the browser knows its time zones, so the server draws the list empty.
  const [zones, setZones] = useState<{ device: string; all: string[] }>();
  const [chosen, setChosen] = useState("");
  useEffect(() => {
    setZones({ device: deviceZone(), all: [...new Set(["UTC", ...Intl.supportedValuesOf("timeZone")])] });
    setChosen(chosenZone() ?? "");
  }, []);

  function choose(zone: string): void {
    saveCookie(ZONE_COOKIE, zone);
    setChosen(zone);
  }

  return (
    <Choice label={t("zone")} hint={t("zoneHint")} value={chosen} onChange={({ target }) => choose(target.value)}>
      {zones && <option value="">{t("device", { zone: zones.device })}</option>}
      {zones?.all.map((zone) => (
        <option key={zone} value={zone}>
          {zone.replaceAll("_", " ")}
        </option>
      ))}
    </Choice>
  );
}
