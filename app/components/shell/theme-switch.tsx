import { type LucideIcon, Monitor, Moon, Sun } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Segmented } from "../ui/segmented";
import { THEMES, type Theme } from "./theme";
import { useTheme } from "./theme-provider";

const ICONS: Record<Theme, LucideIcon> = { system: Monitor, light: Sun, dark: Moon };

export function ThemeSwitch(): ReactNode {
  const t = useTranslations("shell");
  const [theme, setTheme] = useTheme();
  const options = THEMES.map((value) => ({ value, label: t(`themes.${value}`), icon: ICONS[value] }));
  return <Segmented label={t("theme")} options={options} value={theme} onChange={setTheme} />;
}
