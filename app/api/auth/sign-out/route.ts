import { z } from "zod";
import { signOut } from "@/lib/auth/account";
import { accountRoute } from "../account-route";

export const POST = accountRoute(z.object({}), signOut);
