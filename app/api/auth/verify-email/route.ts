import { verifyEmail } from "@/lib/accounts/verify";
import { PasswordReset } from "@/lib/identity/auth/credentials";
import { accountRoute } from "../account-route";

export const POST = accountRoute(PasswordReset.pick({ token: true }), async (runtime, _, { token }) => {
  await verifyEmail(runtime, token);
  return [];
});
