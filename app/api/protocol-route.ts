// What the MCP and A2A routes share. They know a caller by API key, and never by cookie.
import type { Actor } from "@/lib/identity/audit/record";
import { admit } from "@/lib/identity/keys/admit";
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
  /** Absent with no key. */
  actor?: Actor;
  address?: string;
  body: string;
}

export function protocolRoute(answer: (call: ProtocolCall) => Promise<Response>): ReturnType<typeof route> {
  return route(async (request, runtime, params) => {
    const origin = ownOrigin(request, runtime.config);
    const address = clientAddress(request, runtime.config);
    try {
      const actor = await admit(runtime, request.headers.get("authorization"), address);
      const body = await readText(request);
      return await answer({ request, runtime, params, origin, actor, address, body });
    } catch (error) {
      if (!isAppError(error) || error.code !== "unauthenticated") throw error;
      const response = refusal(request, error);
      response.headers.set("www-authenticate", "Bearer");
      return response;
    }
  });
}
