import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { ErrorCode } from "@modelcontextprotocol/sdk/types.js";
import { registry } from "@/agents";
import { AppError } from "@/lib/platform/errors";
import { runTool } from "@/lib/protocols/mcp/run-tool";
import { serveTools } from "@/lib/protocols/mcp/server";
import { requestLocale } from "../api/http";
import { protocolRoute } from "../api/protocol-route";
import { withChallenge, withStatus } from "./sign-in";

export const maxDuration = 300;

/** Stateless Streamable HTTP: each request stands alone, so any replica can answer it. */
export const POST = protocolRoute("mcp", async (call) => {
  const { request, runtime, origin, actor, body } = call;
  const { url, headers, signal } = request;
  // For a client that signs in only when it is refused as it connects.
  if (!actor && new URL(url).searchParams.has("sign-in")) throw new AppError("unauthenticated", "Sign in first.");
  // A batch would count as one request against the caller's rate.
  if (body.trimStart().startsWith("[")) {
    const error = { code: ErrorCode.InvalidRequest, message: "Send one message in each request." };
    return Response.json({ jsonrpc: "2.0", id: null, error }, { status: 400 });
  }
  let isRefused = false;
  const server = serveTools(
    registry.tools,
    async (tool, input) => {
      const result = await runTool(tool, input, { runtime, signal, actor });
      isRefused = Boolean(tool.isPersonal) && !actor?.mayHold;
      return isRefused ? withChallenge(result, origin) : result;
    },
    requestLocale(request),
  );
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  const response = await transport
    .handleRequest(new Request(url, { method: "POST", headers, body }))
    .finally(() => server.close());
  return isRefused ? withStatus(response, call) : response;
});
