import { changePassword } from "@/lib/accounts/account";
import { PasswordChange } from "@/lib/identity/auth/credentials";
import { accountRoute } from "../account-route";

export const POST = accountRoute(PasswordChange, changePassword);
