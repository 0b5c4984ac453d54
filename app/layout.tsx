import type { Metadata, Viewport } from "next";
import { cookies } from "next/headers";
import { getLocale, getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { THEME_COOKIE, toTheme } from "./components/shell/theme";
import { ThemeProvider } from "./components/shell/theme-provider";
import { LANGUAGE_TAGS } from "./i18n/locale";
import { Messages } from "./i18n/provider";
import "./globals.css";

export const viewport: Viewport = { interactiveWidget: "resizes-content" };

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations("app");
  return { title: t("name"), description: t("description") };
}

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const theme = toTheme((await cookies()).get(THEME_COOKIE)?.value);
  return (
    <html lang={LANGUAGE_TAGS[await getLocale()]} data-theme={theme}>
      <body>
        <Messages>
          <ThemeProvider initial={theme}>{children}</ThemeProvider>
        </Messages>
      </body>
    </html>
  );
}
