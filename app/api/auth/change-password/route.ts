import { changePassword } from "@/lib/auth/account";
import { PasswordChange } from "@/lib/auth/credentials";
import { accountRoute } from "../account-route";

export const POST = accountRoute(PasswordChange, changePassword);
