import type { MetadataRoute } from "next";
import { publicUrl } from "@/lib/platform/public-url";
import { productsSold } from "@/lib/travel/inventory/range";
import { PAGE_KINDS, productPath } from "@/lib/travel/storefront/paths";
import { pageRuntime } from "./page-runtime";
import { storefront } from "./storefront";

/** A sitemap may list 50,000 addresses. */
const MAX_OF_KIND = 20_000;

export default async function sitemap(): Promise<MetadataRoute.Sitemap> {
  const runtime = await pageRuntime();
  const paths = ["/"];
  for (const kind of (await storefront()) ? PAGE_KINDS : []) {
    for (const { code } of await productsSold(runtime, kind, MAX_OF_KIND)) paths.push(productPath({ kind, code }));
  }
  return paths.map((path) => ({ url: publicUrl(runtime.config) + path }));
}
