import type { ReactNode } from "react";
import { registryOf } from "@/agents";
import { viewOf } from "@/lib/conversation/coordinator/registry";
import { ChatScreen } from "../components/chat/chat-screen";
import { Shell } from "../components/shell/shell";
import { SkillsProvider } from "../components/skills";
import { ShopHome } from "../components/store/shop-home";
import { Messages } from "../i18n/provider";
import { pageRuntime } from "../page-runtime";

/** The chat is drawn here and not by the pages, so that it lives on when `/` becomes `/chat/{id}`. */
export default async function ChatLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const skills = (await registryOf(await pageRuntime())).skills.map(viewOf);
  return (
    <Shell>
      <SkillsProvider skills={skills}>
        <Messages also="itinerary">
          <ShopHome>
            <ChatScreen />
          </ShopHome>
        </Messages>
      </SkillsProvider>
      {children}
    </Shell>
  );
}
