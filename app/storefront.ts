// The shop, as a page that is being drawn sees it.
import { getTranslations } from "next-intl/server";
import { cache } from "react";
import { type Branded, isSetUp, readBranded } from "@/lib/travel/shop";
import { pageRuntime } from "./page-runtime";

/** The shop's brand, or undefined until a shop is set up. It is read once for each request. */
export const storefront = cache(async (): Promise<Branded | undefined> => {
  const shop = await readBranded((await pageRuntime()).db);
  return isSetUp(shop) ? shop : undefined;
});

/**
 * Like `storefront`, but gives undefined while the database is down, so that a page that does not need it still opens.
 */
export async function brandIfKnown(): Promise<Branded | undefined> {
  await pageRuntime();
  return storefront().catch(() => undefined);
}

export async function pageTitle(words: string): Promise<string> {
  return `${words} · ${(await brandIfKnown())?.name ?? (await getTranslations("app"))("name")}`;
}
