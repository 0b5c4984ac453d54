import { stopByLink } from "@/lib/conversation/watches/store";
import { StopLink } from "@/lib/conversation/watches/watch";
import { accountRoute } from "../../auth/account-route";

export const POST = accountRoute(StopLink, async (runtime, _, { token }) => {
  await stopByLink(runtime, token);
  return [];
});
