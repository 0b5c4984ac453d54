import { resetPassword } from "@/lib/accounts/reset";
import { PasswordReset } from "@/lib/identity/auth/credentials";
import { accountRoute } from "../account-route";

export const POST = accountRoute(PasswordReset, resetPassword);
