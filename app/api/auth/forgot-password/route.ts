import { mailResetLink } from "@/lib/accounts/reset";
import { Credentials } from "@/lib/identity/auth/credentials";
import { accountRoute } from "../account-route";

export const POST = accountRoute(Credentials.pick({ email: true }), async (runtime, caller, { email }, locale) => {
  await mailResetLink(runtime, caller, email, locale);
  return [];
});
