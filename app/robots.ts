import type { MetadataRoute } from "next";
import { publicUrl } from "@/lib/platform/public-url";
import { pageRuntime } from "./page-runtime";

/** Each day of a product's calendar is a link to the same page, which a crawler need not follow. */
export default async function robots(): Promise<MetadataRoute.Robots> {
  const { config } = await pageRuntime();
  return { rules: { userAgent: "*", disallow: "/*?date=" }, sitemap: `${publicUrl(config)}/sitemap.xml` };
}
