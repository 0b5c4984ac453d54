import type { Metadata } from "next";
import type { ReactNode } from "react";
import { registryOf } from "@/agents";
import { viewOf } from "@/lib/conversation/coordinator/registry";
import { SkillsProvider } from "../components/skills";
import { ShopHome } from "../components/store/shop-home";
import { Messages } from "../i18n/provider";
import { pageRuntime } from "../page-runtime";
import { FramedChat } from "./framed-chat";
import { StoreView } from "./store-view";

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
