import { readBytes } from "@/app/api/http";
import { readPaymentSetUp } from "@/lib/operator/desk/payments";
import { addCode, MAX_CODE_BYTES } from "@/lib/travel/payments/codes";
import { deskRoute } from "../../desk-route";

/** The body is the picture. */
export const POST = deskRoute(async ({ request, runtime, actor }) => {
  await addCode(runtime, actor, await readBytes(request, MAX_CODE_BYTES));
  return readPaymentSetUp(runtime);
});
