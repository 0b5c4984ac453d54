import { Setup } from "@/lib/auth/credentials";
import { setUp } from "@/lib/auth/setup";
import { accountRoute } from "../account-route";

export const POST = accountRoute(Setup, setUp);
