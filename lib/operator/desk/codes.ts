import type { Locale } from "@/lib/platform/locale";
import { publicUrl } from "@/lib/platform/public-url";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { productsSold } from "@/lib/travel/inventory/range";
import { placeById } from "@/lib/travel/places";
import { PAGE_KINDS, type PageKind, productPath } from "@/lib/travel/storefront/paths";

const MAX_OF_KIND = 2000;

/** The pages that a code to scan can lead to, besides the home page. */
export interface CodeTargets {
  /** Absent when PUBLIC_URL is not set. */
  site?: string;
  products: { kind: PageKind; title: string; city?: string; path: string }[];
}

export async function listCodeTargets(runtime: BaseRuntime, locale: Locale): Promise<CodeTargets> {
  const ofKind = async (kind: PageKind): Promise<CodeTargets["products"]> =>
    (await productsSold(runtime, kind, MAX_OF_KIND))
      .map(({ code, title, cityId }) => ({
        kind,
        title: title[locale],
        city: placeById(cityId ?? "")?.name[locale],
        path: productPath({ kind, code }),
      }))
      .sort((a, b) => a.title.localeCompare(b.title, locale));
  const products = (await Promise.all(PAGE_KINDS.map(ofKind))).flat();
  return { site: runtime.config.PUBLIC_URL && publicUrl(runtime.config), products };
}
