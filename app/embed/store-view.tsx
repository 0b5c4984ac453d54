import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { listPath, PAGE_KINDS } from "@/lib/travel/storefront/paths";
import { listPage } from "../(store)/list-page";
import { findProduct, Product } from "../(store)/product-page";
import { storefront } from "../storefront";

/** A product's page or a list of products, as the frame draws it. An error page here would take the chat's place. */
export async function StoreView({ path, query }: { path: string; query: Record<string, unknown> }): Promise<ReactNode> {
  const [, list, segment] = path.split("/");
  const kind = PAGE_KINDS.find((one) => listPath(one) === `/${list}`);
  if (kind && !segment && (await storefront())) return listPage(kind)({ searchParams: Promise.resolve(query) });
  const found = kind && segment && (await findProduct(kind, segment, query));
  if (found) return <Product {...found} />;
  const t = await getTranslations("store");
  return <p className="py-10 text-center text-muted">{t("gone")}</p>;
}
