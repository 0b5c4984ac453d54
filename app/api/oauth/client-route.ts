// What the endpoints that an OAuth client calls share. They ignore cookies, and word their errors as RFC 6749 does.
import { isAPIError } from "better-auth/api";
import type { ClientRequest } from "@/lib/identity/oauth/provider";
import { ERROR_STATUS, isAppError } from "@/lib/platform/errors";
import { limitRate, type Share } from "@/lib/platform/limits/rate";
import type { Runtime } from "@/lib/runtime";
import { clientAddress } from "../client-address";
import { readBytes, route } from "../http";
import { ownOrigin } from "../origin";

export const MAX_CLIENT_BYTES = 16 * 1024;

export function clientRoute(
  share: Share,
  answer: (request: Request, runtime: Runtime, origin: string) => Promise<Response>,
): ReturnType<typeof route> {
  return route(async (request, runtime) => {
    try {
      const origin = ownOrigin(request, runtime.config);
      await limitRate(runtime, share, clientAddress(request, runtime.config));
      return await answer(request, runtime, origin);
    } catch (error) {
      if (isAPIError(error) && error.statusCode < 500) {
        const { error: code = "invalid_request", error_description = error.message } = error.body ?? {};
        return Response.json({ error: code, error_description }, { status: error.statusCode, headers: error.headers });
      }
      if (!isAppError(error)) throw error;
      const { code, message, retryAfter } = error;
      return Response.json(
        { error: retryAfter ? "temporarily_unavailable" : "invalid_request", error_description: message },
        { status: ERROR_STATUS[code], headers: retryAfter ? { "retry-after": String(retryAfter) } : {} },
      );
    }
  });
}

export function formRoute(
  act: (runtime: Runtime, request: ClientRequest) => Promise<object>,
): ReturnType<typeof route> {
  return clientRoute("tokens", async (request, runtime, origin) => {
    const form = new URLSearchParams((await readBytes(request, MAX_CLIENT_BYTES)).toString());
    return Response.json(await act(runtime, { origin, form, authorization: request.headers.get("authorization") }));
  });
}
