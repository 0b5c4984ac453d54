import { dropMail, listUnsentMail, retryMail } from "@/lib/operator/desk/mail";
import { deskRoute } from "../../desk-route";

export const maxDuration = 300;

export const POST = deskRoute(async ({ runtime, actor, id }) => {
  await retryMail(runtime, actor, id);
  return listUnsentMail(runtime);
});

export const DELETE = deskRoute(async ({ runtime, actor, id }) => {
  await dropMail(runtime, actor, id);
  return listUnsentMail(runtime);
});
