// Who is calling a route of the public API.
import type { Actor } from "@/lib/audit/record";
import { currentUser, userOrGuest } from "@/lib/auth/session";
import { isAppError } from "@/lib/errors";
import type { Runtime } from "@/lib/runtime";
import { clientAddress } from "./client-address";
import { refusal } from "./http";

function toActor(request: Request, { config }: Runtime, userId: string): Actor {
  return { userId, door: "web", address: clientAddress(request, config) };
}

/** The session's user, if there is one. */
export async function actorOf(request: Request, runtime: Runtime): Promise<Actor | undefined> {
  const userId = await currentUser(runtime, request.headers);
  return userId ? toActor(request, runtime, userId) : undefined;
}

/** Answers as the session's user or else as a new guest, who gets their cookie even with a refusal. */
export async function asUserOrGuest(
  request: Request,
  runtime: Runtime,
  respond: (actor: Actor) => Promise<Response>,
): Promise<Response> {
  const { userId, cookies } = await userOrGuest(runtime, request.headers);
  const response = await respond(toActor(request, runtime, userId)).catch((error: unknown) => {
    if (!isAppError(error)) throw error;
    return refusal(request, error);
  });
  for (const cookie of cookies) response.headers.append("set-cookie", cookie);
  return response;
}
