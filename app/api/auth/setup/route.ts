import { setUp } from "@/lib/accounts/setup";
import { Setup } from "@/lib/identity/auth/credentials";
import { accountRoute } from "../account-route";

export const POST = accountRoute(Setup, setUp);
