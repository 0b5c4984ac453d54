// What the MCP and A2A routes share. They know a caller by API key, and never by cookie.
import { isIP } from "node:net";
import type { Actor } from "@/lib/audit/record";
import type { Config } from "@/lib/config";
import { AppError, isAppError } from "@/lib/errors";
import { admit } from "@/lib/keys/admit";
import type { Runtime } from "@/lib/runtime";
import { clientAddress } from "./client-address";
import { MAX_BODY_BYTES, readBytes, refusal, route } from "./http";

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

/**
 * The origin by which this server is known. Throws if the request names another host, as a page does that has pointed
 * its own name at our address, or if it comes from another site's page.
 */
export function ownOrigin({ headers, url }: Request, { PUBLIC_URL, HOST }: Config): string {
  const published = PUBLIC_URL ? new URL(PUBLIC_URL) : undefined;
  const asked = URL.parse(`http://${headers.get("host") ?? new URL(url).host}`);
  const name = asked?.hostname ?? "";
  const isOnAllAddresses = HOST === "0.0.0.0" || HOST === "::";
  const isOwn =
    [...LOOPBACK, HOST, `[${HOST}]`, published?.hostname].includes(name) ||
    (isOnAllAddresses && isIP(name.replace(/^\[|\]$/g, "")) > 0);
  if (!asked || !isOwn) {
    throw new AppError(
      "forbidden",
      "This server does not go by that host name. Its operator can name one in PUBLIC_URL.",
    );
  }
  const origin = headers.get("origin");
  if (origin !== null && origin !== asked.origin && origin !== published?.origin) {
    throw new AppError("forbidden", "Requests from the pages of other sites are refused.");
  }
  return published?.origin ?? asked.origin;
}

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
      const body = (await readBytes(request, MAX_BODY_BYTES)).toString();
      return await answer({ request, runtime, params, origin, actor, address, body });
    } catch (error) {
      if (!isAppError(error) || error.code !== "unauthenticated") throw error;
      const response = refusal(request, error);
      response.headers.set("www-authenticate", "Bearer");
      return response;
    }
  });
}
