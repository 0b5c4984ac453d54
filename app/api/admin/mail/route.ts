import { listUnsentMail } from "@/lib/operator/desk/mail";
import { deskRoute } from "../desk-route";

export const GET = deskRoute(({ runtime }) => listUnsentMail(runtime));
