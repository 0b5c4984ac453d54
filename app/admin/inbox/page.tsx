import type { ReactNode } from "react";
import { registryOf } from "@/agents";
import { SkillsProvider } from "@/app/components/skills";
import { Messages } from "@/app/i18n/provider";
import { pageRuntime } from "@/app/page-runtime";
import { viewOf } from "@/lib/conversation/coordinator/registry";
import { deskPage, deskTitle } from "../desk-page";
import { Inbox } from "./inbox";

/** The inbox, with the skills and the catalogue that the chat's cards need. */
async function InboxWithCards(): Promise<ReactNode> {
  return (
    <SkillsProvider skills={(await registryOf(await pageRuntime())).skills.map(viewOf)}>
      <Messages also={["desk", "itinerary"]}>
        <Inbox />
      </Messages>
    </SkillsProvider>
  );
}

export const generateMetadata = deskTitle("inbox");
export default deskPage("inbox", InboxWithCards);
