import type { Metadata, Viewport } from "next";
import { cookies } from "next/headers";
import { getLocale, getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { publicUrl } from "@/lib/platform/public-url";
import { photoPath } from "@/lib/travel/photos/photo";
import type { Branded } from "@/lib/travel/shop";
import { colourVariables, markOf } from "@/lib/travel/storefront/palette";
import { BrandProvider } from "./components/shell/brand";
import { THEME_COOKIE, toTheme } from "./components/shell/theme";
import { ThemeProvider } from "./components/shell/theme-provider";
import { LANGUAGE_TAGS } from "./i18n/locale";
import { Messages } from "./i18n/provider";
import { pageRuntime } from "./page-runtime";
import { brandIfKnown } from "./storefront";
import "./globals.css";

export const viewport: Viewport = { interactiveWidget: "resizes-content" };

const iconOf = ({ name, colour, logo }: Branded): string => (logo ? photoPath(logo.id, "small") : markOf(name, colour));

export async function generateMetadata(): Promise<Metadata> {
  const [t, shop] = await Promise.all([getTranslations(), brandIfKnown()]);
  if (!shop) return { title: t("app.name"), description: t("app.description") };
  const [title, description] = [shop.name, shop.about || t("store.lead")];
  const picture = shop.logo && photoPath(shop.logo.id, "preview");
  const images = picture && publicUrl((await pageRuntime()).config) + picture;
  const openGraph = { type: "website", siteName: title, title, description, images } as const;
  return { title, description, icons: { icon: iconOf(shop), apple: picture }, openGraph };
}

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const theme = toTheme((await cookies()).get(THEME_COOKIE)?.value);
  const shop = await brandIfKnown();
  const colours = shop?.colour ? colourVariables(shop.colour) : undefined;
  return (
    <html lang={LANGUAGE_TAGS[await getLocale()]} data-theme={theme} style={colours}>
      <body>
        <Messages>
          <BrandProvider shop={shop && { name: shop.name, icon: iconOf(shop) }}>
            <ThemeProvider initial={theme}>{children}</ThemeProvider>
          </BrandProvider>
        </Messages>
      </body>
    </html>
  );
}
