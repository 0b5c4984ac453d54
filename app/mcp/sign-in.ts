// How a caller who may not use a personal tool is led to sign in. Clients differ in what they act on.
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { challenge } from "@/lib/identity/oauth/discovery";
import type { ProtocolCall } from "../api/protocol-route";

/** ChatGPT offers to sign in when a failed result has this. To any other client it is the same failed result. */
export function withChallenge(result: CallToolResult, origin: string): CallToolResult {
  return { ...result, _meta: { ...result._meta, "mcp/www_authenticate": [challenge(origin, "insufficient_scope")] } };
}

/** Claude's connectors act on nothing but a 401. */
function isClaude({ headers }: Request): boolean {
  return headers.has("x-anthropic-client") || /\bClaude-User\b/i.test(headers.get("user-agent") ?? "");
}

/**
 * Gives the response the status that the specification asks for, if the caller is known to speak OAuth. Other clients
 * would throw at that status, so they keep getting 200 with a failed result.
 */
export function withStatus(response: Response, { request, origin, actor, hasToken }: ProtocolCall): Response {
  if (actor ? !hasToken : !isClaude(request)) return response;
  const headers = new Headers(response.headers);
  headers.set("www-authenticate", challenge(origin, actor && "insufficient_scope"));
  return new Response(response.body, { status: actor ? 403 : 401, headers });
}
