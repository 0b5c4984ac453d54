import { Console } from "node:console";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import { registry } from "@/agents";
import type { Tool } from "@/lib/conversation/coordinator/tool";
import { keyHolder } from "@/lib/identity/keys/admit";
import { readConfig } from "@/lib/platform/config";
import { AppError, messageOf } from "@/lib/platform/errors";
import { machineLocale } from "@/lib/platform/locale";
import { failedResult, runTool } from "@/lib/protocols/mcp/run-tool";
import { serveTools } from "@/lib/protocols/mcp/server";
import { type Job, runJob } from "./job";

const Call = z.object({ name: z.string(), input: z.unknown(), key: z.string().optional() });

export const toolJob: Job<z.infer<typeof Call>, CallToolResult> = {
  name: "tool",
  input: Call,
  async *run(runtime, { name, input, key }, signal) {
    const tool = registry.tools.find((known) => known.name === name);
    if (!tool) throw new AppError("not_found", `The running server is too old for "${name}". Restart it.`);
    const holder = key ? await keyHolder(runtime, key) : undefined;
    yield await runTool(tool, input, { runtime, signal, actor: holder?.actor });
  },
};

/**
 * Serves the tools over standard input and output. A desktop client keeps this running all day, so each call is a job
 * of its own: between calls, the embedded database is free for the app, where the user confirms a hold.
 */
export async function mcpCommand(): Promise<void> {
  const config = readConfig();
  // Standard output carries the protocol, so anything logged goes to standard error.
  globalThis.console = new Console(process.stderr);
  async function run({ name }: Tool, input: unknown): Promise<CallToolResult> {
    let result = failedResult("The call gave no result.");
    try {
      for await (const output of runJob(toolJob, { name, input, key: config.SMARTVOYAGE_API_KEY }, config))
        result = output;
      return result;
    } catch (error) {
      return failedResult(messageOf(error));
    }
  }
  await serveTools(registry.tools, run, machineLocale()).connect(new StdioServerTransport());
}
