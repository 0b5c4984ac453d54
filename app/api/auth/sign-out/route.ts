import { z } from "zod";
import { signOut } from "@/lib/identity/auth/account";
import { accountRoute } from "../account-route";

export const POST = accountRoute(z.object({}), signOut);
