// What the MCP and A2A routes share. They know a caller by API key or OAuth token, and never by cookie.
import type { Actor } from "@/lib/identity/audit/record";
import { admit, isToken, type Protocol } from "@/lib/identity/keys/admit";
import { challenge } from "@/lib/identity/oauth/discovery";
import { isAppError } from "@/lib/platform/errors";
import type { Runtime } from "@/lib/runtime";
import { clientAddress } from "./client-address";
import { readText, refusal, route } from "./http";
import { ownOrigin } from "./origin";

export interface ProtocolCall {
  request: Request;
  runtime: Runtime;
  params: Record<string, string>;
  origin: string;
  /** Absent when the caller sent no key or token. */
  actor?: Actor;
  /** Whether the actor came with an OAuth token. */
  hasToken: boolean;
  address?: string;
  body: string;
}

export function protocolRoute(
  protocol: Protocol,
  answer: (call: ProtocolCall) => Promise<Response>,
): ReturnType<typeof route> {
  return route(async (request, runtime, params) => {
    const origin = ownOrigin(request, runtime.config);
    const address = clientAddress(request, runtime.config);
    const authorization = request.headers.get("authorization");
    try {
      const actor = await admit(runtime, protocol, authorization, address);
      const body = await readText(request);
      return await answer({ request, runtime, params, origin, actor, hasToken: isToken(authorization), address, body });
    } catch (error) {
      if (!isAppError(error) || error.code !== "unauthenticated") throw error;
      const response = refusal(request, error);
      const cause = authorization ? "invalid_token" : undefined;
      response.headers.set("www-authenticate", protocol === "mcp" ? challenge(origin, cause) : "Bearer");
      return response;
    }
  });
}
