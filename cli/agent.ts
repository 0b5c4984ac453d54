import { servedAgent } from "@/agents/a2a/served";
import { readConfig } from "@/lib/platform/config";
import { AppError } from "@/lib/platform/errors";
import { serveCommand } from "./serve";

const CARD = "/.well-known/agent-card.json";

/** Serves one specialist over A2A, with its card at the root, and nothing else of the app. */
export async function agentCommand(name: string): Promise<void> {
  servedAgent(name);
  if (!readConfig().DATABASE_URL) {
    throw new AppError(
      "invalid_setting",
      "DATABASE_URL: is required, since two processes cannot share the embedded database.",
    );
  }
  const base = `/a2a/${name}`;
  await serveCommand({
    only: { [CARD]: base + CARD, [base + CARD]: base + CARD, [base]: base, "/api/health": "/api/health" },
  });
}
