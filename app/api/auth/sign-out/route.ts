import { z } from "zod";
import { signOut } from "@/lib/accounts/account";
import { accountRoute } from "../account-route";

export const POST = accountRoute(z.object({}), signOut, "either");
