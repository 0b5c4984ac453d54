import type { Actor } from "@/lib/audit/record";
import { refuse } from "@/lib/booking/refusals";
import type { Locale } from "@/lib/locale";
import type { Runtime } from "@/lib/runtime";
import { actorOf } from "../actor";
import { localeOf, route } from "../http";

interface OrderCall {
  request: Request;
  runtime: Runtime;
  actor: Actor;
  id: string;
  locale: Locale;
}

/** A route under one order. To a caller with no session, no order exists. */
export function orderRoute(handler: (call: OrderCall) => Promise<Response>): ReturnType<typeof route> {
  return route(async (request, runtime, { id = "" }) => {
    const actor = await actorOf(request, runtime);
    if (!actor) throw refuse.noOrder();
    return handler({ request, runtime, actor, id, locale: localeOf(request) });
  });
}

export function idempotencyKeyOf({ headers }: Request): string | undefined {
  return headers.get("idempotency-key") || undefined;
}
