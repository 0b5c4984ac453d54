import { refuse } from "@/lib/travel/booking/wording";
import { ownedRoute } from "../actor";

export const orderRoute = ownedRoute(refuse.noOrder);

export function idempotencyKeyOf({ headers }: Request): string | undefined {
  return headers.get("idempotency-key") || undefined;
}
