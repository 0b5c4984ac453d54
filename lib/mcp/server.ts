import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import type { RequestHandlerExtra } from "@modelcontextprotocol/sdk/shared/protocol.js";
import type { CallToolResult, ServerNotification, ServerRequest } from "@modelcontextprotocol/sdk/types.js";
import type { Actor } from "../audit/record";
import { ERROR_STATUS, isAppError } from "../errors";
import { Locale, type Text } from "../locale";
import { PRODUCT } from "../product";
import type { Runtime } from "../runtime";
import type { Tool } from "./tool";

/** The key in a failed result's `_meta` that names the argument at fault. */
export const FIELD_AT_FAULT = "smartvoyage/field";

export const INTERNAL_FAULT: Text = { zh: "出现了内部错误", en: "something went wrong on our side" };

const Language = Locale.default("en").describe("The language of names and messages in the result");

/** Says who makes a call, from what its transport knows. It is never given the tool's input. */
export type Identify = (call: RequestHandlerExtra<ServerRequest, ServerNotification>) => Actor | undefined;

export function createMcpServer(runtime: Runtime, tools: Tool[], identify: Identify): McpServer {
  const server = new McpServer(PRODUCT);
  for (const tool of tools) {
    const { description, annotations } = tool;
    const inputSchema = tool.input.extend({ language: Language });
    server.registerTool(
      tool.name,
      { description, annotations, inputSchema, outputSchema: tool.output },
      async ({ language, ...input }, call): Promise<CallToolResult> => {
        const { signal } = call;
        const locale = Locale.parse(language);
        try {
          const found = await tool.run(input, { runtime, locale, signal, actor: identify(call) });
          return { structuredContent: { ...found }, content: [{ type: "text", text: JSON.stringify(found) }] };
        } catch (error) {
          const known = isAppError(error) ? error : undefined;
          if (!signal.aborted && (!known || ERROR_STATUS[known.code] >= 500)) {
            runtime.log[known ? "warn" : "error"]({ err: error, tool: tool.name }, "a tool failed");
          }
          const text = known?.say(locale) ?? INTERNAL_FAULT[locale];
          return { isError: true, content: [{ type: "text", text }], _meta: { [FIELD_AT_FAULT]: known?.field } };
        }
      },
    );
  }
  return server;
}
