// The OAuth authorization endpoint. It is a page that asks every time and never redirects without a click: anyone can
// register a client, so an automatic redirect would lead from this site to any other.
import { eq } from "drizzle-orm";
import { oauthClient } from "@/db/schema/oauth";
import { AppError, findBrokenText } from "@/lib/platform/errors";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { currentMember } from "../auth/operator";
import { refuse } from "../auth/wording";
import type { Decision } from "./connection";
import { saveConsent } from "./connections";
import { isOwnResource } from "./discovery";
import { asksToHold, OFFLINE, providerOf } from "./provider";

/**
 * The parameters that go on to the provider. The others are read here, or belong to OpenID Connect, which is not
 * served.
 */
const PASSED_ON = ["response_type", "client_id", "redirect_uri", "state", "code_challenge", "code_challenge_method"];

const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])$/;

/** A valid authorization request, as the consent page shows it. */
export interface ConsentRequest {
  clientId: string;
  name: string | null;
  /** The host that gets the code, or the whole address of an app that does. */
  returnsTo: string;
  /** Whether the code goes to a program on the user's own device, whose identity cannot be checked. */
  isLocal: boolean;
  wantsHold: boolean;
}

export interface InvalidRequest {
  /** An OAuth error code. */
  error: string;
  /** A link that reports the error to the client. Only for a known client and one of its registered addresses. */
  back?: { url: string; returnsTo: string };
}

function placeOf(address: string): Pick<ConsentRequest, "returnsTo" | "isLocal"> {
  const { protocol, host, hostname } = new URL(address);
  // Under an app's own scheme, neither the scheme nor the host alone says where the code goes.
  if (!/^https?:$/.test(protocol)) return { returnsTo: address, isLocal: true };
  return { returnsTo: host, isLocal: LOOPBACK.test(hostname) };
}

/** Where the provider would send the browser: to the client, or by a path to our own page. */
async function authorize(
  runtime: BaseRuntime,
  query: URLSearchParams,
  scopes: string[],
  cookie = "",
): Promise<{ url: string; fault: string | null; isToClient: boolean }> {
  const passed = Object.fromEntries([...query].filter(([name]) => PASSED_ON.includes(name)));
  const { url } = (await providerOf(runtime).oauth2Authorize({
    method: "POST",
    body: { ...passed, scope: scopes.join(" ") },
    headers: new Headers({ accept: "application/json", cookie }),
  })) as { url: string };
  const { searchParams, hash } = new URL(url, "http://here.invalid");
  // A request for an implicit grant is refused after the #.
  const fault = new URLSearchParams(hash.slice(1)).get("error") ?? searchParams.get("error");
  return { url, fault, isToClient: !url.startsWith("/") };
}

/** RFC 9207: the answer names its issuer, which is the host name that was used. */
function fromIssuer(origin: string, address: string, more: Record<string, string> = {}): string {
  const url = new URL(address);
  for (const [name, value] of Object.entries({ ...more, iss: origin })) url.searchParams.set(name, value);
  return url.href;
}

function errorUrl(origin: string, query: URLSearchParams, error: string): string {
  const state = query.get("state");
  return fromIssuer(origin, query.get("redirect_uri") ?? "", { error, ...(state && { state }) });
}

/** Validates an authorization request for the consent page. It writes nothing, and needs no session. */
export async function readRequest(
  runtime: BaseRuntime,
  origin: string,
  search: string,
): Promise<ConsentRequest | InvalidRequest> {
  const query = new URLSearchParams(search);
  if (findBrokenText([...query])) return { error: "invalid_request" };
  // With a repeated parameter, the page might name one address while the code goes to another.
  if (PASSED_ON.some((name) => query.getAll(name).length > 1)) return { error: "invalid_request" };
  const { fault, isToClient } = await authorize(runtime, query, ["search", OFFLINE]);
  if (fault && !isToClient) return { error: fault };

  const place = placeOf(query.get("redirect_uri") ?? "");
  const isForUs = query.getAll("resource").every((resource) => isOwnResource(resource, origin));
  const error = fault ?? (isForUs ? undefined : "invalid_target");
  if (error) return { error, back: { url: errorUrl(origin, query, error), returnsTo: place.returnsTo } };

  const clientId = query.get("client_id") ?? "";
  const [client] = await runtime.db
    .select({ name: oauthClient.name })
    .from(oauthClient)
    .where(eq(oauthClient.clientId, clientId));
  return {
    clientId,
    name: client?.name ?? null,
    ...place,
    wantsHold: asksToHold(query),
  };
}

/**
 * Applies the user's decision, and gives the address to send the browser to, with a code or with the refusal. A guest
 * cannot consent, since they have no password whose reset would end the connection.
 */
export async function decide(
  runtime: BaseRuntime,
  origin: string,
  headers: Headers,
  decision: Decision,
): Promise<string> {
  const member = await currentMember(runtime, headers);
  if (!member) throw refuse.signedOut();
  const request = await readRequest(runtime, origin, decision.query);
  if ("error" in request) {
    throw new AppError("invalid_request", {
      zh: `这个连接请求无效（${request.error}），请回到助手重新连接。`,
      en: `This request is not valid (${request.error}). Go back to the assistant and connect again.`,
    });
  }
  const query = new URLSearchParams(decision.query);
  if (!decision.allow) return errorUrl(origin, query, "access_denied");

  const { clientId, returnsTo, wantsHold } = request;
  const scopes = ["search", ...(wantsHold && decision.mayHold ? ["hold"] : []), OFFLINE];
  await saveConsent(runtime, { userId: member.id, channel: "web" }, { clientId, scopes, returnsTo });
  const { url, isToClient } = await authorize(runtime, query, scopes, headers.get("cookie") ?? "");
  // The session has ended since it was read.
  if (!isToClient) throw refuse.signedOut();
  return fromIssuer(origin, url);
}
