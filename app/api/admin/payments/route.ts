import { readPaymentSetUp } from "@/lib/operator/desk/payments";
import { deskRoute } from "../desk-route";

export const GET = deskRoute(({ runtime }) => readPaymentSetUp(runtime));
