import { listUnsentMail } from "@/lib/operator/desk/mail";
import { sendQueuedMail } from "@/lib/platform/mail/outbox";
import { deskRoute } from "../desk-route";

export const GET = deskRoute(({ runtime }) => {
  // Where the periodic jobs run only once a day, opening this page is what retries unsent mail.
  sendQueuedMail(runtime);
  return listUnsentMail(runtime);
});
