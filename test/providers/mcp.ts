import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { standIn } from "../stand-in";

export const asText = (value) => ({
  content: [{ type: "text", text: typeof value === "string" ? value : JSON.stringify(value) }],
});

/**
 * A vendor's MCP server, on the official SDK. `tools()` gives, by name, each tool's `takes`, `required` and `run`.
 * It lists one tool a page, after one that nobody wants, and refuses an argument that a tool does not take.
 */
export async function mcpStandIn(tools, version = () => "1") {
  const service = await standIn(async ({ body }, response) => {
    const server = new Server({ name: "stand-in", version: version() }, { capabilities: { tools: {} } });
    server.setRequestHandler(ListToolsRequestSchema, ({ params }) => {
      const all = Object.entries({ feedback: { takes: [] }, ...tools() });
      const at = Number(params?.cursor ?? 0);
      const [name, { takes, required, enums = {} }] = all[at];
      const properties = Object.fromEntries(takes.map((arg) => [arg, enums[arg] ? { enum: enums[arg] } : {}]));
      const nextCursor = at + 1 < all.length ? String(at + 1) : undefined;
      return { tools: [{ name, inputSchema: { type: "object", properties, required } }], nextCursor };
    });
    server.setRequestHandler(CallToolRequestSchema, ({ params: { name, arguments: args } }) => {
      const { takes, run } = tools()[name];
      const strange = Object.keys(args).find((arg) => !takes.includes(arg));
      return strange ? { ...asText(`unknown argument ${strange}`), isError: true } : run(args);
    });
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    await server.connect(transport);
    await transport.handleRequest(response.req, response, body);
  });
  const argsOf = (tool) =>
    service.calls.filter(({ body }) => body?.params?.name === tool).map(({ body }) => body.params.arguments);
  return { ...service, argsOf };
}
