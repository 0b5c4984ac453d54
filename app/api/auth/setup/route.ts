import { Setup } from "@/lib/identity/auth/credentials";
import { setUp } from "@/lib/identity/auth/setup";
import { accountRoute } from "../account-route";

export const POST = accountRoute(Setup, setUp);
