import { signIn } from "@/lib/accounts/account";
import { Credentials } from "@/lib/identity/auth/credentials";
import { accountRoute } from "../account-route";

export const POST = accountRoute(Credentials, signIn, "either");
