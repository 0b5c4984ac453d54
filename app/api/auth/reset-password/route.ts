import { PasswordReset } from "@/lib/auth/credentials";
import { resetPassword } from "@/lib/auth/reset";
import { accountRoute } from "../account-route";

export const POST = accountRoute(PasswordReset, resetPassword);
