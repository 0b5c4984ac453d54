import { readEnquiry } from "@/lib/operator/inbox/read";
import { StaffHold, sendHold } from "@/lib/operator/inbox/write";
import { readJson } from "../../../../http";
import { deskRoute } from "../../../desk-route";

export const POST = deskRoute(async ({ request, runtime, actor, id }) => {
  await sendHold(runtime, actor, id, await readJson(request, StaffHold));
  return readEnquiry(runtime, id);
});
