import { readEnquiry, readMessages } from "@/lib/operator/inbox/read";
import { reply, StaffReply } from "@/lib/operator/inbox/write";
import { readJson } from "../../../../http";
import { deskRoute } from "../../../desk-route";

export const GET = deskRoute(async ({ runtime, id }) => ({ messages: await readMessages(runtime, id) }));

export const POST = deskRoute(async ({ request, runtime, actor, id }) => {
  await reply(runtime, actor, id, await readJson(request, StaffReply));
  return readEnquiry(runtime, id);
});
