"use client";

import { useTranslations } from "next-intl";
import { createContext, type ReactNode, use } from "react";

interface ShopBrand {
  name: string;
  /** The address of its logo, or of a mark that stands in for one. */
  icon: string;
}

const ShopContext = createContext<ShopBrand | undefined>(undefined);

export function BrandProvider({ shop, children }: { shop?: ShopBrand; children: ReactNode }): ReactNode {
  return <ShopContext value={shop}>{children}</ShopContext>;
}

/** The shop's name and logo, or nothing if no shop is set up. */
export const useShop = (): ShopBrand | undefined => use(ShopContext);

/** The shop's name, or else the app's. */
export function useBrandName(): string {
  const t = useTranslations("app");
  return useShop()?.name ?? t("name");
}

export function Brand(): ReactNode {
  const [shop, name] = [useShop(), useBrandName()];
  return (
    <p className="flex min-w-0 items-center gap-2.5 font-semibold font-serif text-lg">
      {shop ? (
        // Most logos are drawn for white paper.
        <img src={shop.icon} alt="" className="h-7 max-w-20 shrink-0 rounded-lg bg-[white] object-contain" />
      ) : (
        <span className="size-7 bg-[url(/icon.svg)]" />
      )}
      <span className={shop && "line-clamp-2 text-base leading-tight"}>{name}</span>
    </p>
  );
}
