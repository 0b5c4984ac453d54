import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { ErrorCode } from "@modelcontextprotocol/sdk/types.js";
import { registry } from "@/agents";
import { runTool } from "@/lib/protocols/mcp/run-tool";
import { serveTools } from "@/lib/protocols/mcp/server";
import { requestLocale } from "../api/http";
import { protocolRoute } from "../api/protocol-route";

export const maxDuration = 300;

/** Stateless Streamable HTTP: each request stands alone, so any replica can answer it. */
export const POST = protocolRoute(async ({ request, runtime, actor, body }) => {
  const { url, headers, signal } = request;
  // A batch would count as one request against the caller's rate.
  if (body.trimStart().startsWith("[")) {
    const error = { code: ErrorCode.InvalidRequest, message: "Send one message in each request." };
    return Response.json({ jsonrpc: "2.0", id: null, error }, { status: 400 });
  }
  const server = serveTools(
    registry.tools,
    (tool, input) => runTool(tool, input, { runtime, signal, actor }),
    requestLocale(request),
  );
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  return transport.handleRequest(new Request(url, { method: "POST", headers, body })).finally(() => server.close());
});
