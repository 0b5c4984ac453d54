import type { ReactNode } from "react";
import { registry } from "@/agents";
import { viewOf } from "@/lib/coordinator/registry";
import { ChatScreen } from "../components/chat/chat-screen";
import { SkillsProvider } from "../components/chat/skills";
import { Shell } from "../components/shell/shell";

const skills = registry.skills.map(viewOf);

/** The chat is drawn here and not by the pages, so that it lives on when `/` becomes `/chat/{id}`. */
export default function ChatLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <Shell>
      <SkillsProvider skills={skills}>
        <ChatScreen />
      </SkillsProvider>
      {children}
    </Shell>
  );
}
