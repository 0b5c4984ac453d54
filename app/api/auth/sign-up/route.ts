import { signUp } from "@/lib/accounts/account";
import { NewCredentials } from "@/lib/identity/auth/credentials";
import { accountRoute } from "../account-route";

export const POST = accountRoute(NewCredentials, signUp, "either");
