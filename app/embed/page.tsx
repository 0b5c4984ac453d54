import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { registryOf } from "@/agents";
import { viewOf } from "@/lib/conversation/coordinator/registry";
import { listPath, PAGE_KINDS } from "@/lib/travel/storefront/paths";
import { listPage } from "../(store)/list-page";
import { findProduct, Product } from "../(store)/product-page";
import { SkillsProvider } from "../components/skills";
import { ShopHome } from "../components/store/shop-home";
import { Messages } from "../i18n/provider";
import { pageRuntime } from "../page-runtime";
import { storefront } from "../storefront";
import { FramedChat } from "./framed-chat";

export const metadata: Metadata = { robots: { index: false } };

/** The one page that may be framed. proxy.ts says by whom. */
export default async function EmbedPage(page: { searchParams: Promise<Record<string, unknown>> }): Promise<ReactNode> {
  const runtime = await pageRuntime();
  const skills = (await registryOf(runtime)).skills.map(viewOf);
  const { view, ...query } = await page.searchParams;
  const store = typeof view === "string" ? { path: view, page: <StoreView path={view} query={query} /> } : undefined;
  return (
    <SkillsProvider skills={skills}>
      <Messages also={["itinerary", "account"]}>
        <ShopHome>
          <FramedChat store={store} />
        </ShopHome>
      </Messages>
    </SkillsProvider>
  );
}

/** A product's page or a list of products, as the frame draws it. An error page here would take the chat's place. */
async function StoreView({ path, query }: { path: string; query: Record<string, unknown> }): Promise<ReactNode> {
  const [, list, segment] = path.split("/");
  const kind = PAGE_KINDS.find((one) => listPath(one) === `/${list}`);
  if (kind && !segment && (await storefront())) return listPage(kind)({ searchParams: Promise.resolve(query) });
  const found = kind && segment && (await findProduct(kind, segment, query));
  if (found) return <Product {...found} />;
  const t = await getTranslations("store");
  return <p className="py-10 text-center text-muted">{t("gone")}</p>;
}
