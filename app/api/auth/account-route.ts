import type { z } from "zod";
import type { Caller } from "@/lib/accounts/account";
import { limitRate } from "@/lib/platform/limits/rate";
import type { Locale } from "@/lib/platform/locale";
import type { Runtime } from "@/lib/runtime";
import { clientAddress } from "../client-address";
import { readJson, requestLocale, route } from "../http";

/** Takes only JSON, which another site cannot send, and answers 204 with the cookies that the action gives. */
export function accountRoute<Body>(
  schema: z.ZodType<Body>,
  action: (runtime: Runtime, caller: Caller, body: Body, locale: Locale) => Promise<string[]>,
): ReturnType<typeof route> {
  return route(async (request, runtime) => {
    const caller = { headers: request.headers, address: clientAddress(request, runtime.config) };
    await limitRate(runtime, "accounts", caller.address);
    const cookies = await action(runtime, caller, await readJson(request, schema), requestLocale(request));
    return new Response(null, { status: 204, headers: cookies.map((cookie) => ["set-cookie", cookie]) });
  });
}
