import { Farewell } from "@/lib/identity/auth/credentials";
import { deleteAccount } from "@/lib/identity/auth/delete-account";
import { accountRoute } from "../auth/account-route";

export const DELETE = accountRoute(Farewell, deleteAccount);
