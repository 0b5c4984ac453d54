import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { CallToolResultSchema, McpError, type Tool } from "@modelcontextprotocol/sdk/types.js";
import { PRODUCT } from "@/lib/platform/product";
import { isProviderFault } from "./fault";
import type { Wire } from "./wire";

type Args = Record<string, unknown>;

/** One connection to a vendor's MCP server, whose tools only search. */
export interface McpSession {
  /** The version that the server reports. */
  version: string;
  /** Keeps only the arguments that the tool's schema has today, since vendors change their schemas without notice. */
  fit(tool: string, args: Args): Args;
  /** Calls a tool. `data` is the structured content, or else the text parsed as JSON if it is JSON. */
  call(tool: string, args: Args): Promise<{ text: string; data: unknown }>;
}

const MAX_TOOL_PAGES = 5;
const GOODBYE_MS = 500;

export async function visitMcp<T>(wire: Wire, url: string, work: (session: McpSession) => Promise<T>): Promise<T> {
  const client = new Client(PRODUCT);
  const options = { signal: wire.signal };
  const transport = new StreamableHTTPClientTransport(new URL(url), {
    // The GET would open a stream for news from the server, which a search does not need.
    fetch: async (to, init) =>
      init?.method === "GET" ? new Response(null, { status: 405 }) : wire.send(to, { ...init, isSafe: true }),
  });

  /** The SDK's errors quote the reply, which may hold a key, so they are replaced by faults. */
  function toFault(error: unknown): never {
    throw isProviderFault(error) ? error : wire.fault(error instanceof McpError ? "broken" : "garbled");
  }

  async function listTools(cursor?: string, page = 1): Promise<Tool[]> {
    const { tools, nextCursor } = await client.listTools({ cursor }, options);
    return nextCursor && page < MAX_TOOL_PAGES ? [...tools, ...(await listTools(nextCursor, page + 1))] : tools;
  }

  async function call(name: string, args: Args): ReturnType<McpSession["call"]> {
    // Not `callTool`, which refuses the whole result when one row breaks the vendor's own output schema.
    const request = { method: "tools/call", params: { name, arguments: args } };
    const result = await client.request(request, CallToolResultSchema, options).catch(toFault);
    if (result.isError) throw wire.fault("rejected");
    const text = result.content.find((block) => block.type === "text")?.text ?? "";
    return { text, data: result.structuredContent ?? asJson(text) };
  }

  try {
    await client.connect(transport, options).catch(toFault);
    const tools = await listTools().catch(toFault);
    const fit = (name: string, args: Args): Args => {
      const fitted = fitTo(
        tools.find((tool) => tool.name === name),
        args,
      );
      if (!fitted) throw wire.fault("changed");
      return fitted;
    };
    return await work({ version: client.getServerVersion()?.version ?? "", fit, call });
  } finally {
    const goodbye = transport.terminateSession().catch(() => {});
    await Promise.race([goodbye, new Promise((resolve) => setTimeout(resolve, GOODBYE_MS).unref())]);
    await client.close();
  }
}

function fitTo(tool: Tool | undefined, args: Args): Args | undefined {
  if (!tool) return undefined;
  const { properties = {}, required = [] } = tool.inputSchema;
  const taken = Object.entries(args).filter(([name, value]) => {
    const property: { enum?: unknown } | undefined = properties[name];
    return property && (!Array.isArray(property.enum) || property.enum.includes(value));
  });
  const fitted = Object.fromEntries(taken);
  return required.every((name) => name in fitted) ? fitted : undefined;
}

function asJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
