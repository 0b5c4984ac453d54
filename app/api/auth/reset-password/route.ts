import { PasswordReset } from "@/lib/identity/auth/credentials";
import { resetPassword } from "@/lib/identity/auth/reset";
import { accountRoute } from "../account-route";

export const POST = accountRoute(PasswordReset, resetPassword);
