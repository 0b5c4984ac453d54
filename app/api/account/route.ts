import { deleteAccount } from "@/lib/accounts/delete-account";
import { Farewell } from "@/lib/identity/auth/credentials";
import { accountRoute } from "../auth/account-route";

export const DELETE = accountRoute(Farewell, deleteAccount);
