import { signUp } from "@/lib/auth/account";
import { NewCredentials } from "@/lib/auth/credentials";
import { accountRoute } from "../account-route";

export const POST = accountRoute(NewCredentials, signUp);
