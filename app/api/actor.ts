// Who is calling a route of the public API.
import type { Actor } from "@/lib/identity/audit/record";
import { dropGuest, userOrGuest } from "@/lib/identity/auth/session";
import { type AppError, isAppError } from "@/lib/platform/errors";
import { limitRate, limitUser, type Share } from "@/lib/platform/limits/rate";
import type { Locale } from "@/lib/platform/locale";
import type { Runtime } from "@/lib/runtime";
import { clientAddress } from "./client-address";
import { callingUser, refusal, requestLocale, route } from "./http";

/** The session's user, if there is one. */
export async function actorOf(request: Request, runtime: Runtime): Promise<Actor | undefined> {
  const userId = await callingUser(request, runtime);
  return userId ? { userId, channel: "web", address: clientAddress(request, runtime.config) } : undefined;
}

/** Answers as the session's user or else as a new guest, who is kept only if the request is not refused. */
export async function asUserOrGuest(
  request: Request,
  runtime: Runtime,
  respond: (actor: Actor) => Promise<Response>,
  share: Share = "writes",
): Promise<Response> {
  const address = clientAddress(request, runtime.config);
  const { userId, cookies, isNew } = await userOrGuest(runtime, request.headers, (knownId) =>
    knownId ? limitUser(runtime, share, knownId, address) : limitRate(runtime, "guests", address),
  );
  const response = await respond({ userId, channel: "web", address }).catch(async (error: unknown) => {
    if (!isAppError(error)) throw error;
    // A session that was renewed needs its new cookie even so.
    if (!isNew) return refusal(request, error);
    await dropGuest(runtime, userId);
    throw error;
  });
  for (const cookie of cookies) response.headers.append("set-cookie", cookie);
  return response;
}

type OwnedHandler = (call: {
  request: Request;
  runtime: Runtime;
  actor: Actor;
  id: string;
  locale: Locale;
}) => Promise<Response>;

/** Makes the routes of something that a user owns, such as an order. A caller with no session gets `missing()`. */
export function ownedRoute(missing: () => AppError): (handler: OwnedHandler) => ReturnType<typeof route> {
  return (handler) =>
    route(async (request, runtime, { id = "" }) => {
      const actor = await actorOf(request, runtime);
      if (!actor) throw missing();
      return handler({ request, runtime, actor, id, locale: requestLocale(request) });
    });
}
