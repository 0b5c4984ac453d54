import { readPaymentSetUp } from "@/lib/operator/desk/payments";
import { removeCode } from "@/lib/travel/payments/codes";
import { deskRoute } from "../../../desk-route";

export const DELETE = deskRoute(async ({ runtime, actor, id }) => {
  await removeCode(runtime, actor, id);
  return readPaymentSetUp(runtime);
});
