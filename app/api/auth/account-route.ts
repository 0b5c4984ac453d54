import type { z } from "zod";
import type { Caller } from "@/lib/accounts/account";
import { isFramed } from "@/lib/identity/auth/frame-session";
import { refuse } from "@/lib/identity/auth/wording";
import { limitRate } from "@/lib/platform/limits/rate";
import type { Locale } from "@/lib/platform/locale";
import type { Runtime } from "@/lib/runtime";
import { clientAddress } from "../client-address";
import { readJson, requestLocale, route } from "../http";

/** Where a request may come from: the app's own pages, the chat in a frame, or either. */
type Place = "app" | "frame" | "either";

export async function admitCaller(request: Request, runtime: Runtime, place: Place): Promise<Caller> {
  const caller = { headers: request.headers, address: clientAddress(request, runtime.config) };
  await limitRate(runtime, "accounts", caller.address);
  if (place === (isFramed(request.headers) ? "app" : "frame")) throw refuse.wrongPlace();
  return caller;
}

/** Takes only JSON, which another site cannot send, and answers 204 with the cookies that the action gives. */
export function accountRoute<Body>(
  schema: z.ZodType<Body>,
  action: (runtime: Runtime, caller: Caller, body: Body, locale: Locale) => Promise<string[]>,
  place: Place = "app",
): ReturnType<typeof route> {
  return route(async (request, runtime) => {
    const caller = await admitCaller(request, runtime, place);
    const cookies = await action(runtime, caller, await readJson(request, schema), requestLocale(request));
    return new Response(null, { status: 204, headers: cookies.map((cookie) => ["set-cookie", cookie]) });
  });
}
