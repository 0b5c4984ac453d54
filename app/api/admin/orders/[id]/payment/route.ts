import { readJson } from "@/app/api/http";
import { enterAtDesk } from "@/lib/travel/booking";
import { presentOrder } from "@/lib/travel/booking/present";
import { DeskEntry } from "@/lib/travel/payments/payment";
import { deskRoute } from "../../../desk-route";

export const POST = deskRoute(async ({ request, runtime, actor, id, locale }) =>
  presentOrder(runtime, await enterAtDesk(runtime, actor, id, await readJson(request, DeskEntry)), locale),
);
