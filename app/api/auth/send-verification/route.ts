import { z } from "zod";
import { mailVerifyLinkAgain } from "@/lib/accounts/verify";
import { accountRoute } from "../account-route";

export const POST = accountRoute(z.object({}), async (runtime, caller, _, locale) => {
  await mailVerifyLinkAgain(runtime, caller, locale);
  return [];
});
