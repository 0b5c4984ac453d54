import { connection } from "next/server";
import type { ReactNode } from "react";
import { registryOf } from "@/agents";
import { viewOf } from "@/lib/coordinator/registry";
import { getRuntime } from "@/lib/runtime";
import { ChatScreen } from "../components/chat/chat-screen";
import { SkillsProvider } from "../components/chat/skills";
import { Shell } from "../components/shell/shell";

/** The chat is drawn here and not by the pages, so that it lives on when `/` becomes `/chat/{id}`. */
export default async function ChatLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  // Not while the app is built, when there is no database.
  await connection();
  const skills = (await registryOf(await getRuntime())).skills.map(viewOf);
  return (
    <Shell>
      <SkillsProvider skills={skills}>
        <ChatScreen />
      </SkillsProvider>
      {children}
    </Shell>
  );
}
