import { readEnquiry } from "@/lib/operator/inbox/read";
import { Handling, handle } from "@/lib/operator/inbox/write";
import { readJson } from "../../../http";
import { deskRoute } from "../../desk-route";

export const GET = deskRoute(({ runtime, id }) => readEnquiry(runtime, id));

export const POST = deskRoute(async ({ request, runtime, actor, id }) => {
  await handle(runtime, actor, id, await readJson(request, Handling));
  return readEnquiry(runtime, id);
});
