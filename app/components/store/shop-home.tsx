import Link from "next/link";
import { getLocale, getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { pageRuntime } from "@/app/page-runtime";
import { storefront } from "@/app/storefront";
import { publicUrl } from "@/lib/platform/public-url";
import { dayIn } from "@/lib/platform/time";
import { coverageOf } from "@/lib/travel/inventory/coverage";
import { photoPath } from "@/lib/travel/photos/photo";
import { hasPages, listPath } from "@/lib/travel/storefront/paths";
import { readShelves } from "@/lib/travel/storefront/shelves";
import { shopData, toJsonLd } from "@/lib/travel/storefront/structured-data";
import { HomeProvider, SendButton } from "../chat/home";
import { Examples } from "../chat/welcome";
import { Contact } from "./contact";
import { ShelfCards } from "./shelf";
import { suggestionsFor } from "./suggestions";

/** Once a shop is set up, gives the chat in `children` the shop's home page to show before the first message. */
export async function ShopHome({ children }: { children: ReactNode }): Promise<ReactNode> {
  const shop = await storefront();
  if (!shop) return children;
  const [runtime, locale, t] = await Promise.all([pageRuntime(), getLocale(), getTranslations("store")]);
  const shelves = await readShelves(runtime, locale);
  const today = dayIn(runtime.now(), shop.hours.zone);
  const suggestions = suggestionsFor(shelves, today, locale);
  const isAllSample =
    shelves.length === 0 && Object.values((await coverageOf(runtime)).sources).every((all) => all.includes("sample"));
  const page = (
    <div className="relative min-h-0 flex-1 overflow-y-auto">
      <div className="column space-y-7 py-6 sm:py-10">
        <div className="flex flex-col items-center text-center">
          {shop.logo && (
            <img
              src={photoPath(shop.logo.id, "small")}
              alt=""
              className="mb-3 h-14 max-w-56 rounded-2xl bg-[white] object-contain sm:h-18"
            />
          )}
          <h1 className="max-w-full text-balance font-semibold font-serif text-2xl sm:text-4xl">{shop.name}</h1>
          <p className="mt-2 max-w-full text-balance text-muted text-sm sm:max-w-lg sm:text-base">
            {shop.about || t("lead")}
          </p>
          <ul aria-label={t("suggestions")} className="mt-5 flex flex-wrap justify-center gap-2 empty:hidden">
            {suggestions.map((suggestion) => (
              <li key={suggestion.text}>
                <SendButton
                  message={suggestion}
                  className="rounded-[18px] border border-accent/35 px-3.5 py-1.5 text-accent text-sm transition-colors hover:bg-accent-wash"
                >
                  {suggestion.text}
                </SendButton>
              </li>
            ))}
          </ul>
          {shelves.length === 0 && (
            <p className="mt-5 rounded-xl bg-wash px-4 py-2 text-sm">{t(isAllSample ? "onlySample" : "empty")}</p>
          )}
          {isAllSample && <Examples />}
        </div>
        {shelves.map(({ kind, items, hasMore }) => (
          <section key={kind} aria-labelledby={`shelf-${kind}`}>
            <div className="mb-3 flex items-baseline justify-between px-1">
              <h2 id={`shelf-${kind}`} className="font-semibold font-serif text-xl">
                {t(`kinds.${kind}`)}
              </h2>
              {hasMore && hasPages(kind) && (
                <Link href={listPath(kind)} prefetch={false} className="text-accent text-sm underline">
                  {t(`all.${kind}`)}
                </Link>
              )}
            </div>
            <ShelfCards items={items} today={today} />
          </section>
        ))}
        <Contact shop={shop} now={runtime.now()} />
        <script type="application/ld+json">{toJsonLd(shopData(shop, publicUrl(runtime.config)))}</script>
      </div>
    </div>
  );
  const [example, plain] = [suggestions[0]?.text, t("plainPlaceholder")];
  return (
    <HomeProvider page={page} placeholders={[example ? t("placeholder", { example }) : plain, plain]}>
      {children}
    </HomeProvider>
  );
}
