import { readBytes } from "@/app/api/http";
import { readPaymentSetUp } from "@/lib/operator/desk/payments";
import { addCode } from "@/lib/travel/payments/codes";
import { MAX_CODE_MEGABYTES } from "@/lib/travel/payments/payment";
import { deskRoute } from "../../desk-route";

/** The body is the picture. */
export const POST = deskRoute(async ({ request, runtime, actor }) => {
  await addCode(runtime, actor, await readBytes(request, MAX_CODE_MEGABYTES * 1024 * 1024));
  return readPaymentSetUp(runtime);
});
