import { listUnsentMail } from "@/lib/operator/desk/mail";
import { sendQueuedMail } from "@/lib/platform/mail/outbox";
import { deskRoute } from "../desk-route";

export const GET = deskRoute(({ runtime }) => {
  // Where the periodic jobs run only once a day, an open desk is what tries again.
  sendQueuedMail(runtime);
  return listUnsentMail(runtime);
});
