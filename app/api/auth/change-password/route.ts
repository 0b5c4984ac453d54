import { changePassword } from "@/lib/identity/auth/account";
import { PasswordChange } from "@/lib/identity/auth/credentials";
import { accountRoute } from "../account-route";

export const POST = accountRoute(PasswordChange, changePassword);
