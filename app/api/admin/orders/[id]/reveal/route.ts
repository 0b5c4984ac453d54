import { readOrder, revealTravellers } from "@/lib/travel/booking";
import { deskRoute } from "../../../desk-route";

export const POST = deskRoute(async ({ runtime, actor, id, locale }) => {
  const order = await readOrder(runtime, actor, id);
  const revealed = await revealTravellers(runtime, actor, [order.id], locale);
  return { travellers: revealed.get(order.id) };
});
