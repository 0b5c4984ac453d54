import { signIn } from "@/lib/auth/account";
import { Credentials } from "@/lib/auth/credentials";
import { accountRoute } from "../account-route";

export const POST = accountRoute(Credentials, signIn);
