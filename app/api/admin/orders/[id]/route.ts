import { readDeskOrder } from "@/lib/operator/desk/orders";
import { editPhoneBooking } from "@/lib/travel/booking";
import { PhoneDetails } from "@/lib/travel/booking/by-phone";
import { readJson } from "../../../http";
import { deskRoute } from "../../desk-route";

export const GET = deskRoute(({ runtime, actor, id, locale }) => readDeskOrder(runtime, actor, id, locale));

export const PATCH = deskRoute(async ({ request, runtime, actor, id, locale }) => {
  await editPhoneBooking(runtime, actor, id, await readJson(request, PhoneDetails));
  return readDeskOrder(runtime, actor, id, locale);
});
