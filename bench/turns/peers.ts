import { fileURLToPath } from "node:url";
import { install } from "@/scripts/launcher/install.js";
import type { Contender } from "./measure";
import type { Stage } from "./stage";

const FOLDER = new URL("../peers/", import.meta.url);

/** The first is the one that the others are compared with. */
const PEERS = ["ai-sdk.ts", "openai-agents.ts", "langgraph.ts"];

/** They have packages of their own, which are installed on first use and so cannot be imported by name. */
export async function loadPeers(stage: Stage): Promise<Contender[]> {
  await install(fileURLToPath(FOLDER));
  // LangChain sends traces to LangSmith if the developer's environment asks for it.
  for (const name of Object.keys(process.env)) if (/^LANG(SMITH|CHAIN)_/.test(name)) delete process.env[name];
  const modules: { createPeer(stage: Stage): Contender }[] = await Promise.all(
    PEERS.map((file) => import(new URL(file, FOLDER).href)),
  );
  return modules.map(({ createPeer }) => createPeer(stage));
}
